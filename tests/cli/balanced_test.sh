#!/bin/sh
# --optimize balanced, and what keeps its levels away from a runtime that can't read them.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

# Release 1.0's header has no HMK_FORMAT_FEATURES.
write_older_runtime() {
    mkdir older
    grep -v HMK_FORMAT_FEATURES "$SOURCE/runtime/hitmask.h" >older/hitmask.h
}

test_a_level_stops_the_compilation_against_an_older_runtime() {
    write_older_runtime
    silently hitmask build "$SOURCE/samples/art/level_mask.png" --optimize balanced -o level.c
    for file in level.c level.h; do
        exits 0 "$CC" -fsyntax-only -x c -I"$SOURCE/runtime" $file
        exits 1 "$CC" -fsyntax-only -x c -Iolder $file
        said 'needs a newer hitmask runtime'
    done
}

test_sprites_and_the_other_options_need_no_newer_runtime() {
    write_older_runtime
    draw_ring ring.png
    hitmask build ring.png --optimize balanced -o ring.c
    hitmask build "$SOURCE/samples/art/level_mask.png" --optimize size -o level.c
    exits 0 "$CC" -fsyntax-only -Iolder ring.c level.c
}

test_a_level_has_the_same_pixels_in_fewer_bytes() {
    for goal in speed balanced; do
        hitmask build "$SOURCE/samples/art/level_mask.png" --optimize $goal -o $goal.hmk
        hitmask inspect $goal.hmk >$goal.txt
        grep '^[.#]*$' $goal.txt >$goal.pixels
    done
    has balanced.txt cells
    has balanced.pixels '#'
    cmp speed.pixels balanced.pixels
    [ $(($(wc -c <balanced.hmk) * 3)) -lt "$(wc -c <speed.hmk)" ] || fail "it saves too little"
}

run_tests
