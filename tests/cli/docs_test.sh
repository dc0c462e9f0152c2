#!/bin/sh
# The examples of the docs work on the sample art.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

test_every_command_in_the_docs() {
    cp -R "$SOURCE/samples/art" art
    chmod -R u+w art
    cp art/hero.png .
    awk '/^```/ { inside = $0 == "```json"; next } inside' "$SOURCE/docs/projects.md" >game.json
    hitmask build game.json
    cp level_hit.hmk old_hit.hmk
    for page in cli projects ci; do
        sed -n -e 's/ *#.*//' -e 's/^ *- run: //' -e 's/^ *entry: //' -e '/^hitmask [a-z]* [a-z_.]*\( .*\.[a-z]*\| -.*\)\{0,1\}$/p' \
            "$SOURCE/docs/$page.md"
    done >commands
    [ "$(wc -l <commands)" -ge 14 ] || fail "only these commands were found: $(cat commands)"
    while read -r command; do
        # shellcheck disable=SC2086 # the words of a command
        exits 0 $command
    done <commands
}

run_tests
