# shellcheck shell=sh
# Shared by the consumer tests, whose one argument is hitmask's build folder.
set -eu
unset MAKEFLAGS MAKELEVEL CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS DEVKITARM BLOCKSDS

here=$(cd "$(dirname "$0")" && pwd)
checkout=$(cd "$here/../.." && pwd)
built=$(cd "$1" && pwd)
art=$checkout/samples/art
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
log=$work/log

fail() {
    echo "FAILED: $*"
    cat "$log"
    exit 1
}

require() {
    for tool; do
        command -v "$tool" >/dev/null || {
            echo "skipped: there is no $tool"
            exit 77
        }
    done
}

run() { "$@" >"$log" 2>&1 || fail "$*"; }

# refused TEXT COMMAND...
refused() {
    text=$1
    shift
    if "$@" >"$log" 2>&1; then fail "should have failed: $*"; fi
    grep -qF -- "$text" "$log" || fail "should have said '$text': $*"
}

# Installs in one place and moves it, as unpacking an archive does.
install_to() {
    run cmake --install "$built" --prefix "$work/staging"
    mv "$work/staging" "$1"
}

# Copies the game to a new folder and goes there. Its hero is 8x8, and its enemy a sheet of two 16x16 frames.
new_game() {
    mkdir -p "$1/art"
    cp -R "$here/game/." "$1"
    cd "$1"
    cp "$art/heart.png" art/hero.png
    cp "$art/slime.png" art/enemy_picture.png
    cp "$art/rotor.png" art/level.png
}

# plays PROGRAM BLOB EXPECTED-OUTPUT
plays() {
    run "$1" "$2"
    [ "$(cat "$log")" = "$3" ] || fail "expected: $3"
}

snapshot() { find . -type f -not -name '.ninja_*' -exec ls -lid --full-time {} + | sort; }

# Builds, and checks that building again changes no file.
builds_once() {
    run "$@"
    snapshot >"$work/before"
    run "$@"
    snapshot | diff "$work/before" - | grep -E '\.(o|a|c|h|hmk|elf|nds)$' >"$log" && fail "built again: $*"
    return 0
}

# follows_edits PROGRAM BLOB BUILD-COMMAND...: each kind of edit reaches the game, and then the build settles.
follows_edits() {
    program=$1
    blob=$2
    shift 2
    builds_once "$@"
    plays "$program" "$blob" "hero 1x8, enemy 2x16, level 1x64, hit 1, miss 0"

    cp "$art/gem.png" art/hero.png
    cp "$art/ship.png" art/level.png
    builds_once "$@"
    plays "$program" "$blob" "hero 1x64, enemy 2x16, level 1x128, hit 1, miss 0"

    echo '-gB8 -gTFF00FF -Mw2 -Mh2' >art/hero.grit
    builds_once "$@"
    plays "$program" "$blob" "hero 4x16, enemy 2x16, level 1x128, hit 1, miss 0"

    echo '-gB8 -gTFF00FF -Mw4 -Mh2' >art/hero.grit
    builds_once "$@"
    plays "$program" "$blob" "hero 2x32, enemy 2x16, level 1x128, hit 1, miss 0"

    rm art/hero.grit
    sed -i 's/"w": 16/"w": 12/' art/enemy.json
    builds_once "$@"
    plays "$program" "$blob" "hero 1x64, enemy 2x12, level 1x128, hit 1, miss 0"

    # Only the depfile knows of the sheet's picture.
    enemy=$(find . -name enemy_hit.c)
    cp "$enemy" "$work/enemy_before"
    cp "$art/bat.png" art/enemy_picture.png
    builds_once "$@"
    if cmp -s "$enemy" "$work/enemy_before"; then fail "the sheet's new picture was ignored"; fi

    for name in hero_hit.h hero_hit.c level_hit.hmk; do
        output=$(find . -name "$name")
        rm "$output"
        builds_once "$@"
        [ -f "$output" ] || fail "$name did not come back"
    done
}

# The file is ARM code that holds the game, its assets and the runtime.
is_linked_for_arm() {
    run arm-none-eabi-readelf -h "$1"
    grep -q 'Machine: *ARM' "$log" || fail "$1 is not ARM code"
    run arm-none-eabi-nm --defined-only "$1"
    for symbol in collides hero_hit enemy_hit hmk_open; do
        grep -q " $symbol\$" "$log" || fail "$1 lacks $symbol"
    done
}
