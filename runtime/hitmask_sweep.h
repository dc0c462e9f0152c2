/* The path of a sweep or a ray. Both search the level along it, and take single steps only where it crosses a
 * patch.
 *
 * A place on the path is the number of steps (x, y) taken on each axis. The next step is across if
 * (2x + 1) / length.x <= (2y + 1) / length.y, and down otherwise. */
#ifndef HITMASK_SWEEP_H
#define HITMASK_SWEEP_H

#include "hitmask_patches.h"

typedef struct {
    hmki_search search;
    hmk_point start; /* of the mover's box, counted from the level's */
    hmk_point sign, length;
    hmki_edges leg;  /* the places around the part that is being searched */
    hmk_point first; /* the first blocked place so far, or one past the end */
    hmki_mover mover;
} hmki_path;

typedef struct {
    int x, y;
    int error; /* (2x + 1) length.y - (2y + 1) length.x, so the next step is across unless it is positive */
} hmki_place;

/* The steps that lead to positions [begin, end) of one axis. */
HMKI_INLINE hmk_span hmki_steps_to(int begin, int end, int start, int sign) {
    const hmk_span forwards = {begin - start, end - start};
    const hmk_span backwards = {1 - forwards.end, 1 - forwards.begin};
    return sign > 0 ? forwards : backwards;
}

/* The places of this leg at which a box of w by h overlaps `box`. */
HMKI_INLINE hmki_edges hmki_places_over(const hmki_path *path, hmki_edges box, int w, int h) {
    const hmk_span across = hmki_steps_to(box.left - w + 1, box.right, path->start.x, path->sign.x);
    const hmk_span down = hmki_steps_to(box.top - h + 1, box.bottom, path->start.y, path->sign.y);
    const hmki_edges places = {across.begin, down.begin, across.end, down.end};
    return hmki_common(places, path->leg);
}

/* The fewest steps of `size` that make up at least `distance`; or `limit`, if that is no more. */
HMKI_INLINE int hmki_steps_to_cover(int64_t distance, int size, int limit) {
    if (distance > (int64_t)size * (limit - 1)) return limit;
    if (distance > INT32_MAX) return (int)hmki_divide(distance - 1, size) + 1;
    return (int)((uint32_t)(distance - 1) / (uint32_t)size) + 1;
}

/* Finds where the path enters a rectangle of places. False if it doesn't, or only after its first blocked
 * place. */
HMKI_INLINE bool hmki_enter_places(const hmki_path *path, hmki_edges places, hmki_place *at) {
    if (!hmki_has_area(places) || places.left + places.top >= path->first.x + path->first.y) return false;
    const hmk_point twice = {2 * path->length.x, 2 * path->length.y};
    const int64_t error =
        (int64_t)places.left * twice.y - (int64_t)places.top * twice.x + (path->length.y - path->length.x);
    /* On the path, the error is over -twice.x and at most twice.y. */
    int across = 0;
    int down = 0;
    if (error > twice.y) {
        down = hmki_steps_to_cover(error - twice.y, twice.x, places.bottom - places.top);
    } else if (error <= -twice.x) {
        across = hmki_steps_to_cover(1 - twice.x - error, twice.y, places.right - places.left);
    }
    at->x = places.left + across;
    at->y = places.top + down;
    at->error =
        (int)((uint32_t)error + (uint32_t)across * (uint32_t)twice.y - (uint32_t)down * (uint32_t)twice.x);
    return at->x < places.right && at->y < places.bottom;
}

HMKI_INLINE void hmki_note_blocked(hmki_path *path, hmki_place at) {
    if (at.x + at.y >= path->first.x + path->first.y) return;
    path->first.x = at.x;
    path->first.y = at.y;
}

/* The move may not be (0, 0). */
HMKI_INLINE void hmki_start_path(hmki_path *path, int x, int y, int dx, int dy) {
    HMKI_ASSERT(dx != 0 || dy != 0);
    path->start.x = x;
    path->start.y = y;
    path->sign.x = dx < 0 ? -1 : 1;
    path->sign.y = dy < 0 ? -1 : 1;
    path->length.x = hmki_abs(dx);
    path->length.y = hmki_abs(dy);
    path->first.x = path->length.x + 1;
    path->first.y = path->length.y;
}

HMKI_INLINE bool hmki_is_blocked(const hmki_path *path) {
    return path->first.x <= path->length.x;
}

/* Searches the level around the path, until it is blocked. */
void hmki_search_path(hmki_path *path, const hmk_word *level);

/* The first blocked place of a path that started at (x, y), with the step into it reversed as its normal. */
HMKI_INLINE hmk_hit hmki_blocked_place(const hmki_path *path, int x, int y) {
    const hmk_point at = path->first;
    hmk_hit hit = {x + path->sign.x * at.x, y + path->sign.y * at.y, {0, 0}};
    /* The last step went across if the step down into this row came before it. */
    if (at.x > 0 &&
        (at.y == 0 || (int64_t)(2 * at.x - 1) * path->length.y > (int64_t)(2 * at.y - 1) * path->length.x))
        hit.normal.x = -path->sign.x;
    else if (at.y > 0)
        hit.normal.y = -path->sign.y;
    return hit;
}

#endif
