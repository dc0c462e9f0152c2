/* Move-and-slide: across, and then up or down. Positions here count from the terrain's. */
#include "hitmask_nearby.h"

enum { MOVE_LONGEST_GATHER = 16 }; /* around a longer move, most of what was gathered would go unused */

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
    return w->has_platforms && hmki_touches(&w->platforms, x, y);
}

HMKI_INLINE bool on_platform(const walker *w, int x, int y) {
    return feet_in_platform(w, x, y + 1) && !feet_in_platform(w, x, y);
}

/* What holds the shape up at a place, as hmk_move's flags: 0 if nothing does. */
HMKI_INLINE unsigned footing_at(const walker *w, int x, int y) {
    if (in_solid(w, x, y + 1)) return HMK_DOWN;
    return on_platform(w, x, y) ? HMK_DOWN | HMK_ON_ONE_WAY : 0;
}

typedef struct {
    int drop;
    unsigned footing;
} landing;

/* Where the shape lands if it falls at most `limit` from a free place. With no footing, it falls all the way.
 */
static landing fall(const walker *w, int x, int y, int limit) {
    landing end = {hmki_room(&w->solid, x, y, HMK_DOWN, limit + 1), HMK_DOWN};
    if (w->has_platforms) {
        int drop = 0; /* feet that are in a platform fall out of it first */
        while (drop < end.drop && feet_in_platform(w, x, y + drop))
            ++drop;
        if (drop < end.drop) drop += hmki_room(&w->platforms, x, y + drop, HMK_DOWN, end.drop - drop);
        if (drop < end.drop) end.footing |= HMK_ON_ONE_WAY;
        end.drop = drop;
    }
    const landing in_the_air = {limit, 0};
    return end.drop > limit ? in_the_air : end;
}

/* The least rise from `from` at which the column x has room, or -1. Going up first, it passes no ceiling. */
HMKI_INLINE int rise_to_enter(const walker *w, hmk_point from, int x, bool over_platforms) {
    int rise = 0;
    while (in_solid(w, x, from.y - rise) || (over_platforms && feet_in_platform(w, x, from.y - rise))) {
        ++rise;
        if (rise > w->step_up || in_solid(w, from.x, from.y - rise)) return -1;
    }
    return rise;
}

static HMKI_NOINLINE int rise_over_platforms(const walker *w, hmk_point from, int x) {
    return on_platform(w, from.x, from.y) ? rise_to_enter(w, from, x, true) : -1;
}

/* One pixel along the ground, after which `footing` is the new one. False if a wall is in the way. */
HMKI_INLINE bool walk(walker *w, int step, unsigned *footing) {
    /* Only a shape that stands on a platform follows its slope; from the floor it passes through. */
    int rise = w->has_platforms ? rise_over_platforms(w, w->at, w->at.x + step) : -1;
    if (rise < 0) rise = rise_to_enter(w, w->at, w->at.x + step, false);
    if (rise < 0) return false;
    w->at.x += step;
    w->at.y -= rise;
    *footing = footing_at(w, w->at.x, w->at.y);
    if (rise == 0 && *footing == 0) {
        const landing below = fall(w, w->at.x, w->at.y, w->step_down);
        if (below.footing != 0) w->at.y += below.drop;
        *footing = below.footing;
    }
    return true;
}

/* How far one-way ramps raise a shape that flies `count` pixels across. A ramp is a platform that the feet
 * would enter from the side, and that a walker just below would have climbed. */
static HMKI_NOINLINE int lift_by_ramps(const walker *w, int step, int count) {
    const unsigned side = step < 0 ? HMK_LEFT : HMK_RIGHT;
    for (hmk_point at = w->at;;) {
        /* Until the first lift, it leaps to the next platform. */
        const int clear =
            at.y == w->at.y ? hmki_max(hmki_room(&w->platforms, at.x, at.y, side, count), 0) : 0;
        at.x += step * clear;
        count -= clear;
        if (count == 0) return w->at.y - at.y;
        if (feet_in_platform(w, at.x + step, at.y) && !feet_in_platform(w, at.x, at.y)) {
            const hmk_point below = {at.x, at.y + fall(w, at.x, at.y, w->step_up).drop};
            const int rise = rise_over_platforms(w, below, at.x + step);
            at.y = hmki_min(at.y, below.y - rise);
        }
        at.x += step;
        --count;
        if (at.y != w->at.y && in_solid(w, at.x, at.y)) return 0;
    }
}

/* The rest of a move that has left the ground, or never touched it. */
static HMKI_NOINLINE unsigned fly(walker *w, int dx, int dy) {
    unsigned touched = 0;
    if (dx != 0) {
        const unsigned side = dx < 0 ? HMK_LEFT : HMK_RIGHT;
        const int step = dx < 0 ? -1 : 1;
        const int flown = hmki_room(&w->solid, w->at.x, w->at.y, side, hmki_abs(dx));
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
    const landing below = fall(w, w->at.x, w->at.y, dy);
    w->at.y += below.drop;
    return touched | below.footing;
}

HMKI_INLINE unsigned slide(walker *w, int dx, int dy) {
    if (in_solid(w, w->at.x, w->at.y)) return HMK_STUCK;
    const int step = dx < 0 ? -1 : 1;
    for (unsigned footing = dy >= 0 ? footing_at(w, w->at.x, w->at.y) : 0; footing != 0; dx -= step) {
        if (dx == 0) return footing;
        if (!walk(w, step, &footing)) return footing | (step < 0 ? HMK_LEFT : HMK_RIGHT);
    }
    return fly(w, dx, dy);
}

unsigned hmk_move(hmk_shape s, hmk_point *position, int dx, int dy, const hmk_terrain *terrain) {
    walker w;
    w.at.x = position->x - terrain->x;
    w.at.y = position->y - terrain->y;
    w.step_up = hmki_max(terrain->step_up, 0);
    w.step_down = hmki_min(hmki_max(terrain->step_down, 0), 4 * HMKI_MAX_SIDE);
    hmki_start_nearby(&w.solid, terrain->solid.view, s.view);
    w.has_platforms =
        terrain->one_way.view != NULL && hmki_view_encoding(terrain->one_way.view) != HMKI_EMPTY;
    if (w.has_platforms) {
        hmki_start_nearby(&w.platforms, terrain->one_way.view, s.view);
        hmki_keep_feet(&w.platforms);
    }

    hmki_pool pool;
    if (hmki_abs(dx) + hmki_abs(dy) <= MOVE_LONGEST_GATHER) {
        /* The places of the straight move, and those just below, where it looks for footing. */
        const hmki_edges places = {w.at.x + hmki_min(dx, 0), w.at.y + hmki_min(dy, 0),
                                   w.at.x + hmki_max(dx, 0) + 1, w.at.y + hmki_max(dy, 0) + 2};
        hmki_clear_pool(&pool);
        const bool is_clear = hmki_gather(&w.solid, &pool, &places);
        if ((!w.has_platforms || hmki_gather(&w.platforms, &pool, &places)) && is_clear) {
            position->x += dx;
            position->y += dy;
            return 0;
        }
    }
    const unsigned touched = slide(&w, dx, dy);
    position->x = w.at.x + terrain->x;
    position->y = w.at.y + terrain->y;
    return touched;
}
