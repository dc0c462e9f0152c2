/* An unflipped bits or bands shape, a, against a bits shape, b, whose box is (dx, dy) from a's.
 *
 * Each piece of b lies on the right end of one piece of a and on the left end of the next. The profiles tell
 * which rows of those ends could hold a shared pixel: often none. */
#ifndef HITMASK_WALK_H
#define HITMASK_WALK_H

#include "hitmask_scan.h"

typedef enum { HMKI_ANY_PIXEL, HMKI_AREA } hmki_question;

/* The rows of a's piece that lie in both extents. `b_rows` count from b's top, or with HMK_FLIP_Y go up from
 * its bottom; that edge is at a's row y. */
HMKI_INLINE hmk_span hmki_common_rows(hmk_span a_rows, hmk_span b_rows, int y, unsigned flips) {
    const hmk_span rows = {hmki_max(a_rows.begin, flips & HMK_FLIP_Y ? y - b_rows.end : y + b_rows.begin),
                           hmki_min(a_rows.end, flips & HMK_FLIP_Y ? y - b_rows.begin : y + b_rows.end)};
    return rows;
}

/* b's piece lies `shift` columns to the right of a's, or 32 - shift to the left of it. */
HMKI_INLINE int hmki_scan(const hmk_word *a, const hmk_word *b, hmk_span rows, int shift, bool a_is_left,
                          int y, unsigned flips, hmki_question question) {
    const int count = rows.end - rows.begin;
    if (count <= 0) return 0;
    a = hmki_piece_row(a, rows.begin);
    b = hmki_piece_row(b, flips & HMK_FLIP_Y ? y - 1 - rows.begin : rows.begin - y);
    const hmki_run run = {a, b, count, a_is_left ? shift : shift - 32, flips};
    const hmki_run swapped = {b, a, count, 32 - shift, 0};
    const hmki_run chosen = a_is_left || flips != 0 ? run : swapped;
    return question == HMKI_AREA ? hmki_run_area(chosen) : hmki_run_meets(chosen);
}

/* One piece of b, which lies `shift` columns to the right of `left`. */
HMKI_INLINE int hmki_straddle(const hmk_word *left, const hmk_word *right, const hmk_word *b, int shift,
                              int y, unsigned flips, hmki_question question) {
    const int b_column = flips & HMK_FLIP_X ? shift : 31 - shift;
    const int b_left_end = flips & HMK_FLIP_X ? HMKI_RIGHTWARDS : HMKI_LEFTWARDS;
    const hmk_span on_left = hmki_common_rows(hmki_extent(left, shift, HMKI_RIGHTWARDS),
                                              hmki_extent(b, b_column, b_left_end), y, flips);
    const hmk_span on_right =
        hmki_common_rows(hmki_extent(right, shift, HMKI_LEFTWARDS),
                         hmki_extent(b, b_column, b_left_end ^ HMKI_LEFTWARDS), y, flips);
    if (((on_left.begin - on_left.end) | (on_right.begin - on_right.end)) >= 0) return 0;
    const int area = hmki_scan(left, b, on_left, shift, true, y, flips, question);
    if (question == HMKI_ANY_PIXEL && area != 0) return 1;
    return area + hmki_scan(right, b, on_right, shift, false, y, flips, question);
}

/* A piece of one band, or a clear one where the band has none. */
HMKI_INLINE const hmk_word *hmki_piece_or_clear(const hmk_word *band, bool banded, int stripe, int stripes) {
    enum { NO_ROWS = HMKI_NO_ROWS * 0x10001 };
    static const uint32_t clear[HMKI_PIECE_WORDS] = {0,       NO_ROWS, NO_ROWS, NO_ROWS, NO_ROWS,
                                                     NO_ROWS, NO_ROWS, NO_ROWS, NO_ROWS};
    const hmk_word *cell = hmki_if_below((unsigned)stripe, (unsigned)stripes,
                                         band + (ptrdiff_t)stripe * (banded ? 1 : HMKI_PIECE_WORDS), clear);
    return banded ? hmki_if_below(*cell, 1, clear, cell + *cell) : cell;
}

