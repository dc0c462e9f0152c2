#!/bin/sh
# The examples of docs/rotation.md do what the page says.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

blocks() {
    awk -v fence="\`\`\`$1" '/^```/ { inside = $0 == fence; next } inside' "$SOURCE/docs/rotation.md"
}

# shellcheck disable=SC2086 # a list of flags
test_the_examples() {
    ln -s "$SOURCE/samples/art" art
    blocks sh | PATH=${HITMASK%/*}:$PATH sh -eu
    blocks c >examples.c
    cat >>examples.c <<'END'
#include <stdio.h>
int main(void) {
    const hmk_point rotor = {100, 80}, corner = {0, 0}, left = {-8, 0};
    const hmk_affine doubled = hmk_rotate_scale(0, 256, 256, true);
    hmk_body bullets[80];
    int direct = 0;
    for (int i = 0; i < 80; ++i) {
        const hmk_body bullet = {hmk_frame(&bullet_hit, 0), 60 + i, 70, 1, 0};
        const hmk_point at = {bullet.x, bullet.y};
        bullets[i] = bullet;
        direct += rotor_hits_bullet(3000, rotor, at);
    }
    const hmk_point oam = oam_position(hmk_frame(&rotor_hit, 0), rotor, &doubled);
    hmk_shape_storage storage;
    const hmk_shape box = hmk_box(&storage, 8, 8);
    printf("%d %d %d,%d %d%d\n", direct > 0 && direct < 80, direct == count_bullets_on_rotor(3000, rotor, bullets, 80),
           oam.x, oam.y, punch_lands(box, corner, false, box, left), punch_lands(box, corner, true, box, left));
    return 0;
}
END
    "$CC" $SANITIZER_FLAGS -I"$SOURCE/runtime" examples.c "$RUNTIME_LIBRARY" -o examples
    equal "$(./examples)" '1 1 36,16 01'
}

run_tests
