/* Finds the patches of any shape. Tile maps have their own search, in hmk_tilemap_search.c. */
#include "hitmask_cells.h"
#include "hitmask_patches.h"
#include "hitmask_pieces.h"

enum { SEARCH_WINDOW_ROWS = 12 };

HMKI_INLINE bool patches_of_pieces(const hmk_word *view, hmki_search *search, bool banded) {
    const hmki_edges area = hmki_within_box(view, search->area);
    if (!hmki_has_area(area)) return false;
    hmki_patch patch;
    patch.columns = 0xFFFFFFFFu;
    for (hmki_cursor c = hmki_start_cursor(view, area, banded); hmki_next_piece(&c);) {
        patch.rows = c.rows;
        patch.x = c.x;
        patch.top = c.y;
        patch.bottom = c.y + c.count;
        if (search->take(search, &patch)) return true;
        if (banded) c.area.bottom = hmki_min(c.area.bottom, search->area.bottom);
    }
    return false;
}

bool hmki_search_bands(const hmk_word *view, hmki_search *search) {
    return patches_of_pieces(view, search, true);
}

bool hmki_search_bits(const hmk_word *view, hmki_search *search) {
    return patches_of_pieces(view, search, false);
}

HMKI_INLINE bool take_slab(const void *context, hmki_slab slab) {
    hmki_search *search = *(hmki_search *const *)context;
    const hmki_patch patch = {NULL, slab.pixels, slab.x, slab.top, slab.bottom};
    return search->take(search, &patch);
}

/* Slabs come column by column, so a tall area is taken in parts, which a raised bottom can spare. */
static HMKI_NOINLINE bool patches_of_cells(const hmk_word *view, hmki_search *search) {
    const hmki_edges area = hmki_within_box(view, search->area);
    if (!hmki_has_area(area)) return false;
    for (hmki_edges part = area; part.top < hmki_min(area.bottom, search->area.bottom);
         part.top = part.bottom) {
        part.bottom = hmki_min((part.top & -HMKI_CELL_SIDE) + 3 * HMKI_CELL_SIDE, area.bottom);
        if (hmki_visit_slabs(view, part, take_slab, &search)) return true;
    }
    return false;
}

static HMKI_NOINLINE bool patches_of_box(const hmk_word *view, hmki_search *search) {
    const hmki_edges area = hmki_within_box(view, search->area);
    if (!hmki_has_area(area)) return false;
    for (int x = area.left; x < area.right; x += 32) {
        const hmki_patch patch = {NULL, hmki_bit_range(0, area.right - x), x, area.top, area.bottom};
        if (search->take(search, &patch)) return true;
    }
    return false;
}

bool hmki_search_windows(const hmk_word *view, int x, int y, hmki_search *search) {
    const hmki_edges area = hmki_common(search->area, hmki_box_at(view, x, y));
    uint32_t rows[SEARCH_WINDOW_ROWS];
    hmki_patch patch = {rows, 0xFFFFFFFFu, 0, area.top, 0};
    for (; patch.top < hmki_min(area.bottom, search->area.bottom); patch.top = patch.bottom) {
        patch.bottom = hmki_min(patch.top + SEARCH_WINDOW_ROWS, area.bottom);
        for (patch.x = area.left; patch.x < area.right; patch.x += 32) {
            hmki_read(view, patch.x - x, patch.top - y, patch.bottom - patch.top, rows);
            if (search->take(search, &patch)) return true;
        }
    }
    return false;
}

bool hmki_search_other(const hmk_word *view, hmki_search *search) {
    const hmki_encoding encoding = hmki_view_encoding(view);
    if (encoding == HMKI_EMPTY) return false;
    if (encoding == HMKI_BOX) return patches_of_box(view, search);
    if (encoding == HMKI_CELLS && hmki_payload_flips(view) == 0) return patches_of_cells(view, search);
    return hmki_search_windows(view, -hmki_left(view), -hmki_top(view), search);
}
