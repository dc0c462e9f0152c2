#!/bin/sh
# The preview page works in headless Chromium.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"
needs chromium

test_the_page_animates_and_keeps_names_as_text() {
    name='<img src=x onerror="document.title=1">.png'
    draw_sheet "$name"
    hitmask preview "$name" --frame 4x2 --tag walk=0-1 -o page.html
    # Reports the frames that the animation shows, whether the pictures decode, and what a checkbox hides.
    cat >>page.html <<'END'
<script>
const seen = new Set(), player = document.querySelector('use');
setInterval(() => seen.add(player.getAttribute('href')), 50);
const pictures = [...document.querySelectorAll('image')].map(i => Object.assign(new Image(), {src: i.href.baseVal}));
document.querySelector('input[name="--layer0"]').click();
setTimeout(() => document.body.append(['RESULT', [...seen].sort(), pictures.map(p => p.width),
  getComputedStyle(document.querySelector('path').parentNode).display, document.images.length].join(' ')), 1000);
</script>
END
    [ "$(id -u)" != 0 ] || set -- --no-sandbox
    exits 0 chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
        --disable-component-update --disable-sync --user-data-dir="$PWD/profile" "$@" \
        --virtual-time-budget=3000 --dump-dom "file://$PWD/page.html"
    printed 'RESULT #a0f0,#a0f1 4,2,4,2 none 0'
    printed '<title>hitmask preview</title>'
}

run_tests
