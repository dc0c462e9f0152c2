/* A shape against a point, a rectangle or a circle. */
#include "hitmask_lists.h"
#include "hitmask_patches.h"
#include "hitmask_pieces.h"

/* ---- Rectangles ---- */

/* The rectangle counts from the view's box, and may leave it. */
HMKI_INLINE bool any_in_pieces(const hmk_word *view, hmki_edges area) {
    const int width = hmki_box_width(view);
    const int height = hmki_box_height(view);
    area = hmki_common(area, hmki_edges_of(0, 0, width, height));
    if (!hmki_has_area(area)) return false;
    if (hmki_route(view) == HMKI_ROUTE_OTHER)
        area = hmki_mirror(area, hmki_payload_flips(view), width, height);
    for (hmki_cursor c = hmki_pieces_in(view, area); hmki_next_piece(&c);)
        if (hmki_any_in_rows(c.rows, c.count, hmki_cursor_columns(&c))) return true;
    return false;
}

static bool take_any(hmki_search *search, const hmki_patch *whole) {
    hmki_patch patch = *whole;
    return hmki_clip(&patch, search->area) && hmki_trim_top(&patch);
}

static HMKI_NOINLINE bool any_in_stored_pieces(const hmk_word *view, int left, int top, int right,
                                               int bottom) {
    const hmki_edges area = {left, top, right, bottom};
    return any_in_pieces(view, area);
}

HMKI_INLINE bool any_pixel(const hmk_word *view, int left, int top, int right, int bottom) {
    const int x = hmki_left(view);
    const int y = hmki_top(view);
    if (hmki_has_pieces(view)) return any_in_stored_pieces(view, left - x, top - y, right - x, bottom - y);
    const hmki_encoding encoding = hmki_view_encoding(view);
    if (encoding > HMKI_BOX && encoding != HMKI_COMPUTED)
        return hmki_any_in_list(view, left, top, right, bottom);
    hmki_search search = {{left - x, top - y, right - x, bottom - y}, take_any};
    return hmki_has_area(search.area) && hmki_search_shape(view, &search);
}

bool hmki_any_pixel(const hmk_word *view, int left, int top, int right, int bottom) {
    return any_pixel(view, left, top, right, bottom);
}

bool hmk_overlap_rect(hmk_shape s, int x, int y, int rx, int ry, int rw, int rh) {
    return any_pixel(s.view, rx - x, ry - y, rx - x + rw, ry - y + rh);
}

bool hmki_mover_touches(hmk_shape ground, hmk_shape mover, int x, int y) {
    return hmk_overlap_offset(ground, mover, x, y);
}

/* ---- Points ---- */

static HMKI_NOINLINE bool holds_by_rectangle(const hmk_word *view, int column, int row) {
    const int x = hmki_left(view) + column;
    const int y = hmki_top(view) + row;
    return hmki_any_pixel(view, x, y, x + 1, y + 1);
}

bool hmk_overlap_point(hmk_shape s, int x, int y, int px, int py) {
    const hmk_word *view = s.view;
    const int column = px - x - hmki_left(view);
    int row = py - y - hmki_top(view);
    if ((unsigned)column > (unsigned)hmki_last_column(view) || (unsigned)row > (unsigned)hmki_last_row(view))
        return false;
    if (hmki_route(view) == HMKI_ROUTE_OTHER) {
        if (hmki_is_plain_computed(view)) return hmki_computed_of(view)->holds(hmki_owner(view), column, row);
        return holds_by_rectangle(view, column, row);
    }

    const bool banded = hmki_route(view) == HMKI_ROUTE_BANDS;
    const int band = banded ? row >> HMKI_BAND_SHIFT : 0;
    const hmk_word *piece =
        hmki_piece(hmki_payload(view), banded, band * hmki_stripes(hmki_box_width(view)) + (column >> 5));
    if (piece == NULL) return false;
    const hmk_span stored = hmki_stored_rows(piece);
    row -= band << HMKI_BAND_SHIFT;
    return row >= stored.begin && row < stored.end && (*hmki_piece_row(piece, row) >> (column & 31) & 1);
}

/* ---- Circles ---- */

enum { CIRCLE_SHORT_RADIUS = 1 << 15 }; /* below it, squared distances fit in a word */

typedef struct {
    hmki_search search;
    int x, y, radius;
} circle_search;

/* Whether the pixel of a row that is nearest to `column` lies in the circle. The centre is `beyond` further
 * from that column, on the side that has no pixels, and dy from the row. */
HMKI_INLINE bool row_in_circle(uint32_t row, int column, int beyond, int dy, int radius) {
    const uint32_t leftwards = row << (31 - column);
    const uint32_t rightwards = row >> column;
    int dx = leftwards != 0 ? 31 - hmki_highest_bit(leftwards) : 32;
    if (rightwards != 0) dx = hmki_min(dx, hmki_lowest_bit(rightwards));
    dx += beyond;
    if (radius >= CIRCLE_SHORT_RADIUS) return hmk_circle_overlap_point(0, 0, radius, dx, dy);
    return (uint32_t)(dx * dx) + (uint32_t)(dy * dy) <= (uint32_t)(radius * radius);
}

/* Rows are tried from the centre outwards, so one matters only for the columns that no nearer row has. */
static bool take_circle(hmki_search *search, const hmki_patch *patch) {
    const circle_search *circle = (const circle_search *)search;
    const int column = hmki_min(hmki_max(circle->x - patch->x, 0), 31);
    const int beyond = hmki_abs(circle->x - patch->x - column);
    const int middle = hmki_min(hmki_max(circle->y, patch->top), patch->bottom - 1);
    if (patch->rows == NULL)
        return row_in_circle(patch->columns, column, beyond, middle - circle->y, circle->radius);

    const uint32_t within =
        patch->columns & hmki_bit_range(search->area.left - patch->x, search->area.right - patch->x);
    const hmk_word *rows = patch->rows - patch->top;
    uint32_t untried = within;
    for (int y = middle; y < patch->bottom; ++y) {
        if ((rows[y] & untried) == 0) continue;
        if (row_in_circle(rows[y] & untried, column, beyond, y - circle->y, circle->radius)) return true;
        untried &= ~rows[y];
    }
    untried = within & ~rows[middle];
    for (int y = middle - 1; y >= patch->top; --y) {
        if ((rows[y] & untried) == 0) continue;
        if (row_in_circle(rows[y] & untried, column, beyond, y - circle->y, circle->radius)) return true;
        untried &= ~rows[y];
    }
    return false;
}

bool hmk_overlap_circle(hmk_shape s, int x, int y, int cx, int cy, int r) {
    cx -= x + hmki_left(s.view);
    cy -= y + hmki_top(s.view);
    circle_search circle = {{{cx - r, cy - r, cx + r + 1, cy + r + 1}, take_circle}, cx, cy, r};
    return r >= 0 && hmki_search_shape(s.view, &circle.search);
}
