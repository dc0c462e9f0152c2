#!/bin/sh
# check on a whole folder: it misses nothing, and says little.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"
needs jq iconv

# A folder that passes.
start() {
    mkdir art
    draw_ring art/ring.png
    silently hitmask check art --werror
}

# The files that `check` speaks of, each followed by a space.
spoken_of() {
    { hitmask check "$@" --report json 2>/dev/null || true; } | jq -j '.diagnostics[].file + " "'
}

# draw_map FILE ORIENTATION TILES: two tiles of tiles.png.
draw_map() {
    cat >"$1" <<END
<map orientation="$2" width="2" height="1" tilewidth="4" tileheight="3">
 <tileset firstgid="1" name="t" tilewidth="4" tileheight="3" tilecount="1" columns="1"><image source="tiles.png" width="4" height="3"/></tileset>
 <layer name="ground" width="2" height="1"><data encoding="csv">$3</data></layer>
</map>
END
}

test_broken_projects_are_found() {
    start
    echo '{"Assets": [{"input": "ring.png"}]}' >art/game.json
    refuses 1 'did you mean "assets"?' check art
    printf '{"assets": [{"input": "ring.png"} {' | iconv -t UTF-16 >art/game.json
    refuses 1 'art/game.json: error: line 1' check art
}

test_other_programs_files_are_passed_over() {
    start
    echo '{"v": "5.5", "assets": [{"id": "image_0"}]}' >art/animation.json
    echo '{"name": "game", "type": "module",' >art/package.json
    echo '<svg><broken' >art/drawing.xml
    printf 'ASEF\0\1' >art/swatches.ase
    echo '*3DSMAX_ASCIIEXPORT 200' >art/model.ase
    echo '<?xml version="1.0"?><tmx version="1.4"><header/></tmx>' >art/translations.tmx
    hitmask build art/ring.png -o art/ring_hit.json
    hitmask preview art/ring.png -o art/preview.png
    silently hitmask check art --werror
}

test_what_cannot_be_seen_is_reported() {
    start
    echo 'version https://git-lfs.github.com/spec/v1' >art/sheet.json
    ln -s absent art/gone.json
    ln -s absent art/folder
    refuses 1 'git lfs pull [unreadable-file]' check art --werror
    equal "$(spoken_of art)" 'art/folder art/gone.json art/sheet.json '
    silently hitmask check art --rule unreadable-file=off
    ln -s absent art/gone.png
    refuses 3 'art/gone.png: error: cannot read it: it is a link to nothing' check art
}

test_linked_folders_are_visited_once() {
    start
    mkdir shared
    echo junk >shared/bad.png
    ln -s ../shared art/a
    ln -s ../shared art/b
    ln -s ../art shared/back
    equal "$(spoken_of art)" 'art/a/bad.png '
}

test_an_unreadable_folder_does_not_end_the_run() {
    start
    mkdir art/locked
    draw_stray art/stray.png
    chmod 0 art/locked
    # Permissions hold root only once it gives up these capabilities.
    capabilities=-dac_override,-dac_read_search
    [ "$(id -u)" != 0 ] || set -- setpriv --bounding-set=$capabilities --inh-caps=$capabilities
    if "$@" test ! -r art/locked; then
        exits 3 "$@" "$HITMASK" check art
        said 'art/locked: error: cannot read it'
        said '[stray-pixel]'
    else
        echo 'not tried: this user can read anything'
    fi
    chmod 755 art/locked
}

test_exclusions() {
    mkdir -p art/docs art/levels/docs art/levels/one
    echo junk | tee art/a_bg.png art/docs/b.png art/levels/docs/c.png >art/levels/one/d.png
    equal "$(spoken_of art --exclude docs)" 'art/a_bg.png art/levels/one/d.png '
    equal "$(spoken_of art --exclude ./art/docs/ --exclude '*_bg.png')" 'art/levels/docs/c.png art/levels/one/d.png '
    equal "$(spoken_of art --exclude 'art/**/?.png')" 'art/a_bg.png '
    equal "$(spoken_of "$PWD/art" --exclude 'levels/*' --exclude docs)" "$PWD/art/a_bg.png "
    equal "$(spoken_of "$PWD/art/levels" --exclude art --exclude docs)" "$PWD/art/levels/one/d.png "
    equal "$(spoken_of art --exclude "$PWD/art/levels" --exclude docs)" 'art/a_bg.png '
    equal "$(spoken_of "$PWD/art" --exclude ./art/levels --exclude docs)" "$PWD/art/a_bg.png "
    silently hitmask check art art/a_bg.png --exclude '*.png'
    echo '{"assets": [{"input": "art/a_bg.png"}]}' >game.json
    silently hitmask check game.json --exclude '*_bg.png'

    printf '# not for the game\r\n/docs\r\n\r\n' >art/.hitmaskignore
    echo 'one/' >.hitmaskignore
    equal "$(spoken_of art)" 'art/a_bg.png art/levels/docs/c.png '
    equal "$(spoken_of ./art/levels)" './art/levels/docs/c.png '
    equal "$(spoken_of art/docs)" 'art/docs/b.png '
    echo '!d.png' >>.hitmaskignore
    refuses 1 '.hitmaskignore: error: line 2' check art
}

test_an_opaque_picture_warns_only_if_it_stands_on_a_backdrop() {
    mkdir art
    draw art/sky.png 'rrrr' 'gggg' 'bbbb'
    refuses 0 'art/sky.png: note:' check art --werror
    refuses 1 '[no-transparency]' check art/sky.png --werror
    refuses 1 '[no-transparency]' check art --rule no-transparency=error
    draw art/hero.png 'gggg' 'g##g' 'gggg'
    refuses 1 'art/hero.png: error:' check art --werror
}

