#!/bin/sh
# Plays the recording on the PC without a display, and leaves the state of every frame in game.trace.
# usage: pc_game.sh GAME
set -eu
game=$1
recording=$(dirname "$0")/playthrough.txt
export SDL_VIDEODRIVER=dummy

"$game" --replay "$recording" --record again.txt --trace game.trace
cmp "$recording" again.txt

# Nonsense is refused, with the cause.
refused() {
    cause=$1
    shift
    if "$game" "$@" 2>refusal.txt; then exit 1; fi
    grep -q "$cause" refusal.txt
}
echo '3 R sideways' >nonsense.txt
refused 'FRAMES KEYS' --replay nonsense.txt
mkdir -p bad_blobs
cp "$recording" bad_blobs/hero_hit.hmk
refused 'hero_hit.hmk: HMK_ERROR_MAGIC' --replay "$recording" --blobs bad_blobs
