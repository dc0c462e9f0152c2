#!/bin/sh
# The examples of the docs work on the sample art.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

test_every_command_in_the_docs() {
    cp -R "$SOURCE/samples/art" art
    chmod -R u+w art
    cp art/hero.png .
    blocks docs/projects.md json >game.json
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

test_the_readme_leads_to_a_collision() {
    mkdir -p build/release
    ln -s "$HITMASK" build/release/hitmask
    ln -s "$SOURCE/samples" "$SOURCE/runtime" .
    blocks README.md c >game.c
    equal "$(blocks README.md sh | grep -v '^./dev' | sh -eu)" 'their swords touch'
}

# shellcheck disable=SC2086 # a list of flags
test_the_example_of_layers() {
    ln -s "$SOURCE/samples" .
    blocks docs/sheets.md sh | PATH=${HITMASK%/*}:$PATH sh -eu
    {
        printf '#include %s\n' '"hero_hit.h"' '<stdio.h>'
        echo 'int main() { const int frame = 9;'
        blocks docs/sheets.md c
        echo 'printf("%d", hmk_bounds(sword).w > 0); }'
    } >examples.cpp
    "$CXX" $SANITIZER_FLAGS -I"$SOURCE/runtime" examples.cpp "$RUNTIME_LIBRARY" -o examples
    equal "$(./examples)" 1
}

test_links_lead_somewhere() {
    for page in "$SOURCE"/README.md "$SOURCE"/docs/*.md "$SOURCE"/samples/README.md "$SOURCE"/tests/ds/README.md; do
        grep -o ']([^):]*)' "$page" | tr -d ']()' >links || true
        while IFS='#' read -r file heading; do
            target=${file:+${page%/*}/$file}
            [ -e "${target:=$page}" ] || fail "$page links to $file"
            [ -z "$heading" ] || tr -d "'," <"$target" | grep -qix "#* $(echo "$heading" | tr - .)" ||
                fail "$page links to #$heading"
        done <links
    done
}

run_tests
