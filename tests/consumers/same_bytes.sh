#!/bin/sh
# same_bytes.sh HITMASK OTHER-COMMAND...: two builds of the compiler write the same files, whose names are
# not ASCII.
set -eu
art=$(cd "$(dirname "$0")/../../samples/art" && pwd)
editors=$(cd "$(dirname "$0")/../data" && pwd)
first=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export LC_ALL=C.UTF-8 WINEDEBUG=-all

write_everything() {
    mkdir -p "dessins été/ゲーム"
    out="dessins été/ゲーム"
    hero="dessins été/héros 勇者.png"
    cp "$art/hero.png" "$hero"
    cp "$art/level_mask.png" level.png
    for ending in hmk h c json; do
        "$@" build "$hero" --frame 32x32 -o "$out/héros.$ending" --depfile "$out/$ending.d"
    done
    for shape in box circle rows spans; do
        "$@" build "$hero" --frame 32x32 --shape $shape -o $shape.hmk 2>/dev/null
    done
    for method in greedy minimal cover; do
        "$@" build level.png "$hero" --shape rects --rects $method -o $method.hmk
    done
    "$@" build level.png "$hero" --optimize size -o size.hmk
    "$@" build - --format blob -o - <level.png >piped.hmk
    "$@" inspect "$out/héros.hmk" --json >inspected.json
    "$@" preview "$hero" --frame 32x32 -o "$out/héros.png"

    # Each editor's file, and what is computed in floating point.
    cp -R "$editors/v1.1/source" "dessins été/éditeurs"
    "$@" build "dessins été/éditeurs/project.json" --output-dir editors
    cp -R "$editors/tiled" tiled
    for map in tiled/encodings.tmx tiled/flips.tmx tiled/opacity.tmx; do
        "$@" build "$map" --layer 'all=layer:*' -o "$map.hmk"
    done
    "$@" build "$hero" --frame 32x32 --boxes 3 --outline 1.5 --convex 8 -o polygons.json 2>/dev/null
}

mkdir "$work/first" "$work/second"
cd "$work/first"
write_everything "$first"
cd "$work/second"
write_everything "$@"
diff -r "$work/first" "$work/second"
echo "both wrote the same $(find . -type f | wc -l) files"
