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

/* Cuts the area to the shape's box, and gives `take` every pixel in it. True if `take` ended the search. */
bool hmki_search_shape(const hmk_word *view, hmki_search *search);

/* The same by reading windows, which any shape allows. The shape's position is at (x, y). */
bool hmki_search_windows(const hmk_word *view, int x, int y, hmki_search *search);

HMKI_INLINE hmki_edges hmki_patch_box(const hmki_patch *patch) {
    const hmki_edges box = {patch->x + hmki_lowest_bit(patch->columns), patch->top,
                            patch->x + hmki_highest_bit(patch->columns) + 1, patch->bottom};
    return box;
}

/* Leaves of a patch what lies in an area. False if that is surely nothing. */
HMKI_INLINE bool hmki_clip(hmki_patch *patch, hmki_edges area) {
    if (patch->top < area.top) {
        if (area.top >= patch->bottom) return false;
        if (patch->rows != NULL) patch->rows += area.top - patch->top;
        patch->top = area.top;
    }
    patch->bottom = hmki_min(patch->bottom, area.bottom);
    if (patch->top >= patch->bottom) return false;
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
    const hmk_word *rows; /* as in a patch, from the box's row 0 */
    uint32_t columns;     /* as in a patch; 0 if the shape is too wide, or not stored as rows */
    int width;
    int top, bottom; /* the rows that count: all of them, or only its feet */
} hmki_mover;

HMKI_INLINE hmki_mover hmki_mover_of(const hmk_word *view) {
    hmki_mover mover = {view, NULL, 0, hmki_box_width(view), 0, hmki_box_height(view)};
    if (hmki_route(view) == HMKI_ROUTE_NARROW)
        mover.rows = hmki_payload(view) + HMKI_NARROW_ROWS;
    else if (mover.width > 32 || hmki_view_encoding(view) != HMKI_BOX)
        return mover;
    mover.columns = hmki_first_bits(mover.width);
    return mover;
}

/* hmki_patch_meets for a mover whose `columns` are 0. */
bool hmki_patch_meets_shape(const hmki_patch *patch, const hmki_mover *mover, int x, int y);

/* Whether a patch shares a pixel with the mover at (x, y). The rows go from the feet up, as most hits are
 * there. */
HMKI_INLINE bool hmki_patch_meets(const hmki_patch *patch, const hmki_mover *mover, int x, int y) {
    const int top = hmki_max(patch->top, y + mover->top);
    const int count = hmki_min(patch->bottom, y + mover->bottom) - top;
    if (count <= 0) return false;
    if (mover->columns == 0) return hmki_patch_meets_shape(patch, mover, x, y);
    const int shift = x - patch->x;
    const uint32_t columns = hmki_shift_columns(patch->columns, shift) & mover->columns;
    if (columns == 0) return false;
    if (patch->rows == NULL)
        return mover->rows == NULL || hmki_any_in_rows(mover->rows + (top - y), count, columns);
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

/* Whether the mover at (x, y) of a shape's box shares a pixel with it. */
bool hmki_mover_meets(const hmk_word *ground, const hmki_mover *mover, int x, int y);

/* How many pixels towards one side the mover at (x, y) first meets the ground or a patch of it: 0 if it does
 * where it is, and `limit` if not before that. */
int hmki_first_contact(const hmk_word *ground, const hmki_mover *mover, int x, int y, unsigned side,
                       int limit);
int hmki_first_contact_in(const hmki_patch *patch, const hmki_mover *mover, int x, int y, unsigned side,
                          int limit);

#endif
