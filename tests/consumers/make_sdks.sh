#!/bin/sh
# hitmask.mk at the end of Makefiles that are laid out like the two SDKs', with the ARM compiler.
. "$(dirname "$0")/common.sh"
require make arm-none-eabi-gcc

# check_sdk NAME DIALECT ELF
check_sdk() {
    new_game "$work/$1"
    install_to tools
    set -- "like_$1.mk" "$2" "$3"

    run make -f "$1" --dry-run hitmask-assets
    grep -q -- "--grit-dialect $2" "$log" || fail "$1 did not set the dialect"
    builds_once make -f "$1" -j8
    is_linked_for_arm "$3"

    for image in hero level; do
        cp game.nds "$work/rom_before"
        cp "$art/gem.png" "art/$image.png"
        builds_once make -f "$1" -j8
        if cmp -s game.nds "$work/rom_before"; then fail "$1 left the old $image in the ROM"; fi
    done
    for name in hero_hit.h hero_hit.c level_hit.hmk; do
        rm "$(find build nitrofs -name "$name")"
        builds_once make -f "$1" -j8
    done

    run make -f "$1" clean
    [ -z "$(find . -name '*_hit.*')" ] || fail "$1 did not clean up"
}

check_sdk blocksds blocksds build/game.elf
check_sdk devkitarm devkitpro game.elf

# Butano's Makefile is laid out like devkitARM's, but with the Wonderful toolchain it sets no DEVKITARM.
run make -f like_devkitarm.mk -j8 DEVKITARM= LIBBUTANOABS=unused HITMASK_CFLAGS=-mcpu=arm7tdmi
is_linked_for_arm game.elf
