#!/bin/sh
# --boxes, --outline and --convex, from the command line to each output.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

draw_frame_and_nothing() {
    draw "$1" '####....' '#..#....' '####....'
}

test_json_has_outlines_pieces_and_mass_for_each_layer() {
    draw_frame_and_nothing a.png
    silently hitmask build a.png --frame 4x3 --layer body=art --layer core=art,fill-holes --outline 0 --convex 8 -o a.json
    has a.json '{"points": [[0, 0], [4, 0], [4, 3], [0, 3]], "holes": [[[1, 1], [1, 2], [3, 2], [3, 1]]]}'
    has a.json '"area": 10.0, "centroid": [2.000, 1.500],'
    has a.json '"area": 12.0, "centroid": [2.000, 1.500],'
    has a.json '"area": 0.0, "centroid": null,'
    has a.json '"polygons": []'
    silently hitmask build a.png --outline 0.5 -o b.json
    lacks b.json '"polygons"'
    silently hitmask build a.png -o c.json
    lacks c.json '"outlines"'
}

test_plain_arrays_compile_beside_those_without_polygons() {
    draw_frame_and_nothing a.png
    silently hitmask build a.png --plain -o old.h
    silently hitmask build a.png --frame 4x3 --layer body=art --layer core=art,fill-holes --convex 4 --plain -o new.c
    cat >main.c <<'END'
#include "old.h"
#include "new.h"
#include <stdio.h>
int main(void) {
    const hmk_plain_ring hole = new_outlines[1];
    printf("%d %d %d,%d %d %d %g %d\n", hole.is_hole, (int)hole.count, new_vertices[hole.first + 2].x,
           new_vertices[hole.first + 2].y, (int)new_geometry[0].polygon_count, (int)new_geometry[1].outline_count,
           (double)new_core_geometry[0].area, (int)new_core_polygons[0].count);
    return 0;
}
END
    "$CC" -std=c99 -Wall -Wextra -Wconversion -pedantic -Werror main.c new.c -o main
    equal "$(./main)" '1 4 3,2 4 0 12 4'
}

test_boxes_are_a_rects_shape_of_all_layers_or_of_one() {
    draw a.png '.#..' '####' '.#.#'
    exits 0 hitmask build a.png --boxes 2 -o a.json
    said 'adds 2 pixels'
    has a.json '"encoding": "rects"'
    silently hitmask build a.png --boxes 3 --plain -o a.h
    has a.h 'hmk_plain_rect a_rects[3]'
    exits 0 hitmask build a.png --boxes 1 --layer body=art,shape=spans --layer hurt=art --layer hit=art,boxes=3 --plain -o b.h
    has b.h 'b_spans[4]'
    has b.h 'b_hurt_rects[1]'
    has b.h 'b_hit_rects[3]'
}

test_a_project_takes_the_options() {
    draw_ring a.png
    echo '{"assets": [{"input": "a.png", "outline": 0.75, "convex": 8, "boxes": 4, "output": "a_hit.json"}]}' >game.json
    silently hitmask build game.json
    has a_hit.json '"polygons"'
}

test_what_cannot_be_done_is_refused() {
    draw_ring a.png
    for value in -1 256.01 1e3 . 1.2.3 one 99999999999; do
        refuses 2 'a distance from 0 to 256 pixels' build a.png --outline="$value" -o a.json
    done
    refuses 2 'from 3 to 255' build a.png --convex 2 -o a.json
    refuses 2 'from 1 to 1024' build a.png --boxes 0 -o a.json
    refuses 2 'leave out --shape' build a.png --boxes 2 --shape circle -o a.json
    refuses 2 'add --plain' build a.png --outline 1 -o a.h
    draw_noise noise.png 1300
    refuses 1 'the limit is 1000000' build noise.png --outline 1 -o a.json
    only_files a.png noise.png
}

test_the_examples_of_the_manual() {
    ln -s "$SOURCE/samples/art" art
    blocks() { awk -v fence="\`\`\`$2" '/^```/ { inside = $0 == fence; next } inside' "$SOURCE/docs/$1"; }
    { blocks polygons.md sh && blocks preview.md sh; } | PATH=${HITMASK%/*}:$PATH sh -eu 2>"$err"
    if command -v python3 >/dev/null; then
        blocks polygons.md python | python3 - >"$out"
        printed '), ('
    fi
}

run_tests
