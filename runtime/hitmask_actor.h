/* What the actor's files share. The actor sees its world only by asking whether one-pixel steps are free. */
#ifndef HITMASK_ACTOR_H
#define HITMASK_ACTOR_H

#include "hitmask_nearby.h"

/* ---- Steps ---- */

#define HMKI_STEP_UP hmki_point(0, -1)
#define HMKI_STEP_DOWN hmki_point(0, 1)

/* Of two ways round something, each a distance or 0 for none, the shorter one, negative if it is the first.
 * A tie goes by the sign of `bias`, and with no bias to neither, so that left and right are alike. */
HMKI_INLINE int hmki_shorter_way(int back, int forth, int bias) {
    if (back == forth) return hmki_sign(bias) * forth;
    return forth == 0 || (back != 0 && back < forth) ? -back : forth;
}

/* ---- Solids ---- */

/* A frame lasts HMKI_FRAME_TIME, in which a solid can take that many steps, less one. */
enum { HMKI_FRAME_SHIFT = 15, HMKI_FRAME_TIME = 1 << HMKI_FRAME_SHIFT };

/* How far a solid came in this frame; nowhere if it was put where it is. */
HMKI_INLINE hmk_point hmki_travel(const hmk_solid *solid) {
    const bool came = (hmki_abs(solid->dx) | hmki_abs(solid->dy)) < HMKI_FRAME_TIME;
    return came ? hmki_point(solid->dx, solid->dy) : hmki_point(0, 0);
}

/* How many of its steps along one axis a solid has taken by a time. */
HMKI_INLINE int hmki_steps_by(int steps, int time) {
    return steps * time >> HMKI_FRAME_SHIFT;
}

/* Whether a solid's box is in an area at any time of the frame. It is all that a far solid costs. */
HMKI_INLINE bool hmki_comes_into(const hmk_solid *solid, hmki_edges area) {
    const hmk_word *view = solid->shape.view;
    if (view == NULL) return false;
    const int left = solid->x + hmki_left(view);
    if (left - hmki_max(solid->dx, 0) >= area.right) return false;
    if (left + hmki_box_width(view) - hmki_min(solid->dx, 0) <= area.left) return false;
    const int top = solid->y + hmki_top(view);
    return top - hmki_max(solid->dy, 0) < area.bottom &&
           top + hmki_box_height(view) - hmki_min(solid->dy, 0) > area.top;
}

HMKI_INLINE bool hmki_has_one_ways(const hmk_actor *actor) {
    return !actor->top_down && !actor->drop_through;
}

/* ---- Most frames: hmk_actor_easy.c ---- */

/* Moves the actor by whole pixels and sets its ground, or is false and changes nothing. `may_walk` promises
 * that it is seen from the side, has a step_up, and is not going up. */
bool hmki_take_easy_step(hmk_actor *actor, hmk_point by, bool may_walk, const hmk_solid *solids, int count);

/* ---- The world: hmk_actor_world.c ---- */

enum {
    HMKI_MOST_NEAR = 8,
    HMKI_STEEPEST_RAMP = 16 /* a one-way solid's edge is a ramp's only with ground at most this far below */
};

/* How much of the frame has passed for the solids that go each way: [axis][whether right or down]. */
typedef struct {
    int time[2][2];
} hmki_clock;

typedef struct {
    hmk_shape body;
    hmki_edges box;                 /* the body's, counted from its position */
    int step_up, step_down, corner; /* the actor's, within their limits */
    bool top_down, has_one_ways;

    const hmk_solid *solids;
    int count;
    const hmki_clock *clock; /* NULL once the solids have arrived */

    /* The solids that can touch the body while its position is in `zone`, or on its edge, are those listed in
     * `near`, and, if the list is full, all that come after its last. */
    hmki_edges zone;
    const hmk_solid *near[HMKI_MOST_NEAR];
    int near_count; /* those after the list included */
    int fastest;    /* the most pixels that one of them came along an axis */

    /* A tile map is slow to ask again and again, so the first one's pixels around the actor are kept. */
    const hmk_solid *kept; /* or NULL */
    hmki_nearby nearby;
    hmki_pool pool;
} hmki_world;

HMKI_INLINE const hmk_solid *hmki_near_solid(const hmki_world *world, int n) {
    return n < HMKI_MOST_NEAR ? world->near[n] : world->near[HMKI_MOST_NEAR - 1] + (n - HMKI_MOST_NEAR + 1);
}

/* `reach` is how far the actor is likely to go. Any other place may be asked about too, at a higher cost. */
void hmki_enter_world(hmki_world *world, const hmk_actor *actor, hmk_point reach, const hmk_solid *solids,
                      int count);

/* Makes the near solids include all that can touch the body within `margin` of `at`. */
void hmki_look_around(hmki_world *world, hmk_point at, int margin);

/* The solid that the body is in, or NULL. It is never a one-way solid. */
const hmk_solid *hmki_inside(hmki_world *world, hmk_point at);

/* Whether the body's lowest row meets a solid, which must have a shape. */
bool hmki_feet_meet(const hmki_world *world, const hmk_solid *solid, hmk_point at);

/* Whether no solid has a pixel in the area that the body's box covers between two places. */
bool hmki_is_open(hmki_world *world, hmk_point from, hmk_point to);

/* Whether one solid stops a step from a free place. */
bool hmki_stops(hmki_world *world, const hmk_solid *solid, hmk_point at, hmk_point step);

/* The solid that stops a step from a free place, or NULL. It is a one-way solid only if no other does. */
const hmk_solid *hmki_blocker(hmki_world *world, hmk_point at, hmk_point step);

/* ---- Surfaces: hmk_actor_surface.c ---- */

/* How many free steps there are from `at`, up to `limit`. */
int hmki_free_steps(hmki_world *world, hmk_point at, hmk_point step, int limit);

/* Follows a wall that stops the step `wall` from `at`, for up to `limit` steps `along` it. Returns n if the
 * wall has ended after n steps, -n if step n is stopped, and 0 if neither happens. */
int hmki_follow_wall(hmki_world *world, hmk_point at, hmk_point wall, hmk_point along, int limit);

/* A slanted wall is a staircase of pixels, and this is the stair that stops a step. */
typedef struct {
    hmk_point aside; /* the way in which the wall recedes */
    int width;       /* of the stair, that way; 0 if the wall is flat, or merely has a corner */
    int depth;       /* how far the wall recedes there */
    int to_edge;     /* the steps aside that clear the stair */
} hmki_slant;

hmki_slant hmki_find_slant(hmki_world *world, hmk_point at, hmk_point step);

/* For a place with ground below it: the stair that is too steep to stand on, of width 0 if it isn't. */
hmki_slant hmki_find_steep_ground(hmki_world *world, hmk_point at);

/* ---- Before the actor's own move: hmk_actor_carry.c ---- */

/* Eases the actor out of any solid or down to its ground, and lets the moving ones carry and push it. Returns
 * 0, or HMK_STUCK or HMK_CRUSHED or both. The velocity breaks ties between left and right. */
unsigned hmki_yield_to_solids(hmki_world *world, hmk_actor *actor, hmk_point velocity);

#endif
