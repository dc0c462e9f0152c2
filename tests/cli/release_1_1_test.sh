#!/bin/sh
# What users wrote and stored with release 1.1 still works. Nothing in tests/data/v1.1 may change.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"
# shellcheck source=tests/cli/released.sh
. "$(dirname "$0")/released.sh"
needs jq

data=$SOURCE/tests/data/v1.1

# The 1.1 programs give the 1.1 answers with the outputs in this folder.
# shellcheck disable=SC2086 # lists of flags
run_programs() {
    "$CC" -std=c99 $warnings -I"$SOURCE/runtime" -I"$1" -c "$programs/program_1_1.c" "$1/hill_hit.c"
    "$CC" $SANITIZER_FLAGS program_1_1.o hill_hit.o "$RUNTIME_LIBRARY" -o in_c
    ./in_c "$1/cells.hmk" "$1/balanced.hmk" "$1/tileset.hmk" "$1/world.hmk" | diff "$data/answers.txt" -

    "$CXX" $embedded $warnings -I"$SOURCE/runtime" -I"$1" -c "$programs/program_1_1.cpp"
    "$CC" $SANITIZER_FLAGS program_1_1.o hill_hit.o "$RUNTIME_LIBRARY" -o in_cpp
    ./in_cpp
}

test_stored_outputs_open_whole() {
    run_programs "$data/stored"
    exits 0 hitmask inspect "$data/stored/cells.hmk" --summary
    printed 'layer body: cells'
}

test_a_stored_project_builds_the_same_shapes_names_and_keys() {
    silently hitmask build "$data/source/project.json" --output-dir fresh
    run_programs fresh
    same_shapes "$data/stored" fresh
    # Keys may be added, and a later release may find better boxes and polygons.
    keys='[paths | map(strings) | join(".")] | unique'
    equal "$(jq -c --slurpfile new fresh/slopes.json "($keys) - (\$new[0] | $keys)" "$data/stored/slopes.json")" '[]'
}

test_a_stored_ignore_file_leaves_out_the_same_files() {
    mkdir -p game/docs game/levels/one/old game/art
    cp "$data/source/hitmaskignore" game/.hitmaskignore
    for file in top.png sky_bg.png docs/shot.png levels/one/old/draft.png art/top.png; do
        echo 'no picture' >"game/$file"
    done
    exits 1 hitmask check game --report json
    equal "$(jq -r '[.diagnostics[].file] | join(" ")' "$out")" game/art/top.png
}

test_every_option_and_rule_is_still_there() {
    still_offers "$data/options.txt"
}

run_tests
