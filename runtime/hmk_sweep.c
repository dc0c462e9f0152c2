/* Sweeps, rays and probes. A path's steps are numbered, so that it can be crossed in leaps where it is clear.
 */
#include "hitmask_internal.h"

enum {
    SWEEP_SINGLE_STEPS = 4, /* a leap this short that is not clear is taken a pixel at a time */
    SWEEP_LONGEST_TEST = 64 /* a longer leap's box is mostly off the path, and not worth reading */
};

typedef struct {
    hmk_shape a, b;
    hmk_point start; /* of a, counted from b */
    hmk_point sign, length;
} sweep_path;

/* Whether the box that a sweeps from `from` to `to` can touch b. */
HMKI_INLINE bool may_touch(hmk_shape a, hmk_shape b, hmk_point from, hmk_point to, int steps) {
    hmki_edges swept = hmki_box_at(a.view, hmki_min(from.x, to.x), hmki_min(from.y, to.y));
    swept.right += hmki_abs(to.x - from.x);
    swept.bottom += hmki_abs(to.y - from.y);
    if (steps > SWEEP_LONGEST_TEST) return hmki_has_area(hmki_common(swept, hmki_box_at(b.view, 0, 0)));
    return hmki_any_pixel(b.view, swept.left, swept.top, swept.right, swept.bottom);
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

/* Sets hit to where a stops, counted from b. */
static HMKI_NOINLINE bool follow_path(const sweep_path *path, hmk_hit *hit) {
    const int total = path->length.x + path->length.y;
    hmk_point here = path->start;
    hmk_point blocked = here;
    bool stopped = hmk_overlap_offset(path->b, path->a, here.x, here.y);
    for (int done = 0, leap = total; done < total && !stopped;) {
        leap = hmki_min(leap, total - done);
        const hmk_point there = position_after(path, done + leap);
        if (!may_touch(path->a, path->b, here, there, leap)) {
            here = there;
        } else if (leap > SWEEP_SINGLE_STEPS) {
            leap /= 2;
            continue;
        } else {
            for (int step = 1; step <= leap && !stopped; ++step) {
                blocked = position_after(path, done + step);
                stopped = hmk_overlap_offset(path->b, path->a, blocked.x, blocked.y);
                if (!stopped) here = blocked;
            }
        }
        done += leap;
        leap = hmki_min(leap, 1 << 29) * 2;
    }
    hit->x = here.x;
    hit->y = here.y;
    hit->normal.x = stopped ? here.x - blocked.x : 0;
    hit->normal.y = stopped ? here.y - blocked.y : 0;
    return stopped;
}

bool hmk_sweep(hmk_shape a, int ax, int ay, int dx, int dy, hmk_shape b, int bx, int by, hmk_hit *hit) {
    const hmk_point from = {ax - bx, ay - by};
    const hmk_point to = {from.x + dx, from.y + dy};
    if (!may_touch(a, b, from, to, hmki_abs(dx) + hmki_abs(dy))) {
        const hmk_hit miss = {ax + dx, ay + dy, {0, 0}};
        if (hit != NULL) *hit = miss;
        return false;
    }
    const sweep_path path = {a, b, from, {dx < 0 ? -1 : 1, dy < 0 ? -1 : 1}, {hmki_abs(dx), hmki_abs(dy)}};
    hmk_hit end;
    const bool stopped = follow_path(&path, &end);
    end.x += bx;
    end.y += by;
    if (hit != NULL) *hit = end;
    return stopped;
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
