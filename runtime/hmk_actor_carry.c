/* What solids do to an actor before it moves: they ease it out, carry it, push it and crush it. */
#include "hitmask_actor.h"

enum { FURTHEST_EASE = 64 };

/* ---- Easing out ---- */

/* The one, two or four pixels at the middle of the box that the actor last had, counted from its position. */
static hmki_edges last_middle(const hmki_world *world, const hmk_actor *actor) {
    const hmk_rect last = actor->last.bounds;
    const hmki_edges box = last.w > 0 ? hmki_edges_of(last.x, last.y, last.w, last.h) : world->box;
    const int left = (box.left + box.right - 1) >> 1;
    const int top = (box.top + box.bottom - 1) >> 1;
    const hmki_edges middle = {left, top, box.left + box.right - left, box.top + box.bottom - top};
    return middle;
}

static bool body_holds(const hmki_world *world, hmki_edges pixels, int dx, int dy) {
    return hmki_any_pixel(world->body.view, pixels.left - dx, pixels.top - dy, pixels.right - dx,
                          pixels.bottom - dy);
}

/* The one-way solid that the actor last stood on, or NULL. A shape that grew would sink through it. */
static const hmk_solid *last_platform(const hmki_world *world, const hmk_actor *actor) {
    if (!actor->last.on_one_way || !world->has_one_ways || (unsigned)actor->ground >= (unsigned)world->count)
        return NULL;
    const hmk_solid *solid = &world->solids[actor->ground];
    return solid->shape.view != NULL ? solid : NULL;
}

/* Whether the actor has room at an offset from where it is, with nothing of `platform`, which may be NULL,
 * between where its feet were and where they are. */
static bool has_room_at(hmki_world *world, const hmk_actor *actor, const hmk_solid *platform, int dx,
                        int dy) {
    const hmk_point at = {actor->x + dx, actor->y + dy};
    const int sunk = dy + world->box.bottom - (actor->last.bounds.y + actor->last.bounds.h);
    for (int row = 0; platform != NULL && row < hmki_max(sunk, 1); ++row)
        if (hmki_feet_meet(world, platform, hmki_moved(at, HMKI_STEP_UP, row))) return false;
    return hmki_inside(world, at) == NULL;
}

/* Moves the actor to the place that has room and is fewest steps away, and of those the highest. False if
 * there is none. It keeps hold of its last middle, so that it can't be eased through a wall, however thin:
 * with its pixels if they hold that now, and else with its box. */
static bool ease_out(hmki_world *world, hmk_actor *actor, const hmk_solid *platform, int heading) {
    const hmki_edges middle = last_middle(world, actor);
    const hmki_edges box = world->box;
    const hmki_edges most = {
        hmki_min(middle.left + 1 - box.right, 0), hmki_min(middle.top + 1 - box.bottom, 0),
        hmki_max(middle.right - 1 - box.left, 0), hmki_max(middle.bottom - 1 - box.top, 0)};
    const bool by_pixels = body_holds(world, middle, 0, 0);
    hmki_look_around(world, hmki_point(actor->x, actor->y), FURTHEST_EASE);
    for (int steps = 1; steps <= FURTHEST_EASE; ++steps) {
        for (int dy = hmki_max(-steps, most.top); dy <= hmki_min(steps, most.bottom); ++dy) {
            const int across = steps - hmki_abs(dy);
            bool works[2] = {false, false}; /* to the left, and to the right */
            for (int side = 0; side <= (across != 0); ++side) {
                const int dx = side == 0 ? -across : across;
                works[side] = dx >= most.left && dx <= most.right &&
                              (!by_pixels || body_holds(world, middle, dx, dy)) &&
                              has_room_at(world, actor, platform, dx, dy);
            }
            const int way = hmki_shorter_way(works[0], works[1], heading);
            if (way == 0) continue;
            actor->x += way * across;
            actor->y += dy;
            return true;
        }
    }
    return false;
}

/* False if the actor is in a solid and has to stay there. */
static bool find_room(hmki_world *world, hmk_actor *actor, int heading) {
    const hmk_solid *platform = last_platform(world, actor);
    return has_room_at(world, actor, platform, 0, 0) || ease_out(world, actor, platform, heading) ||
           has_room_at(world, actor, NULL, 0, 0);
}

/* An animation lifts its feet in some frames. An actor that stood follows the ground down, as at a step. */
static void keep_footing(hmki_world *world, hmk_actor *actor) {
    const hmk_word *last_view = actor->last.shape.view;
    if (actor->ground < 0 || last_view == NULL) return;
    const bool is_same = last_view == world->body.view && /* but a box may be made anew in its storage */
                         actor->last.bounds.y + actor->last.bounds.h == world->box.bottom;
    if (is_same) return;
    const int drop =
        hmki_free_steps(world, hmki_point(actor->x, actor->y), HMKI_STEP_DOWN, world->step_down + 1);
    if (drop <= world->step_down) actor->y += drop;
}

/* ---- Carrying and pushing ---- */

/* A moment in which some solids take one step, all the same way, while the others stand still. Solids that
 * move together so never squeeze what is between them. */
typedef struct {
    hmk_point step;
    int begin, end; /* times */
} shove;

HMKI_INLINE bool takes_part(const hmk_solid *solid, const shove *s) {
    if (solid->dx * s->step.x + solid->dy * s->step.y <= 0) return false;
    const hmk_point travel = hmki_travel(solid);
    const int speed = travel.x * s->step.x + travel.y * s->step.y;
    const int steps = hmki_steps_by(speed, s->end) - hmki_steps_by(speed, s->begin);
    HMKI_ASSERT(steps <= 1);
    return steps != 0;
}

