#!/bin/sh
# Follows docs/tutorial.md in ./tutorial: runs its sh blocks, and saves the blocks that it says to save.
# usage: tutorial.sh SOURCE_FOLDER FOLDER_OF_HITMASK
set -eu
rm -rf tutorial
mkdir tutorial
cd tutorial
ln -s "$1/samples" "$1/src" "$1/runtime" .

awk '
    /Save this as `/ { split(substr($0, index($0, "Save this as `")), words, "`"); file = words[2] }
    /^```$/ { if (copying && file) print "END_OF_FILE"; copying = 0; file = ""; next }
    /^```/ { copying = file || $0 == "```sh"; if (file) print "cat >" file " <<\\END_OF_FILE"; next }
    copying
' "$1/docs/tutorial.md" >steps.sh
PATH=$2:$PATH MAKEFLAGS='' sh -eu steps.sh
