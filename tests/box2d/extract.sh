#!/bin/sh
# Runs the commands of docs/polygons.md here, and saves its C++ as example.hpp.
# usage: extract.sh SOURCE_FOLDER FOLDER_OF_HITMASK
set -eu
page=$1/docs/polygons.md
blocks() { awk -v fence="\`\`\`$1" '/^```/ { inside = $0 == fence; next } inside' "$page"; }

ln -sfn "$1/samples/art" art
blocks sh | sed 's/$/ --rule added-pixels=off/' | PATH=$2:$PATH sh -eu
blocks cpp >example.hpp
