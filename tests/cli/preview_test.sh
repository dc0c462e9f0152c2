#!/bin/sh
# What the previews name, play and have room for.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

test_the_picture_shows_the_names_of_tags_and_frames() {
    draw_sheet a.png
    hitmask preview a.png --frame 4x2 --tag walk=0-1 -o walk.png
    hitmask preview a.png --frame 4x2 --tag jump=0-1 -o jump.png
    if cmp -s walk.png jump.png; then fail "a tag's name is not drawn"; fi
    for name in b c d; do draw_ring $name.png; done
    hitmask preview b.png c.png -o with_c.png
    hitmask preview b.png d.png -o with_d.png
    if cmp -s with_c.png with_d.png; then fail "a frame's name is not drawn"; fi
}

test_the_assets_of_one_picture_have_their_own_names() {
    draw_ring a.png
    echo '{"assets": [{"input": "a.png", "output": "thin.h"}, {"input": "a.png", "name": "fat", "grow": 1, "pad": 1}]}' >game.json
    hitmask preview game.json -o page.html
    has page.html '<h2>thin.h (a.png)</h2>'
    has page.html '<h2>fat (a.png)</h2>'
}

test_only_animations_are_played() {
    draw_sheet sheet.png
    draw_ring a.png
    draw_ring b.png
    hitmask preview sheet.png --frame 4x2 -o grid.html
    has grid.html '<use '
    hitmask preview a.png b.png -o pictures.html
    lacks pictures.html '<use '
    hitmask preview a.png b.png --tag blink=0-1 -o tagged.html
    has tagged.html '<use '
    hitmask preview sheet.png --tileset 4x2 -o tiles.html
    lacks tiles.html '<use '
    has tiles.html 'viewBox="0 0 8 2"'
}

test_a_picture_that_is_too_large_gets_advice_that_helps() {
    draw_noise a.png 200
    refuses 2 'use a smaller --scale' preview a.png --scale 64 -o out.png
}

run_tests
