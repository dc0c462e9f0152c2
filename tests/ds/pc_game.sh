#!/bin/sh
# Plays the recording on the PC without a display, and leaves the state of every frame in game.trace.
# usage: pc_game.sh GAME HITMASK
set -eu
game=$1
hitmask=$2
art=$(dirname "$0")/../../samples/art
recording=$(dirname "$0")/playthrough.txt
export SDL_VIDEODRIVER=dummy

"$game" --replay "$recording" --record again.txt --trace game.trace
cmp "$recording" again.txt

# The game draws two pictures that were exported from editors' files. They must still have those files' pixels.
rects_of() {
    "$hitmask" build "$@" --shape rects -o rects.json
    tr -d ' \n' <rects.json | grep -o '"rects":[][0-9,]*'
}
rects_of "$art/hero.aseprite" >edited.txt
rects_of "$art/valley.tmx" >>edited.txt
rects_of "$art/hero.png" --frame 32x32 >exported.txt
rects_of "$art/valley.png" >>exported.txt
cmp edited.txt exported.txt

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
