# shellcheck shell=sh disable=SC2034 # the scripts that read this use its variables
# What the tests of each release's promises share.

programs=$SOURCE/tests/promises
warnings='-Wall -Wextra -pedantic -Wconversion -Wshadow -Werror'
embedded='-std=c++11 -fno-exceptions -fno-rtti -nostdinc++'

# same_shapes STORED-FOLDER FRESH-FOLDER
same_shapes() {
    for blob in "$1"/*.hmk; do
        silently hitmask diff "$blob" "$2/${blob##*/}"
    done
}

# Each line of the file is a command, and words that its help must have.
still_offers() {
    while read -r command words; do
        if [ "$command" = rules ]; then hitmask rules >said; else hitmask "$command" --help >said; fi
        for word in $words; do
            grep -qw -- "$word" said || fail "hitmask $command has lost $word"
        done
    done <"$1"
}
