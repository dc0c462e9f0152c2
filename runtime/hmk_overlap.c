/* hmk_overlap's fast paths in C, for the shapes that `auto` makes. hmk_overlap_arm.c is their twin. */
#include "hitmask_walk.h"

#if !HMKI_ARM_ASSEMBLY

/* Two lone pieces are so short that their profiles would cost more than they save. */
HMKI_INLINE bool narrow_overlap(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    const int top = hmki_max(dy, 0);
    const int count = hmki_min(hmki_box_height(a), dy + hmki_box_height(b)) - top;
    const hmk_word *a_rows = hmki_payload(a) + HMKI_NARROW_ROWS + top;
    const hmk_word *b_rows = hmki_payload(b) + HMKI_NARROW_ROWS + (top - dy);
    const hmki_run run = {hmki_if_below((unsigned)dx, 32, a_rows, b_rows),
                          hmki_if_below((unsigned)dx, 32, b_rows, a_rows), count, hmki_abs(dx), 0};
    return hmki_run_meets(run);
}

/* With the left shape as a, the walk starts at b's first piece. */
static HMK_HOT HMKI_NOINLINE bool wide_overlap(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    const int sign = dx >> 31;
    return hmki_walk(hmki_if_below((unsigned)dx, HMKI_MAX_SIDE * 2, a, b),
                     hmki_if_below((unsigned)dx, HMKI_MAX_SIDE * 2, b, a), hmki_abs(dx), (dy ^ sign) - sign,
                     false, 0, HMKI_ANY_PIXEL);
}

static HMK_HOT HMKI_NOINLINE bool bands_overlap(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    return hmki_walk(a, b, dx, dy, true, 0, HMKI_ANY_PIXEL);
}

static HMK_HOT HMKI_NOINLINE bool sprite_on_bands(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    return hmki_fits_one_band(b, dy) ? hmki_walk_one_band(a, b, dx, dy, HMKI_ANY_PIXEL)
                                     : bands_overlap(a, b, dx, dy);
}

static HMK_HOT HMKI_NOINLINE bool mirrored_overlap(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    return hmki_walk_mirrored(a, b, dx, dy, HMKI_ANY_PIXEL);
}

HMK_HOT HMKI_NOINLINE bool hmk_overlap_offset(hmk_shape a, hmk_shape b, int dx, int dy) {
    if (!hmki_boxes_overlap(a.view, b.view, &dx, &dy)) return false;
    const unsigned a_route = hmki_route(a.view);
    const unsigned b_route = hmki_route(b.view);
    if ((a_route | b_route) == HMKI_ROUTE_NARROW) return narrow_overlap(a.view, b.view, dx, dy);
    if ((a_route | b_route) == HMKI_ROUTE_WIDE) return wide_overlap(a.view, b.view, dx, dy);
    if (a_route == HMKI_ROUTE_BANDS && b_route <= HMKI_ROUTE_WIDE)
        return sprite_on_bands(a.view, b.view, dx, dy);
    if (b_route == HMKI_ROUTE_BANDS && a_route <= HMKI_ROUTE_WIDE)
        return sprite_on_bands(b.view, a.view, -dx, -dy);
    if (hmki_can_walk(a.view, b.view)) return mirrored_overlap(a.view, b.view, dx, dy);
    if (hmki_can_walk(b.view, a.view)) return mirrored_overlap(b.view, a.view, -dx, -dy);
    return hmki_overlap_other(a.view, b.view, dx, dy);
}

#endif
