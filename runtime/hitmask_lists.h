/* The encodings that list coordinates: circle, rows, spans and rects. */
#ifndef HITMASK_LISTS_H
#define HITMASK_LISTS_H

#include "hitmask_internal.h"

/* Whether rows, spans and rects store a coordinate in two bytes. */
HMKI_INLINE bool hmki_is_big(const hmk_word *view) {
    return hmki_last_column(view) >= HMKI_BYTE_LIMIT || hmki_last_row(view) >= HMKI_BYTE_LIMIT;
}

/* The nth span of a list: two bytes, or two halves of a word. */
HMKI_INLINE hmk_span hmki_stored_span(const hmk_word *list, int n, bool big) {
    const unsigned char *bytes = (const unsigned char *)list;
    const hmki_half *halves = (const hmki_half *)list;
    const hmk_span span = {big ? halves[2 * n] : bytes[2 * n], big ? halves[2 * n + 1] : bytes[2 * n + 1]};
    return span;
}

/* ---- Rows and spans ---- */

/* A spans payload starts with its index: the number of spans before each row, and after the last. */
HMKI_INLINE uint32_t hmki_spans_before(const hmk_word *payload, int y, bool big) {
    return big ? payload[y] : ((const hmki_half *)payload)[y];
}

HMKI_INLINE int hmki_span_index_words(int height, bool big) {
    return big ? height + 1 : (height + 2) / 2;
}

/* Either encoding. Rows need no index, since each has one span. */
typedef struct {
    const hmk_word *index, *list;
    bool big;
} hmki_spans;

HMKI_INLINE hmki_spans hmki_spans_of(const hmk_word *view, bool big) {
    hmki_spans spans = {NULL, hmki_payload(view), big};
    if (hmki_encoding_of(spans.list) == HMKI_SPANS) {
        spans.index = spans.list;
        spans.list += hmki_span_index_words(hmki_box_height(view), big);
    }
    return spans;
}

/* Where in the list row y begins and ends. A big shape's rows are long, so there it bisects to leave out the
 * spans that lie left of column x. */
HMKI_INLINE hmk_span hmki_row_in_list(hmki_spans spans, int x, int y) {
    hmk_span row = {y, y + 1};
    if (spans.index == NULL) return row;
    row.begin = (int)hmki_spans_before(spans.index, y, spans.big);
    row.end = (int)hmki_spans_before(spans.index, y + 1, spans.big);
    for (int limit = row.end; spans.big && row.begin < limit;) {
        const int middle = (row.begin + limit) >> 1;
        if (hmki_stored_span(spans.list, middle, true).end > x)
            limit = middle;
        else
            row.begin = middle + 1;
    }
    return row;
}

/* The bits from `column` on, which may lie outside the word. */
HMKI_INLINE uint32_t hmki_bits_from(int column) {
    return column < 32 ? 0xFFFFFFFFu << hmki_max(column, 0) : 0;
}

/* A span whose edge e lies at bit x + sign * e. */
HMKI_INLINE uint32_t hmki_span_pixels(hmk_span span, int x, int sign) {
    return hmki_bits_from(x + sign * span.begin) ^ hmki_bits_from(x + sign * span.end);
}

/* ---- Rects ---- */

/* A rects payload is a count, then the span of rows and the span of columns of each, in the unflipped box. */
HMKI_INLINE hmki_edges hmki_stored_rect(const hmk_word *payload, int n, bool big) {
    const hmk_span rows = hmki_stored_span(payload + 1, 2 * n, big);
    const hmk_span columns = hmki_stored_span(payload + 1, 2 * n + 1, big);
    const hmki_edges rect = {columns.begin, rows.begin, columns.end, rows.end};
    return rect;
}

/* So unless the shape is big, a rect is one word. */
HMKI_INLINE hmki_edges hmki_unpack_rect(uint32_t rect) {
    const hmki_edges edges = {(int)(rect >> 16 & 255), (int)(rect & 255), (int)(rect >> 24),
                              (int)(rect >> 8 & 255)};
    return edges;
}

/* What such a rect's edges must pass to meet an area. Each is in a word's top byte, so that a rect's edge
 * can be shifted there and compared with no mask. */
typedef struct {
    uint32_t top_below, bottom_from, left_below, right_from;
} hmki_sieve;

HMKI_INLINE hmki_sieve hmki_sieve_for(hmki_edges area) {
    const hmki_sieve sieve = {(uint32_t)area.bottom << 24, (uint32_t)(area.top + 1) << 24,
                              (uint32_t)area.right << 24, (uint32_t)(area.left + 1) << 24};
    return sieve;
}

/* The first rect from `rect` on that passes, or `end`. They are sorted by top. */
HMKI_INLINE const hmk_word *hmki_sift(const hmk_word *rect, const hmk_word *end, hmki_sieve sieve) {
    for (; rect != end; ++rect) {
        if (*rect << 16 < sieve.bottom_from) continue;
        if (*rect << 24 >= sieve.top_below) return end;
        if (*rect >= sieve.right_from && *rect << 8 < sieve.left_below) break;
    }
    return rect;
}

/* ---- Circles ---- */

/* In half pixels, a circle's centre is the middle of its box, and its payload is its squared radius. */
typedef struct {
    int x, y; /* the centre, counted from the middle of pixel (0, 0) */
    uint32_t radius_squared;
} hmki_disc;

/* The circle with its box at (x, y). */
HMKI_INLINE hmki_disc hmki_disc_at(const hmk_word *view, int x, int y) {
    const hmki_disc disc = {2 * x + hmki_last_column(view), 2 * y + hmki_last_row(view), *hmki_payload(view)};
    return disc;
}

/* The pixel must lie in the circle's box. */
HMKI_INLINE bool hmki_disc_holds(hmki_disc disc, int x, int y) {
    const int across = 2 * x - disc.x;
    const int down = 2 * y - disc.y;
    return (uint32_t)(across * across) + (uint32_t)(down * down) <= disc.radius_squared;
}

/* So must the area. Only its pixel nearest to the centre matters. */
HMKI_INLINE bool hmki_disc_meets(hmki_disc disc, hmki_edges area) {
    return hmki_disc_holds(disc, hmki_min(hmki_max(disc.x >> 1, area.left), area.right - 1),
                           hmki_min(hmki_max(disc.y >> 1, area.top), area.bottom - 1));
}

/* ---- What other queries call, for these encodings and for cells ---- */

/* hmki_read. It fills the cleared rows[0] to rows[bottom - top - 1] with the 32 pixels from column x of the
 * unflipped box. The rows lie in the box, and at least one column does. */
void hmki_read_list(const hmk_word *view, int x, int top, int bottom, hmk_word *rows);

/* hmki_any_pixel, for a rectangle that has a pixel in the shape's box. */
bool hmki_any_in_list(const hmk_word *view, int left, int top, int right, int bottom);

#endif
