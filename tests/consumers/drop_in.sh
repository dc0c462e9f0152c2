#!/bin/sh
# No build system: pkg-config, and the runtime as one .c and one .h.
. "$(dirname "$0")/common.sh"
require cc pkg-config

install_to "$work/prefix"
new_game "$work/game"
PKG_CONFIG_PATH=$(dirname "$(find "$work/prefix" -name hitmask.pc)")
export PKG_CONFIG_PATH
hitmask=$(pkg-config --variable=compiler hitmask)
[ -f "$(pkg-config --variable=makefile hitmask)" ] || fail "pkg-config does not lead to hitmask.mk"
run "$hitmask" build art/hero.png -o hero_hit.h
run "$hitmask" build art/enemy.json -o enemy_hit.h
run "$hitmask" build art/level.png -o level.hmk
expected="hero 1x8, enemy 2x16, level 1x64, hit 1, miss 0"

# shellcheck disable=SC2046 # one word for each flag
run cc -I. main.c source/collide.c $(pkg-config --cflags --libs hitmask) -o with_library
plays ./with_library level.hmk "$expected"

cp "$work/prefix/share/hitmask/runtime/hitmask.c" "$work/prefix/share/hitmask/runtime/hitmask.h" .
run cc -std=c99 -pedantic -Wall -Wextra -Wconversion -Werror -I. main.c source/collide.c hitmask.c -o with_source
plays ./with_source level.hmk "$expected"

version=$(printf '#include "hitmask.h"\nHMK_VERSION_MAJOR HMK_VERSION_MINOR HMK_VERSION_PATCH\n' |
    cc -E -P -I. - | tail -n 1 | tr ' ' .)
[ "$version" = "$(pkg-config --modversion hitmask)" ] || fail "hitmask.h says that it is version $version"
