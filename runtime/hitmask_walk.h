/* An unflipped bits or tiles shape, a, against an unflipped bits shape, b, whose box is (dx, dy) from a's.
 *
 * The stripes of the two cut their common columns into segments. In each, the right end of one piece lies on
 * the left end of the other, and the two profiles tell which rows could hold a shared pixel: often none. */
#ifndef HITMASK_WALK_H
#define HITMASK_WALK_H

#include "hitmask_scan.h"

typedef enum { HMKI_ANY_PIXEL, HMKI_AREA } hmki_question;

/* `right` lies `shift` columns to the right of `left`, and dy rows below it. */
HMKI_INLINE int hmki_segment(const hmk_word *left, const hmk_word *right, int shift, int dy,
                             hmki_question question) {
    const unsigned char *left_rows = hmki_extent(left, shift, HMKI_RIGHTWARDS);
    const unsigned char *right_rows = hmki_extent(right, 31 - shift, HMKI_LEFTWARDS);
    const int top = hmki_max(left_rows[0], right_rows[0] + dy);
    const int count = hmki_min(left_rows[1], right_rows[1] + dy) - top;
    if (count <= 0) return 0;
    left = hmki_piece_row(left, top);
    right = hmki_piece_row(right, top - dy);
    return question == HMKI_AREA ? hmki_rows_area(left, right, count, shift)
                                 : hmki_rows_meet(left, right, count, shift);
}

/* One band of a, whose first cell is `cell`. */
HMKI_INLINE int hmki_walk_band(const hmk_word *a, const hmk_word *b, int dx, int dy, bool tiled, int cell,
                               hmki_question question) {
    const int end = hmki_min(hmki_length(a[0]), dx + hmki_length(b[0]));
    int area = 0;
    int x = hmki_max(dx, 0);
    do {
        const int a_column = x & 31;
        const int b_column = (x - dx) & 31; /* one of the two is 0 */
        const hmk_word *a_piece = hmki_piece(hmki_body(a), tiled, cell + (x >> 5));
        const hmk_word *b_piece = hmki_piece(hmki_body(b), false, (x - dx) >> 5);
        if (!tiled || a_piece != NULL) {
            const bool a_left = b_column == 0;
            area += hmki_segment(a_left ? a_piece : b_piece, a_left ? b_piece : a_piece, a_column | b_column,
                                 a_left ? dy : -dy, question);
            if (question == HMKI_ANY_PIXEL && area != 0) return 1;
        }
        x += 32 - (a_column | b_column);
    } while (x < end);
    return area;
}

HMKI_INLINE int hmki_walk(const hmk_word *a, const hmk_word *b, int dx, int dy, bool tiled,
                          hmki_question question) {
    const int bottom = hmki_min(hmki_length(a[1]), dy + hmki_length(b[1]));
    int area = 0;
    int band = tiled ? hmki_max(dy, 0) >> HMKI_BAND_SHIFT : 0;
    do {
        area += hmki_walk_band(a, b, dx, dy - (band << HMKI_BAND_SHIFT), tiled,
                               band * hmki_stripes(hmki_length(a[0])), question);
        if (question == HMKI_ANY_PIXEL && area != 0) return 1;
        band += HMKI_TILE_HEIGHT >> HMKI_BAND_SHIFT;
    } while (tiled && band << HMKI_BAND_SHIFT < bottom);
    return area;
}

/* Turns the offset between two positions into that between the boxes. False if these don't overlap. */
HMKI_INLINE bool hmki_boxes_overlap(const hmk_word *a, const hmk_word *b, int *dx, int *dy) {
    *dx += hmki_signed16(b[0]) - hmki_signed16(a[0]);
    *dy += hmki_signed16(b[1]) - hmki_signed16(a[1]);
    return (((int)(a[0] >> 17) - *dx) | ((int)(b[0] >> 17) + *dx) | ((int)(a[1] >> 17) - *dy) |
            ((int)(b[1] >> 17) + *dy)) >= 0;
}

#endif
