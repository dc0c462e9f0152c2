#!/bin/sh
# Project files.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

write_project() {
    mkdir -p game/art
    draw_sheet game/art/hero.png
    draw_ring game/art/ring.png
    cat >game/game.json <<'END'
{
  "defaults": {"shape": "rects", "rule": {"added-pixels": "off"}},
  "assets": [
    {"input": "art/hero.png", "output": "out/hero.c", "frame": "4x2", "tag": {"walk": "0-1"}, "origin": "center"},
    {"input": ["art/ring.png"], "shape": "rows", "format": "blob"}
  ]
}
END
}

test_a_project_equals_its_command_lines() {
    write_project
    silently hitmask build game/game.json
    hitmask build game/art/hero.png --shape rects --frame 4x2 --tag walk=0-1 --origin center -o hero.c
    hitmask build game/art/ring.png --shape rows -o ring.hmk 2>/dev/null
    cmp hero.c game/out/hero.c
    cmp hero.h game/out/hero.h
    cmp ring.hmk game/ring_hit.hmk
    (cd game && silently hitmask build game.json --check)
    silently hitmask check game/game.json
}

test_the_command_line_wins() {
    write_project
    hitmask build game/game.json --shape box --output-dir b/c --depfile b/all.d
    hitmask inspect b/c/ring_hit.hmk | grep -q '20 pixels'
    has b/all.d 'b/c/out/hero.c b/c/out/hero.h:'
    has b/all.d 'game/game.json'
    refuses 2 'names its own outputs' build game/game.json -o a.h
    refuses 2 'beside a project' build game/game.json game/art/ring.png
}

test_one_bad_asset_holds_back_all() {
    write_project
    echo junk >game/art/ring.png
    refuses 1 'game/art/ring.png: error:' build game/game.json
    only_files game/art/hero.png game/art/ring.png game/game.json
}

test_check_reports_every_mistake() {
    draw_ring ring.png
    draw_stray stray.png
    cat >game.json <<'END'
{"assets": [
  {"input": "ring.png", "frme": "4x2"},
  {"input": "ring.png", "output": "ring.txt"},
  {"input": ["absent.png", "gone.png"]},
  {"input": "stray.png", "rule": {"stray-pixel": "error"}}
]}
END
    exits 3 hitmask check game.json
    said 'game.json: error: line 2: there is no key "frme" here; did you mean "frame"?'
    said 'game.json: error: line 3: the name "ring.txt"'
    said 'absent.png: error:'
    said 'gone.png: error:'
    said 'stray.png: error: frame 0'
}

test_two_assets_cannot_share_an_output_or_a_name() {
    draw_ring a-b.png
    draw_ring a_b.png
    echo '{"assets": [{"input": "a-b.png"}, {"input": "a_b.png"}]}' >names.json
    echo '{"assets": [{"input": "a-b.png", "output": "x.hmk"}, {"input": "a_b.png", "output": "./x.hmk"}]}' >files.json
    for command in build check; do
        refuses 1 'both give the name a_b_hit' $command names.json
        refuses 1 'both go to' $command files.json
    done
}

test_a_folder_is_checked_through_its_project() {
    write_project
    draw_stray game/art/ring.png
    sed 's/"added-pixels"/"stray-pixel": "off", &/' game/game.json >quiet && mv quiet game/game.json
    silently hitmask check game --werror
    draw_stray game/art/unlisted.png
    refuses 1 'game/art/unlisted.png: error:' check game --werror
}

test_the_published_schema_is_fresh() {
    hitmask schema | cmp - "$SOURCE/docs/project.schema.json" ||
        fail "run: hitmask schema > docs/project.schema.json"
}

test_a_flag_file_counts_from_the_project() {
    mkdir game
    draw_ring game/ring.png
    echo '-gB16 -gb -gT!' >game/flags.grit
    echo '{"assets": [{"input": "ring.png", "output": "ring.json", "grit-flags": "-ff flags.grit"}]}' >game/game.json
    exits 0 hitmask build game/game.json --depfile game.d
    has game.d game/flags.grit
    has game/ring.json '"pixels": 20'
}

run_tests