HMKI_INLINE int hmki_walk(const hmk_word *a, const hmk_word *b, int dx, int dy, bool banded, unsigned flips,
                          hmki_question question) {
    const int stripes = hmki_stripes(hmki_box_width(a));
    const int b_stripes = hmki_stripes(hmki_box_width(b));
    const int bottom = hmki_min(hmki_box_height(a), dy + hmki_box_height(b));
    if (flips & HMK_FLIP_X) dx -= 32 * b_stripes - hmki_box_width(b);
    const int first = hmki_max(-dx, 0) >> 5;
    const int end = hmki_min(b_stripes, (hmki_box_width(a) - dx + 31) >> 5);
    int area = 0;
    int top = banded ? hmki_max(dy, 0) >> HMKI_BAND_SHIFT << HMKI_BAND_SHIFT : 0;
    do {
        const hmk_word *band = hmki_payload(a) + (top >> HMKI_BAND_SHIFT) * stripes;
        const int y = dy - top + (flips & HMK_FLIP_Y ? hmki_box_height(b) : 0);
        int i = first;
        do {
            area +=
                hmki_straddle(hmki_piece_or_clear(band, banded, (dx >> 5) + i, stripes),
                              hmki_piece_or_clear(band, banded, (dx >> 5) + i + 1, stripes),
                              hmki_piece(hmki_payload(b), false, flips & HMK_FLIP_X ? b_stripes - 1 - i : i),
                              dx & 31, y, flips, question);
            if (question == HMKI_ANY_PIXEL && area != 0) return 1;
        } while (++i < end);
        top += HMKI_BAND_HEIGHT;
    } while (banded && top < bottom);
    return area;
}

/* A sprite of one piece and at most 32 rows lies on two pieces of one band, and needs no loop. */
HMKI_INLINE bool hmki_fits_one_band(const hmk_word *b, int dy) {
    return (hmki_last_column(b) | hmki_last_row(b)) < 32 && dy >= 0;
}

HMKI_INLINE int hmki_walk_one_band(const hmk_word *a, const hmk_word *b, int dx, int dy,
                                   hmki_question question) {
    HMKI_ASSERT(hmki_fits_one_band(b, dy));
    const int stripes = hmki_stripes(hmki_box_width(a));
    const hmk_word *band = hmki_payload(a) + (dy >> HMKI_BAND_SHIFT) * stripes;
    return hmki_straddle(hmki_piece_or_clear(band, true, dx >> 5, stripes),
                         hmki_piece_or_clear(band, true, (dx >> 5) + 1, stripes), hmki_payload(b), dx & 31,
                         dy & 31, 0, question);
}

/* hmki_walk where either may be read mirrored. The whole scene is mirrored so that a is read as stored. */
HMKI_INLINE int hmki_walk_mirrored(const hmk_word *a, const hmk_word *b, int dx, int dy,
                                   hmki_question question) {
    const bool banded = hmki_view_encoding(a) == HMKI_BANDS;
    const unsigned a_flips = hmki_payload_flips(a);
    const unsigned flips = a_flips ^ hmki_payload_flips(b);
    if (a_flips & HMK_FLIP_X) dx = hmki_box_width(a) - hmki_box_width(b) - dx;
    if (a_flips & HMK_FLIP_Y) dy = hmki_box_height(a) - hmki_box_height(b) - dy;
    /* A PC has room for a copy of the loops for each common flip. */
    if (HMKI_X86 && flips == 0) return hmki_walk(a, b, dx, dy, banded, 0, question);
    if (HMKI_X86 && flips == HMK_FLIP_X) return hmki_walk(a, b, dx, dy, banded, HMK_FLIP_X, question);
    if (HMKI_X86 && flips == HMK_FLIP_Y) return hmki_walk(a, b, dx, dy, banded, HMK_FLIP_Y, question);
    return hmki_walk(a, b, dx, dy, banded, flips, question);
}

/* Whether the two can be walked, with a as the larger. */
HMKI_INLINE bool hmki_can_walk(const hmk_word *a, const hmk_word *b) {
    return hmki_has_pieces(a) && hmki_view_encoding(b) == HMKI_BITS;
}

/* Turns the offset between two positions into that between the boxes. False if these don't overlap. */
HMKI_INLINE bool hmki_boxes_overlap(const hmk_word *a, const hmk_word *b, int *dx, int *dy) {
    *dx += hmki_left(b) - hmki_left(a);
    *dy += hmki_top(b) - hmki_top(a);
    return ((hmki_last_column(a) - *dx) | (hmki_last_column(b) + *dx) | (hmki_last_row(a) - *dy) |
            (hmki_last_row(b) + *dy)) >= 0;
}

#endif
