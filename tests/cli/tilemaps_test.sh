#!/bin/sh
# docs/tilemaps.md works on the map that real grit wrote.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

maps=$SOURCE/tests/data/grit-maps

# shellcheck disable=SC2086 # a list of flags
test_the_hero_walks_over_the_hill_and_into_the_lava() {
    cp "$maps/level.png" .
    blocks docs/tilemaps.md text | head -n 1 >level.grit
    cmp level.grit "$maps/level.grit"
    blocks docs/tilemaps.md sh | PATH=${HITMASK%/*}:$PATH sh -eu
    {
        echo 'unsigned short levelMap[] = {'
        od -An -v -tu2 "$maps/level.map.bin" | sed 's/[0-9][0-9]*/&,/g'
        echo '};'
    } >level.h
    {
        echo '#include <stdio.h>'
        blocks docs/tilemaps.md c
        cat <<'END'
int main(void) {
    int highest = 99;
    if (!start_level()) return 1;
    start_hero(16, 80);
    for (int frame = 0; frame < 999 && move_hero(256); frame++)
        if (hero.y < highest) highest = hero.y;
    printf("feet on the hill at %d, in the pit: %d, ", highest + 16, hero.x >= 176 && hero.x < 200);
    break_blocks(&map, levelMap, hero.shape, 16, 88);
    start_hero(16, 80);
    for (int frame = 0; frame < 60; frame++)
        move_hero(0);
    printf("feet in the hole at %d", hero.y + 16);
}
END
    } >game.c
    "$CC" $SANITIZER_FLAGS -std=c99 -I"$SOURCE/runtime" game.c "$RUNTIME_LIBRARY" -o game
    equal "$(./game)" 'feet on the hill at 64, in the pit: 1, feet in the hole at 104'
}

test_a_tileset_passes_check() {
    silently hitmask check "$maps/level.png" --tileset grit --werror
}

test_a_project_names_its_flags_file_from_its_own_folder() {
    mkdir game
    cp "$maps/level.png" game
    cp "$maps/level.grit" game/flags.txt
    echo '{"assets": [{"input": "level.png", "output": "level.hmk", "tileset": "grit", "grit-flags": "-ff flags.txt"}]}' >game/art.json
    silently hitmask build game/art.json
    silently hitmask build "$maps/level.png" --tileset grit -o level.hmk
    cmp level.hmk game/level.hmk
}

test_a_tileset_that_entries_cannot_name_gets_a_warning() {
    draw_noise tiles.png 66
    silently hitmask build tiles.png --tileset 2x2 --crop 0,0,64,64 -o tiles.hmk
    refuses 0 'there are 1089 tiles, and a map can name only the first 1024' build tiles.png --tileset 2x2 -o tiles.hmk
    refuses 2 'would renumber' build tiles.png --tileset 22x22 --rotations 4 -o tiles.hmk
}

run_tests
