/* A shape as strips, and two shapes as pairs of them, for the calls that need each pixel exactly once. */
#ifndef HITMASK_STRIPS_H
#define HITMASK_STRIPS_H

#include "hitmask_internal.h"

/* `count` rows of a shape from row y, at least one, whose bit 0 is column x. HMKI_SPARE_ROWS more can be
 * read. A piece is a strip as it lies in the blob; other shapes are read a window at a time. */
typedef struct {
    const hmk_word *rows;
    int x, y, count;
} hmki_strip;

/* ---- One shape ---- */

/* A caller that gathers something puts this first in a struct of its own. */
typedef struct hmki_strips hmki_strips;
struct hmki_strips {
    const hmk_word *view;
    int x, y; /* of its box */
    void (*take)(hmki_strips *strips);
    /* What `take` gets: the strip, and the part of the box that is wanted, which the strip may reach out of.
     */
    hmki_strip strip;
    hmki_edges wanted;
};

HMKI_INLINE void hmki_start_strips(hmki_strips *strips, const hmk_word *view, int x, int y,
                                   void (*take)(hmki_strips *strips)) {
    strips->view = view;
    strips->x = x + hmki_left(view);
    strips->y = y + hmki_top(view);
    strips->take = take;
}

void hmki_take_pieces(hmki_strips *strips);
void hmki_take_windows(hmki_strips *strips);

/* Calls `take` with strips that hold all of the shape's pixels in an area. */
HMKI_INLINE void hmki_take_strips(hmki_strips *strips, hmki_edges area) {
    const hmk_word *view = strips->view;
    const hmki_edges wanted = {hmki_max(area.left - strips->x, 0), hmki_max(area.top - strips->y, 0),
                               hmki_min(area.right - strips->x, hmki_box_width(view)),
                               hmki_min(area.bottom - strips->y, hmki_box_height(view))};
    if (!hmki_has_area(wanted)) return;
    strips->wanted = wanted;
    if (hmki_route(view) != HMKI_ROUTE_OTHER)
        hmki_take_pieces(strips);
    else
        hmki_take_windows(strips);
}

/* The part of the strip that was wanted. */
HMKI_INLINE hmki_edges hmki_taken_area(const hmki_strips *strips) {
    const hmki_strip *strip = &strips->strip;
    const hmki_edges area = {hmki_max(strip->x, strips->x + strips->wanted.left), strip->y,
                             hmki_min(strip->x + 32, strips->x + strips->wanted.right),
                             strip->y + strip->count};
    return area;
}

/* ---- Two shapes ---- */

typedef struct hmki_pairing hmki_pairing;

/* Two shapes, with a at (0, 0), and what to do with their strips. It too comes first in its caller's struct.
 */
struct hmki_pairing {
    const hmk_word *a, *b;
    int bx, by;
    /* Gets each strip of a with each strip of b that has rows and columns within `margin` of it. No two
     * pixels are paired twice. */
    void (*visit)(hmki_pairing *pairing, const hmki_strip *a, const hmki_strip *b);
    int margin;
};

/* Leaves out only pixels of the smaller shape that lie outside `area`. */
void hmki_pair_strips(hmki_pairing *pairing, const hmki_edges *area);

/* Where the two boxes overlap. */
HMKI_INLINE hmki_edges hmki_common_box(const hmki_pairing *pairing) {
    return hmki_common(hmki_box_at(pairing->a, 0, 0), hmki_box_at(pairing->b, pairing->bx, pairing->by));
}

HMKI_INLINE hmki_edges hmki_grow(hmki_edges e, int by) {
    const hmki_edges grown = {e.left - by, e.top - by, e.right + by, e.bottom + by};
    return grown;
}

HMKI_INLINE bool hmki_is_smaller(const hmk_word *a, const hmk_word *b) {
    return hmki_last_column(a) + hmki_last_row(a) < hmki_last_column(b) + hmki_last_row(b);
}

/* The rows that two strips of a pairing without a margin have in common. Row i's shared pixels are
 * left[i] >> shift & right[i], and their bit 0 is column x. */
typedef struct {
    const hmk_word *left, *right;
    int shift, x, y, count;
} hmki_shared;

HMKI_INLINE hmki_shared hmki_shared_of(const hmki_strip *a, const hmki_strip *b) {
    const hmki_strip *left = a->x < b->x ? a : b;
    const hmki_strip *right = a->x < b->x ? b : a;
    const int top = hmki_max(a->y, b->y);
    const hmki_shared shared = {left->rows + (top - left->y),
                                right->rows + (top - right->y),
                                right->x - left->x,
                                right->x,
                                top,
                                hmki_min(a->y + a->count, b->y + b->count) - top};
    HMKI_ASSERT(shared.shift < 32 && shared.count > 0);
    return shared;
}

#endif