/* The solid that stops the actor from going along with a shove, or else from staying where it is. */
static const hmk_solid *obstacle(hmki_world *world, hmk_point at, const shove *s, bool goes_along) {
    const hmk_solid *platform = NULL;
    for (int n = 0; n < world->near_count; ++n) {
        const hmk_solid *solid = hmki_near_solid(world, n);
        if (takes_part(solid, s) == goes_along ||
            !hmki_stops(world, solid, at, goes_along ? s->step : hmki_reversed(s->step)))
            continue;
        if (!solid->one_way) return solid;
        platform = solid;
    }
    return platform;
}

/* It rides only the first moving solid that it stands on, or two would take it twice as far. */
static bool rides(hmki_world *world, hmk_point at, const shove *s) {
    for (int n = 0; n < world->near_count && !world->top_down; ++n) {
        const hmk_solid *solid = hmki_near_solid(world, n);
        const hmk_point travel = hmki_travel(solid);
        if ((travel.x | travel.y) != 0 && hmki_stops(world, solid, at, HMKI_STEP_DOWN))
            return takes_part(solid, s);
    }
    return false;
}

/* The steps aside, up to `limit`, after which the actor can either stay or go along; 0 if none will do. */
static int way_out(hmki_world *world, hmk_point at, const shove *s, hmk_point aside, int limit) {
    for (int steps = 1; steps <= limit && hmki_blocker(world, at, aside) == NULL; ++steps) {
        at = hmki_moved(at, aside, 1);
        if (obstacle(world, at, s, false) == NULL || obstacle(world, at, s, true) == NULL) return steps;
    }
    return 0;
}

/* False if the shove crushes the actor. */
static bool take_shove(hmki_world *world, hmk_point *at, const shove *s, int heading) {
    const hmk_solid *pusher = obstacle(world, *at, s, false);
    if (pusher == NULL && !rides(world, *at, s)) return true;
    if (obstacle(world, *at, s, true) == NULL) {
        *at = hmki_moved(*at, s->step, 1);
        return true;
    }
    if (pusher == NULL) return true; /* the ground slides away under it */

    /* It is squeezed up a slope, or round a corner. */
    const hmk_point aside = hmki_across(s->step);
    const int limit_back = s->step.x != 0 ? hmki_max(world->step_up, world->corner) : world->corner;
    const int steps =
        hmki_shorter_way(way_out(world, *at, s, hmki_reversed(aside), limit_back),
                         way_out(world, *at, s, aside, world->corner), s->step.x != 0 ? -1 : heading);
    if (steps == 0) return pusher->one_way; /* which passes through it */
    *at = hmki_moved(*at, aside, steps);
    if (obstacle(world, *at, s, false) != NULL) *at = hmki_moved(*at, s->step, 1);
    return true;
}

/* Which way the first near solid that goes sideways does. Those that go its way step first, because any fixed
 * order would favour one side. */
static int leading_side(const hmki_world *world) {
    for (int n = 0; n < world->near_count; ++n)
        if (hmki_travel(hmki_near_solid(world, n)).x != 0) return hmki_sign(hmki_near_solid(world, n)->dx);
    return 1;
}

/* Plays the frame in ticks so short that no near solid takes two steps in one. False on a crush. */
static bool play_frame(hmki_world *world, hmki_clock *clock, hmk_point *at, int heading) {
    /* What a tick's four shoves can look at. The near solids must not change during one. */
    const int margin = 4 * (1 + hmki_max(world->step_up, world->corner)) + HMKI_STEEPEST_RAMP + 2;
    for (int time = 0; time < HMKI_FRAME_TIME;) {
        hmki_look_around(world, *at, margin);
        int tick = HMKI_FRAME_TIME;
        while (world->fastest * tick > HMKI_FRAME_TIME)
            tick /= 2;
        const int end = hmki_min(time + tick, HMKI_FRAME_TIME);

        const int side = leading_side(world);
        const hmk_point steps[4] = {{side, 0}, {-side, 0}, {0, -1}, {0, 1}};
        for (int i = 0; i < 4; ++i) {
            const shove s = {steps[i], time, end};
            bool any_moves = false;
            for (int n = 0; n < world->near_count && !any_moves; ++n)
                any_moves = takes_part(hmki_near_solid(world, n), &s);
            if (any_moves && !take_shove(world, at, &s, heading)) return false;
            clock->time[s.step.y != 0][s.step.x + s.step.y > 0] = end;
        }
        time = end;
    }
    return true;
}

unsigned hmki_yield_to_solids(hmki_world *world, hmk_actor *actor, hmk_point velocity) {
    const int heading = velocity.x;
    hmki_clock clock = {{{0, 0}, {0, 0}}};
    world->clock = &clock;
    const bool has_room = find_room(world, actor, heading);
    if (has_room && velocity.y >= 0) keep_footing(world, actor);
    hmk_point at = {actor->x, actor->y};
    hmki_look_around(world, at, 1);
    const bool crushed = has_room && world->fastest != 0 && !play_frame(world, &clock, &at, heading);
    world->clock = NULL;
    actor->x = at.x;
    actor->y = at.y;
    if (has_room) return crushed ? HMK_CRUSHED : 0;

    const hmk_solid *solid = hmki_inside(world, at);
    const hmk_point travel = solid != NULL ? hmki_travel(solid) : hmki_point(0, 0);
    return (travel.x | travel.y) != 0 ? HMK_STUCK | HMK_CRUSHED : HMK_STUCK;
}
