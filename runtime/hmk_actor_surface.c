/* How an actor feels out the surface that it touches: its slant, whether it can be stood on, and its normal.
 */
#include "hitmask_actor.h"

enum {
    WIDEST_STAIR = 8,   /* a wall within 1 in 8 of head-on is flat */
    DEEPEST_STAIR = 16, /* stairs further apart than this are separate corners */
    FINE_STAIR = 2,     /* stairs that are both wider and deeper than this are real ones, and no slant */
    STEEP_COLUMNS = 4,  /* how far ground that is just at step_up's limit is followed */
    NORMAL_COLUMNS = 6  /* on each side; twelve hold whole stairs of the usual slopes */
};

static const hmki_slant no_slant = {{0, 0}, 0, 0, 0};

int hmki_free_steps(hmki_world *world, hmk_point at, hmk_point step, int limit) {
    int steps = 0;
    while (steps < limit && hmki_blocker(world, hmki_moved(at, step, steps), step) == NULL)
        ++steps;
    return steps;
}

int hmki_follow_wall(hmki_world *world, hmk_point at, hmk_point wall, hmk_point along, int limit) {
    for (int n = 1; n <= limit; ++n) {
        if (hmki_blocker(world, at, along) != NULL) return -n;
        at = hmki_moved(at, along, 1);
        if (hmki_blocker(world, at, wall) == NULL) return n;
    }
    return 0;
}

/* ---- Slanted walls ---- */

/* The stair, if the wall closes in on one side of it, recedes on the other, and has another stair nearby. */
static hmki_slant slant_towards(hmki_world *world, hmk_point at, hmk_point step, hmk_point aside) {
    const hmk_point back = hmki_reversed(aside);
    if (hmki_is_open(world, at, hmki_moved(at, back, WIDEST_STAIR))) return no_slant; /* the usual case */
    hmki_slant slant = {aside, 0, 0, hmki_follow_wall(world, at, step, aside, WIDEST_STAIR)};
    if (slant.to_edge <= 0) return no_slant;
    const int behind = -hmki_follow_wall(world, at, step, back, WIDEST_STAIR + 1 - slant.to_edge) - 1;
    if (behind < 0) return no_slant;
    slant.width = behind + slant.to_edge;

    /* The depth is how far it is to the next stair or, after the last one, back to the one before. */
    const hmk_point past_edge = hmki_moved(hmki_moved(at, aside, slant.to_edge), step, 1);
    slant.depth = -hmki_follow_wall(world, past_edge, back, step, DEEPEST_STAIR);
    if (slant.depth <= 0)
        slant.depth =
            hmki_follow_wall(world, hmki_moved(at, back, behind), back, hmki_reversed(step), DEEPEST_STAIR);
    /* Seen from above, a lone pixel's ridge is no obstacle. From the side it is a step, for step_up to take.
     */
    if (slant.depth <= 0 && slant.width == 1 && world->top_down) slant.depth = DEEPEST_STAIR;
    return slant.depth > 0 && hmki_min(slant.width, slant.depth) <= FINE_STAIR ? slant : no_slant;
}

hmki_slant hmki_find_slant(hmki_world *world, hmk_point at, hmk_point step) {
    const hmki_slant slant = slant_towards(world, at, step, hmki_across(step));
    return slant.width != 0 ? slant : slant_towards(world, at, step, hmki_reversed(hmki_across(step)));
}

/* ---- Ground ---- */

/* Moves one column along the ground, and returns how far that rose, negative for a drop. Where the ground
 * rises or drops by more than `limit`, the result is one more than that, and `at` is of no further use. */
static int follow_ground(hmki_world *world, hmk_point *at, hmk_point step, int limit) {
    int rise = 0;
    if (hmki_blocker(world, *at, step) != NULL) {
        rise = hmki_follow_wall(world, *at, step, HMKI_STEP_UP, limit);
        if (rise <= 0) return limit + 1;
    } else {
        rise = -hmki_free_steps(world, hmki_moved(*at, step, 1), HMKI_STEP_DOWN, limit + 1);
    }
    *at = hmki_point(at->x + step.x, at->y - rise);
    return rise;
}

/* Whether the ground, going up (1) or down (-1), gets steeper than step_up before it gets gentler. */
static bool steepens(hmki_world *world, hmk_point at, hmk_point step, int up) {
    for (int column = 0; column < STEEP_COLUMNS; ++column) {
        const int change = up * follow_ground(world, &at, step, world->step_up);
        if (change != world->step_up) return change > world->step_up;
    }
    return false;
}

/* It takes steep ground on both sides: a ledge has a drop but no wall, and a wall's foot has no drop. */
hmki_slant hmki_find_steep_ground(hmki_world *world, hmk_point at) {
    if (world->step_up == 0) return hmki_find_slant(world, at, HMKI_STEP_DOWN);
    const bool rises_left = hmki_blocker(world, at, hmki_point(-1, 0)) != NULL;
    const bool rises_right = hmki_blocker(world, at, hmki_point(1, 0)) != NULL;
    const hmki_slant steep = {{rises_left ? 1 : -1, 0}, 1, world->step_up + 1, 1};
    return rises_left != rises_right && steepens(world, at, steep.aside, -1) &&
                   steepens(world, at, hmki_reversed(steep.aside), 1)
               ? steep
               : no_slant;
}

/* The place a few columns along the ground, or the last one before a wall or a ledge. */
static hmk_point along_ground(hmki_world *world, hmk_point at, hmk_point step) {
    const int limit = hmki_max(world->step_up, 1);
    hmk_point next = at;
    for (int column = 0; column < NORMAL_COLUMNS; ++column) {
        if (hmki_abs(follow_ground(world, &next, step, limit)) > limit) break;
        at = next;
    }
    return at;
}

hmk_point hmk_actor_ground_normal(const hmk_actor *actor, const hmk_solid *solids, int count) {
    const hmk_point at = {actor->x, actor->y};
    if (actor->top_down || actor->shape.view == NULL) return hmki_point(0, 0);
    hmki_world world;
    hmki_enter_world(&world, actor, hmki_point(0, 0), solids, count);
    if (hmki_inside(&world, at) != NULL || hmki_blocker(&world, at, HMKI_STEP_DOWN) == NULL)
        return hmki_point(0, 0);
    const hmk_point left = along_ground(&world, at, hmki_point(-1, 0));
    const hmk_point right = along_ground(&world, at, hmki_point(1, 0));
    return hmki_unit_vector(right.y - left.y, -hmki_max(right.x - left.x, 1));
}
