#!/bin/sh
# Help, mistakes on the command line, color, and the documents that must match the program.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"
needs script groff

test_help() {
    exits 0 hitmask --version
    grep -qx 'hitmask [0-9]*\.[0-9]*\.[0-9]*' "$out"
    refuses 2 'Usage:'
    for command in build check preview inspect diff; do
        exits 0 hitmask $command --help
        printed 'Examples:'
        hitmask help $command | cmp - "$out"
    done
}

test_slips_get_a_suggestion() {
    refuses 2 'did you mean "build"?' biuld
    refuses 2 'did you mean "--version"?' --verison
    refuses 2 'did you mean "--frame"?' build a.png --fram=8x8 -o a.h
    refuses 2 'did you mean "minimal"?' build a.png --rects minmal -o a.h
    refuses 2 'use bash, zsh or fish' completions cmd
}

test_usage_errors_come_before_any_reading() {
    refuses 2 'no output is named' build a.png
    refuses 2 'too few arguments' build -o a.h
    refuses 2 'one argument too many' inspect a b
    refuses 2 'does not say what to write' build a.png -o a.txt
    refuses 2 '--output needs a value' build a.png -o --plain
    refuses 2 '--name needs a value' build --name= a.png -o a.h
    refuses 2 'given 2 times' build a.png -o a.h -o b.h
    refuses 2 'contradict' build a.png --grit a.grit --no-grit -o a.h
    refuses 2 '--plain makes C arrays' build a.png --plain -o a.hmk
    refuses 2 'whole number' check a.png --max-bytes ''
    refuses 2 'an argument is empty' check ''
}

test_arguments_mean_what_they_say() {
    draw_ring '[a,b]'
    draw_sheet ./-x.png
    silently hitmask build --tag t=0-0 '[a,b]' --origin -3,010 --shape box --shape=spans -oa.hmk -- -x.png
    exits 0 hitmask inspect a.hmk
    printed '2 frames'
    printed 'origin (-3, 10)'
    printed '#...#'
}

on_terminal() {
    script -qec "$1" /dev/null </dev/null
}

test_color_only_on_a_terminal() {
    escape=$(printf '\033')
    export TERM=xterm NO_COLOR=
    exits 3 hitmask check "a${escape}[31m.png"
    lacks "$err" "$escape"
    # shellcheck disable=SC2016 # the terminal's shell expands it
    command='"$HITMASK" check absent.png'
    exits 3 on_terminal "$command"
    printed "${escape}[31merror:"
    for setting in NO_COLOR=1 TERM=dumb; do
        exits 3 on_terminal "$setting $command"
        lacks "$out" "$escape"
    done
}

test_progress_only_on_a_terminal() {
    draw_ring ring.png
    mkfifo slow.png
    export TERM=xterm
    # The first input comes late, which makes the batch a long one.
    feed() {
        { sleep 1 && cat ring.png; } >slow.png &
    }
    feed
    # shellcheck disable=SC2016 # the terminal's shell expands it
    exits 0 on_terminal '"$HITMASK" check -j1 slow.png ring.png'
    printed '] 1/2'
    feed
    silently hitmask check -j1 slow.png ring.png
}

all_flags() {
    for command in build check preview inspect; do
        hitmask help $command
    done | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p' | sort -u
}

test_the_man_page_and_the_docs_have_every_flag_and_rule() {
    hitmask manpage >hitmask.1
    silently groff -man -ww -z hitmask.1
    groff -man -Tascii -P-cbou hitmask.1 >page
    [ "$(all_flags | wc -l)" -gt 30 ] || fail 'the flags were not found'
    for flag in $(all_flags); do
        has page "$flag"
        has "$SOURCE/docs/cli.md" "$flag"
    done
    hitmask rules | awk '/^[a-z]/ { print $1, $2, $3 }' | while read -r rule level in_build; do
        has page "$rule"
        has "$SOURCE/docs/ci.md" "| \`$rule\` | $level | $in_build |"
    done
}

run_tests
