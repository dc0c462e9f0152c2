#!/bin/sh
# The examples of docs/runtime.md compile, and do what the page says.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

build_art() {
    hitmask build "$SOURCE/samples/art/hero.png" --frame 32x32 -o hero_hit.h
    hitmask build "$SOURCE/samples/art/gem.png" --frame 16x16 -o rock_hit.h
}

# shellcheck disable=SC2086 # a list of flags
test_the_examples_in_c() {
    build_art
    {
        blocks docs/runtime.md c | grep '^#include'
        cat <<'END'
#include <stdio.h>
#define lose_a_life() puts("hurt")
#define explode_at(x, y) printf("boom %d %d\n", x, y)
int main(void) {
    const int frame = 0, facing_left = 1, hero_x = 0, hero_y = 0, rock_x = 8, rock_y = 8;
    const int x = 0, y = -40, dx = 0, dy = 500, eye_x = 0, eye_y = 99;
    const void *data = 0;
    const size_t size = 0;
    const hmk_affine matrix = hmk_rotate_scale(0, 256, 256, false);
    hmk_shape_storage floor, dot;
    const hmk_shape bullet = hmk_box(&dot, 1, 1), slime = bullet, platforms = hmk_empty();
    const hmk_shape level = hmk_box(&floor, 99, 1);
    hmk_point position = {-1, 0};
    int speed = 1;
END
        # One example's `level` is a set, and the others' is a shape.
        blocks docs/runtime.md c | sed -e '/^#include/d' -e 's/^hmk_set level/hmk_set set/' -e 's/&level/\&set/'
        printf '%s\n' 'printf("%d %d %d %d", drop, sees_hero, speed, hmk_width(turned)); }'
    } >examples.c
    "$CC" $SANITIZER_FLAGS -I"$SOURCE/runtime" examples.c "$RUNTIME_LIBRARY" -o examples
    equal "$(./examples | tr '\n' ' ')" 'hurt HMK_ERROR_ALIGNMENT boom 0 -1 8 0 -1 32'
}

# shellcheck disable=SC2086 # a list of flags
test_the_example_in_cpp() {
    build_art
    {
        blocks docs/runtime.md cpp
        echo 'int main() { return distance_to_spinning_twin(0) > 50 ? 0 : 1; }'
    } >example.cpp
    "$CXX" $SANITIZER_FLAGS -I"$SOURCE/runtime" example.cpp "$RUNTIME_LIBRARY" -o example
    ./example
}

run_tests
