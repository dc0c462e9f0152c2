/* How a query looks at a level. A search hands it the *patches* in an area and skips what is clear, so the
 * query is written once for every kind of shape. Coordinates count from the corner of the searched shape's
 * box. */
#ifndef HITMASK_PATCHES_H
#define HITMASK_PATCHES_H

#include "hitmask_internal.h"

/* Rows [top, bottom) of the 32 columns from x. */
typedef struct {
    const hmk_word *rows; /* from row `top` on; NULL if every row is all of `columns` */
    uint32_t columns;     /* the bits of a row that count; never 0 */
    int x, top, bottom;
} hmki_patch;

/* The first member of a query's own struct. */
typedef struct hmki_search hmki_search;
struct hmki_search {
    hmki_edges area;
    /* Patches may overlap, be clear, and reach out of the area. Their rows last only for the call. Returning
     * true ends the search, and raising the area's bottom shortens it. */
    bool (*take)(hmki_search *search, const hmki_patch *patch);
};

bool hmki_search_bits(const hmk_word *view, hmki_search *search);
bool hmki_search_bands(const hmk_word *view, hmki_search *search);
bool hmki_search_other(const hmk_word *view, hmki_search *search);

/* Gives `take` every pixel of a shape that lies in the area. True if `take` ended the search. */
HMKI_INLINE bool hmki_search_shape(const hmk_word *view, hmki_search *search) {
    if (hmki_route(view) == HMKI_ROUTE_BANDS) return hmki_search_bands(view, search);
    if (hmki_route(view) != HMKI_ROUTE_OTHER) return hmki_search_bits(view, search);
    const hmki_computed *computed = hmki_plain_computed(view);
    return computed != NULL ? computed->search(view, search) : hmki_search_other(view, search);
}

/* The same by reading windows, which any shape allows. The shape's position is at (x, y). */
bool hmki_search_windows(const hmk_word *view, int x, int y, hmki_search *search);

HMKI_INLINE hmki_edges hmki_patch_box(const hmki_patch *patch) {
    const hmki_edges box = {patch->x + hmki_lowest_bit(patch->columns), patch->top,
                            patch->x + hmki_highest_bit(patch->columns) + 1, patch->bottom};
    return box;
}

/* These leave of a patch what lies in some rows, or in an area. False if that is surely nothing. */
HMKI_INLINE bool hmki_clip_rows(hmki_patch *patch, int top, int bottom) {
    if (patch->top < top) {
        if (top >= patch->bottom) return false;
        if (patch->rows != NULL) patch->rows += top - patch->top;
        patch->top = top;
    }
    patch->bottom = hmki_min(patch->bottom, bottom);
    return patch->top < patch->bottom;
}

HMKI_INLINE bool hmki_clip(hmki_patch *patch, hmki_edges area) {
    if (!hmki_clip_rows(patch, area.top, area.bottom)) return false;
    patch->columns &= hmki_bit_range(area.left - patch->x, area.right - patch->x);
    return patch->columns != 0;
}

/* These three narrow a patch to where it has pixels, and are false if it has none. */
HMKI_INLINE bool hmki_trim_top(hmki_patch *patch) {
    if (patch->rows == NULL) return true;
    for (; (*patch->rows & patch->columns) == 0; ++patch->rows)
        if (++patch->top == patch->bottom) return false;
    return true;
}

HMKI_INLINE bool hmki_trim_bottom(hmki_patch *patch) {
    if (patch->rows == NULL) return true;
    while ((patch->rows[patch->bottom - patch->top - 1] & patch->columns) == 0)
        if (--patch->bottom == patch->top) return false;
    return true;
}

HMKI_INLINE bool hmki_trim_columns(hmki_patch *patch) {
    if (patch->rows == NULL) return true;
    const hmk_word *row = patch->rows;
    const hmk_word *last = row + (patch->bottom - patch->top - 1);
    uint32_t used = 0;
    do /* from both ends, which halves the turns */
        used |= *row++ | *last--;
    while (row <= last);
    patch->columns &= used;
    return patch->columns != 0;
}

/* Adds a patch to a window of 32 columns from x. `rows` is at the patch's top. */
HMKI_INLINE void hmki_draw_patch(const hmki_patch *patch, int x, hmk_word *rows) {
    const hmk_word *end = rows + (patch->bottom - patch->top);
    const uint32_t columns = hmki_shift_columns(patch->columns, x - patch->x);
    if (patch->rows == NULL) {
        do
            *rows |= columns;
        while (++rows != end);
        return;
    }
    const hmk_word *row = patch->rows;
    do
        *rows |= hmki_rotate_right(*row++, (uint32_t)(x - patch->x)) & columns;
    while (++rows != end);
}

