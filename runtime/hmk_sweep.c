/* Sweeps, rays and probes. A path's steps are numbered, so that clear stretches are crossed in leaps. */
#include "hitmask_pieces.h"

enum {
    SWEEP_SINGLE_STEPS = 4, /* a leap this short that is not clear is taken a pixel at a time */
    SWEEP_LONGEST_TEST = 64 /* a longer leap's box is mostly off the path, and not worth reading */
};

typedef struct {
    hmk_shape a, b;
    hmk_point start; /* of a, counted from b */
    hmk_point sign, length;
} sweep_path;

/* Whether the box that a sweeps from `from` to `to` is sure to miss b. */
static bool leap_is_clear(const sweep_path *path, hmk_point from, hmk_point to, int steps) {
    hmki_edges swept = hmki_box_at(path->a.view, hmki_min(from.x, to.x), hmki_min(from.y, to.y));
    swept.right += hmki_abs(to.x - from.x);
    swept.bottom += hmki_abs(to.y - from.y);
    if (steps > SWEEP_LONGEST_TEST)
        return !hmki_has_area(hmki_common(swept, hmki_box_at(path->b.view, 0, 0)));
    return !hmki_any_pixel(path->b.view, swept.left, swept.top, swept.right, swept.bottom);
}

/* The path takes its x step i before its y step j when (2i + 1) / length.x <= (2j + 1) / length.y. */
static hmk_point position_after(const sweep_path *path, int steps) {
    int across = path->length.y == 0 ? steps : 0;
    if (path->length.x != 0 && path->length.y != 0) {
        across = (int)hmki_divide((2 * (int64_t)steps + 1) * path->length.x + path->length.y,
                                  2 * ((int64_t)path->length.x + path->length.y));
    }
    const hmk_point position = {path->start.x + path->sign.x * across,
                                path->start.y + path->sign.y * (steps - across)};
    return position;
}

static HMKI_NOINLINE bool follow_path(hmk_shape a, int ax, int ay, int dx, int dy, hmk_shape b, int bx,
                                      int by, hmk_hit *hit) {
    const sweep_path path = {
        a, b, {ax - bx, ay - by}, {dx < 0 ? -1 : 1, dy < 0 ? -1 : 1}, {hmki_abs(dx), hmki_abs(dy)}};
    const int total = path.length.x + path.length.y;
    hmk_point here = path.start;
    hmk_point there = here;
    bool stopped = hmki_mover_touches(b, a, here.x, here.y);
    int single_steps = total <= SWEEP_SINGLE_STEPS ? total : 0;
    for (int done = 0, leap = total; done < total && !stopped;) {
        const int steps = single_steps > 0 ? 1 : hmki_min(leap, total - done);
        there = position_after(&path, done + steps);
        if (single_steps > 0) {
            --single_steps;
            stopped = hmki_mover_touches(b, a, there.x, there.y);
            if (stopped) break;
        } else if (leap_is_clear(&path, here, there, steps)) {
            leap = hmki_min(steps, 1 << 29) * 2;
        } else {
            single_steps = steps <= SWEEP_SINGLE_STEPS ? steps : 0;
            leap = hmki_max(steps / 2, SWEEP_SINGLE_STEPS);
            continue;
        }
        here = there;
        done += steps;
    }
    const hmk_hit end = {here.x + bx, here.y + by, {here.x - there.x, here.y - there.y}};
    if (hit != NULL) *hit = end;
    return stopped;
}

/* Whether a box inside a level misses all its pieces' extents. The box counts from the level's. */
HMKI_INLINE bool misses_pieces(const hmk_word *level, int left, int top, int right, int bottom) {
    const hmki_edges area = {left, top, right, bottom};
    if (!hmki_box_holds(level, area)) return false;
    hmki_cursor c = hmki_pieces_in(level, area);
    return !hmki_next_piece(&c);
}

bool hmk_sweep(hmk_shape a, int ax, int ay, int dx, int dy, hmk_shape b, int bx, int by, hmk_hit *hit) {
    /* Most sweeps go through the open parts of a level. */
    const int x = ax - bx + hmki_left(a.view) - hmki_left(b.view);
    const int y = ay - by + hmki_top(a.view) - hmki_top(b.view);
    if (hmki_route(b.view) != HMKI_ROUTE_BANDS ||
        !misses_pieces(b.view, x + hmki_min(dx, 0), y + hmki_min(dy, 0),
                       x + hmki_max(dx, 0) + hmki_box_width(a.view),
                       y + hmki_max(dy, 0) + hmki_box_height(a.view)))
        return follow_path(a, ax, ay, dx, dy, b, bx, by, hit);
    const hmk_hit miss = {ax + dx, ay + dy, {0, 0}};
    if (hit != NULL) *hit = miss;
    return false;
}

bool hmk_raycast(int px, int py, int dx, int dy, hmk_shape s, int x, int y, hmk_hit *hit) {
    hmk_shape_storage pixel;
    const bool stopped = hmk_sweep(hmk_box(&pixel, 1, 1), px, py, dx, dy, s, x, y, hit);
    if (hit != NULL) {
        hit->x -= hit->normal.x;
        hit->y -= hit->normal.y;
    }
    return stopped;
}

int hmk_probe(hmk_shape a, int ax, int ay, unsigned side, int limit, hmk_shape b, int bx, int by) {
    limit = hmki_max(limit, 0);
    const int dx = side == HMK_LEFT ? -limit : side == HMK_RIGHT ? limit : 0;
    const int dy = side == HMK_UP ? -limit : side == HMK_DOWN ? limit : 0;
    hmk_hit hit;
    if (hmk_sweep(a, ax, ay, dx, dy, b, bx, by, &hit) && hit.normal.x == 0 && hit.normal.y == 0) return -1;
    return hmki_abs(hit.x - ax) + hmki_abs(hit.y - ay);
}
