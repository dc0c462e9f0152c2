/* An actor's own move. It takes one-pixel steps along the line of its velocity. A step that is stopped is
 * tried again after each step on the other axis, and only when neither can be taken does the actor climb,
 * slide or let itself be nudged. */
#include "hitmask_actor.h"

enum { SUBPIXELS = 256 };

/* The move along one axis. */
typedef struct {
    hmk_point step;
    int total, left; /* steps */
    int *fraction;
    bool leans;     /* it began against a wall, and takes the first gap in that */
    bool is_slowed; /* by a slant that is nearly head-on */
} leg;

/* A frame's move, as far as it has got. */
typedef struct {
    hmki_world *world;
    hmk_point at, velocity;
    leg x, y;
    bool seeks_ground;       /* it is seen from the side, and is not going up */
    const hmk_solid *ground; /* what is right below it, while it seeks that */
    bool is_firm;            /* the ground is known not to be too steep */
    int nudge_left;          /* of `corner` */
    int *effort;             /* the steps that it has spent towards sliding one pixel aside */
} stride;

HMKI_INLINE int speed_towards(const stride *s, hmk_point step) {
    return s->velocity.x * step.x + s->velocity.y * step.y;
}

HMKI_INLINE leg leg_of(hmk_point step, int pixels, int *fraction) {
    const leg whole = {step, hmki_abs(pixels), hmki_abs(pixels), fraction, false, false};
    return whole;
}

/* An actor that pushes at a wall tries a step in every frame, however slow it is, so that the answer doesn't
 * flicker and no opening is missed. It borrows that step from the frames to come. */
static void lean(stride *s, leg *l, const leg *other) {
    const int way = l->step.x + l->step.y;
    const bool is_short = l->total == 0 && speed_towards(s, l->step) > 0 && *l->fraction * way > 0;
    if (!is_short && (l->total == 0 || l->total >= other->total || s->ground != NULL)) return;
    if (hmki_blocker(s->world, s->at, l->step) == NULL) return;
    l->leans = true;
    if (!is_short) return;
    l->total = l->left = 1;
    *l->fraction -= way * SUBPIXELS;
}

/* hmk_sweep's order: x's step i comes before y's step j when (2i + 1) / x.total <= (2j + 1) / y.total. */
HMKI_INLINE bool is_turn_of_x(const stride *s) {
    if (s->x.leans || s->y.leans) return s->x.leans;
    return (int64_t)(2 * (s->x.total - s->x.left) + 1) * s->y.total <=
           (int64_t)(2 * (s->y.total - s->y.left) + 1) * s->x.total;
}

/* ---- Free steps ---- */

static void arrive(stride *s, hmk_point at) {
    s->at = at;
    s->ground = s->seeks_ground ? hmki_blocker(s->world, at, HMKI_STEP_DOWN) : NULL;
    s->is_firm = false;
}

/* After a step sideways from the ground, follows it down by up to step_down. */
static void keep_to_ground(stride *s) {
    int drop = 0;
    if (s->ground == NULL) {
        if (s->world->step_down == 0) return;
        drop = 1 + hmki_free_steps(s->world, hmki_moved(s->at, HMKI_STEP_DOWN, 1), HMKI_STEP_DOWN,
                                   s->world->step_down - 1);
        s->ground = hmki_blocker(s->world, hmki_moved(s->at, HMKI_STEP_DOWN, drop), HMKI_STEP_DOWN);
        if (s->ground == NULL) return;
        s->at.y += drop;
    }
    s->is_firm = drop < s->world->step_up;
}

/* Takes a leg's next step, if it has one and that is free. */
static bool advance(stride *s, leg *l) {
    if (l->left == 0) return false;
    const bool walks = s->ground != NULL;
    if (l->step.y > 0 && s->seeks_ground ? walks : hmki_blocker(s->world, s->at, l->step) != NULL)
        return false;
    --l->left;
    l->leans = false;
    arrive(s, hmki_moved(s->at, l->step, 1));
    if (walks) keep_to_ground(s);
    return true;
}

/* ---- Getting past what stops a step ---- */

/* Whether it is on ground that is not too steep. */
static bool has_footing(stride *s) {
    if (s->ground != NULL && !s->is_firm) s->is_firm = hmki_find_steep_ground(s->world, s->at).width == 0;
    return s->is_firm;
}

/* Takes a step that the actor could take from firm ground, which may be a little below it: a jump that runs
 * into a slope goes on up it. */
