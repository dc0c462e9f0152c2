/* The window reader for circles, rows, spans and rects. */
#include "hitmask_lists.h"

/* In half pixels, a circle's centre is the middle of its box, and its payload is its squared radius. */
HMKI_INLINE hmk_span circle_row(const hmk_word *payload, int width, int height, int y) {
    const int dy = 2 * y + 1 - height;
    hmk_span span = {0, (width + 1) >> 1};
    while (span.begin < span.end) { /* bisect the left half for its first pixel */
        const int middle = (span.begin + span.end) >> 1;
        const int dx = 2 * middle + 1 - width;
        if ((uint32_t)(dx * dx) + (uint32_t)(dy * dy) <= payload[0])
            span.end = middle;
        else
            span.begin = middle + 1;
    }
    span.end = width - span.begin;
    return span;
}

static HMKI_NOINLINE uint32_t span_bits(int begin, int end, int x) {
    return hmki_bit_range(begin - x, end - x);
}

HMKI_INLINE uint32_t spans_row(const hmk_word *payload, int height, bool big, int x, int y) {
    const hmk_word *list = payload + hmki_span_index_words(height, big);
    const int last = (int)hmki_spans_before(payload, y + 1, big);
    int first = (int)hmki_spans_before(payload, y, big);
    /* Bisect a long row for the first span that ends right of x. */
    for (int limit = last; big && first < limit;) {
        const int middle = (first + limit) >> 1;
        if (hmki_stored_span(list, middle, true).end > x)
            limit = middle;
        else
            first = middle + 1;
    }
    uint32_t bits = 0;
    for (; first < last; ++first) {
        const hmk_span span = hmki_stored_span(list, first, big);
        if (span.begin >= x + 32) break;
        bits |= span_bits(span.begin, span.end, x);
    }
    return bits;
}

static HMKI_NOINLINE void read_rows(const hmk_word *view, int x, int top, int bottom, hmk_word *rows) {
    const hmk_word *payload = hmki_payload(view);
    const int width = hmki_box_width(view);
    const int height = hmki_box_height(view);
    for (int y = top; y < bottom; ++y, ++rows) {
        const hmki_encoding encoding = hmki_encoding_of(payload);
        hmk_span span = {0, 0};
        if (encoding == HMKI_CIRCLE) span = circle_row(payload, width, height, y);
        if (encoding == HMKI_ROWS) span = hmki_stored_span(payload, y, hmki_is_big(view));
        *rows = encoding == HMKI_SPANS ? spans_row(payload, height, hmki_is_big(view), x, y)
                                       : span_bits(span.begin, span.end, x);
    }
}

static HMKI_NOINLINE void read_rects(const hmk_word *view, int x, int top, int bottom, hmk_word *rows) {
    const hmk_word *payload = hmki_payload(view);
    const bool big = hmki_is_big(view);
    for (int i = 0; i < 2 * (int)payload[0]; i += 2) {
        const hmk_span down = hmki_stored_span(payload + 1, i, big);
        if (down.end <= top) continue;
        if (down.begin >= bottom) break;
        const hmk_span across = hmki_stored_span(payload + 1, i + 1, big);
        if (across.end <= x || across.begin >= x + 32) continue;
        const uint32_t bits = span_bits(across.begin, across.end, x);
        for (int y = hmki_max(down.begin, top); y < hmki_min(down.end, bottom); ++y)
            rows[y - top] |= bits;
    }
}

void hmki_read_list(const hmk_word *view, int x, int top, int bottom, hmk_word *rows) {
    const hmki_encoding encoding = hmki_view_encoding(view);
    if (encoding == HMKI_RECTS) {
        read_rects(view, x, top, bottom, rows);
    } else {
        HMKI_ASSERT(encoding == HMKI_CIRCLE || encoding == HMKI_ROWS || encoding == HMKI_SPANS);
        read_rows(view, x, top, bottom, rows);
    }
}
