/* Move-and-slide: across, and then up or down. Positions here count from the terrain's. */
#include "hitmask_nearby.h"

typedef struct {
    hmki_nearby solid;
    hmki_nearby platforms; /* only if there are any */
    bool has_platforms;
    int step_up, step_down;
    hmk_point at;
} walker;

HMKI_INLINE bool in_solid(const walker *w, int x, int y) {
    return hmki_touches(&w->solid, x, y);
}

HMKI_INLINE bool feet_in_platform(const walker *w, int x, int y) {
    HMKI_ASSERT(w->has_platforms);
    return hmki_touches(&w->platforms, x, y);
}

HMKI_INLINE bool on_platform(const walker *w, int x, int y) {
    return feet_in_platform(w, x, y + 1) && !feet_in_platform(w, x, y);
}

typedef struct {
    int drop;         /* -1 if the shape is in the solid */
    unsigned footing; /* what holds it up there, as hmk_move's flags */
} landing;

/* How far the shape falls before a platform stops it, up to `limit`. Feet that are in one fall out of it
 * first. */
static int drop_to_platform(const walker *w, int x, int y, int limit) {
    for (int drop = 0; drop < limit; ++drop) {
        const int room = hmki_room(&w->platforms, x, y + drop, HMK_DOWN, limit - drop);
        if (room >= 0) return drop + room;
    }
    return limit;
}

/* Where the shape lands if it falls at most `limit`. With no footing, it falls all the way. */
HMKI_INLINE landing fall(const walker *w, int x, int y, int limit, bool has_platforms) {
    const int to_solid = hmki_room_below(&w->solid, x, y, limit + 1);
    const int drop = has_platforms && to_solid > 0 ? drop_to_platform(w, x, y, to_solid) : to_solid;
    const landing end = {drop, drop < to_solid ? HMK_DOWN | HMK_ON_ONE_WAY : HMK_DOWN};
    const landing in_the_air = {limit, 0};
    return drop > limit ? in_the_air : end;
}

/* The least rise from `from` at which the column x has room, or -1. Going up first, it passes no ceiling. */
static int rise_to_enter(const walker *w, hmk_point from, int x, int limit, bool over_platforms) {
    int rise = 0;
    while (in_solid(w, x, from.y - rise) || (over_platforms && feet_in_platform(w, x, from.y - rise))) {
        ++rise;
        if (rise > limit || in_solid(w, from.x, from.y - rise)) return -1;
    }
    return rise;
}

static HMKI_NOINLINE int rise_over_platforms(const walker *w, hmk_point from, int x, int limit) {
    return on_platform(w, from.x, from.y) ? rise_to_enter(w, from, x, limit, true) : -1;
}

/* One pixel along the ground, after which `footing` is the new one. False if a wall is in the way. */
HMKI_INLINE bool walk(const walker *w, hmk_point *at, int step, unsigned *footing, bool has_platforms) {
    const int x = at->x + step;
    /* Only a shape that stands on a platform follows its slope; from the floor it passes through. */
    int rise = has_platforms ? rise_over_platforms(w, *at, x, w->step_up) : -1;
    if (rise <= 0) {
        const landing below = fall(w, x, at->y, w->step_down, has_platforms);
        if (HMKI_LIKELY(below.drop >= 0)) {
            at->x = x;
            if (below.footing != 0) at->y += below.drop;
            *footing = below.footing;
            return true;
        }
        rise = rise_to_enter(w, *at, x, w->step_up, false);
        if (rise < 0) return false;
    }
    at->x = x;
    at->y -= rise;
    /* One pixel lower there was something in the way, so it stands. */
    *footing = !has_platforms || in_solid(w, x, at->y + 1) ? HMK_DOWN : HMK_DOWN | HMK_ON_ONE_WAY;
    return true;
}

/* How far one-way ramps raise a shape that flies `count` pixels across: not at all if it would then meet the
 * solid. A ramp is a platform that the feet would enter from the side, and that a walker just below would
 * have climbed. */
static HMKI_NOINLINE int lift_by_ramps(const walker *w, int step, int count) {
    const unsigned side = step < 0 ? HMK_LEFT : HMK_RIGHT;
    /* A shape that can't walk up 45 degrees still lands there. */
    const int steepest = hmki_max(w->step_up, 1);
    for (hmk_point at = w->at;;) {
        const int clear = hmki_max(hmki_room(&w->platforms, at.x, at.y, side, count), 0);
        if (at.y != w->at.y && hmki_room(&w->solid, at.x, at.y, side, clear) < clear) return 0;
        at.x += step * clear;
        count -= clear;
        if (count == 0) return w->at.y - at.y;
        if (feet_in_platform(w, at.x + step, at.y) && !feet_in_platform(w, at.x, at.y)) {
            const int to_solid = hmki_room(&w->solid, at.x, at.y, HMK_DOWN, steepest);
            const hmk_point below = {at.x, at.y + drop_to_platform(w, at.x, at.y, to_solid)};
            const int rise = rise_over_platforms(w, below, at.x + step, steepest);
            at.y = hmki_min(at.y, below.y - rise);
        }
        at.x += step;
        --count;
    }
}

