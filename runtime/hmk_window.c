/* The one way in which every encoding can be read: a window of rows, 32 pixels wide.
 * The readers fill the cleared rows[0] to rows[bottom - top - 1] from column x of the unflipped box. */
#include "hitmask_internal.h"

/* In half pixels, a circle's centre is the middle of its box, and its body is its squared radius. */
HMKI_INLINE hmk_span circle_row(const hmk_word *body, int width, int height, int y) {
    const int dy = 2 * y + 1 - height;
    hmk_span span = {0, (width + 1) >> 1};
    while (span.begin < span.end) { /* bisect the left half for its first pixel */
        const int middle = (span.begin + span.end) >> 1;
        const int dx = 2 * middle + 1 - width;
        if ((uint32_t)(dx * dx) + (uint32_t)(dy * dy) <= body[0])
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

HMKI_INLINE uint32_t spans_row(const hmk_word *body, int height, bool big, int x, int y) {
    const hmk_word *list = body + hmki_span_index_words(height, big);
    const int last = (int)hmki_spans_before(body, y + 1, big);
    int first = (int)hmki_spans_before(body, y, big);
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

static HMKI_NOINLINE HMKI_COMPACT void read_rows(const hmk_word *view, int x, int top, int bottom,
                                                 hmk_word *rows) {
    const hmk_word *body = hmki_body(view);
    const int width = hmki_length(view[0]);
    const int height = hmki_length(view[1]);
    for (int y = top; y < bottom; ++y, ++rows) {
        const hmki_encoding encoding = hmki_encoding_of(body);
        hmk_span span = {0, 0};
        if (encoding == HMKI_CIRCLE) span = circle_row(body, width, height, y);
        if (encoding == HMKI_ROWS) span = hmki_stored_span(body, y, hmki_is_big(view));
        *rows = encoding == HMKI_SPANS ? spans_row(body, height, hmki_is_big(view), x, y)
                                       : span_bits(span.begin, span.end, x);
    }
}

static HMKI_NOINLINE void read_box(const hmk_word *view, int x, int count, hmk_word *rows) {
    for (const uint32_t bits = span_bits(0, hmki_length(view[0]), x); count > 0;)
        rows[--count] = bits;
}

static HMKI_NOINLINE void read_rects(const hmk_word *view, int x, int top, int bottom, hmk_word *rows) {
    const hmk_word *body = hmki_body(view);
    const bool big = hmki_is_big(view);
    for (int i = 0; i < 2 * (int)body[0]; i += 2) {
        const hmk_span down = hmki_stored_span(body + 1, i, big);
        if (down.end <= top) continue;
        if (down.begin >= bottom) break;
        const hmk_span across = hmki_stored_span(body + 1, i + 1, big);
        if (across.end <= x || across.begin >= x + 32) continue;
        const uint32_t bits = span_bits(across.begin, across.end, x);
        for (int y = hmki_max(down.begin, top); y < hmki_min(down.end, bottom); ++y)
            rows[y - top] |= bits;
    }
}

static HMKI_NOINLINE void read_pieces(const hmk_word *view, int x, int top, int bottom, hmk_word *rows) {
    const hmk_word *body = hmki_body(view);
    const bool tiled = hmki_encoding_of(body) == HMKI_TILES;
    const int stripes = hmki_stripes(hmki_length(view[0]));
    const int band = tiled ? top >> HMKI_BAND_SHIFT : 0;
    top -= band << HMKI_BAND_SHIFT;
    bottom -= band << HMKI_BAND_SHIFT;
    for (int stripe = hmki_max(x >> 5, 0); stripe < stripes && stripe * 32 < x + 32; ++stripe) {
        const hmk_word *piece = hmki_piece(body, tiled, band * stripes + stripe);
        if (piece == NULL) continue;
        const unsigned char *extent = hmki_extent(piece, 0, HMKI_RIGHTWARDS);
        const uint32_t columns = (0xFFFFFFFFu >> (x & 31)) ^ (stripe * 32 > x ? 0xFFFFFFFFu : 0);
        const int first = hmki_max(extent[0], top);
        const int count = hmki_min(extent[1], bottom) - first;
        if (count <= 0) continue;
        const hmk_word *stored = hmki_piece_row(piece, first);
        hmk_word *row = rows + (first - top);
        for (const hmk_word *end = row + count; row != end; ++row)
            *row |= hmki_rotate_right(*stored++, (uint32_t)x) & columns;
    }
}

void hmki_read(const hmk_word *view, int x, int y, int count, hmk_word *rows) {
    const unsigned flips = hmki_payload_flips(view);
    x -= hmki_signed16(view[0]);
    y -= hmki_signed16(view[1]);
    if (flips & HMK_FLIP_X) x = hmki_length(view[0]) - 32 - x;
    if (flips & HMK_FLIP_Y) y = hmki_length(view[1]) - count - y;
    const int top = hmki_max(y, 0);
    const int bottom = hmki_min(y + count, hmki_length(view[1]));
    /* Volatile, since this is not worth the call to memset that it would become. */
    for (volatile hmk_word *row = rows; row < rows + count; ++row)
        *row = 0;
    if (top >= bottom || x <= -32 || x >= hmki_length(view[0])) return;

    const hmk_word *body = hmki_body(view);
    hmk_word *inside = rows + (top - y);
    if (hmki_has_pieces(view))
        read_pieces(view, x, top, bottom, inside);
    else if (hmki_encoding_of(body) == HMKI_BOX)
        read_box(view, x, bottom - top, inside);
    else if (hmki_encoding_of(body) == HMKI_RECTS)
        read_rects(view, x, top, bottom, inside);
    else if (hmki_encoding_of(body) == HMKI_COMPUTED)
        (*(const hmki_reader *)(const void *)body)(body - HMKI_RECORD_WORDS - 1, x, top, bottom - top,
                                                   inside);
    else
        read_rows(view, x, top, bottom, inside);

    for (int i = 0; (flips & HMK_FLIP_X) && i < count; ++i)
        rows[i] = hmki_reverse_bits(rows[i]);
    for (hmk_word *last = rows + count - 1; (flips & HMK_FLIP_Y) && rows < last; ++rows, --last) {
        const uint32_t row = *rows;
        *rows = *last;
        *last = row;
    }
}
