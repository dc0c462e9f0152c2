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

/* One cell, whose corner is (x, y). Its slabs' bottoms follow `cell` as bytes, and their pixels go back from
 * it as words. */
HMKI_INLINE bool hmki_visit_cell(const hmk_word *cell, int x, int y, uint32_t columns, hmk_span rows,
                                 hmki_slab_visitor visit, const void *context) {
    const unsigned char *bottoms = (const unsigned char *)cell;
    const int limit = hmki_min(rows.end - y, HMKI_CELL_SIDE);
    int top = hmki_max(rows.begin - y, 0);
    for (; *bottoms <= top; ++bottoms)
        --cell;
    do {
        const int bottom = *bottoms++;
        const hmki_slab slab = {*--cell & columns, x, y + top, y + hmki_min(bottom, limit)};
        if (slab.pixels != 0 && visit(context, slab)) return true;
        top = bottom;
    } while (top < limit);
    return false;
}

/* Visits what each slab has in an area, which lies in the box as it is stored. It is inline so that the
 * visitor is too. */
HMKI_INLINE bool hmki_visit_slabs(const hmk_word *view, hmki_edges area, hmki_slab_visitor visit,
                                  const void *context) {
    HMKI_ASSERT(hmki_has_area(area) && hmki_box_holds(view, area));
    const hmk_word *payload = hmki_payload(view);
    const int stripes = hmki_stripes(hmki_box_width(view));
    const hmk_span rows = {area.top, area.bottom};
    const hmki_half *first = (const hmki_half *)payload + (area.top >> 5) * stripes + (area.left >> 5);
    uint32_t columns = 0xFFFFFFFFu << (area.left & 31);
    int x = area.left & ~31;
    do {
        if (area.right - x < 32) columns &= ~(0xFFFFFFFFu << (area.right - x));
        const hmki_half *entry = first++;
        int y = area.top & ~31;
        do {
            if (*entry != 0 && hmki_visit_cell(payload + *entry, x, y, columns, rows, visit, context))
                return true;
            entry += stripes;
            y += HMKI_CELL_SIDE;
        } while (y < area.bottom);
        columns = 0xFFFFFFFFu;
        x += HMKI_CELL_SIDE;
    } while (x < area.right);
    return false;
}

#endif