/* The rest of a move that has left the ground, or never touched it. */
static HMKI_NOINLINE unsigned fly_through_air(walker *w, int dx, int dy) {
    unsigned touched = 0;
    if (dx != 0) {
        const unsigned side = dx < 0 ? HMK_LEFT : HMK_RIGHT;
        const int step = dx < 0 ? -1 : 1;
        /* The shape is free here, but in a forged blob two ways of reading can disagree about that. */
        const int flown = hmki_max(hmki_room(&w->solid, w->at.x, w->at.y, side, hmki_abs(dx)), 0);
        const int lift = w->has_platforms ? lift_by_ramps(w, step, flown) : 0;
        w->at.x += step * flown;
        if (flown < hmki_abs(dx)) touched = side;
        if (lift > -dy) { /* dy alone would leave it under the ramp */
            w->at.y -= lift;
            if (dy < 0) return touched;
        }
    }
    if (dy < 0) {
        const int risen = hmki_room(&w->solid, w->at.x, w->at.y, HMK_UP, -dy);
        w->at.y -= risen;
        return risen < -dy ? touched | HMK_UP : touched;
    }
    const landing below = fall(w, w->at.x, w->at.y, dy, w->has_platforms);
    w->at.y += below.drop;
    return touched | below.footing;
}

/* Walks for as long as the shape stands on something, and leaves in *dx what is left of that. Returns
 * hmk_move's flags, or 0 if the rest is through the air. */
HMKI_INLINE unsigned walk_along(walker *w, int *dx, int dy, bool has_platforms) {
    const landing start = fall(w, w->at.x, w->at.y, 0, has_platforms);
    if (start.drop < 0) return HMK_STUCK;
    const int step = *dx < 0 ? -1 : 1;
    unsigned footing = dy >= 0 ? start.footing : 0;
    hmk_point at = w->at;
    const int end = at.x + *dx;
    while (footing != 0 && at.x != end) {
        if (walk(w, &at, step, &footing, has_platforms)) continue;
        footing |= step < 0 ? HMK_LEFT : HMK_RIGHT;
        break;
    }
    *dx = end - at.x;
    w->at = at;
    return footing;
}

static HMKI_NOINLINE unsigned walk_on_solid(walker *w, int *dx, int dy) {
    return walk_along(w, dx, dy, false);
}

static HMKI_NOINLINE unsigned walk_among_platforms(walker *w, int *dx, int dy) {
    return walk_along(w, dx, dy, true);
}

HMKI_INLINE void start_walker(walker *w, hmk_shape s, hmk_point position, const hmk_terrain *terrain) {
    w->at.x = position.x - terrain->x;
    w->at.y = position.y - terrain->y;
    hmki_start_nearby(&w->solid, terrain->solid.view != NULL ? terrain->solid.view : hmk_empty().view,
                      s.view);
}

HMKI_INLINE bool start_platforms(walker *w, const hmk_terrain *terrain) {
    w->has_platforms =
        terrain->one_way.view != NULL && hmki_view_encoding(terrain->one_way.view) != HMKI_EMPTY;
    if (!w->has_platforms) return false;
    hmki_start_nearby(&w->platforms, terrain->one_way.view, w->solid.mover.view);
    hmki_keep_feet(&w->platforms);
    return true;
}

HMKI_INLINE unsigned finish_move(walker *w, hmk_point *position, int dx, int dy, const hmk_terrain *terrain) {
    int left = dx;
    unsigned touched = w->has_platforms ? walk_among_platforms(w, &left, dy) : walk_on_solid(w, &left, dy);
    if (touched == 0) touched = fly_through_air(w, left, dy);
    position->x = w->at.x + terrain->x;
    position->y = w->at.y + terrain->y;
    return touched;
}

static HMKI_NOINLINE unsigned move_nearby(hmk_shape s, hmk_point *position, int dx, int dy,
                                          const hmk_terrain *terrain) {
    walker w;
    start_walker(&w, s, *position, terrain);
    /* The places of the straight move and of a walk on a slope of 45 degrees, and those just below them. */
    const int slope = hmki_abs(dx);
    const hmki_edges places = {w.at.x + hmki_min(dx, 0), w.at.y + (dy < 0 ? dy : -slope),
                               w.at.x + hmki_max(dx, 0) + 1, w.at.y + (dy < 0 ? 0 : hmki_max(dy, slope)) + 2};
    hmki_pool pool;
    hmki_clear_pool(&pool);
    bool is_clear = hmki_gather(&w.solid, &pool, &places);
    if (start_platforms(&w, terrain)) is_clear &= hmki_gather(&w.platforms, &pool, &places);
    if (is_clear) {
        position->x += dx;
        position->y += dy;
        return 0;
    }
    w.step_up = terrain->step_up;
    w.step_down = terrain->step_down;
    return finish_move(&w, position, dx, dy, terrain);
}

/* Around a long move, most of what was gathered would go unused. */
static HMKI_NOINLINE unsigned move_far(hmk_shape s, hmk_point *position, int dx, int dy,
                                       const hmk_terrain *terrain) {
    walker w;
    start_walker(&w, s, *position, terrain);
    start_platforms(&w, terrain);
    w.step_up = hmki_min(hmki_max(terrain->step_up, 0), 4 * HMKI_MAX_SIDE); /* past any two shapes */
    w.step_down = hmki_min(hmki_max(terrain->step_down, 0), 4 * HMKI_MAX_SIDE);
    return finish_move(&w, position, dx, dy, terrain);
}

unsigned hmk_move(hmk_shape s, hmk_point *position, int dx, int dy, const hmk_terrain *terrain) {
    /* Each of them is under a power of two, and none is negative, if all their bits together are. */
    const bool is_short =
        (unsigned)(hmki_abs(dx) | hmki_abs(dy) | terrain->step_up | terrain->step_down) < HMKI_SHORT_ROOM;
    return is_short ? move_nearby(s, position, dx, dy, terrain) : move_far(s, position, dx, dy, terrain);
}
