#!/bin/sh
# The rules' defaults are quiet on real games' art.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

if [ ! -d "$SHARED_DATA/corpus" ]; then
    echo "skipped: there is no $SHARED_DATA/corpus"
    exit 0
fi

test_one_picture_of_the_corpus_is_remarked_on() {
    cd "$SHARED_DATA/corpus"
    exits 0 hitmask check ./*.png --grit-dialect devkitpro
    equal "$(grep -E '\[(all-solid|empty-frame|stray-pixel|cut-off|hitbox-jump)\]$' "$err" | cut -d: -f1 | sort -u)" \
        ./bn_enemy_explosion.png
}

run_tests
