#!/bin/sh
# Users copy the runtime into their games, so today's compiler meets the runtime of 1.0. Git has that one.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"
needs git tar

release=fa1aad076f14f16eeaccf3247cfc435aac888904
if ! git -C "$SOURCE" cat-file -e "$release" 2>/dev/null; then
    echo "skipped: this checkout lacks the history of release 1.0"
    exit 0
fi

v1=$SOURCE/tests/data/v1
v1_1=$SOURCE/tests/data/v1.1

# Builds the 1.0 program with the 1.0 runtime, and with headers that today's compiler writes.
build_old_game() {
    git -C "$SOURCE" archive "$release" runtime | tar -x
    silently hitmask build "$v1/source/project.json" --output-dir fresh
    "$CC" -Iruntime -Ifresh "$SOURCE/tests/promises/program_1_0.c" fresh/tiles_hit.c runtime/*.c -o old_game
}

test_it_opens_what_its_options_give_and_refuses_a_new_encoding_by_name() {
    build_old_game
    (cd fresh && ../old_game auto.hmk size.hmk box.hmk circle.hmk rows.hmk spans.hmk rects.hmk robot.hmk) |
        diff "$v1/answers.txt" -

    silently hitmask build "$v1_1/source/project.json" --output-dir new
    for folder in new "$v1_1/stored"; do
        ./old_game "$folder/tileset.hmk" "$folder/world.hmk" "$folder/cells.hmk" >said
        equal "$(grep -o '^HMK_[A-Z_]*' said | tail -n 3 | tr '\n' ' ')" 'HMK_OK HMK_OK HMK_ERROR_FEATURE '
        exits 1 "$CC" -Iruntime -fsyntax-only "$folder/hill_hit.c"
        said 'needs a newer hitmask runtime'
        silently "$CC" -Iruntime -fsyntax-only -x c "$folder/hero_hit.h"
    done
}

run_tests
