#!/bin/sh
# The schema and the program agree on project files.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"
needs jsonschema

test_what_the_schema_accepts_and_refuses() {
    hitmask schema >schema.json
    exits 0 jsonschema -i "$SOURCE/tests/fuzz/seeds/project/game.json" schema.json
    draw_ring a.png
    for project in '{"assets": [{"input": "a.png", "frme": "8x8"}]}' '{"assets": [{"output": "a.h"}]}' \
        '{"defaults": {"name": "a"}, "assets": [{"input": "a.png"}]}' \
        '{"assets": [{"input": "a.png", "rule": {"stray-pixel": "loud"}}]}'; do
        echo "$project" >bad.json
        exits 1 jsonschema -i bad.json schema.json
        refuses 1 'bad.json: error: line 1' check bad.json
    done
}

run_tests
