/* Movement that the hero, the foes and the bullets share. */
#include "world.h"

enum { GRAVITY = 60, MAX_FALL = 5 * 256 };

actor new_actor(int asset, int x, int y, int health) {
    return (actor){.asset = asset, .at = {x, y}, .home = {x, y}, .health = health};
}

hmk_point centre_of(const actor *a) {
    const hmk_shape shape = shape_of(a);
    return (hmk_point){a->at.x + hmk_width(shape) / 2, a->at.y + hmk_height(shape) / 2};
}

/* A rotation's matrix holds the angle's cosine and sine. */
hmk_point polar(int angle, int length) {
    const hmk_affine m = hmk_rotate_scale(angle % TURN, 256, 256, false);
    return (hmk_point){m.pa * length / 256, m.pb * length / 256};
}

/* Collisions are in whole pixels, so the fraction of a move is kept for the next frame. */
hmk_point next_step(actor *a) {
    const hmk_point total = {a->remainder.x + a->speed.x, a->remainder.y + a->speed.y};
    a->remainder = (hmk_point){total.x % 256, total.y % 256};
    return (hmk_point){total.x / 256, total.y / 256};
}

/* Returns the sides on which the level stopped it. */
unsigned walk(actor *a, hmk_shape body, bool drop_through) {
    const hmk_terrain terrain = {
        .solid = level_layer(LEVEL_HIT_LAYER_GROUND),
        .one_way = drop_through ? hmk_empty() : level_layer(LEVEL_HIT_LAYER_PLATFORMS),
        .step_up = 2,
        .step_down = 2,
    };
    if (a->speed.y < MAX_FALL) a->speed.y += GRAVITY;
    const hmk_point step = next_step(a);
    const unsigned stopped = hmk_move(body, &a->at, step.x, step.y, &terrain);
    if (stopped & (a->speed.y < 0 ? HMK_UP : HMK_DOWN)) a->speed.y = a->remainder.y = 0;
    return stopped;
}

void age(actor *a) {
    a->age++;
    if (a->hurt > 0) a->hurt--;
}
