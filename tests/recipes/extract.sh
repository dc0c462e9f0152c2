#!/bin/sh
# Runs the commands of docs/recipes.md here, and saves its C and that of docs/characters.md as recipes.h.
# usage: extract.sh SOURCE_FOLDER FOLDER_OF_HITMASK
set -eu
docs=$1/docs
blocks() { awk -v fence="\`\`\`$1" '/^```/ { inside = $0 == fence; next } inside' "$docs/$2"; }

ln -sfn "$1/samples/art" art
ln -sfn "$1/samples/maps" maps
blocks sh recipes.md | PATH=$2:$PATH sh -eu
{
    blocks c recipes.md
    blocks c characters.md
} >recipes.h