static bool climb(stride *s) {
    hmki_world *world = s->world;
    if (world->step_up == 0) return false;
    hmk_point foot = s->at;
    if (s->ground == NULL) {
        foot.y += hmki_free_steps(world, foot, HMKI_STEP_DOWN, world->step_up);
        if (foot.y - s->at.y == world->step_up) return false;
    }
    const int rise =
        hmki_follow_wall(world, s->at, s->x.step, HMKI_STEP_UP, world->step_up - (foot.y - s->at.y));
    if (rise <= 0) return false;
    /* Ground that has a rise of less than step_up is firm, by definition. */
    const bool is_gentle = foot.y - s->at.y + rise < world->step_up;
    if (!is_gentle && !s->is_firm && hmki_find_steep_ground(world, foot).width != 0) return false;
    --s->x.left;
    arrive(s, hmki_point(s->at.x + s->x.step.x, s->at.y - rise));
    s->is_firm = s->ground != NULL;
    return true;
}

/* Seen from the side, only step_up takes an actor up a slope. One that has none may be in a game without
 * gravity, so it slides up too, unless it is pressed to firm ground and has no `corner` either. */
static bool may_slide_up(stride *s) {
    if (s->world->step_up != 0) return false;
    return s->velocity.y <= 0 || s->world->corner != 0 || !has_footing(s);
}

/* Turns stopped steps into steps along a slant. A step aside costs as many as the stair is wide, which gives
 * about the velocity's part along the wall. */
static bool slide(stride *s, leg *l) {
    const bool falls = l->step.y > 0 && s->seeks_ground;
    if (falls && s->is_firm) return false;
    const hmki_slant slant =
        falls ? hmki_find_steep_ground(s->world, s->at) : hmki_find_slant(s->world, s->at, l->step);
    if (falls) s->is_firm = slant.width == 0;
    if (slant.width == 0 || (slant.aside.y < 0 && !may_slide_up(s))) return false;
    /* No pushing holds a walker on steep ground. Elsewhere the velocity decides which way it goes. */
    const int64_t along = (int64_t)speed_towards(s, slant.aside) * slant.width +
                          (int64_t)speed_towards(s, l->step) * slant.depth;
    if (along <= 0 && !(falls && s->world->step_up != 0)) return false;

    const bool clears = slant.to_edge == 1; /* and steps on at once, before the other axis can undo it */
    const int due = hmki_max(slant.width + clears - *s->effort, 1);
    const int spent = hmki_min(due, l->left);
    l->left -= spent;
    l->leans = false;
    l->is_slowed = slant.width > hmki_max(s->world->corner, 1);
    *s->effort = spent < due ? *s->effort + spent : 0;
    if (spent == due) arrive(s, hmki_moved(hmki_moved(s->at, slant.aside, 1), l->step, clears));
    return true;
}

/* The steps aside that take the actor round a corner, or 0 if it may not go that way. */
static int nudge_towards(stride *s, hmk_point step, hmk_point aside) {
    hmki_world *world = s->world;
    /* In the air it may catch a ledge, even as it falls. No other nudge goes against its velocity. */
    const bool lifts = aside.y < 0 && !world->top_down;
    if (speed_towards(s, aside) < 0 && !(lifts && s->ground == NULL)) return 0;
    const int steps = hmki_follow_wall(world, s->at, step, aside, s->nudge_left);
    if (steps <= 0 || world->top_down) return hmki_max(steps, 0);

    const hmk_point past = hmki_moved(hmki_moved(s->at, aside, steps), step, 1);
    const int width = world->box.right - world->box.left;
    if (lifts && (world->step_up != 0 || s->velocity.y > 0) && hmki_find_steep_ground(world, past).width != 0)
        return 0;
    /* Down is into an opening, and not off a ledge, only if the other side is near. */
    if (step.y > 0 && hmki_free_steps(world, past, aside, width + 1) > width) return 0;
    return steps;
}

/* Takes a stopped step from up to `corner` pixels aside. */
static bool nudge(stride *s, leg *l) {
    if (s->nudge_left == 0) return false;
    const bool falls = l->step.y > 0 && s->seeks_ground;
    /* A walker has landed, and so has anything that is running over a gap. */
    if (falls && (s->world->step_up | s->world->step_down | s->velocity.x) != 0) return false;
    const hmk_point aside = hmki_across(l->step);
    const int steps = hmki_shorter_way(nudge_towards(s, l->step, hmki_reversed(aside)),
                                       nudge_towards(s, l->step, aside), 0);
    if (steps == 0) return false;
    s->nudge_left -= hmki_abs(steps);
    --l->left;
    arrive(s, hmki_moved(hmki_moved(s->at, aside, steps), l->step, 1));
    return true;
}

/* ---- The move ---- */

