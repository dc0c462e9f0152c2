#!/bin/sh
# What users wrote and stored with release 1.0 still works. Nothing in tests/data/v1 may change.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"
# shellcheck source=tests/cli/released.sh
. "$(dirname "$0")/released.sh"
needs jq

v1=$SOURCE/tests/data/v1

# The 1.0 programs give the 1.0 answers with the outputs in this folder.
# shellcheck disable=SC2086 # lists of flags
run_programs() {
    "$CC" -std=c99 $warnings -I"$SOURCE/runtime" -I"$1" -c "$programs/program_1_0.c" "$1/tiles_hit.c"
    "$CC" $SANITIZER_FLAGS program_1_0.o tiles_hit.o "$RUNTIME_LIBRARY" -o in_c
    ./in_c "$1/auto.hmk" "$1/size.hmk" "$1/box.hmk" "$1/circle.hmk" "$1/rows.hmk" "$1/spans.hmk" \
        "$1/rects.hmk" "$1/robot.hmk" | diff "$v1/answers.txt" -

    "$CXX" $embedded $warnings -I"$SOURCE/runtime" -I"$1" -c "$programs/program_1_0.cpp"
    # The C driver links no C++ library.
    "$CC" $SANITIZER_FLAGS program_1_0.o tiles_hit.o "$RUNTIME_LIBRARY" -o in_cpp
    ./in_cpp
}

test_stored_outputs_open_whole() {
    run_programs "$v1/stored"
}

test_a_stored_project_builds_the_same_shapes_names_and_json() {
    silently hitmask build "$v1/source/project.json" --output-dir fresh
    run_programs fresh
    same_shapes "$v1/stored" fresh
    # Keys may be added, and sizes may change.
    jq -e --slurpfile old "$v1/stored/robot.json" '. as $new | $old[0] | [paths(scalars) as $path
        | getpath($path) == ($new | getpath($path)) or ($path[-1] == "bytes" and ($new | getpath($path)) > 0)]
        | all' fresh/robot.json >/dev/null || fail "the JSON lost or changed a value"
}

test_the_cpp_header_compiles_for_the_ds() {
    command -v arm-none-eabi-g++ >/dev/null || return 0
    # shellcheck disable=SC2086 # lists of flags
    arm-none-eabi-g++ -mcpu=arm946e-s -mthumb -O2 -ffreestanding $embedded $warnings -I"$SOURCE/runtime" \
        -I"$v1/stored" -c "$programs/program_1_0.cpp"
    equal "$(arm-none-eabi-nm -u program_1_0.o | grep -v ' hmk_\| mem\| tiles_hit')" ""
}

test_every_option_and_rule_is_still_there() {
    still_offers "$v1/options.txt"
}

run_tests
