/* Sweeps and rays. Both search the level along their path, a leg at a time, and take single steps only where
 * the path crosses a patch.
 *
 * A place on the path is the number of steps (x, y) taken on each axis. The next step is across if
 * (2x + 1) / length.x <= (2y + 1) / length.y, and down otherwise. */
#include "hitmask_patches.h"
#include "hitmask_pieces.h"

enum { PATH_LEG_STEPS = 64 }; /* at most; the box around a longer leg is mostly off the path */

typedef struct {
    hmki_search search;
    hmk_point start; /* of the mover's box, counted from the level's */
    hmk_point sign, length;
    hmki_edges leg;  /* the places around the part that is being searched */
    hmk_point first; /* the first blocked place so far, or one past the end */
    hmki_mover mover;
} path_search;

typedef struct {
    int x, y;
    int error; /* (2x + 1) length.y - (2y + 1) length.x, so the next step is across unless it is positive */
} path_place;

/* The steps that lead to positions [begin, end) of one axis. */
HMKI_INLINE hmk_span steps_to(int begin, int end, int start, int sign) {
    const hmk_span forwards = {begin - start, end - start};
    const hmk_span backwards = {1 - forwards.end, 1 - forwards.begin};
    return sign > 0 ? forwards : backwards;
}

/* The places of this leg at which a box of w by h overlaps `box`. */
HMKI_INLINE hmki_edges places_over(const path_search *path, hmki_edges box, int w, int h) {
    const hmk_span across = steps_to(box.left - w + 1, box.right, path->start.x, path->sign.x);
    const hmk_span down = steps_to(box.top - h + 1, box.bottom, path->start.y, path->sign.y);
    const hmki_edges places = {across.begin, down.begin, across.end, down.end};
    return hmki_common(places, path->leg);
}

/* The fewest steps of `size` that make up at least `distance`; or `limit`, if that is no more. */
HMKI_INLINE int steps_to_cover(int64_t distance, int size, int limit) {
    if (distance > (int64_t)size * (limit - 1)) return limit;
    if (distance > INT32_MAX) return (int)hmki_divide(distance - 1, size) + 1;
    return (int)((uint32_t)(distance - 1) / (uint32_t)size) + 1;
}

/* Finds where the path enters a rectangle of places. False if it doesn't, or only after its first blocked
 * place. */
HMKI_INLINE bool enter_places(const path_search *path, hmki_edges places, path_place *at) {
    if (!hmki_has_area(places) || places.left + places.top >= path->first.x + path->first.y) return false;
    const hmk_point twice = {2 * path->length.x, 2 * path->length.y};
    const int64_t error =
        (int64_t)places.left * twice.y - (int64_t)places.top * twice.x + (path->length.y - path->length.x);
    /* On the path, the error is over -twice.x and at most twice.y. */
    int across = 0;
    int down = 0;
    if (error > twice.y) {
        down = steps_to_cover(error - twice.y, twice.x, places.bottom - places.top);
    } else if (error <= -twice.x) {
        across = steps_to_cover(1 - twice.x - error, twice.y, places.right - places.left);
    }
    at->x = places.left + across;
    at->y = places.top + down;
    at->error =
        (int)((uint32_t)error + (uint32_t)across * (uint32_t)twice.y - (uint32_t)down * (uint32_t)twice.x);
    return at->x < places.right && at->y < places.bottom;
}

static void note_blocked(path_search *path, path_place at) {
    if (at.x + at.y >= path->first.x + path->first.y) return;
    path->first.x = at.x;
    path->first.y = at.y;
}

static bool take_ray(hmki_search *search, const hmki_patch *patch) {
    path_search *path = (path_search *)search;
    const hmki_edges places = places_over(path, hmki_patch_box(patch), 1, 1);
    path_place at;
    if (!enter_places(path, places, &at)) return false;
    const hmk_word *rows = patch->rows != NULL
                               ? patch->rows + (path->start.y + path->sign.y * at.y - patch->top)
                               : &patch->columns;
    const int row_step = patch->rows != NULL ? path->sign.y : 0;
    uint32_t bit = 1u << (path->start.x + path->sign.x * at.x - patch->x);
    for (uint32_t row = *rows & patch->columns; (row & bit) == 0;) {
        if (at.error <= 0) {
            if (++at.x == places.right) return false;
            at.error += 2 * path->length.y;
            bit = hmki_rotate_right(bit, (uint32_t)-path->sign.x);
        } else {
            if (++at.y == places.bottom) return false;
            at.error -= 2 * path->length.x;
            rows += row_step;
            row = *rows & patch->columns;
        }
    }
    note_blocked(path, at);
    return false;
}

static bool take_sweep(hmki_search *search, const hmki_patch *whole) {
    path_search *path = (path_search *)search;
    hmki_patch patch = *whole;
    if (!hmki_clip(&patch, search->area) || !hmki_trim_top(&patch) || !hmki_trim_bottom(&patch)) return false;
    hmki_trim_columns(&patch);
    const hmki_edges places =
        places_over(path, hmki_patch_box(&patch), path->mover.width, path->mover.bottom);
    path_place at;
    if (!enter_places(path, places, &at)) return false;
    while (at.x < places.right && at.y < places.bottom && at.x + at.y < path->first.x + path->first.y) {
        if (hmki_patch_meets(&patch, &path->mover, path->start.x + path->sign.x * at.x,
                             path->start.y + path->sign.y * at.y)) {
            note_blocked(path, at);
        } else if (at.error <= 0) {
            ++at.x;
            at.error += 2 * path->length.y;
        } else {
            ++at.y;
            at.error -= 2 * path->length.x;
        }
    }
    return false;
}

