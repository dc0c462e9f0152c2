/* hmk_overlap's fast paths in C, for the shapes that `auto` makes. hmk_overlap_arm9.c is their twin. */
#include "hitmask_walk.h"

#if !HMKI_ARM9

/* Two lone pieces are so short that their profiles would cost more than they save. */
HMKI_INLINE bool narrow_overlap(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    const int top = hmki_max(dy, 0);
    const int count = hmki_min(hmki_length(a[1]), dy + hmki_length(b[1])) - top;
    const hmk_word *a_rows = hmki_body(a) + HMKI_NARROW_ROWS + top;
    const hmk_word *b_rows = hmki_body(b) + HMKI_NARROW_ROWS + (top - dy);
    return hmki_rows_meet(dx >= 0 ? a_rows : b_rows, dx >= 0 ? b_rows : a_rows, count, hmki_abs(dx));
}

static HMK_HOT HMKI_NOINLINE bool wide_overlap(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    return hmki_walk(a, b, dx, dy, false, HMKI_ANY_PIXEL);
}

static HMK_HOT HMKI_NOINLINE bool tiles_overlap(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    return hmki_walk(a, b, dx, dy, true, HMKI_ANY_PIXEL);
}

HMK_HOT bool hmk_overlap_offset(hmk_shape a, hmk_shape b, int dx, int dy) {
    if (!hmki_boxes_overlap(a.view, b.view, &dx, &dy)) return false;
    const unsigned a_route = hmki_route(a.view);
    const unsigned b_route = hmki_route(b.view);
    if ((a_route | b_route) == HMKI_ROUTE_NARROW) return narrow_overlap(a.view, b.view, dx, dy);
    if ((a_route | b_route) == HMKI_ROUTE_WIDE) return wide_overlap(a.view, b.view, dx, dy);
    if (a_route == HMKI_ROUTE_TILES && b_route <= HMKI_ROUTE_WIDE)
        return tiles_overlap(a.view, b.view, dx, dy);
    if (b_route == HMKI_ROUTE_TILES && a_route <= HMKI_ROUTE_WIDE)
        return tiles_overlap(b.view, a.view, -dx, -dy);
    return hmki_overlap_mirrored(a.view, b.view, dx, dy);
}

#endif