/* Whether any of `count` rows, at least one, has a bit of `columns`. */
HMKI_INLINE bool hmki_any_in_rows(const hmk_word *rows, int count, uint32_t columns) {
    HMKI_ASSERT(count > 0);
    const hmk_word *row = rows + count;
    do
        if (*--row & columns) return true;
    while (row != rows);
    return false;
}

/* ---- A shape against patches ---- */

/* The shape that a query moves over a level, ready for many tests. It is placed by its box's corner. */
typedef struct {
    const hmk_word *view;
    const hmk_word *rows; /* as in a patch, from the box's row 0; NULL for a box, and where `columns` is 0 */
    uint32_t columns;     /* as in a patch; 0 if the shape is too wide, or not stored as rows */
    bool reversed;        /* the rows are stored from right to left */
    int width;
    int top, bottom; /* the rows that count: all of them, or only its feet */
} hmki_mover;

HMKI_INLINE hmki_mover hmki_mover_of(const hmk_word *view) {
    hmki_mover mover = {view,
                        hmki_payload(view) + HMKI_NARROW_ROWS,
                        0,
                        false,
                        hmki_box_width(view),
                        0,
                        hmki_box_height(view)};
    if (hmki_route(view) != HMKI_ROUTE_NARROW) {
        const hmki_encoding encoding = hmki_view_encoding(view);
        mover.reversed = mover.width <= 32 && encoding == HMKI_BITS && hmki_payload_flips(view) == HMK_FLIP_X;
        if (!mover.reversed) mover.rows = NULL;
        if (mover.width > 32 || (!mover.reversed && encoding != HMKI_BOX)) return mover;
    }
    mover.columns = hmki_first_bits(mover.width);
    return mover;
}

/* Turns some of the mover's columns into the bits that its rows have for them, and back. */
HMKI_INLINE uint32_t hmki_as_stored(const hmki_mover *mover, uint32_t columns) {
    return mover->reversed ? hmki_reverse_bits(columns) >> (32 - mover->width) : columns;
}

/* hmki_patch_meets for any mover. */
bool hmki_patch_meets_shape(const hmki_patch *patch, const hmki_mover *mover, int x, int y);

/* Whether a patch shares a pixel with the mover at (x, y), where their boxes overlap. The rows go from the
 * feet up, as most hits are there. */
HMKI_INLINE bool hmki_patch_meets(const hmki_patch *patch, const hmki_mover *mover, int x, int y) {
    const int top = hmki_max(patch->top, y + mover->top);
    const int count = hmki_min(patch->bottom, y + mover->bottom) - top;
    HMKI_ASSERT(count > 0);
    if (mover->columns == 0) return hmki_patch_meets_shape(patch, mover, x, y);
    const int shift = x - patch->x;
    const uint32_t columns = hmki_shift_columns(patch->columns, shift) & mover->columns;
    if (columns == 0) return false;
    if (patch->rows == NULL)
        return mover->rows == NULL ||
               hmki_any_in_rows(mover->rows + (top - y), count, hmki_as_stored(mover, columns));
    if (mover->reversed) return hmki_patch_meets_shape(patch, mover, x, y);
    const hmk_word *rows = patch->rows + (top - patch->top);
    if (mover->rows == NULL)
        return hmki_any_in_rows(rows, count, hmki_rotate_right(columns, (uint32_t)-shift));
    const hmk_word *row = rows + count;
    const hmk_word *own = mover->rows + (top - y) + count;
    do
        if (hmki_rotate_right(*--row, (uint32_t)shift) & *--own & columns) return true;
    while (row != rows);
    return false;
}

/* ---- Straight moves ---- */

HMKI_INLINE hmk_point hmki_step_towards(unsigned side) {
    const hmk_point step = {(side == HMK_RIGHT) - (side == HMK_LEFT), (side == HMK_DOWN) - (side == HMK_UP)};
    return step;
}

/* How many pixels towards one side the mover at (x, y) first meets the ground: 0 if it does where it is, and
 * `limit` if not before that. */
int hmki_first_contact(const hmk_word *ground, const hmki_mover *mover, int x, int y, unsigned side,
                       int limit);

#endif
