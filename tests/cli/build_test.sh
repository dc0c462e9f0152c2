#!/bin/sh
# build, inspect and diff.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"
needs jq make ninja

test_a_blob_holds_the_picture() {
    draw_ring ring.png
    silently hitmask build ring.png -o ring.hmk
    exits 0 hitmask inspect ring.hmk
    equal "$(tail -n 4 "$out" | tr '\n' ' ')" '.###. #...# #...# .###. '
    printed "$(wc -c <ring.hmk) bytes, 1 frame, 1 layer"
    exits 0 hitmask inspect ring.hmk --summary
    printed '10 pixels in 5x4 at (0, 0)'
    lacks "$out" '#'
}

test_json_counts_from_the_untrimmed_frame() {
    draw sheet.png ........ .##..... .##.....
    silently hitmask build sheet.png --frame 4x3 --shape rects --origin 1,2 --point tip=2,1 --tag all=0-1 -o a.json
    equal "$(jq -c '[.frames[].rects]' a.json)" '[[[1,1,2,2]],[]]'
    equal "$(jq -c '.frames[0] | [.width, .height, .origin, .points, .spans, .pixels]' a.json)" \
        '[4,3,[1,2],[[2,1]],[[1,1,3],[2,1,3]],4]'
    equal "$(jq -c '.tags[] | select(.name == "all") | [.first, .count]' a.json)" '[0,2]'
    hitmask build sheet.png --frame 4x3 --shape rects --origin 1,2 --point tip=2,1 --tag all=0-1 -o a.hmk
    hitmask inspect a.hmk --json | cmp - a.json
}

test_json_has_every_layer() {
    draw hero.png '##r.'
    hitmask build hero.png --layer body=art --layer sword=color:FF0000 -o a.json
    equal "$(jq -c '[.frames[0].layers[] | [.name, .rects]][1]' a.json)" '["sword",[[2,0,1,1]]]'
}

test_an_inexact_shape_says_what_it_adds() {
    draw_ring ring.png
    exits 0 hitmask build ring.png --shape rows --werror -o ring.hmk
    equal "$(wc -l <"$err")" 1
    said '6 pixels'
    said '[added-pixels]'
    silently hitmask build ring.png --shape rows --rule added-pixels=off -o ring.hmk
}

test_a_sheet_gets_one_note() {
    draw s.png '#.##..#.##'
    exits 0 hitmask build s.png --frame 5x1 --shape rows -o s.hmk
    equal "$(wc -l <"$err")" 1
    said 's.png: note: 2 inexact shapes add 2 pixels'
    exits 0 hitmask build s.png --frame 5x1 --shape rows --rule added-pixels=warning -o s.hmk
    equal "$(wc -l <"$err")" 2
}

test_encoding_options_reach_the_blob() {
    draw_noise n.png 24
    size() {
        hitmask build n.png "$@" --format blob -o - | wc -c
    }
    [ "$(size --bake-flips xy)" -gt "$(size)" ] || fail 'no mirror was baked'
    [ "$(size --strip-names)" -lt "$(size)" ] || fail 'no name was stripped'
    [ "$(size --shape rects --rects cover)" -lt "$(size --shape rects)" ] || fail '--rects changed nothing'
    hitmask build n.png --rotations 4 --pair 0,3 -o n.json
    equal "$(jq -c '[(.frames | length), (.pairs | length)]' n.json)" '[4,1]'
}

test_rotations_keep_the_origin_or_refuse_it() {
    draw_ring ring.png
    corner() {
        hitmask build ring.png --rotations 4 --format json -o - "$@" |
            jq -c '.frames[0] | [.bounds[0] - .origin[0], .bounds[1] - .origin[1]]'
    }
    equal "$(corner) $(corner --pad 3)" '[3,2] [3,2]'
    equal "$(corner --origin center) $(corner --origin center --pad 3)" '[-2,-2] [-2,-2]'
    for origin in bottom-center 1,1 point:p; do
        refuses 2 'about its center' build ring.png --rotations 4 --point p=0,0 --origin $origin -o a.h
    done
    refuses 1 max-rects check ring.png --rotations 2 --max-rects 1
    equal "$(wc -l <"$err")" 1
    refuses 2 'read by the runtime' build ring.png --plain --pair 0,0 -o a.h
}

test_json_gives_a_circle() {
    draw line.png .####
    equal "$(hitmask build line.png --shape circle --format json -o - 2>/dev/null | jq -c '.frames[0].circle')" \
        '{"x":3,"y":0.5,"radius_squared":2.25}'
}

test_standard_streams() {
    draw_ring ring.png
    hitmask build ring.png --strip-names -o file.hmk
    hitmask build - --strip-names --format blob -o - <ring.png | cmp - file.hmk
    hitmask build ring.png --format blob -o - | hitmask inspect - | grep -qF '#...#'
    hitmask build ring.png --format header -o - | grep -q 'hmk_set ring_hit ='
    silently hitmask check - <file.hmk
    refuses 2 --format build ring.png -o -
}