/* The positions that a box `size` long covers on one axis, over steps [begin, end). */
HMKI_INLINE hmk_span covered(int begin, int end, int start, int sign, int size) {
    const int low = sign > 0 ? start + begin : start - end + 1;
    const hmk_span span = {low, low + (end - begin) + size - 1};
    return span;
}

/* Cuts the path into a power of two of legs, so that their ends need no division. Outside the level's box, it
 * takes more and more of them at once. */
static bool search_path(path_search *path, const hmk_word *level) {
    int leg_shift = 0;
    while ((path->length.x + path->length.y) >> leg_shift > PATH_LEG_STEPS)
        ++leg_shift;
    const int legs = 1 << leg_shift;
    hmk_point from = {0, 0};
    for (int done = 0, leap = 1; done < legs;) {
        const int until = hmki_min(done + leap, legs);
        const hmk_point to = {(int)((int64_t)path->length.x * until >> leg_shift),
                              (int)((int64_t)path->length.y * until >> leg_shift)};
        const int rounding = until < legs;
        const hmki_edges leg = {from.x, from.y, hmki_min(to.x + rounding, path->length.x) + 1,
                                hmki_min(to.y + rounding, path->length.y) + 1};
        const hmk_span across = covered(leg.left, leg.right, path->start.x, path->sign.x, path->mover.width);
        const hmk_span down = covered(leg.top, leg.bottom, path->start.y, path->sign.y, path->mover.bottom);
        if (across.end <= 0 || down.end <= 0 || across.begin > hmki_last_column(level) ||
            down.begin > hmki_last_row(level)) {
            leap *= 2;
        } else if (leap > 1) {
            leap /= 2;
            continue;
        } else {
            const hmki_edges area = {across.begin, down.begin, across.end, down.end};
            path->leg = leg;
            path->search.area = area;
            hmki_search_shape(level, &path->search);
            if (path->first.x <= path->length.x) return true;
        }
        from = to;
        done = until;
    }
    return false;
}

/* Follows a path that is not empty. `end` gets its first blocked place and that step's normal, or its end; it
 * comes in as the start. */
HMKI_INLINE bool follow_path(path_search *path, int dx, int dy, const hmk_word *level, hmk_hit *end) {
    path->sign.x = dx < 0 ? -1 : 1;
    path->sign.y = dy < 0 ? -1 : 1;
    path->length.x = hmki_abs(dx);
    path->length.y = hmki_abs(dy);
    path->first.x = path->length.x + 1;
    path->first.y = path->length.y;
    if (!search_path(path, level)) {
        end->x += dx;
        end->y += dy;
        return false;
    }
    const hmk_point at = path->first;
    end->x += path->sign.x * at.x;
    end->y += path->sign.y * at.y;
    /* The last step went across if the step down into this row came before it. */
    if (at.x > 0 &&
        (at.y == 0 || (int64_t)(2 * at.x - 1) * path->length.y > (int64_t)(2 * at.y - 1) * path->length.x))
        end->normal.x = -path->sign.x;
    else if (at.y > 0)
        end->normal.y = -path->sign.y;
    return true;
}

static HMKI_NOINLINE bool sweep_path(const hmk_word *a, int x, int y, int dx, int dy, const hmk_word *b,
                                     hmk_hit *end) {
    path_search path;
    path.search.take = take_sweep;
    path.start.x = x;
    path.start.y = y;
    path.mover = hmki_mover_of(a);
    if (dx == 0 && dy == 0) return hmki_mover_meets(b, &path.mover, x, y);
    const bool stopped = follow_path(&path, dx, dy, b, end);
    end->x += end->normal.x;
    end->y += end->normal.y;
    return stopped;
}

/* Whether an area inside a level's box misses all its pieces' extents. */
HMKI_INLINE bool misses_pieces(const hmk_word *level, hmki_edges area) {
    if (hmki_route(level) != HMKI_ROUTE_BANDS || !hmki_box_holds(level, area)) return false;
    hmki_cursor c = hmki_pieces_in(level, area);
    return !hmki_next_piece(&c);
}

bool hmk_sweep(hmk_shape a, int ax, int ay, int dx, int dy, hmk_shape b, int bx, int by, hmk_hit *hit) {
    const int x = ax - bx + hmki_left(a.view) - hmki_left(b.view);
    const int y = ay - by + hmki_top(a.view) - hmki_top(b.view);
    const hmki_edges swept =
        hmki_edges_of(x + hmki_min(dx, 0), y + hmki_min(dy, 0), hmki_box_width(a.view) + hmki_abs(dx),
                      hmki_box_height(a.view) + hmki_abs(dy));
    /* Most sweeps go through the open parts of a level. */
    if (misses_pieces(b.view, swept)) {
        const hmk_hit miss = {ax + dx, ay + dy, {0, 0}};
        if (hit != NULL) *hit = miss;
        return false;
    }
    hmk_hit end = {ax, ay, {0, 0}};
    const bool stopped = sweep_path(a.view, x, y, dx, dy, b.view, &end);
    if (hit != NULL) *hit = end;
    return stopped;
}

bool hmk_raycast(int px, int py, int dx, int dy, hmk_shape s, int x, int y, hmk_hit *hit) {
    path_search path;
    path.search.take = take_ray;
    path.start.x = px - x - hmki_left(s.view);
    path.start.y = py - y - hmki_top(s.view);
    path.mover.width = path.mover.bottom = 1;
    hmk_hit end = {px, py, {0, 0}};
    const bool stopped =
        dx == 0 && dy == 0 ? hmk_overlap_point(s, x, y, px, py) : follow_path(&path, dx, dy, s.view, &end);
    if (hit != NULL) *hit = end;
    return stopped;
}
