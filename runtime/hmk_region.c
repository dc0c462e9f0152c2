/* A shape against a point, a rectangle or a circle. */
#include "hitmask_cells.h"
#include "hitmask_lists.h"
#include "hitmask_patches.h"
#include "hitmask_pieces.h"

/* ---- Rectangles ---- */

HMKI_INLINE bool any_in_pieces(const hmk_word *view, hmki_edges area, bool banded) {
    for (hmki_cursor c = hmki_start_cursor(view, area, banded); hmki_next_piece(&c);)
        if (hmki_any_in_rows(c.rows, c.count, hmki_cursor_columns(&c))) return true;
    return false;
}

static bool take_any(hmki_search *search, const hmki_patch *whole) {
    hmki_patch patch = *whole;
    return hmki_clip(&patch, search->area) && hmki_trim_top(&patch);
}

/* Any shape that is stored. Mirrored pieces are read as they are, in a mirrored rectangle. */
static HMKI_NOINLINE bool any_in_payload(const hmk_word *view, int left, int top, int right, int bottom) {
    const hmki_edges asked = {left - hmki_left(view), top - hmki_top(view), right - hmki_left(view),
                              bottom - hmki_top(view)};
    hmki_edges area = hmki_within_box(view, asked);
    if (!hmki_has_area(area)) return false;
    if (hmki_route(view) == HMKI_ROUTE_OTHER) {
        const hmki_encoding encoding = hmki_view_encoding(view);
        if (encoding <= HMKI_BOX) return encoding == HMKI_BOX;
        if (encoding == HMKI_COMPUTED) {
            hmki_search search = {area, take_any};
            return hmki_search_other(view, &search);
        }
        if (!hmki_has_pieces(view)) return hmki_any_in_list(view, left, top, right, bottom);
        area = hmki_mirror(area, hmki_payload_flips(view), hmki_box_width(view), hmki_box_height(view));
    }
    return hmki_view_encoding(view) == HMKI_BANDS ? any_in_pieces(view, area, true)
                                                  : any_in_pieces(view, area, false);
}

HMKI_INLINE bool any_pixel(const hmk_word *view, int left, int top, int right, int bottom) {
    const hmki_computed *computed = hmki_plain_computed(view);
    if (computed == NULL) return any_in_payload(view, left, top, right, bottom);
    hmki_search search = {{left, top, right, bottom}, take_any};
    return computed->search(view, &search);
}

bool hmki_any_pixel(const hmk_word *view, int left, int top, int right, int bottom) {
    return any_pixel(view, left, top, right, bottom);
}

bool hmk_overlap_rect(hmk_shape s, int x, int y, int rx, int ry, int rw, int rh) {
    return any_pixel(s.view, rx - x, ry - y, rx - x + rw, ry - y + rh);
}

/* ---- Points ---- */

HMKI_NOINLINE bool hmki_holds_pixel(const hmk_word *view, int x, int y) {
    const int column = x - hmki_left(view);
    const int row = y - hmki_top(view);
    if (!hmki_box_holds_pixel(view, column, row)) return false;
    if (hmki_view_encoding(view) == HMKI_CELLS && hmki_payload_flips(view) == 0)
        return hmki_cells_hold(view, column, row);
    return hmki_any_pixel(view, x, y, x + 1, y + 1);
}

bool hmk_overlap_point(hmk_shape s, int x, int y, int px, int py) {
    const hmk_word *view = s.view;
    px -= x;
    py -= y;
    if (hmki_route(view) == HMKI_ROUTE_OTHER) {
        const hmki_computed *computed = hmki_plain_computed(view);
        return computed != NULL ? computed->holds(view, px, py) : hmki_holds_pixel(view, px, py);
    }
    const int column = px - hmki_left(view);
    int row = py - hmki_top(view);
    if (!hmki_box_holds_pixel(view, column, row)) return false;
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
static bool take_circle(hmki_search *search, const hmki_patch *whole) {
    const circle_search *circle = (const circle_search *)search;
    hmki_patch patch = *whole;
    if (!hmki_clip(&patch, search->area)) return false;
    const int column = hmki_min(hmki_max(circle->x - patch.x, 0), 31);
    const int beyond = hmki_abs(circle->x - patch.x - column);
    const int middle = hmki_min(hmki_max(circle->y, patch.top), patch.bottom - 1);
    if (patch.rows == NULL)
        return row_in_circle(patch.columns, column, beyond, middle - circle->y, circle->radius);

    const hmk_word *rows = patch.rows;
    const int centre = circle->y - patch.top;
    const int nearest = middle - patch.top;
    uint32_t untried = patch.columns;
    for (int y = nearest; y < patch.bottom - patch.top; ++y) {
        if ((rows[y] & untried) == 0) continue;
        if (row_in_circle(rows[y] & untried, column, beyond, y - centre, circle->radius)) return true;
        untried &= ~rows[y];
    }
    untried = patch.columns & ~rows[nearest];
    for (int y = nearest - 1; y >= 0; --y) {
        if ((rows[y] & untried) == 0) continue;
        if (row_in_circle(rows[y] & untried, column, beyond, y - centre, circle->radius)) return true;
        untried &= ~rows[y];
    }
    return false;
}

bool hmk_overlap_circle(hmk_shape s, int x, int y, int cx, int cy, int r) {
    cx -= x + hmki_left(s.view);
    cy -= y + hmki_top(s.view);
    circle_search circle = {{{cx - r, cy - r, cx + r + 1, cy + r + 1}, take_circle}, cx, cy, r};
    return hmki_search_shape(s.view, &circle.search);
}
