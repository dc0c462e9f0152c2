/* What the hero, the things and the bullets share. */
#include "world.h"

entity new_entity(int asset, int x, int y, int health) {
    return (entity){.asset = asset, .at = {x, y}, .home = {x, y}, .health = health};
}

hmk_point centre_of(const entity *a) {
    const hmk_shape shape = shape_of(a);
    return (hmk_point){a->at.x + hmk_width(shape) / 2, a->at.y + hmk_height(shape) / 2};
}

/* A rotation's matrix holds the angle's cosine and sine. */
hmk_point polar(int angle, int length) {
    const hmk_affine m = hmk_rotate_scale(angle % TURN, 256, 256, false);
    return (hmk_point){m.pa * length / 256, m.pb * length / 256};
}

void age(entity *a) {
    a->age++;
    if (a->hurt > 0) a->hurt--;
}