test_the_bytes_depend_on_nothing_else() {
    mkdir -p a/b
    draw_noise a/noise.png 128
    hitmask build a/noise.png --frame 16x16 --jobs 1 -o one_hit.h
    # Turkish changes the case of "i" in its own way, and the names in a header are in upper case.
    localedef -i tr_TR -f UTF-8 "$PWD/tr_TR.UTF-8" || echo 'there is no Turkish locale to try'
    (cd a/b && LOCPATH=$PWD/../.. LC_ALL=tr_TR.UTF-8 TZ=Asia/Tokyo hitmask build "$PWD/../noise.png" --frame 16x16 -j7 -o one_hit.h)
    cmp one_hit.h a/b/one_hit.h
}

test_check_compares_and_writes_nothing() {
    draw_ring ring.png
    refuses 1 missing build ring.png -o ring.c --check
    only_files ring.png
    hitmask build ring.png -o ring.c
    silently hitmask build ring.png -o ring.c --check
    sed 's/$/\r/' ring.h >crlf && mv crlf ring.h
    silently hitmask build ring.png -o ring.c --check
    before=$(cksum ring.c)
    draw_sheet ring.png
    refuses 1 'ring.c: error: the file is stale' build ring.png -o ring.c --check
    equal "$(cksum ring.c)" "$before"
}

test_write_if_changed() {
    draw_ring ring.png
    hitmask build ring.png -o ring.h
    touch -t 200001010000 ring.h
    hitmask build ring.png -o ring.h --write-if-changed
    equal "$(find ring.png -newer ring.h)" ring.png
    hitmask build ring.png -o ring.h
    equal "$(find ring.png -newer ring.h)" ''
    hitmask build ring.png -o ring.h --write-if-changed --fill-holes
    refuses 1 stale build ring.png -o ring.h --check
}

test_make_and_ninja_read_the_depfile() {
    # shellcheck disable=SC2016 # the dollar is part of the name
    name='a b#c$d:e'
    draw_ring "$name.png"
    echo '-gB8 -gb -gT000000' >"$name.grit"
    draw_ring 50%.png
    hitmask build "$name.png" 50%.png -o out.hmk --depfile out.d 2>/dev/null
    printf 'out.hmk:\n\t@touch $@\ninclude out.d\n' >Makefile
    printf 'rule r\n  command = touch out.hmk\n  depfile = out.d\nbuild out.hmk: r\n' >build.ninja
    touch -t 200001010000 "$name".* 50%.png
    exits 0 make -q
    ninja >/dev/null
    ninja -n | grep -q 'no work'
    touch -t 209901010000 "$name.grit"
    exits 1 make -q
    ninja -n | grep -q 'touch'
    rm "$name.grit"
    exits 0 make
    draw_ring 'x;rm.png'
    refuses 2 'Make cannot read' build 'x;rm.png' -o out.hmk --depfile out.d
}

test_make_tells_a_name_from_a_pattern() {
    draw_ring 'hero[1].png'
    draw_ring hero1.png
    printf 'out.hmk:\n\t@touch $@\ninclude out.d\n' >Makefile
    for option in --depfile-for=make --jobs=1; do
        touch -t 200001010000 ./*.png
        hitmask build 'hero[1].png' -o out.hmk --depfile out.d $option
        touch -t 209901010000 hero1.png
        exits 0 make -q
        touch -t 200001010000 hero1.png
        touch -t 209901010000 'hero[1].png'
        exits 1 make -q
    done
    rm 'hero[1].png'
    exits 0 make
}

test_ninja_settles_on_any_name() {
    draw_ring hero1.png
    for name in "it's.png" 'a&b.png' 'hero[1].png'; do
        draw_ring "$name"
        touch -t 200001010000 "$name"
        hitmask build "$name" -o out.hmk --depfile out.d --depfile-for ninja
        printf 'rule r\n  command = touch out.hmk\n  depfile = out.d\nbuild out.hmk: r %s\n' "$name" >build.ninja
        ninja >/dev/null
        ninja -n | grep -q 'no work'
    done
}

test_diff_shows_frames_and_pixels() {
    draw_sheet s.png
    hitmask build s.png --frame 4x2 -o old.hmk
    hitmask build s.png --frame 4x2 --shape rects -o same.hmk
    silently hitmask diff old.hmk same.hmk
    draw s.png '##...###' '#.......'
    hitmask build s.png --frame 4x2 -o new.hmk
    exits 1 hitmask diff old.hmk new.hmk
    equal "$(cat "$out")" 'frame 1, layer body: 1 pixel added and 1 removed, in 2x2 at (2, 0)
    ##+
    .-.'
    hitmask build s.png --frame 2x2 --origin 1,1 -o other.hmk
    exits 1 hitmask diff new.hmk other.hmk
    printed 'number of frames: was 2, is 4'
    printed 'frame 0, origin: was (0, 0), is (1, 1)'
}

test_a_damaged_blob_is_refused() {
    draw_ring ring.png
    hitmask build ring.png -o ring.hmk
    head -c 40 ring.hmk >cut.hmk
    : >empty.hmk
    refuses 1 'cut short' inspect cut.hmk
    refuses 1 'not a hitmask blob' inspect empty.hmk
    refuses 1 'not a hitmask blob' diff ring.hmk ring.png
    refuses 3 'absent.hmk: error: cannot read' inspect absent.hmk
}

run_tests
