#!/bin/sh
# Tiled maps and LDtk projects through the real program, and the manual's pages on them.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

copy_maps() {
    cp -R "$SOURCE/samples/maps" .
    chmod -R u+w maps
}

# shellcheck disable=SC2086 # a list of flags
test_the_examples_of_both_pages() {
    ln -s "$SOURCE/samples" .
    for page in tiled ldtk; do
        blocks docs/$page.md sh | PATH=${HITMASK%/*}:$PATH sh -eu 2>>"$err"
        blocks docs/$page.md c
    done >game.c
    equal "$(cat "$err")" ''
    draw hero.png '####' '####' '####' '####'
    hitmask build hero.png --transparent none -o hero_hit.h
    cat >>game.c <<'END'
#include "hero_hit.h"
#include <stdio.h>
int main(void) {
    const hmk_shape hero = hmk_frame(&hero_hit, 0);
    hmk_point at = start(hero), gems[2];
    int highest = at.y;
    printf("%d,%d", at.x, at.y);
    while (!walk(hero, &at, 1, 1) && at.x < 200)
        highest = at.y < highest ? at.y : highest;
    printf(" %d %d", highest, at.x);
    printf(" %d %d", find_gems(WORLD_HIT_FRAME_MEADOW, gems), find_gems(WORLD_HIT_FRAME_POND, gems));
    printf(" %d,%d", gems[1].x, gems[1].y);
    printf(" %d %d", is_swimming(WORLD_HIT_FRAME_POND, hero, 70, 93), is_swimming(WORLD_HIT_FRAME_POND, hero, 70, 92));
    return 0;
}
END
    "$CC" $SANITIZER_FLAGS -I"$SOURCE/runtime" game.c "$RUNTIME_LIBRARY" -o game
    equal "$(./game)" '6,92 60 142 0 2 232,76 1 0'
}

test_the_depfile_has_every_file() {
    copy_maps
    silently hitmask build maps/hill.tmx -o hill.hmk --depfile hill.d
    for file in hill.tmx tiles.tsx tiles.png; do has hill.d maps/$file; done
}

test_check_preview_and_projects_take_maps() {
    copy_maps
    for map in hill.tmx world.ldtk; do
        exits 0 hitmask check maps/$map
        exits 0 hitmask preview maps/$map -o $map.png
        [ -s $map.png ] || fail "$map has no preview"
    done
    echo '{"assets": [{"input": "maps/hill.tmx", "output": "hill.h", "layer": ["hurts=class:spikes,as=cells"]}]}' >game.json
    silently hitmask build game.json
    has hill.h HILL_LAYER_HURTS
}

test_an_isometric_map_fails_by_name_but_not_in_a_folder() {
    copy_maps
    sed s/orthogonal/isometric/ maps/hill.tmx >maps/iso.tmx
    refuses 1 'this map is isometric' check maps/iso.tmx
    exits 0 hitmask check maps
    said 'iso.tmx: note:'
    sed s/orthogonal/round/ maps/hill.tmx >maps/iso.tmx
    refuses 1 '[bad-map]' check maps
}

test_a_refused_map_writes_nothing() {
    copy_maps
    cd maps
    head -c 700 hill.tmx >cut.tmx
    refuses 1 'ends too soon' build cut.tmx -o out.h --depfile out.d
    rm tiles.png
    refuses 3 'the picture "tiles.png" is not there' build hill.tmx -o out.h --depfile out.d
    only_files cut.tmx hill.tmx tiles.tsx world.ldtk
}

test_the_points_of_one_name_have_one_count_and_one_key() {
    start='<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"><objectgroup name="O">'
    coins='<object width="2" height="2"/><object name="coin"/><object name="key"/><object name="coin"/>'
    echo "$start$coins</objectgroup></map>" >a.tmx
    silently hitmask build a.tmx --layer all=layer:O -o a.h
    equal "$(sed -n 's/^#define A_POINT_//p' a.h | tr '\n' ,)" 'COIN 0,COIN_2 1,KEY 2,COIN_COUNT 2,KEY_COUNT 1,'
    silently hitmask preview a.tmx --layer all=layer:O --point gun=1,1 --point gun_2=2,2 -o a.html
    has a.html 'point gun_2'
    has a.html 'point coin'
    lacks a.html 'point coin_2'

    echo "$start$coins<object name='coin count'/></objectgroup></map>" >a.tmx
    refuses 1 'both give the constant A_POINT_COIN_COUNT' build a.tmx --layer all=layer:O -o a.h
}

run_tests
