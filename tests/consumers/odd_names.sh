#!/bin/sh
# Inputs whose names mean something to Make, Ninja or the shell, and two that have the same name in C.
. "$(dirname "$0")/common.sh"
require make ninja cc

install_to "$work/prefix"

# Both builds take every picture in art.
write_builds() {
    cat >Makefile <<END
HITMASK_IMAGES := \$(wildcard art/*.png)
HITMASK_BLOBS := \$(HITMASK_IMAGES)
HITMASK_BLOB_DIR := files
include $work/prefix/share/hitmask/hitmask.mk
maps: \$(HITMASK_SOURCES:.c=.o) \$(HITMASK_BLOB_FILES)
END
    cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C)
find_package(hitmask REQUIRED)
add_library(maps OBJECT)
file(GLOB pictures art/*.png)
hitmask_add_assets(maps ${pictures})
END
}

# follows NAME SET-NAME BUILD-COMMAND...: an edit to art/NAME.png reaches the source that defines its set.
follows() {
    name=$1
    set_name=$2
    shift 2
    source=$(grep -rl --include='*.c' "^const hmk_set $set_name " .) || fail "nothing defines $set_name"
    cp "$source" "$work/source_before"
    cp "$art/gem.png" "art/$name.png"
    builds_once "$@"
    if cmp -s "$source" "$work/source_before"; then fail "the edit to $name.png was missed: $*"; fi
}

# new_art FOLDER NAME...
new_art() {
    mkdir -p "$work/$1/art"
    cd "$work/$1"
    shift
    write_builds
    for name; do cp "$art/heart.png" "art/$name.png"; done
}

new_art make 'hero[1]' hero1 "it's" 'a(b)&c' 'x,y#z' 'cost$' '50%' 'wh?t' what
builds_once make -j8
run make --question
follows 'hero[1]' hero_1_hit make -j8
follows "it's" it_s_hit make -j8
follows 'cost$' cost_hit make -j8
follows 'wh?t' wh_t_hit make -j8
cmp -s 'files/hero[1]_hit.hmk' "files/it's_hit.hmk" || fail "the blobs do not have their inputs' names"
if cmp -s 'files/hero[1]_hit.hmk' files/hero1_hit.hmk; then fail "the edit did not reach the blob"; fi

rm 'build/hitmask/hero[1]_hit.h'
builds_once make -j8
printf '#include "hero[1]_hit.h"\nconst hmk_set *hero = &hero_1_hit;\n' >main.c
run cc -c -Ibuild/hitmask -I"$work/prefix/include" main.c
run make hitmask-clean
[ -z "$(find . -name '*_hit.h*' -not -name '*.hmk.*')" ] || fail "hitmask-clean left an output"

for generator in Ninja 'Unix Makefiles'; do
    new_art "art for $generator" 'hero[1]' hero1 "it's" 'a(b)&c' 'my hero'
    run cmake -S . -B out -G "$generator" -DCMAKE_PREFIX_PATH="$work/prefix"
    builds_once cmake --build out --target maps
    run cmake --build out --target maps
    if grep -q 'Compiling collision map' "$log"; then fail "$generator ran hitmask again"; fi
    follows 'hero[1]' hero_1_hit cmake --build out --target maps
    follows "it's" it_s_hit cmake --build out --target maps
done

new_art twins a-b a_b
refused 'same name in C' make
refused 'same name in C' make
builds_once make HITMASK_FLAGS_a-b='--name other'
refused 'same name in C' cmake -S . -B out -DCMAKE_PREFIX_PATH="$work/prefix"
