#!/bin/sh
# Aseprite files, atlases and Butano's JSON, through the real program.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

# run_main FILE STATEMENTS: adds a main() to the C file, and runs it.
# shellcheck disable=SC2086 # a list of flags
run_main() {
    printf '#include <stdio.h>\nint main(void) { %s return 0; }\n' "$2" >>"$1"
    "$CC" -std=c99 $SANITIZER_FLAGS -I"$SOURCE/runtime" "$1" "$RUNTIME_LIBRARY" -o game
    ./game
}

test_the_example_of_the_aseprite_page() {
    ln -s "$SOURCE/samples" .
    blocks docs/aseprite.md sh >build.sh
    PATH=${HITMASK%/*}:$PATH silently sh -eu build.sh
    blocks docs/aseprite.md c >game.c
    equal "$(run_main game.c 'printf("%d %d %d, %d %d %d", swing_frame(79), swing_frame(80), swing_frame(999),
        wounds(9, 0, 0, 16), wounds(9, 0, 0, 32), wounds(0, 0, 0, 16));')" '8 9 10, 1 0 0'
}

test_the_example_of_the_atlas_page() {
    draw sprites.png '#.##.#' '......'
    frame='"%s.png": {"frame": {"x": %d, "y": 0, "w": 2, "h": 2}}'
    # shellcheck disable=SC2059 # the format is ours
    printf "{\"frames\": {$frame, $frame, $frame}}" hero_walk10 0 hero_jump 2 hero_walk9 4 >sprites.json
    blocks docs/atlases.md sh >build.sh
    PATH=${HITMASK%/*}:$PATH silently sh -eu build.sh
    echo '#include "hero_hit.h"' >game.c
    equal "$(run_main game.c "for (int step = 0; step < HERO_HIT_TAG_WALK_COUNT; ++step) {
        $(blocks docs/atlases.md c) printf(\"%d \", hmk_bounds(hero).x); }")" '1 0 '
}

test_the_sample_gives_the_shapes_of_its_pictures() {
    ln -s "$SOURCE/samples/art" .
    shapes() {
        hitmask build "$@" --layer body=art --shape rects --format json -o - | grep '"rects"' | sed 's/"duration[a-z_]*": [0-9]*, //'
    }
    shapes art/hero.png --frame 32x32 --layer 'hurt=color:FF0000,image={input}_mask.png' >from_png
    shapes art/hero.aseprite --layer hurt=layer:hurt >from_aseprite
    [ "$(wc -l <from_png)" -ge 12 ] || fail "too few shapes: $(cat from_png)"
    cmp from_png from_aseprite
}

test_check_preview_and_projects_take_them() {
    mkdir art
    cp "$SOURCE/samples/art/hero.aseprite" art
    draw_sheet art/parts.png
    echo '<TextureAtlas imagePath="parts.png"><SubTexture name="a" x="0" y="0" width="4" height="2"/></TextureAtlas>' >art/a.xml
    printf 'parts.png\nb\nbounds: 4, 0, 4, 2\n' >art/b.atlas
    exits 0 hitmask check art
    for input in hero.aseprite a.xml b.atlas; do
        exits 0 hitmask preview "art/$input" -o preview.png
    done
    echo '{"assets": [{"input": "art/hero.aseprite", "output": "hero.h", "hide": ["boxes"], "pick": {"cut": "swing"},
           "layer": {"attack": "layer:attack"}}, {"input": "art/b.atlas", "output": "b.h"}]}' >game.json
    exits 0 hitmask build game.json
    has hero.h 'HERO_TAG_CUT_COUNT 3'
    silently hitmask build art/b.atlas -o b.h --depfile b.d
    has b.d parts.png
}

test_a_cut_file_writes_nothing() {
    head -c 3000 "$SOURCE/samples/art/hero.aseprite" >hero.aseprite
    refuses 1 'the file is cut off' build hero.aseprite -o hero.h
    refuses 1 'the file is cut off' check .
    only_files hero.aseprite
}

run_tests
