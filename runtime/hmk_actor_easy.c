/* Nearly every frame is spent in open air, or on gentle ground that one still solid makes. Those get the
 * answer of hmk_actor.c here, from one look at the level. Anything else is left to that file. */
#include "hitmask_actor.h"

/* The one solid that the actor may touch, with the pixels around it. */
typedef struct {
    const hmk_solid *solid; /* NULL if there is none */
    hmki_nearby nearby;
} lone_solid;

/* Looks at the solids from a rectangle of places. False if several may be touched there, or one that moves.
 */
HMKI_INLINE bool find_lone_solid(lone_solid *lone, hmki_pool *pool, const hmk_actor *actor, hmki_edges places,
                                 const hmk_solid *solids, int count) {
    const hmki_edges box = hmki_box_at(actor->shape.view, 0, 0);
    const hmki_edges reach = {places.left + box.left, places.top + box.top, places.right - 1 + box.right,
                              places.bottom - 1 + box.bottom};
    hmki_nearby other;
    lone->solid = NULL;
    hmki_clear_pool(pool);
    for (const hmk_solid *solid = solids; count > 0; --count, ++solid) {
        if (!hmki_comes_into(solid, reach) || (solid->one_way && !hmki_has_one_ways(actor))) continue;
        if ((solid->dx | solid->dy) != 0) return false;
        hmki_nearby *nearby = lone->solid == NULL ? &lone->nearby : &other;
        const hmki_edges seen = {places.left - solid->x, places.top - solid->y, places.right - solid->x,
                                 places.bottom - solid->y};
        hmki_start_nearby(nearby, solid->shape.view, actor->shape.view);
        if (solid->one_way) hmki_keep_feet(nearby);
        if (hmki_gather(nearby, pool, &seen)) continue;
        if (lone->solid != NULL) return false;
        lone->solid = solid;
    }
    return true;
}

/* Whether the actor stands on the highest gathered row for all of a walk of dx. Then nothing is beside it,
 * and each pixel of the walk is one AND. */
HMKI_INLINE bool is_level(const hmki_nearby *ground, hmk_point at, int dx) {
    const hmki_mover *mover = &ground->mover;
    hmk_point place;
    if (!hmki_find_gathered(ground, at.x, at.y, &place) || hmki_depth_at(ground, place.y) != 0) return false;
    const uint32_t surface_row = ground->strip[ground->surface];
    const uint32_t feet = ground->feet != NULL ? *ground->feet : mover->columns;
    const int first = place.x + hmki_min(mover->reversed ? -dx : dx, 0);
    for (int x = first; x <= first + hmki_abs(dx); ++x)
        if ((surface_row >> x & feet) == 0) return false;
    return true;
}

/* Walks dx pixels from `at`, which counts from the solid. False unless it stands all the way on ground that
 * is gentler than step_up, and so surely firm, and that keeps within dx pixels of its first height. */
HMKI_INLINE bool stroll(const hmki_nearby *ground, const hmk_actor *actor, hmk_point *at, int dx) {
    if (is_level(ground, *at, dx)) {
        at->x += dx;
        return true;
    }
    int x = at->x;
    int y = at->y;
    if (hmki_room_below(ground, x, y, 1) != 0) return false;
    if (dx == 0) return !hmki_touches(ground, x - 1, y) && !hmki_touches(ground, x + 1, y);
    const int deepest = hmki_min(hmki_min(actor->step_up - 1, hmki_max(actor->step_down, 0)), hmki_abs(dx));
    for (const int step = hmki_sign(dx); x != at->x + dx; x += step) {
        const int drop = hmki_room_below(ground, x + step, y, deepest + 1);
        if (drop > deepest) return false;
        if (drop >= 0) {
            y += drop;
        } else {
            const int before = y;
            do
                if (before - --y == actor->step_up || hmki_touches(ground, x, y)) return false;
            while (hmki_touches(ground, x + step, y));
        }
        if (hmki_abs(y - at->y) > hmki_abs(dx)) return false;
    }
    *at = hmki_point(x, y);
    return true;
}

bool hmki_take_easy_step(hmk_actor *actor, hmk_point by, bool may_walk, const hmk_solid *solids, int count) {
    /* The places of the move, those where it looks for ground or a wall, and those of a walk on a slope. */
    const int slope = may_walk ? hmki_abs(by.x) : 0;
    const hmki_edges places = {
        actor->x + hmki_min(by.x, 0) - (by.x == 0), actor->y + hmki_min(by.y, -slope) - (by.y == 0),
        actor->x + hmki_max(by.x, 0) + (by.x == 0) + 1, actor->y + hmki_max(by.y, slope) + 2};
    hmki_pool pool;
    lone_solid lone;
    if (!find_lone_solid(&lone, &pool, actor, places, solids, count)) return false;
    if (lone.solid == NULL) {
        if (actor->ground >= 0) return false; /* its feet may have risen */
        actor->x += by.x;
        actor->y += by.y;
        actor->ground = -1;
        return true;
    }
    hmk_point at = {actor->x - lone.solid->x, actor->y - lone.solid->y};
    if (!may_walk || !stroll(&lone.nearby, actor, &at, by.x)) return false;
    actor->x = at.x + lone.solid->x;
    actor->y = at.y + lone.solid->y;
    actor->ground = (int)(lone.solid - solids);
    return true;
}
