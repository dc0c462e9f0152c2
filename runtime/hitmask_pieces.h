/* The encodings that are made of pieces, bits and bands, and the cursor that visits them.
 * docs/architecture.md draws a piece. */
#ifndef HITMASK_PIECES_H
#define HITMASK_PIECES_H

#include "hitmask_internal.h"

HMKI_INLINE bool hmki_has_pieces(const hmk_word *view) {
    return view[HMKI_AT_LINK] >> HMKI_LINK_PLAIN_ROUTE_SHIFT != (HMKI_ROUTE_OTHER << 2 | HMKI_ROUTE_OTHER);
}

/* ---- One piece ---- */

/* A side of a column, as the place of its extent in a profile entry. */
enum { HMKI_RIGHTWARDS = 0, HMKI_LEFTWARDS = 2 };

/* The rows of a piece that hold a pixel in `column` or beyond it on one side, to 4 columns. If there are
 * none, it begins after it ends. Only the column's low five bits count. */
HMKI_INLINE hmk_span hmki_extent(const hmk_word *piece, int column, int side) {
    const unsigned char *bytes = (const unsigned char *)(piece + 1) + (column & 28) + side;
    const hmk_span rows = {bytes[0], bytes[1]};
    return rows;
}

/* The rows that hold any pixel. No others are stored. */
HMKI_INLINE hmk_span hmki_stored_rows(const hmk_word *piece) {
    return hmki_extent(piece, 0, HMKI_RIGHTWARDS);
}

HMKI_INLINE const hmk_word *hmki_piece_row(const hmk_word *piece, int y) {
    return piece + ((int32_t)piece[0] + y);
}

/* A band's cell counts words from itself to its piece, and is 0 where there is none. */
HMKI_INLINE const hmk_word *hmki_cell_piece(const hmk_word *cell) {
    return *cell != 0 ? cell + *cell : NULL;
}

/* `cell` is band * stripes + stripe. Bits are a single band, whose cells are the pieces themselves. */
HMKI_INLINE const hmk_word *hmki_piece(const hmk_word *payload, bool banded, int cell) {
    return banded ? hmki_cell_piece(payload + cell) : payload + HMKI_PIECE_WORDS * cell;
}

/* ---- The cursor ----
 *
 *     for (hmki_cursor c = hmki_pieces_in(view, area); hmki_next_piece(&c);) ...
 *
 * visits, in reading order, each piece whose profile allows a pixel in the area. Everything counts from the
 * box as it is stored, so mirror the area by hmki_payload_flips first. */
typedef struct {
    /* What is visited: `count` rows from row y, whose bit 0 is column x. */
    const hmk_word *rows;
    int x, y, count;

    const hmk_word *payload;
    hmki_edges area;
    bool banded;
    int stripes, band;
} hmki_cursor;

HMKI_INLINE hmki_cursor hmki_pieces_in(const hmk_word *view, hmki_edges area) {
    HMKI_ASSERT(hmki_has_pieces(view) && hmki_has_area(area) && hmki_box_holds(view, area));
    hmki_cursor c;
    c.payload = hmki_payload(view);
    c.area = area;
    c.banded = hmki_encoding_of(c.payload) == HMKI_BANDS;
    c.stripes = hmki_stripes(hmki_box_width(view));
    c.band = c.banded ? area.top >> HMKI_BAND_SHIFT : 0;
    c.x = (area.left & ~31) - 32;
    return c;
}

HMKI_INLINE bool hmki_next_piece(hmki_cursor *c) {
    for (;;) {
        c->x += 32;
        if (c->x >= c->area.right) { /* bands overlap by half, so every other one is enough */
            c->band += HMKI_BAND_HEIGHT >> HMKI_BAND_SHIFT;
            if (!c->banded || c->band << HMKI_BAND_SHIFT >= c->area.bottom) return false;
            c->x = c->area.left & ~31;
        }
        const hmk_word *piece = hmki_piece(c->payload, c->banded, c->band * c->stripes + (c->x >> 5));
        if (piece == NULL) continue;
        const hmk_span extent = c->x + 32 <= c->area.right
                                    ? hmki_extent(piece, hmki_max(c->area.left, c->x), HMKI_RIGHTWARDS)
                                    : hmki_extent(piece, c->area.right - 1, HMKI_LEFTWARDS);
        const int band_top = c->band << HMKI_BAND_SHIFT;
        c->y = hmki_max(band_top + extent.begin, c->area.top);
        c->count = hmki_min(band_top + extent.end, c->area.bottom) - c->y;
        if (c->count <= 0) continue;
        c->rows = hmki_piece_row(piece, c->y - band_top);
        return true;
    }
}

/* The visited rows' bits that lie in the area. */
HMKI_INLINE uint32_t hmki_cursor_columns(const hmki_cursor *c) {
    return hmki_bit_range(c->area.left - c->x, c->area.right - c->x);
}

/* ---- Two pieces ---- */

/* `count` rows of two pieces, at least one. b, as it is seen after `flips`, lies `shift` columns to the right
 * of a: up to 32, and down to -32 only where there are flips. */
typedef struct {
    const hmk_word *a, *b;
    int count, shift;
    unsigned flips;
} hmki_run;

#endif
