#!/bin/sh
# check: levels, budgets and reports.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"
needs jq xmllint

test_levels() {
    draw_stray a.png
    exits 0 hitmask check a.png
    said 'a.png: warning: frame 0, pixel (7, 2): a lone pixel'
    said '[stray-pixel]'
    refuses 1 'a.png: error:' check a.png --werror
    refuses 1 'a.png: error:' check a.png --rule stray-pixel=error
    refuses 0 'a.png: note:' check a.png --rule stray-pixel=note --werror
    silently hitmask check a.png --rule stray-pixel=off --werror
    refuses 2 'did you mean "stray-pixel"?' check a.png --rule stray-pixle=off
    only_files a.png
}

test_build_judges_art_only_when_asked() {
    draw_stray a.png
    refuses 1 '[stray-pixel]' build a.png --rule stray-pixel=error -o a.h
    only_files a.png
    silently hitmask build a.png --werror -o a.h
}

test_soft_edges_are_found() {
    draw soft.png '~##~' '~##~'
    refuses 1 '[soft-edge]' check soft.png --werror
}

test_budgets_are_inclusive() {
    draw_ring ring.png
    hitmask build ring.png --shape rects -o ring.hmk
    bytes=$(wc -c <ring.hmk)
    for input in ring.png ring.hmk; do
        silently hitmask check $input --shape rects --max-bytes "$bytes" --max-rects 4 --max-spans 6
        exits 1 hitmask check $input --shape rects --max-bytes $((bytes - 1)) --max-rects 3 --max-spans 5
        said "the blob has $bytes bytes, and the budget is $((bytes - 1))"
        said 'frame 0: the shape is 4 rectangles'
        said 'frame 0: the shape is 6 spans'
    done
    refuses 1 '[max-bytes]' build ring.png --max-bytes 8 -o a.h
    only_files ring.hmk ring.png
}

test_retired_rules_are_accepted() {
    draw_ring a.png
    silently hitmask check a.png --rule grit-rare-color=error
    echo '{"assets": [{"input": "a.png", "rule": {"grit-rare-color": "off"}}]}' >game.json
    silently hitmask check game.json
    exits 0 hitmask rules
    printed 'retired rule grit-rare-color'
}

test_rotations_say_each_thing_once() {
    draw_ring ring.png
    exits 1 hitmask build ring.png --rotations 4 --max-rects 1 --max-spans 1 -o a.h
    said '[max-rects]'
    equal "$(sort "$err" | uniq -d)" ''
}

test_a_folder_gives_every_problem_in_order() {
    mkdir -p art/deep art/.hidden empty
    draw_stray art/deep/B.PNG
    echo junk | tee art/a.png art/.hidden/a.png art/c.hmk art/other.bin >art/notes.txt
    echo '{"type": "sprite"}' >art/butano.json
    exits 1 hitmask check art
    equal "$(cut -d: -f1 "$err" | tr '\n' ' ')" 'art/a.png art/c.hmk art/deep/B.PNG '
    refuses 1 'holds no picture' check empty
}

test_reports_keep_names_as_text() {
    name=$(printf '<a>&"b",%%:\n::c\377.png')
    draw_stray "$name"
    draw_ring ring.png
    echo junk >bad.png

    exits 1 hitmask check "$name" ring.png bad.png --report json
    equal "$(jq -c '[.assets, .errors, .warnings]' "$out")" '[3,1,1]'
    equal "$(jq -c '.diagnostics[0] | [.rule, .frame, .pixel, .file[:7]]' "$out")" '["stray-pixel",0,[7,2],"<a>&\"b\""]'
    equal "$(wc -l <"$err")" 2

    exits 1 hitmask check "$name" ring.png bad.png --report junit
    equal "$(xmllint --xpath 'concat(count(//testcase), " ", //testcase[failure]/@name)' "$out")" '3 bad.png'

    exits 0 hitmask check "$name" --report github
    equal "$(wc -l <"$out")" 1
    printed '::warning file=<a>&"b"%2C%25%3A\x0A%3A%3Ac\xFF.png,title=stray-pixel::frame 0, pixel (7, 2): '

    exits 0 hitmask check "$name" --report text
    cmp "$out" "$err"
    refuses 3 './::error::a.png: error:' check ::error::a.png
}

run_tests
