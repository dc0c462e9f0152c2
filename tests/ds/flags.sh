#!/bin/sh
# No flag of a project's changes hmk_overlap's assembly, none of Butano's warnings fires, and an int too small
# for the runtime is refused.
# usage: flags.sh ARM_GCC ARM_OBJCOPY RUNTIME_FOLDER
set -eu
gcc=$1
objcopy=$2
runtime=$3
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "FAILED: $*"
    exit 1
}

# assemble OUTPUT FLAG...
assemble() {
    output=$1
    shift
    "$gcc" -std=c99 -O2 -mthumb '-DHMK_HOT=__attribute__((section(".hot")))' "$@" \
        -c "$runtime/hmk_overlap_arm.c" -o overlap.o
    "$objcopy" -O binary --only-section=.hot overlap.o "$output"
    [ -s "$output" ] || fail "there is no assembly with $*"
}

for cpu in arm946e-s arm7tdmi; do
    assemble plain -mcpu=$cpu
    for flag in -O0 -Og -Os -O3 -marm -g3 -std=gnu2x -fstack-protector-all -finstrument-functions -pg --coverage \
        -fsanitize=undefined -fsanitize-coverage=trace-pc -fstack-check \
        -fno-omit-frame-pointer -funwind-tables -mlong-calls -fshort-enums; do
        assemble flagged -mcpu=$cpu $flag
        # What the compiler adds after the end is never reached.
        head -c "$(wc -c <plain)" flagged | cmp -s plain - || fail "$flag changes the assembly for the $cpu"
    done
done

"$gcc" -mcpu=arm7tdmi -mthumb -O2 -ffast-math -Werror -Wall -Wextra -Wpedantic -Wshadow -Wundef \
    -Wmisleading-indentation -Wduplicated-cond -Wduplicated-branches -Wlogical-op -Wnull-dereference \
    -Wswitch-default -Wstack-usage=16384 -c "$runtime"/*.c || fail "Butano's warnings"

if "$gcc" -U__INT_MAX__ -D__INT_MAX__=32767 -fsyntax-only "$runtime/hmk_open.c" 2>errors; then
    fail "a 16-bit int was accepted"
fi
grep -q 'int of 32 bits' errors || fail "the error for a 16-bit int does not say so"
