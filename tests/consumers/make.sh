#!/bin/sh
# hitmask.mk in a plain Makefile: from an installation, and from a checkout.
. "$(dirname "$0")/common.sh"
require make cc

install_to "$work/prefix"
new_game "$work/my game"
export HITMASK_MK="$work/prefix/share/hitmask/hitmask.mk"
blob=build/hitmask/level_hit.hmk
follows_edits ./game "$blob" make -j8
run make --question

builds_once make -j8 HITMASK_FLAGS_hero='--frame 8x16'
plays ./game "$blob" "hero 8x8, enemy 2x12, level 1x128, hit 1, miss 0"
builds_once make -j8
plays ./game "$blob" "hero 1x64, enemy 2x12, level 1x128, hit 1, miss 0"

# The flags reach the runtime and the maps, and so does taking them away.
builds_once make -j8 HITMASK_CFLAGS="-g -D'UNUSED=a, #b'"
for object in build/hitmask/hero_hit.o build/hitmask/runtime/hitmask.o; do
    grep -q debug_info "$object" || fail "HITMASK_CFLAGS did not reach $object"
done
builds_once make -j8
if grep -q debug_info build/hitmask/hero_hit.o; then fail "the old HITMASK_CFLAGS stayed"; fi

# A damaged image fails every build, not just the first.
echo 'not a picture' >art/hero.png
refused art/hero.png make -j8
refused art/hero.png make -j8

refused 'same name' make HITMASK_IMAGES='art/hero.png art/hero.bmp'
refused 'both write a hero_hit.h' make PNGFILES=hero_hit.png

new_game "$work/second game"
builds_once make -j8 HITMASK_MK="$(ln -s "$checkout" vendored && echo vendored)/src/packaging/hitmask.mk" \
    HITMASK="$work/prefix/bin/hitmask"
plays ./game "$blob" "hero 1x8, enemy 2x16, level 1x64, hit 1, miss 0"
