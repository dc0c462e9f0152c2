#!/bin/sh
# Whatever goes wrong, an output is whole or as it was.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"
needs mkfifo

old='/* Made by hitmask, earlier */'

test_a_bad_input_leaves_the_old_output() {
    draw_ring ring.png
    head -c 50 ring.png >cut.png
    echo "$old" >out.h
    refuses 1 'cut.png: error:' build ring.png cut.png -o out.h
    refuses 3 'absent.png: error: cannot read' build absent.png -o out.h
    refuses 3 'it is a folder' build . -o out.h
    equal "$(cat out.h)" "$old"
}

limited() {
    (
        ulimit "$1" "$2"
        shift 2
        hitmask "$@"
    )
}

test_a_full_disk() {
    draw_noise noise.png 256
    draw_ring ring.png
    hitmask build ring.png -o out.c
    before=$(cksum out.*)
    exits 3 limited -f 8 build noise.png -o out.c
    said 'out.c: error: cannot write it'
    equal "$(cksum out.*)" "$before"
    only_files noise.png out.c out.h ring.png
    [ -c /dev/full ] || return 0
    refuses 3 'No space left' build noise.png --format blob -o /dev/full
    out=/dev/full
    refuses 3 'standard output: error:' --version
}

test_one_failed_file_holds_back_the_others() {
    draw_ring ring.png
    echo "$old" >out.c
    refuses 3 'folder does not exist' build ring.png -o out.c --depfile absent/out.d
    mkdir out.h
    refuses 3 'out.h: error: cannot write it: it is a folder' build ring.png -o out.c
    equal "$(cat out.c)" "$old"
    only_files out.c ring.png
}

test_a_read_only_folder() {
    draw_ring ring.png
    mkdir locked
    echo "$old" >locked/out.h
    chmod 555 locked
    # Permissions hold root only once it gives up this capability.
    [ "$(id -u)" != 0 ] || set -- setpriv --bounding-set=-dac_override --inh-caps=-dac_override
    if ! "$@" test ! -w locked; then
        echo 'not tried: this user can write anywhere'
        return 0
    fi
    exits 3 "$@" "$HITMASK" build ring.png -o locked/out.h
    said 'Permission denied'
    equal "$(cat locked/out.h)" "$old"
}

test_a_kill_leaves_no_part_of_a_file() {
    draw_noise noise.png 256
    mkdir out
    hitmask build noise.png --name n -o whole.h
    mkfifo gate
    # The depfile goes through the pipe just before the output is written, and that is when the kill comes.
    for signal in KILL KILL KILL KILL KILL KILL TERM TERM; do
        echo "$old" >out/n.h
        "$HITMASK" build noise.png -o out/n.h --depfile gate &
        read -r _ <gate
        kill -s $signal $! 2>/dev/null || true
        wait $! 2>/dev/null || true
        for file in out/n.h out/.hitmask-*; do
            [ ! -e "$file" ] || cmp -s "$file" whole.h || equal "$file $(cat "$file")" "out/n.h $old"
        done
    done
}

test_builds_at_once() {
    draw_noise a.png 200
    draw_noise b.png 100
    hitmask build a.png --name n -o a.h
    hitmask build b.png --name n -o b.h
    builds=''
    for input in a b a b a b; do
        hitmask build $input.png -o n.h &
        builds="$builds $!"
    done
    for build in $builds; do
        wait "$build"
    done
    cmp -s n.h a.h || cmp n.h b.h
    only_files a.h a.png b.h b.png n.h
}

test_an_input_is_never_overwritten() {
    draw_ring ring.png
    echo '{"frames": [{"frame": {"x": 0, "y": 0, "w": 5, "h": 4}}], "meta": {"image": "ring.png"}}' >ring.json
    ln -s ring.png link.hmk
    before=$(cksum ring.*)
    refuses 2 'also an input' build ring.json -o ./ring.json
    refuses 2 'also an input' build ring.json -o link.hmk
    refuses 2 'also an input' build ring.png -o a.h --depfile ring.png
    refuses 2 'also an input' preview ring.json -o ring.png
    refuses 2 'two outputs' build ring.png -o a.c --depfile ./a.h
    equal "$(cksum ring.*)" "$before"
    only_files link.hmk ring.json ring.png
}

test_links_are_followed_and_modes_kept() {
    draw_ring ring.png
    mkdir real
    ln -s real/a.hmk link.hmk
    ln -s loop.hmk loop.hmk
    hitmask build ring.png -o link.hmk
    chmod 640 real/a.hmk
    hitmask build ring.png --fill-holes -o link.hmk
    equal "$(find . -name link.hmk -type l) $(find real -perm 640)" './link.hmk real/a.hmk'
    silently hitmask build ring.png --fill-holes -o real/a.hmk --check
    refuses 3 'cannot write' build ring.png -o loop.hmk
}

test_devices_and_pipes_are_written_in_place() {
    draw_ring ring.png
    hitmask build ring.png -o ring.json
    mkfifo pipe.json
    hitmask build ring.png -o pipe.json &
    cmp pipe.json ring.json
    wait $!
    [ -p pipe.json ] || fail 'the pipe was replaced'
    silently hitmask build ring.png --format source -o /dev/null
    { echo before && hitmask build ring.png --format json -o /dev/stdout && echo after; } >log
    { echo before && cat ring.json && echo after; } | cmp - log
}

test_out_of_memory() {
    [ -z "$SANITIZER_FLAGS" ] || return 0 # sanitizers reserve terabytes of addresses
    draw_ring ring.png
    set --
    for n in 1 2 3 4 5 6 7 8 9 10 11 12; do
        set -- "$@" --layer "l$n=art"
    done
    exits 3 limited -v 60000 build ring.png --pad 4000 "$@" -o out.hmk
    said 'out of memory'
    only_files ring.png
}

run_tests