/* False if nothing more can be done in this frame. */
static bool take_step(stride *s) {
    leg *first = is_turn_of_x(s) ? &s->x : &s->y;
    leg *second = first == &s->x ? &s->y : &s->x;
    if (advance(s, first) || advance(s, second)) return true;
    if (s->x.left > 0 && climb(s)) return true;
    /* On the ground, a walker has only its steps to get past a wall with. */
    const bool across = s->x.left > 0 && (s->ground == NULL || s->world->step_up == 0);
    const bool along = s->y.left > 0;
    return (along && slide(s, &s->y)) || (across && slide(s, &s->x)) || (along && nudge(s, &s->y)) ||
           (across && nudge(s, &s->x));
}

/* The flag for a leg that was stopped, whose fraction then goes too. */
HMKI_INLINE unsigned finish_leg(const leg *l, unsigned side) {
    if (l->left > 0) *l->fraction = 0;
    return l->left > 0 || l->is_slowed ? side : 0;
}

/* Returns the sides that were stopped, apart from the ground. */
static unsigned follow_velocity(stride *s) {
    arrive(s, s->at);
    lean(s, &s->x, &s->y);
    if (!s->seeks_ground) lean(s, &s->y, &s->x);
    while ((s->x.left | s->y.left) != 0)
        if (!take_step(s)) break;

    const unsigned stopped = finish_leg(&s->x, s->x.step.x < 0 ? HMK_LEFT : HMK_RIGHT);
    return s->seeks_ground ? stopped : stopped | finish_leg(&s->y, s->y.step.y < 0 ? HMK_UP : HMK_DOWN);
}

/* Any frame: the solids move, and then the actor does, by whole pixels. */
static HMKI_NOINLINE unsigned take_full_step(hmk_actor *actor, hmk_point velocity, hmk_point by,
                                             const hmk_solid *solids, int count) {
    hmki_world world;
    hmki_enter_world(&world, actor, by, solids, count);
    const unsigned trapped = hmki_yield_to_solids(&world, actor, velocity);
    actor->ground = -1;
    if (trapped != 0) return trapped;
    stride s = {.world = &world,
                .at = {actor->x, actor->y},
                .velocity = velocity,
                .x = leg_of(hmki_point(velocity.x < 0 ? -1 : 1, 0), by.x, &actor->fraction.x),
                .y = leg_of(hmki_point(0, velocity.y < 0 ? -1 : 1), by.y, &actor->fraction.y),
                .seeks_ground = !actor->top_down && velocity.y >= 0,
                .ground = NULL,
                .is_firm = false,
                .nudge_left = world.corner,
                .effort = &actor->last.effort};
    const unsigned stopped = follow_velocity(&s);
    actor->x = s.at.x;
    actor->y = s.at.y;
    if (has_footing(&s)) actor->ground = (int)(s.ground - solids);
    return stopped;
}

/* Adds a velocity to the fraction, and takes the whole pixels out, rounding towards zero. */
HMKI_INLINE int whole_pixels(int *fraction, int velocity) {
    const int pixels = (*fraction + velocity) / SUBPIXELS;
    *fraction += velocity - pixels * SUBPIXELS;
    return pixels;
}

unsigned hmk_actor_step(hmk_actor *actor, int vx, int vy, const hmk_solid *solids, int count) {
    if (actor->shape.view == NULL) actor->shape = hmk_empty();
    const hmk_word *view = actor->shape.view;
    const hmk_rect bounds = {hmki_left(view), hmki_top(view), hmki_box_width(view), hmki_box_height(view)};
    const int feet_rise = actor->last.bounds.y + actor->last.bounds.h - (bounds.y + bounds.h);
    /* One frame of dropping is enough, however weak gravity is. */
    if (actor->drop_through && actor->last.on_one_way && vy >= 0)
        vy = hmki_max(vy, SUBPIXELS * (1 + hmki_max(feet_rise, 0)));
    const hmk_point by = {whole_pixels(&actor->fraction.x, vx), whole_pixels(&actor->fraction.y, vy)};
    const bool may_walk = actor->ground >= 0 && vy >= 0 && actor->step_up > 0 && !actor->top_down;
    const bool may_sink = actor->last.on_one_way && feet_rise < 0;
    unsigned result = 0;
    if (may_sink || !hmki_take_easy_step(actor, by, may_walk, solids, count))
        result = take_full_step(actor, hmki_point(vx, vy), by, solids, count);

    actor->last.on_one_way = actor->ground >= 0 && solids[actor->ground].one_way;
    if (result & (HMK_STUCK | HMK_CRUSHED)) {
        actor->fraction = hmki_point(0, 0);
        return result;
    }
    actor->last.shape = actor->shape;
    actor->last.bounds = bounds;
    if (actor->ground < 0) return result;
    actor->fraction.y = 0;
    return result | HMK_DOWN | (actor->last.on_one_way ? HMK_ON_ONE_WAY : 0);
}
