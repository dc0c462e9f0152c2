/* The encodings that list coordinates: circle, rows, spans and rects. */
#ifndef HITMASK_LISTS_H
#define HITMASK_LISTS_H

#include "hitmask_internal.h"

/* Whether rows, spans and rects store a coordinate in two bytes. */
HMKI_INLINE bool hmki_is_big(const hmk_word *view) {
    return (hmki_box_width(view) | hmki_box_height(view)) > HMKI_BYTE_LIMIT;
}

/* The nth span of a list: two bytes, or two halves of a word. */
HMKI_INLINE hmk_span hmki_stored_span(const hmk_word *list, int n, bool big) {
    const uint32_t pair = big ? list[n] : ((const hmki_half *)list)[n];
    const int bits = big ? 16 : 8;
    const hmk_span span = {(int)(pair ^ pair >> bits << bits), (int)(pair >> bits)};
    return span;
}

/* A rects payload is a count, then the span of rows and the span of columns of each, in the unflipped box. */
HMKI_INLINE hmki_edges hmki_stored_rect(const hmk_word *payload, int n, bool big) {
    const hmk_span rows = hmki_stored_span(payload + 1, 2 * n, big);
    const hmk_span columns = hmki_stored_span(payload + 1, 2 * n + 1, big);
    const hmki_edges rect = {columns.begin, rows.begin, columns.end, rows.end};
    return rect;
}

/* A spans payload starts with the number of spans before each row, and after the last. */
HMKI_INLINE uint32_t hmki_spans_before(const hmk_word *payload, int y, bool big) {
    return big ? payload[y] : ((const hmki_half *)payload)[y];
}

HMKI_INLINE int hmki_span_index_words(int height, bool big) {
    return big ? height + 1 : (height + 2) / 2;
}

/* hmki_read for these encodings. It fills the cleared rows[0] to rows[bottom - top - 1] with the 32 pixels
 * from column x of the unflipped box. The rows lie in the box, and at least one column does. */
void hmki_read_list(const hmk_word *view, int x, int top, int bottom, hmk_word *rows);

#endif
