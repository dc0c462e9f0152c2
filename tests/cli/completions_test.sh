#!/bin/sh
# Each shell loads its script and completes with it.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"
needs bash zsh fish

test_bash() {
    hitmask completions bash >script
    offers() {
        bash -c '. ./script; COMP_WORDS=(hitmask "$@"); COMP_CWORD=$#; _hitmask; echo "${COMPREPLY[*]}"' - "$@"
    }
    equal "$(offers pre)" preview
    equal "$(offers build a.png --opt)" --optimize
    equal "$(offers build --shape r)" 'rows rects'
    equal "$(offers preview --format = '')" 'png html'
    equal "$(offers inspect --s)" --summary
}

test_fish() {
    hitmask completions fish >script
    offers() {
        HOME=$PWD fish --no-config -c "function hitmask; end; source script; complete -C 'hitmask $1'" | cut -f1 | xargs
    }
    equal "$(offers prev)" preview
    equal "$(offers 'build a.png --optim')" --optimize
    equal "$(offers 'check --report ju')" junit
}

test_zsh() {
    hitmask completions zsh >_hitmask
    # zsh completes only on a terminal, so this types into one. The stand-in says what the line became.
    cat >type.zsh <<'END'
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell 'fpath=($PWD $fpath); autoload compinit; compinit -u -D; hitmask() { print -r -- "$*" >line; exit; }'
zpty -w shell $'hitmask bui\t--optim\tsi\t--rects mini\t'
while zpty -r shell >/dev/null; do :; done
END
    TERM=xterm zsh -f type.zsh
    equal "$(cat line)" 'build --optimize=size --rects minimal'
}

run_tests
