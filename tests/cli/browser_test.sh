#!/bin/sh
# The preview page works in headless Chromium.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"
needs chromium

# Prints page.html as it is once its scripts have run for a while.
browse() {
    [ "$(id -u)" != 0 ] || set -- --no-sandbox
    exits 0 chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
        --disable-component-update --disable-sync --user-data-dir="$PWD/profile" "$@" \
        --virtual-time-budget=3000 --dump-dom "file://$PWD/page.html"
}

test_the_page_animates_and_keeps_names_as_text() {
    name='<img src=x onerror="document.title=1">.png'
    draw_sheet "$name"
    hitmask preview "$name" --frame 4x2 --tag walk=0-1 -o page.html
    # Reports the frames that the animation shows, whether the pictures decode, and what a checkbox hides.
    cat >>page.html <<'END'
<script>
const seen = new Set(), isShown = use => getComputedStyle(use).visibility == 'visible';
setInterval(() => seen.add([...document.querySelectorAll('use')].filter(isShown).map(use => use.href.baseVal).join('+')), 50);
const pictures = [...document.querySelectorAll('image')].map(i => Object.assign(new Image(), {src: i.href.baseVal}));
document.querySelector('input[name="--layer0"]').click();
setTimeout(() => document.body.append(['RESULT', [...seen].sort(), pictures.map(p => p.width),
  getComputedStyle(document.querySelector('path').parentNode).display, document.images.length].join(' ')), 1000);
</script>
END
    browse
    printed 'RESULT #a0f0,#a0f1 4,4 none 0'
    printed '<title>hitmask preview</title>'
}

test_the_page_draws_polygons() {
    draw a.png '###.' '#.#.' '####'
    hitmask preview a.png --outline 0 --convex 8 -o page.html
    # Asks the browser what the outline's path and the pieces' path enclose.
    cat >>page.html <<'END'
<script>
const fill = path => [0, 1, 2].map(y => [0, 1, 2, 3].map(x => +path.isPointInFill({x: x + .6, y: y + .3})).join(''));
document.body.append(['RESULT', ...[...document.querySelectorAll('.slanted .edge')].map(fill)].join(' '));
</script>
END
    browse
    printed 'RESULT 1110,1010,1111 1110,1010,1111'
}

run_tests
