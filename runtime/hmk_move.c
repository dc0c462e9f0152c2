/* Move-and-slide. Positions here count from the terrain's. */
#include "hitmask_internal.h"

typedef struct {
    hmk_shape shape;
    const hmk_terrain *terrain;
    const hmk_word *platforms;
    int feet; /* the shape's lowest row */
} mover;

static int lowest_row(hmk_shape s) {
    const hmki_edges box = hmki_box_at(s.view, 0, 0);
    int y = box.bottom - 1;
    while (y > box.top && !hmki_any_pixel(s.view, box.left, y, box.right, y + 1))
        --y;
    return y;
}

static bool in_solid(const mover *m, int x, int y) {
    return hmki_mover_touches(m->terrain->solid, m->shape, x, y);
}

static bool feet_in_platform(const mover *m, int x, int y) {
    const hmki_edges box = hmki_box_at(m->shape.view, 0, 0);
    if (hmki_view_encoding(m->platforms) == HMKI_EMPTY) return false;
    for (int column = box.left; column < box.right; column += 32) {
        uint32_t platform;
        uint32_t feet = 0;
        hmki_read(m->platforms, x + column, y + m->feet, 1, &platform);
        if (platform != 0) hmki_read(m->shape.view, column, m->feet, 1, &feet);
        if (platform & feet) return true;
    }
    return false;
}

static bool on_platform(const mover *m, int x, int y) {
    return feet_in_platform(m, x, y + 1) && !feet_in_platform(m, x, y);
}

static bool is_standing(const mover *m, int x, int y) {
    return in_solid(m, x, y + 1) || on_platform(m, x, y);
}

static int free_distance(const mover *m, hmk_point at, unsigned side, int limit) {
    return hmk_probe(m->shape, at.x, at.y, side, limit, m->terrain->solid, 0, 0);
}

static int fall_distance(const mover *m, hmk_point at, int limit) {
    const int to_solid = free_distance(m, at, HMK_DOWN, limit);
    const hmki_edges platforms = hmki_box_at(m->platforms, 0, -(at.y + m->feet + 1));
    const hmki_edges box = hmki_box_at(m->shape.view, at.x, 0);
    const int below = at.y + m->feet + 1;
    if (!hmki_any_pixel(m->platforms, box.left, below, box.right, below + to_solid)) return to_solid;
    for (int drop = hmki_max(platforms.top, 0); drop < hmki_min(platforms.bottom, to_solid); ++drop)
        if (on_platform(m, at.x, at.y + drop)) return drop;
    return to_solid;
}

/* The least rise at which the column `x` has room, or -1. Going up first, it passes no ceiling. */
static int rise_to_enter(const mover *m, hmk_point at, int x, bool over_platforms) {
    int rise = 0;
    while (in_solid(m, x, at.y - rise) || (over_platforms && feet_in_platform(m, x, at.y - rise))) {
        ++rise;
        if (rise > m->terrain->step_up || in_solid(m, at.x, at.y - rise)) return -1;
    }
    return rise;
}

/* One pixel along the ground. False if a wall is in the way. */
static bool walk(const mover *m, hmk_point *at, int step) {
    /* Only a shape that stands on a platform follows its slope; from the floor it passes through. */
    int rise = on_platform(m, at->x, at->y) ? rise_to_enter(m, *at, at->x + step, true) : -1;
    if (rise < 0) rise = rise_to_enter(m, *at, at->x + step, false);
    if (rise < 0) return false;
    at->x += step;
    at->y -= rise;
    if (rise == 0 && !is_standing(m, at->x, at->y)) {
        const int drop = fall_distance(m, *at, m->terrain->step_down);
        if (is_standing(m, at->x, at->y + drop)) at->y += drop;
    }
    return true;
}

static unsigned move_across(const mover *m, hmk_point *at, int dx, bool may_walk) {
    const unsigned side = dx < 0 ? HMK_LEFT : HMK_RIGHT;
    const int step = dx < 0 ? -1 : 1;
    int left = hmki_abs(dx);
    for (; left > 0 && may_walk && is_standing(m, at->x, at->y); --left)
        if (!walk(m, at, step)) return side;
    if (left == 0) return 0;
    const int flown = free_distance(m, *at, side, left);
    at->x += step * flown;
    return flown < left ? side : 0;
}

static unsigned move_vertically(const mover *m, hmk_point *at, int dy) {
    if (dy < 0) {
        const int risen = free_distance(m, *at, HMK_UP, -dy);
        at->y -= risen;
        return risen < -dy ? HMK_UP : 0;
    }
    if (!in_solid(m, at->x, at->y + 1)) at->y += fall_distance(m, *at, dy);
    if (in_solid(m, at->x, at->y + 1)) return HMK_DOWN;
    return on_platform(m, at->x, at->y) ? HMK_DOWN | HMK_ON_ONE_WAY : 0;
}

unsigned hmk_move(hmk_shape s, hmk_point *position, int dx, int dy, const hmk_terrain *terrain) {
    const mover m = {s, terrain, terrain->one_way.view != NULL ? terrain->one_way.view : hmk_empty().view,
                     lowest_row(s)};
    hmk_point at = {position->x - terrain->x, position->y - terrain->y};
    if (in_solid(&m, at.x, at.y)) return HMK_STUCK;
    unsigned touched = move_across(&m, &at, dx, dy >= 0);
    touched |= move_vertically(&m, &at, dy);
    position->x = at.x + terrain->x;
    position->y = at.y + terrain->y;
    return touched;
}
