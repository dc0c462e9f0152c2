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

    hmki_edges area;
    bool banded;
    int next_x, band_top;
    const hmk_word *next_cell, *first_cell; /* the first one in the area, of this band */
    int stripes;
} hmki_cursor;

/* hmki_pieces_in, for a caller that knows the encoding. */
HMKI_INLINE hmki_cursor hmki_start_cursor(const hmk_word *view, hmki_edges area, bool banded) {
    HMKI_ASSERT(hmki_view_encoding(view) == (banded ? HMKI_BANDS : HMKI_BITS));
    HMKI_ASSERT(hmki_has_area(area) && hmki_box_holds(view, area));
    hmki_cursor c;
    c.area = area;
    c.banded = banded;
    c.stripes = (hmki_last_column(view) >> 5) + 1;
    c.next_x = area.left;
    const int band = banded ? area.top >> HMKI_BAND_SHIFT : 0;
    c.band_top = band << HMKI_BAND_SHIFT;
    c.first_cell = hmki_payload(view) +
                   (banded ? band * c.stripes + (area.left >> 5) : HMKI_PIECE_WORDS * (area.left >> 5));
    c.next_cell = c.first_cell;
    return c;
}

HMKI_INLINE hmki_cursor hmki_pieces_in(const hmk_word *view, hmki_edges area) {
    return hmki_start_cursor(view, area, hmki_view_encoding(view) == HMKI_BANDS);
}

HMKI_INLINE bool hmki_next_piece(hmki_cursor *c) {
    for (;;) {
        if (c->next_x >= c->area.right) { /* bands overlap by half, so every other one is enough */
            c->band_top += HMKI_BAND_HEIGHT;
            if (!c->banded || c->band_top >= c->area.bottom) return false;
            c->next_x = c->area.left;
            c->next_cell = c->first_cell += (HMKI_BAND_HEIGHT >> HMKI_BAND_SHIFT) * c->stripes;
        }
        const int column = c->next_x;
        const hmk_word *cell = c->next_cell;
        c->next_x = (column | 31) + 1;
        c->next_cell += c->banded ? 1 : HMKI_PIECE_WORDS;
        if (c->banded && *cell == 0) continue;

        const hmk_word *piece = c->banded ? cell + *cell : cell;
        const hmk_span extent = c->next_x <= c->area.right
                                    ? hmki_extent(piece, column, HMKI_RIGHTWARDS)
                                    : hmki_extent(piece, c->area.right - 1, HMKI_LEFTWARDS);
        c->y = hmki_max(c->band_top + extent.begin, c->area.top);
        c->count = hmki_min(c->band_top + extent.end, c->area.bottom) - c->y;
        if (c->count <= 0) continue;
        c->x = c->next_x - 32;
        c->rows = hmki_piece_row(piece, c->y - c->band_top);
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
