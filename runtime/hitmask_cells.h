/* The encoding `cells`: a grid of 32x32 squares, each cut into slabs of equal rows. */
#ifndef HITMASK_CELLS_H
#define HITMASK_CELLS_H

#include "hitmask_internal.h"

/* Rows [top, bottom) all hold these pixels, of which bit 0 is column x. */
typedef struct {
    uint32_t pixels;
    int x, top, bottom;
} hmki_slab;

/* It returns true to end the search. */
typedef bool (*hmki_slab_visitor)(const void *context, hmki_slab slab);

/* The grid's entry for a pixel of the box as it is stored. */
HMKI_INLINE const hmki_half *hmki_grid_entry(const hmk_word *payload, int stripes, int x, int y) {
    return (const hmki_half *)payload + (y >> 5) * stripes + (x >> 5);
}

HMKI_INLINE const hmki_half *hmki_slab_with_row(const hmk_word *cell, int row) {
    const hmki_half *slab = (const hmki_half *)cell;
    while (*slab < row << HMKI_SLAB_ROW_SHIFT)
        ++slab;
    return slab;
}

/* Whether that pixel is solid. */
HMKI_INLINE bool hmki_cells_hold(const hmk_word *view, int x, int y) {
    const unsigned start = *hmki_grid_entry(hmki_payload(view), hmki_stripes(hmki_box_width(view)), x, y);
    if (start == 0) return false;
    const hmk_word *cell = hmki_payload(view) + start;
    return *(cell - hmki_slab_distance(*hmki_slab_with_row(cell, y & 31))) >> (x & 31) & 1;
}

/* Visits the slabs of one cell, whose corner is (x, y). Only `columns` and `rows` of it count. */
HMKI_INLINE bool hmki_visit_cell(const hmk_word *cell, int x, int y, uint32_t columns, hmk_span rows,
                                 hmki_slab_visitor visit, const void *context) {
    const hmki_half *next = hmki_slab_with_row(cell, rows.begin);
    do {
        const unsigned entry = *next++;
        const int bottom = hmki_slab_bottom(entry);
        const hmki_slab slab = {*(cell - hmki_slab_distance(entry)) & columns, x, y + rows.begin,
                                y + hmki_min(bottom, rows.end)};
        if (slab.pixels != 0 && visit(context, slab)) return true;
        rows.begin = bottom;
    } while (rows.begin < rows.end);
    return false;
}

/* Visits what each slab has in an area, which lies in the box as it is stored. It is inline so that the
 * visitor is too. */
HMKI_INLINE bool hmki_visit_slabs(const hmk_word *view, hmki_edges area, hmki_slab_visitor visit,
                                  const void *context) {
    HMKI_ASSERT(hmki_has_area(area) && hmki_box_holds(view, area));
    const hmk_word *payload = hmki_payload(view);
    const int stripes = hmki_stripes(hmki_box_width(view));
    const hmki_half *first = hmki_grid_entry(payload, stripes, area.left, area.top);
    uint32_t columns = 0xFFFFFFFFu << (area.left & 31);
    /* `right` and `bottom` are the area's, counted from the cell's corner. */
    int right = area.right - (area.left & ~31);
    do {
        if (right < HMKI_CELL_SIDE) columns &= ~(0xFFFFFFFFu << right);
        const hmki_half *entry = first++;
        int top = area.top & 31;
        int bottom = area.bottom - (area.top & ~31);
        do {
            const hmk_span rows = {top, hmki_min(bottom, HMKI_CELL_SIDE)};
            if (*entry != 0 && hmki_visit_cell(payload + *entry, area.right - right, area.bottom - bottom,
                                               columns, rows, visit, context))
                return true;
            entry += stripes;
            top = 0;
        } while ((bottom -= HMKI_CELL_SIDE) > 0);
        columns = 0xFFFFFFFFu;
    } while ((right -= HMKI_CELL_SIDE) > 0);
    return false;
}

#endif
