/* Finds the patches of any shape. Tile maps have their own search, in hmk_tilemap_search.c. */
#include "hitmask_cells.h"
#include "hitmask_patches.h"
#include "hitmask_pieces.h"

enum { SEARCH_WINDOW_ROWS = 16 };

static HMKI_NOINLINE bool search_pieces(const hmk_word *view, hmki_search *search) {
    for (hmki_cursor c = hmki_pieces_in(view, search->area); hmki_next_piece(&c);
         c.area.bottom = search->area.bottom) {
        const hmki_patch patch = {c.rows, 0xFFFFFFFFu, c.x, c.y, c.y + c.count};
        if (search->take(search, &patch)) return true;
    }
    return false;
}

HMKI_INLINE bool take_slab(const void *context, hmki_slab slab) {
    hmki_search *search = *(hmki_search *const *)context;
    const hmki_patch patch = {NULL, slab.pixels, slab.x, slab.top, slab.bottom};
    return search->take(search, &patch);
}

/* Slabs come column by column, so a tall area is taken in parts, which a raised bottom can spare. */
static HMKI_NOINLINE bool search_cells(const hmk_word *view, hmki_search *search) {
    for (hmki_edges part = search->area; part.top < search->area.bottom; part.top = part.bottom) {
        part.bottom = hmki_min((part.top & -HMKI_CELL_SIDE) + 3 * HMKI_CELL_SIDE, search->area.bottom);
        if (hmki_visit_slabs(view, part, take_slab, &search)) return true;
    }
    return false;
}

static HMKI_NOINLINE bool search_box(hmki_search *search) {
    const hmki_edges area = search->area;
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

bool hmki_search_shape(const hmk_word *view, hmki_search *search) {
    if (!hmki_box_holds(view, search->area)) {
        search->area =
            hmki_common(search->area, hmki_edges_of(0, 0, hmki_box_width(view), hmki_box_height(view)));
        if (!hmki_has_area(search->area)) return false;
    }
    HMKI_ASSERT(hmki_has_area(search->area));
    if (hmki_route(view) != HMKI_ROUTE_OTHER) return search_pieces(view, search);
    if (hmki_is_plain_computed(view)) return hmki_computed_of(view)->search(hmki_owner(view), search);
    const hmki_encoding encoding = hmki_view_encoding(view);
    if (encoding == HMKI_CELLS && hmki_payload_flips(view) == 0) return search_cells(view, search);
    if (encoding == HMKI_EMPTY) return false;
    if (encoding == HMKI_BOX) return search_box(search);
    return hmki_search_windows(view, -hmki_left(view), -hmki_top(view), search);
}
