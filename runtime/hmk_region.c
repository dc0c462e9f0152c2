/* A shape against a point, a rectangle or a circle. */
#include "hitmask_pieces.h"

/* Columns [left, right) of some rows; either end may lie outside them. */
static HMKI_NOINLINE bool any_in_rows(const hmk_word *rows, int count, int left, int right) {
    const uint32_t columns = hmki_bit_range(left, right);
    for (; count > 0; --count)
        if (*rows++ & columns) return true;
    return false;
}

/* The rectangle counts from the view's box, and may leave it. */
HMKI_INLINE bool any_in_pieces(const hmk_word *view, int left, int top, int right, int bottom) {
    const int width = hmki_box_width(view);
    const int height = hmki_box_height(view);
    hmki_edges area = {hmki_max(left, 0), hmki_max(top, 0), hmki_min(right, width), hmki_min(bottom, height)};
    if (!hmki_has_area(area)) return false;
    if (hmki_route(view) == HMKI_ROUTE_OTHER)
        area = hmki_mirror(area, hmki_payload_flips(view), width, height);
    for (hmki_cursor c = hmki_pieces_in(view, area); hmki_next_piece(&c);)
        if (any_in_rows(c.rows, c.count, area.left - c.x, area.right - c.x)) return true;
    return false;
}

static HMKI_NOINLINE bool any_in_windows(const hmk_word *view, int left, int top, int right, int bottom) {
    const hmki_edges asked = {left, top, right, bottom};
    const hmki_edges area = hmki_common(asked, hmki_box_at(view, 0, 0));
    const hmki_encoding encoding = hmki_view_encoding(view);
    if (encoding <= HMKI_BOX) return encoding == HMKI_BOX && hmki_has_area(area);
    uint32_t rows[32];
    for (int y = area.top; y < area.bottom; y += 32) {
        const int count = hmki_min(area.bottom - y, 32);
        for (int x = area.left; x < area.right; x += 32) {
            hmki_read(view, x, y, count, rows);
            if (any_in_rows(rows, count, 0, area.right - x)) return true;
        }
    }
    return false;
}

bool hmki_any_pixel(const hmk_word *view, int left, int top, int right, int bottom) {
    if (!hmki_has_pieces(view)) return any_in_windows(view, left, top, right, bottom);
    const int x = hmki_left(view);
    const int y = hmki_top(view);
    return any_in_pieces(view, left - x, top - y, right - x, bottom - y);
}

bool hmki_mover_touches(hmk_shape ground, hmk_shape mover, int x, int y) {
    if (hmki_view_encoding(mover.view) != HMKI_BOX) return hmk_overlap_offset(ground, mover, x, y);
    const hmki_edges box = hmki_box_at(mover.view, x, y);
    return hmki_any_pixel(ground.view, box.left, box.top, box.right, box.bottom);
}

bool hmk_overlap_point(hmk_shape s, int x, int y, int px, int py) {
    const hmk_word *view = s.view;
    const int column = px - x - hmki_left(view);
    int row = py - y - hmki_top(view);
    if ((unsigned)column > (unsigned)hmki_last_column(view) || (unsigned)row > (unsigned)hmki_last_row(view))
        return false;
    if (hmki_route(view) == HMKI_ROUTE_OTHER)
        return hmki_any_pixel(view, px - x, py - y, px - x + 1, py - y + 1);

    const bool banded = hmki_route(view) == HMKI_ROUTE_BANDS;
    const int band = banded ? row >> HMKI_BAND_SHIFT : 0;
    const hmk_word *piece =
        hmki_piece(hmki_payload(view), banded, band * hmki_stripes(hmki_box_width(view)) + (column >> 5));
    if (piece == NULL) return false;
    const hmk_span stored = hmki_stored_rows(piece);
    row -= band << HMKI_BAND_SHIFT;
    return row >= stored.begin && row < stored.end && (*hmki_piece_row(piece, row) >> (column & 31) & 1);
}

bool hmk_overlap_rect(hmk_shape s, int x, int y, int rx, int ry, int rw, int rh) {
    return hmki_any_pixel(s.view, rx - x, ry - y, rx - x + rw, ry - y + rh);
}

bool hmk_overlap_circle(hmk_shape s, int x, int y, int cx, int cy, int r) {
    if (r < 0) return false;
    cx -= x;
    cy -= y;
    const hmki_edges around = {cx - r, cy - r, cx + r + 1, cy + r + 1};
    const hmki_edges area = hmki_common(around, hmki_box_at(s.view, 0, 0));
    uint32_t rows[32];
    for (int top = area.top; top < area.bottom; top += 32) {
        const int count = hmki_min(area.bottom - top, 32);
        for (int left = area.left; left < area.right; left += 32) {
            hmki_read(s.view, left, top, count, rows);
            for (int i = 0; i < count; ++i) {
                if (rows[i] != 0 && hmki_square(hmki_nearest_bit(rows[i], cx - left) - (cx - left)) <=
                                        hmki_square(r) - hmki_square(top + i - cy))
                    return true;
            }
        }
    }
    return false;
}