test_sidecars_and_options_explain_an_opaque_picture() {
    draw hero.png 'gggg' 'g##g' 'gggg'
    silently hitmask check hero.png --transparent none
    echo '-gB16 -gb -gT!' >hero.grit
    silently hitmask check hero.png
    echo '-gB16 -gb -gTFFOOFF' >hero.grit
    refuses 1 '[grit-syntax]' check . --werror
}

test_smooth_art_gets_a_note_and_a_slip_a_warning() {
    mkdir art
    draw art/glow.png '.123456789#'
    refuses 0 'art/glow.png: note:' check art --werror
    draw art/hero.png '.##~'
    refuses 1 'art/hero.png: error:' check art --werror
}

test_butanos_palettes_are_passed_over() {
    start
    echo junk >art/colors.bmp
    echo '{"type": "sprite_palette"}' >art/colors.json
    silently hitmask check art
    echo '{"type": "sprite"}' >art/colors.json
    equal "$(spoken_of art)" 'art/colors.bmp '
}

test_a_map_takes_its_tilesets_and_an_unsupported_one_gets_a_note() {
    start
    draw art/tiles.png 'gggg' 'g##g' 'gggg'
    draw_map art/orthogonal.tmx orthogonal 1,0
    draw_map art/isometric.tmx isometric 1,0
    refuses 0 'art/isometric.tmx: note:' check art --werror
    equal "$(spoken_of art)" 'art/isometric.tmx '
    refuses 1 '[unsupported]' check art/isometric.tmx
    exits 0 hitmask preview art -o all.html
    has all.html orthogonal.tmx
    echo '{"assets": [{"input": "isometric.tmx"}]}' >art/game.json
    refuses 1 'isometric.tmx: error:' check art
}

test_a_map_whose_picture_is_missing_gets_a_warning() {
    mkdir art
    draw_map art/sketch.tmx orthogonal 1,0
    refuses 0 'art/sketch.tmx: warning: line 2: the picture "tiles.png" is not there' check art
    refuses 1 '[unreadable-file]' check art --werror
    silently hitmask check art --rule unreadable-file=off
    refuses 3 'is not there' check art/sketch.tmx
}

test_a_map_past_the_limits_gets_a_note() {
    start
    echo '<map orientation="orthogonal" width="300" height="300" tilewidth="32" tileheight="32"/>' >art/world.tmx
    echo '{"orientation": "orthogonal", "width": 300, "height": 300, "tilewidth": 32, "tileheight": 32,
           "layers": [], "tilesets": []}' >art/world.json
    refuses 0 'art/world.tmx: note:' check art --werror
    refuses 1 '[limit]' check art/world.tmx
    refuses 1 '[limit]' check art/world.json
}

test_a_map_that_the_pictures_options_do_not_fit_gets_a_note() {
    mkdir art
    draw art/tiles.png '.....' '.###.' '.....'
    echo '<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"/>' >art/world.tmx
    refuses 0 'art/world.tmx: note: frames of 5x3 do not divide' check art --frame 5x3 --werror
    refuses 1 '[frame-size]' check art/world.tmx --frame 5x3
}

test_a_map_gets_one_verdict_under_any_ending() {
    mkdir art
    echo '{"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
           "layers": [], "tilesets": []}' | tee art/a.tmj >art/b.json
    refuses 0 'art/b.json: note:' check art --werror
}

test_a_map_full_of_background_gets_a_note() {
    mkdir art
    draw art/tiles.png 'gggg' 'g##g' 'gggg'
    draw_map art/sky.tmx orthogonal 1,1
    refuses 0 'art/sky.tmx: note: every pixel is solid; choose the layers' check art --werror
    refuses 0 '[solid-level]' build art/sky.tmx -o sky.hmk
}

test_repeats_fold_and_reports_keep_them() {
    mkdir art
    draw art/sparks.png '#####..#' '#####...' '#####...' '#####..#' '#####...' '#####...' '#####..#'
    refuses 0 '(and in 2 more places) [stray-pixel]' check art
    equal "$(wc -l <"$err")" 1
    rm art/sparks.png
    for n in 0 1 2 3 4 5 6 7 8 9; do
        draw_stray art/$n.png
    done
    exits 0 hitmask check art --report text
    said 'art/0.png: warning: frame 0, pixel (7, 2): a lone pixel'
    said '(likewise art/1.png, art/2.png,'
    said 'art/9.png) [stray-pixel]'
    said 'hitmask: checked 10 assets: 0 errors, 10 warnings (10 stray-pixel), 0 notes'
    equal "$(wc -l <"$err") $(wc -l <"$out")" '2 10'
    refuses 0 'checked 1 asset: 0 errors, 0 warnings' check art/0.png --drop-specks 1 --totals
}

test_the_dialect_is_asked_for_once() {
    mkdir art
    for name in a b; do
        cp "$SOURCE/tests/data/grit-cases/04_pal_key_absent.png" art/$name.png
        cp "$SOURCE/tests/data/grit-cases/04_pal_key_absent.grit" art/$name.grit
    done
    refuses 1 'differ on 2 pictures (art/a.png, art/b.png); say which' check art
    equal "$(wc -l <"$err")" 1
    # shellcheck disable=SC2016 # Make's syntax
    echo 'include $(BLOCKSDS)/sys/default_makefiles/rom_arm9/Makefile' >Makefile
    refuses 1 'pass --grit-dialect blocksds' check art
    exits 0 hitmask check art --grit-dialect blocksds
}

run_tests
