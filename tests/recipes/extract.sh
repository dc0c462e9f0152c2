#!/bin/sh
# Runs the commands of docs/recipes.md here, and saves its C as recipes.h.
# usage: extract.sh SOURCE_FOLDER FOLDER_OF_HITMASK
set -eu
page=$1/docs/recipes.md
blocks() { awk -v fence="\`\`\`$1" '/^```/ { inside = $0 == fence; next } inside' "$page"; }

ln -sfn "$1/samples/art" art
blocks sh | PATH=$2:$PATH sh -eu
blocks c >recipes.h
