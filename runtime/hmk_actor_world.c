/* Which solids are near an actor, where they are during a frame, and which of them stops a step. */
#include "hitmask_actor.h"

enum {
    ZONE_MARGIN = 40, /* enough for all that an ordinary step looks at */
    KEPT_MARGIN = 5   /* enough for most of it */
};

/* ---- Near and far ---- */

HMKI_INLINE hmki_edges grown(hmki_edges edges, int margin) {
    const hmki_edges larger = {edges.left - margin, edges.top - margin, edges.right + margin,
                               edges.bottom + margin};
    return larger;
}

/* The area that a box covers as it moves by (dx, dy). */
HMKI_INLINE hmki_edges stretched(hmki_edges edges, int dx, int dy) {
    const hmki_edges longer = {edges.left + hmki_min(dx, 0), edges.top + hmki_min(dy, 0),
                               edges.right + hmki_max(dx, 0), edges.bottom + hmki_max(dy, 0)};
    return longer;
}

HMKI_INLINE bool is_present(const hmki_world *world, const hmk_solid *solid) {
    return solid->shape.view != NULL && (!solid->one_way || world->has_one_ways);
}

/* The one pass over all the solids. */
static void gather_near(hmki_world *world, hmki_edges zone) {
    const hmki_edges reach = {zone.left + world->box.left, zone.top + world->box.top,
                              zone.right + world->box.right, zone.bottom + world->box.bottom};
    world->zone = zone;
    world->near_count = 0;
    world->fastest = 0;
    for (int i = 0; i < world->count; ++i) {
        const hmk_solid *solid = &world->solids[i];
        if (world->near_count < HMKI_MOST_NEAR) {
            if (!hmki_comes_into(solid, reach)) continue;
            world->near[world->near_count] = solid;
        }
        ++world->near_count;
        if ((solid->dx | solid->dy) == 0) continue;
        const hmk_point travel = hmki_travel(solid);
        world->fastest = hmki_max(world->fastest, hmki_max(hmki_abs(travel.x), hmki_abs(travel.y)));
    }
}

HMKI_INLINE void cover(hmki_world *world, hmki_edges places) {
    if (places.left < world->zone.left || places.right > world->zone.right || places.top < world->zone.top ||
        places.bottom > world->zone.bottom)
        gather_near(world, grown(places, ZONE_MARGIN));
}

void hmki_look_around(hmki_world *world, hmk_point at, int margin) {
    cover(world, grown(hmki_edges_of(at.x, at.y, 0, 0), margin));
}

static void keep_tile_map(hmki_world *world, hmk_point at, hmk_point reach) {
    world->kept = NULL;
    for (int n = 0; n < hmki_min(world->near_count, HMKI_MOST_NEAR) && world->kept == NULL; ++n)
        if (!world->near[n]->one_way && hmki_view_encoding(world->near[n]->shape.view) == HMKI_COMPUTED)
            world->kept = world->near[n];
    if (world->kept == NULL) return;
    const hmki_edges start = hmki_edges_of(at.x - world->kept->x, at.y - world->kept->y, 1, 1);
    const hmki_edges places = grown(stretched(start, reach.x, reach.y), KEPT_MARGIN);
    hmki_clear_pool(&world->pool);
    hmki_start_nearby(&world->nearby, world->kept->shape.view, world->body.view);
    hmki_gather(&world->nearby, &world->pool, &places);
}

HMKI_INLINE int within_limits(int pixels) {
    return hmki_min(hmki_max(pixels, 0), HMKI_MAX_SIDE);
}

void hmki_enter_world(hmki_world *world, const hmk_actor *actor, hmk_point reach, const hmk_solid *solids,
                      int count) {
    world->body = actor->shape;
    world->box = hmki_box_at(world->body.view, 0, 0);
    world->top_down = actor->top_down;
    world->has_one_ways = hmki_has_one_ways(actor);
    world->step_up = actor->top_down ? 0 : within_limits(actor->step_up);
    world->step_down = actor->top_down ? 0 : within_limits(actor->step_down);
    world->corner = within_limits(actor->corner);
    world->solids = solids;
    world->count = count;
    world->clock = NULL;
    gather_near(world,
                grown(stretched(hmki_edges_of(actor->x, actor->y, 0, 0), reach.x, reach.y), ZONE_MARGIN));
    keep_tile_map(world, hmki_point(actor->x, actor->y), reach);
}

/* ---- Time ---- */

/* The part of a move along one axis that is still to come. */
HMKI_INLINE int still_to_go(int travel, const int time[2]) {
    return travel - hmki_sign(travel) * hmki_steps_by(hmki_abs(travel), time[travel > 0]);
}

/* A place in the world, counted from where a solid is now. */
HMKI_INLINE hmk_point seen_from(const hmki_world *world, const hmk_solid *solid, hmk_point at) {
    if (world->clock != NULL && (solid->dx | solid->dy) != 0) {
        at.x += still_to_go(hmki_travel(solid).x, world->clock->time[0]);
        at.y += still_to_go(hmki_travel(solid).y, world->clock->time[1]);
    }
    return hmki_point(at.x - solid->x, at.y - solid->y);
}

