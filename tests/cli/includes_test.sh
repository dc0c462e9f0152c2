#!/bin/sh
# The direction of includes between the compiler's folders, as docs/architecture.md gives it.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

# The folders whose headers a folder may include, besides its own and core's.
may_include() {
    case $1 in
    check | emit) echo blob ;;
    pipeline) echo io settings input mask geometry encode pack blob check emit ;;
    cli) echo io settings pipeline blob check emit ;;
    esac
}

# Prints an include under the root $1 for each pair of folders that goes against the flow.
wrong_includes() {
    (cd "$1" && grep -r '#include "hitmask/' src include/hitmask) |
        sed -E 's,^((src|include/hitmask)/([a-z]+)/[^:]*):.*"hitmask/([a-z]+)/.*,\1 \3 \4,' |
        sort -u -k2 |
        while read -r file from to; do
            case " $from core $(may_include "$from") " in
            *" $to "*) ;;
            *) echo "$file includes $to/" ;;
            esac
        done
}

test_includes_follow_the_data() {
    equal "$(wrong_includes "$SOURCE")" ''
}

test_a_wrong_include_is_found() {
    mkdir -p src/input/grit include/hitmask/core
    echo '#include "hitmask/io/files.hpp"' >src/input/grit/a.cpp
    echo '#include "hitmask/core/mask.hpp"' >include/hitmask/core/b.hpp
    equal "$(wrong_includes .)" 'src/input/grit/a.cpp includes io/'
}

test_only_io_touches_files_and_only_cli_knows_cli11() {
    cd "$SOURCE"
    equal "$(grep -rlE '#include <(filesystem|fstream)>|fopen\(' src include | grep -v '/io/' || true)" ''
    equal "$(grep -rl '#include <CLI/' src include | grep -v '^src/cli/' || true)" ''
}

run_tests
