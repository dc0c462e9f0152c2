/* A shape against a point, a rectangle or a circle. */
#include "hitmask_internal.h"

enum { REGION_ROWS = 8 }; /* few, because this window sits on top of hmk_overlap's stack */

/* `area` counts from the unflipped box, and lies inside it. */
static bool any_in_pieces(const hmk_word *body, int width, hmki_edges area) {
    const bool tiled = hmki_encoding_of(body) == HMKI_TILES;
    int band = tiled ? area.top >> HMKI_BAND_SHIFT : 0;
    do {
        const int band_top = band << HMKI_BAND_SHIFT;
        for (int x = area.left; x < area.right; x = (x | 31) + 1) {
            const hmk_word *piece = hmki_piece(body, tiled, band * hmki_stripes(width) + (x >> 5));
            if (piece == NULL) continue;
            const int last = hmki_min(area.right - 1, x | 31) & 31;
            const unsigned char *extent = last == 31 ? hmki_extent(piece, x, HMKI_RIGHTWARDS)
                                                     : hmki_extent(piece, last, HMKI_LEFTWARDS);
            const uint32_t columns = (0xFFFFFFFFu >> (31 - last)) & (0xFFFFFFFFu << (x & 31));
            const int bottom = hmki_min(extent[1], area.bottom - band_top);
            for (int y = hmki_max(extent[0], area.top - band_top); y < bottom; ++y)
                if (*hmki_piece_row(piece, y) & columns) return true;
        }
        band += HMKI_TILE_HEIGHT >> HMKI_BAND_SHIFT;
    } while (tiled && band << HMKI_BAND_SHIFT < area.bottom);
    return false;
}

static bool any_in_rects(const hmk_word *body, bool big, hmki_edges area) {
    for (int i = 0; i < (int)body[0]; ++i) {
        const hmki_edges rect = hmki_stored_rect(body, i, big);
        if (rect.top >= area.bottom) break;
        if (rect.bottom > area.top && rect.left < area.right && rect.right > area.left) return true;
    }
    return false;
}

static HMKI_NOINLINE bool any_in_windows(const hmk_word *view, const hmki_edges *area) {
    uint32_t rows[REGION_ROWS];
    for (int y = area->top; y < area->bottom; y += REGION_ROWS) {
        for (int x = area->left; x < area->right; x += 32) {
            int count = hmki_min(area->bottom - y, REGION_ROWS);
            hmki_read(view, x, y, count, rows);
            while (count-- > 0)
                if (rows[count] << hmki_max(x + 32 - area->right, 0)) return true;
        }
    }
    return false;
}

bool hmki_any_pixel(const hmk_word *view, int left, int top, int right, int bottom) {
    const hmki_edges box = hmki_box_at(view, 0, 0);
    const hmki_edges asked = {left, top, right, bottom};
    const hmki_edges area = hmki_common(asked, box);
    if (!hmki_has_area(area)) return false;

    const hmk_word *body = hmki_body(view);
    const hmki_encoding encoding = hmki_encoding_of(body);
    if (encoding <= HMKI_BOX) return encoding == HMKI_BOX;
    if (encoding < HMKI_RECTS || encoding > HMKI_TILES) {
        const hmki_edges copy = area; /* only this branch pays for an address */
        return any_in_windows(view, &copy);
    }
    const int width = box.right - box.left;
    const int height = box.bottom - box.top;
    const hmki_edges in_box = {area.left - box.left, area.top - box.top, area.right - box.left,
                               area.bottom - box.top};
    const hmki_edges stored = hmki_mirror(in_box, hmki_payload_flips(view), width, height);
    return encoding == HMKI_RECTS ? any_in_rects(body, hmki_is_big(width, height), stored)
                                  : any_in_pieces(body, width, stored);
}

bool hmk_overlap_point(hmk_shape s, int x, int y, int px, int py) {
    const hmk_word *view = s.view;
    const int column = px - x - hmki_signed16(view[0]);
    int row = py - y - hmki_signed16(view[1]);
    if ((uint32_t)column > view[0] >> 17 || (uint32_t)row > view[1] >> 17) return false;
    if (hmki_route(view) == HMKI_ROUTE_OTHER)
        return hmki_any_pixel(view, px - x, py - y, px - x + 1, py - y + 1);

    const bool tiled = hmki_route(view) == HMKI_ROUTE_TILES;
    const int band = tiled ? row >> HMKI_BAND_SHIFT : 0;
    const hmk_word *piece =
        hmki_piece(hmki_body(view), tiled, band * hmki_stripes(hmki_length(view[0])) + (column >> 5));
    if (piece == NULL) return false;
    const unsigned char *extent = hmki_extent(piece, 0, HMKI_RIGHTWARDS);
    row -= band << HMKI_BAND_SHIFT;
    return row >= extent[0] && row < extent[1] && (*hmki_piece_row(piece, row) >> (column & 31) & 1);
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
            if (!hmk_circle_overlap_rect(cx, cy, r, left, top, 32, count)) continue;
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
