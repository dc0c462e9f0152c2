#!/bin/sh
# An output replaces what hitmask wrote, and nothing else without --force.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

# keeps FILE ARGUMENT...: the command leaves the file alone, and replaces it with --force.
keeps() {
    kept=$1
    shift
    before=$(cksum ./*)
    refuses 1 "$kept: error:" "$@"
    equal "$(cksum ./*)" "$before"
    before=$(cksum "$kept")
    silently hitmask "$@" --force
    [ "$(cksum "$kept")" != "$before" ] || fail "--force did not replace $kept"
}

test_a_preview_without_its_name_spares_the_first_picture() {
    draw_ring a.png
    draw_ring b.png
    keeps a.png preview -o ./*.png
}

test_peoples_own_files_are_kept() {
    draw_ring hero.png
    echo '{"frames": [], "meta": {"version": 1}}' >hero.json
    keeps hero.json build hero.png -o hero.json
    echo 'int hero;' | tee hero.c own.h >beside.h
    keeps hero.c build hero.png -o hero.c
    keeps own.h build hero.png -o own.h --write-if-changed
    keeps beside.h build hero.png -o beside.c
    echo '//{{BLOCK(hero)' >grits.h
    keeps grits.h build hero.png -o grits.h
    printf '\1\2\3\4' >level.bin
    keeps level.bin build hero.png -o level.bin
    draw_ring linked.png
    ln -s linked.png link.hmk
    keeps link.hmk build hero.png -o link.hmk
    echo '<title>My game</title>' >index.html
    keeps index.html preview hero.png -o index.html
    printf 'all: \\\n  game\n\tcc game.c\n' >Makefile
    keeps Makefile build hero.png -o new.hmk --depfile Makefile
}

test_a_project_writes_all_or_nothing() {
    draw_ring a.png
    echo 'int mine;' >b.h
    echo '{"assets": [{"input": "a.png", "output": "a.h"}, {"input": "a.png", "output": "b.h"}]}' >game.json
    keeps b.h build game.json
}

test_force_never_replaces_an_input() {
    draw_ring a.png
    refuses 2 'also an input' preview a.png -o a.png --force
}

test_outputs_and_empty_files_are_replaced() {
    draw_ring a.png
    touch out.h out.png
    for shape in rects spans; do
        for output in out.h out2.c out.bin out.hmk out.json; do
            silently hitmask build a.png --shape $shape -o $output --depfile deps
        done
        silently hitmask build a.png --shape $shape --plain -o plain.h
        silently hitmask preview a.png --shape $shape -o out.png
        silently hitmask preview a.png --shape $shape -o out.html
    done
    silently hitmask build a.png --format blob -o out.h
    sed 's/$/\r/' out.json >crlf.json
    silently hitmask build a.png -o crlf.json
}

test_the_outputs_of_release_1_0_are_replaced() {
    draw_ring a.png
    cp "$SOURCE"/tests/data/v1/stored/* .
    cp "$SOURCE/tests/data/preview_1_0.png" preview.png
    chmod u+w ./*
    for output in robot.json robot_hit.h tiles_hit.c plain_rects.h robot.hmk; do
        silently hitmask build a.png -o $output
    done
    silently hitmask preview a.png -o preview.png
}

run_tests
