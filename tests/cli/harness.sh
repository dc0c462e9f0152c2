# shellcheck shell=sh
# What the *_test.sh scripts share. CMakeLists.txt sets the variables in capitals.
set -eu

fail() {
    printf 'FAILED: %s\n' "$*" >&2
    exit 1
}

# Skips the whole script unless these programs are installed.
needs() {
    for program; do
        if ! command -v "$program" >/dev/null; then
            echo "skipped: $program is not installed"
            exit 0
        fi
    done
}

hitmask() {
    "$HITMASK" "$@"
}

# exits STATUS COMMAND...: leaves the command's output in the files $out and $err.
exits() {
    wanted=$1
    shift
    status=0
    "$@" >"$out" 2>"$err" || status=$?
    [ "$status" = "$wanted" ] || fail "$* gave status $status, not $wanted: $(cat "$err")"
}

silently() {
    exits 0 "$@"
    if [ -s "$out" ] || [ -s "$err" ]; then fail "$* said: $(cat "$out" "$err")"; fi
}

has() {
    grep -qF -- "$2" "$1" || fail "no '$2' in: $(head -c 2000 "$1")"
}

lacks() {
    if grep -qF -- "$2" "$1"; then fail "'$2' is in: $(head -c 2000 "$1")"; fi
}

said() {
    has "$err" "$1"
}

printed() {
    has "$out" "$1"
}

# refuses STATUS MESSAGE ARGUMENT...
refuses() {
    refusal=$1 message=$2
    shift 2
    exits "$refusal" hitmask "$@"
    said "$message"
}

equal() {
    [ "$1" = "$2" ] || fail "got '$1', not '$2'"
}

# The folder holds these files and no others, hidden ones included.
only_files() {
    equal "$(find . ! -type d | sed 's|^\./||' | LC_ALL=C sort | tr '\n' ' ')" "$* "
}

# blocks PAGE LANGUAGE
blocks() {
    awk -v fence="\`\`\`$2" '/^```/ { inside = $0 == fence; next } inside' "$SOURCE/$1"
}

# draw FILE ROW...
draw() {
    picture=$1
    shift
    echo "$*" | "$DRAW" "$picture"
}

draw_ring() {
    draw "$1" .###. '#...#' '#...#' .###.
}

# Two frames of 4x2.
draw_sheet() {
    draw "$1" '##...##.' '#.....#.'
}

draw_stray() {
    draw "$1" '####....' '####....' '####...#' '####....'
}

draw_noise() {
    echo '?' | "$DRAW" "$1" "$2"
}

run_tests() {
    scratch=$(mktemp -d)
    trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT
    out=$scratch/out err=$scratch/err
    tests=$(sed -n 's/^\(test_[a-z0-9_]*\)() {$/\1/p' "$0")
    [ -n "$tests" ] || fail "$0 has no tests"
    failures=0
    for test in $tests; do
        mkdir "$scratch/$test"
        # Inside an `if` or before `||`, the subshell would lose set -e.
        set +e
        (
            set -e
            cd "$scratch/$test"
            "$test"
        )
        result=$?
        set -e
        if [ "$result" = 0 ]; then echo "ok $test"; else echo "NOT OK $test" && failures=$((failures + 1)); fi
    done
    [ "$failures" = 0 ]
}
