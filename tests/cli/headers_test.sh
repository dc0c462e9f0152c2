#!/bin/sh
# Generated C is compiled, as C99 and as C++, and run.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

# compile c|c++ ARGUMENT...
compile() {
    language=$1
    shift
    if [ "$language" = c ]; then compiler=$CC standard=c99; else compiler=$CXX standard=c++11; fi
    "$compiler" -std=$standard -Wall -Wextra -pedantic -Wconversion -Wshadow -Werror -I"$SOURCE/runtime" \
        -x "$language" "$@"
}

# Links and runs the objects of this folder.
run_objects() {
    # shellcheck disable=SC2086 # a list of flags
    "$CXX" $SANITIZER_FLAGS ./*.o "$RUNTIME_LIBRARY" -o program
    ./program
}

write_two_users() {
    cat >main.c <<'END'
#include "hero_hit.h"
#include "hero_hit.h"
int other(void);
int main(void) {
    hmk_shape a = hmk_frame(&hero_hit, HERO_HIT_TAG_WALK_FIRST + HERO_HIT_TAG_WALK_COUNT - 1);
    hmk_point tip;
    if (HERO_HIT_NUM_FRAMES != 2 || other() != 2) return 1;
    if (!hmk_overlap_point(a, 10, 20, 12, 21) || hmk_overlap_point(a, 10, 20, 11, 21)) return 2;
    if (!hmk_overlap_point(hmk_layer(&hero_hit, 0, HERO_HIT_LAYER_FEET), 0, 0, 3, 1)) return 3;
    if (!hmk_get_point(&hero_hit, 0, HERO_HIT_POINT_TIP, 0, &tip) || tip.x != 3) return 4;
    return hmk_pair_overlap(hmk_get_pair(&hero_hit, HERO_HIT_PAIR_0_1), 0, 0, 0, 0) ? 0 : 5;
}
END
    printf '#include "hero_hit.h"\nint other(void) { return hmk_frame_count(&hero_hit); }\n' >other.c
    printf '#include "hero_hit.h"\n' >unused.c
}

build_hero() {
    draw_sheet hero.png
    silently hitmask build hero.png --frame 4x2 --tag walk=0-1 --layer body=art --layer feet=rect:0,1,4,1 \
        --point tip=3,0 "$@"
}

test_a_header_serves_several_files() {
    build_hero --pair 0,1 -o hero_hit.h
    write_two_users
    for language in c c++; do
        compile $language -c main.c other.c unused.c
        run_objects
    done
}

test_a_c_source_serves_cpp_and_constants_outlive_stripped_names() {
    build_hero --pair 0,1 -o hero_hit.c --strip-names
    write_two_users
    lacks hero_hit.h 0x
    compile c++ -c main.c other.c unused.c
    for language in c c++; do
        compile $language -c hero_hit.c
        run_objects
    done
}

test_any_file_name_gives_a_valid_name() {
    draw_ring ring.png
    set -- 1up _1up class class_ floor floor_ 'my héros (2)' my_heros_2 '敵' u6575 '"*??=' hit hmk_frame hmk_frame_
    printf '#include <math.h>\n#include <stdlib.h>\n' >all.c
    while [ $# != 0 ]; do
        cp ring.png "$1.png"
        hitmask build "$1.png" -o "$1.c"
        has "$1.h" "extern const hmk_set $2;"
        cat "$1.h" "$1.c" >>all.c
        shift 2
    done
    compile c -fsyntax-only all.c
    compile c++ -fsyntax-only all.c
}

test_names_stay_text_in_comments() {
    draw_ring ring.png
    cat >sheet.json <<'END'
{"frames": {"a */ oops /* ??/\n#error\u202e": {"frame": {"x": 0, "y": 0, "w": 5, "h": 4}}},
 "meta": {"image": "ring.png"}}
END
    hitmask build sheet.json --plain -o plain.h
    hitmask build sheet.json -o set.h
    has plain.h oops
    printf '#include "plain.h"\n#include "set.h"\n' >use.c
    compile c -fsyntax-only use.c
}

test_plain_arrays_need_no_runtime() {
    build_hero --plain --name spans -o a.h
    build_hero --plain --shape rects -o rects.c
    draw void.png ..
    hitmask build void.png --plain -o void.h 2>/dev/null
    cat >main.c <<'END'
#include "a.h"
#include "rects.h"
#include "void.h"
int main(void) {
    const hmk_plain_span *span = &spans_spans[spans_frames[1].first];
    const hmk_plain_rect *feet = &rects_feet_rects[rects_feet_frames[0].first];
    if (spans_frames[1].count != 2 || span->y != 0 || span->begin != 1 || span->end != 3) return 1;
    if (feet->x != 0 || feet->y != 1 || feet->w != 4 || feet->h != 1) return 2;
    return spans_points[0][SPANS_POINT_TIP].x != 3 || void_frames[0].count != 0;
}
END
    lacks a.h hitmask.h
    compile c++ -fsyntax-only main.c
    compile c main.c rects.c -o program
    ./program
}

test_colliding_names_are_an_error() {
    draw_ring a-b.png
    draw_sheet A_b.png
    refuses 1 '[name-clash]' build a-b.png A_b.png -o out.h
    refuses 2 'try class_' build a-b.png --name class -o out.h
    refuses 2 "runtime's header" build a-b.png -o hitmask.h
    only_files A_b.png a-b.png
}

test_what_grit_wrote_is_kept() {
    draw_ring ring.png
    printf '\n//{{BLOCK(ring)\n#define ringTilesLen 64\n' >ring.h
    refuses 1 'name the output ring_hit.h' build ring.png -o ring.h
    refuses 1 '[grit-output]' build ring.png -o ring.c
    has ring.h ringTilesLen
    only_files ring.h ring.png
}

test_a_source_keeps_the_users_header() {
    draw_ring ring.png
    echo 'int mine;' >ring.h
    refuses 1 '[foreign-header]' build ring.png -o ring.c
    has ring.h mine
    only_files ring.h ring.png
}

run_tests