/* ---- Pixels ---- */

HMKI_INLINE bool body_meets(const hmki_world *world, const hmk_solid *solid, hmk_point at) {
    at = seen_from(world, solid, at);
    if (solid == world->kept) return hmki_touches(&world->nearby, at.x, at.y);
    return hmk_overlap_offset(solid->shape, world->body, at.x, at.y);
}

bool hmki_feet_meet(const hmki_world *world, const hmk_solid *solid, hmk_point at) {
    hmki_nearby feet;
    hmki_start_nearby(&feet, solid->shape.view, world->body.view);
    hmki_keep_feet(&feet);
    at = seen_from(world, solid, at);
    return hmki_touches(&feet, at.x, at.y);
}

const hmk_solid *hmki_inside(hmki_world *world, hmk_point at) {
    cover(world, hmki_edges_of(at.x, at.y, 0, 0));
    for (int n = 0; n < world->near_count; ++n) {
        const hmk_solid *solid = hmki_near_solid(world, n);
        if (is_present(world, solid) && !solid->one_way && body_meets(world, solid, at)) return solid;
    }
    return NULL;
}

bool hmki_is_open(hmki_world *world, hmk_point from, hmk_point to) {
    const hmki_edges swept = stretched(world->box, to.x - from.x, to.y - from.y);
    cover(world, stretched(hmki_edges_of(from.x, from.y, 0, 0), to.x - from.x, to.y - from.y));
    for (int n = 0; n < world->near_count; ++n) {
        const hmk_solid *solid = hmki_near_solid(world, n);
        if (!is_present(world, solid)) continue;
        const hmk_point at = seen_from(world, solid, from);
        if (hmki_any_pixel(solid->shape.view, at.x + swept.left, at.y + swept.top, at.x + swept.right,
                           at.y + swept.bottom))
            return false;
    }
    return true;
}

/* ---- Steps ---- */

/* For a step that takes the feet into a one-way solid from the side: whether it runs into the top of a ramp,
 * and not into the end of a platform. A ramp rises from ground just below, by a step, or else from itself. */
static bool is_ramp(hmki_world *world, const hmk_solid *solid, hmk_point at, hmk_point step) {
    for (int gap = 0; hmki_blocker(world, at, HMKI_STEP_DOWN) == NULL; ++gap) {
        ++at.y;
        if (gap == HMKI_STEEPEST_RAMP || !hmki_feet_meet(world, solid, hmki_moved(at, step, 1))) return false;
    }
    for (int rise = 1; rise <= hmki_max(world->step_up, 1); ++rise)
        if (!hmki_feet_meet(world, solid, hmki_point(at.x + step.x, at.y - rise))) return true;
    return hmki_feet_meet(world, solid, hmki_point(at.x, at.y + 1));
}

static HMKI_NOINLINE bool one_way_stops(hmki_world *world, const hmk_solid *solid, hmk_point at,
                                        hmk_point step) {
    if (step.y < 0 || !hmki_feet_meet(world, solid, hmki_moved(at, step, 1)) ||
        hmki_feet_meet(world, solid, at))
        return false;
    return step.y > 0 || is_ramp(world, solid, at, step);
}

HMKI_INLINE bool stops_step(hmki_world *world, const hmk_solid *solid, hmk_point at, hmk_point step) {
    HMKI_ASSERT(hmki_abs(step.x) + hmki_abs(step.y) == 1);
    if (!is_present(world, solid)) return false;
    return solid->one_way ? one_way_stops(world, solid, at, step)
                          : body_meets(world, solid, hmki_moved(at, step, 1));
}

bool hmki_stops(hmki_world *world, const hmk_solid *solid, hmk_point at, hmk_point step) {
    return stops_step(world, solid, at, step);
}

const hmk_solid *hmki_blocker(hmki_world *world, hmk_point at, hmk_point step) {
    const hmk_solid *platform = NULL;
    /* is_ramp asks about places below this one, which must not change the list that is being read. */
    cover(world, hmki_edges_of(at.x - 1, at.y - 1, 2, step.x != 0 ? HMKI_STEEPEST_RAMP + 2 : 2));
    for (int n = 0; n < world->near_count; ++n) {
        const hmk_solid *solid = hmki_near_solid(world, n);
        if (!stops_step(world, solid, at, step)) continue;
        if (!solid->one_way) return solid;
        if (platform == NULL) platform = solid;
    }
    return platform;
}

int hmk_actor_blocker(const hmk_actor *actor, unsigned side, const hmk_solid *solids, int count) {
    const hmk_point at = {actor->x, actor->y};
    const hmk_point step = hmki_step_towards(side);
    if (actor->shape.view == NULL || (side != 0 && (step.x | step.y) == 0)) return -1;
    hmki_world world;
    hmki_enter_world(&world, actor, step, solids, count);
    const hmk_solid *solid = side == 0 ? hmki_inside(&world, at) : hmki_blocker(&world, at, step);
    return solid != NULL ? (int)(solid - solids) : -1;
}
