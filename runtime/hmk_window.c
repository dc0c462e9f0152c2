/* The one way in which every encoding can be read: a window of rows, 32 pixels wide. */
#include "hitmask_internal.h"

/* Rows [top, bottom) of the unflipped box, from column x. They start cleared. */
typedef struct {
    const hmk_word *body;
    int width, height;
    int x, top, bottom;
    uint32_t *rows;
} window;

/* In half pixels, the circle's centre is the middle of its box, and its body is its squared radius. */
static bool in_circle(const hmk_word *body, int width, int height, int x, int y) {
    const int dx = 2 * x + 1 - width;
    const int dy = 2 * y + 1 - height;
    return (uint32_t)(dx * dx) + (uint32_t)(dy * dy) <= body[0];
}

hmk_span hmki_only_span(const hmk_word *body, int width, int height, int y) {
    hmk_span span = {0, (width + 1) / 2};
    if (hmki_encoding_of(body) == HMKI_ROWS) {
        span.begin = hmki_coordinate(body, 2 * y, hmki_is_big(width, height));
        span.end = hmki_coordinate(body, 2 * y + 1, hmki_is_big(width, height));
        return span;
    }
    while (span.begin < span.end) { /* bisect the left half for its first pixel */
        const int middle = (span.begin + span.end) >> 1;
        if (in_circle(body, width, height, middle, y))
            span.end = middle;
        else
            span.begin = middle + 1;
    }
    span.end = width - span.begin;
    return span;
}

static HMKI_NOINLINE void fill(const window *w, int left, int top, int right, int bottom) {
    const uint32_t bits = hmki_bit_range(left - w->x, right - w->x);
    for (int y = hmki_max(top, w->top); y < hmki_min(bottom, w->bottom); ++y)
        w->rows[y - w->top] |= bits;
}

static void read_only_spans(const window *w) {
    for (int y = w->top; y < w->bottom; ++y) {
        const hmk_span span = hmki_only_span(w->body, w->width, w->height, y);
        fill(w, span.begin, y, span.end, y + 1);
    }
}

static void read_spans(const window *w) {
    const bool big = hmki_is_big(w->width, w->height);
    const hmk_word *list = w->body + hmki_span_index_words(w->height, big);
    for (int y = w->top; y < w->bottom; ++y) {
        const int last = (int)hmki_spans_before(w->body, y + 1, big);
        int first = (int)hmki_spans_before(w->body, y, big);
        for (int limit = last; first < limit;) { /* bisect for the first span that ends right of x */
            const int middle = (first + limit) >> 1;
            if (hmki_coordinate(list, 2 * middle + 1, big) > w->x)
                limit = middle;
            else
                first = middle + 1;
        }
        for (; first < last && hmki_coordinate(list, 2 * first, big) < w->x + 32; ++first)
            fill(w, hmki_coordinate(list, 2 * first, big), y, hmki_coordinate(list, 2 * first + 1, big),
                 y + 1);
    }
}

static void read_rects(const window *w) {
    for (int i = 0; i < (int)w->body[0]; ++i) {
        const hmki_edges rect = hmki_stored_rect(w->body, i, hmki_is_big(w->width, w->height));
        if (rect.top >= w->bottom) break;
        if (rect.bottom > w->top) fill(w, rect.left, rect.top, rect.right, rect.bottom);
    }
}

static void read_pieces(const window *w, bool tiled) {
    const int band = tiled ? w->top >> HMKI_BAND_SHIFT : 0;
    const int top = w->top - (band << HMKI_BAND_SHIFT);
    for (int x = hmki_max(w->x & ~31, 0); x < hmki_min(w->x + 32, w->width); x += 32) {
        const hmk_word *piece = hmki_piece(w->body, tiled, band * hmki_stripes(w->width) + (x >> 5));
        if (piece == NULL) continue;
        const unsigned char *extent = hmki_extent(piece, 0, HMKI_RIGHTWARDS);
        const int first = hmki_max(extent[0], top);
        const int count = hmki_min(extent[1], top + w->bottom - w->top) - first;
        const int to_left = hmki_max(w->x - x, 0);
        const int to_right = hmki_max(x - w->x, 0);
        for (int i = 0; i < count; ++i)
            w->rows[first - top + i] |= hmki_piece_row(piece, first)[i] >> to_left << to_right;
    }
}

static void read_unflipped(const window *w) {
    const hmki_encoding encoding = hmki_encoding_of(w->body);
    switch (encoding) {
    case HMKI_EMPTY: break;
    case HMKI_BOX: fill(w, 0, 0, w->width, w->height); break;
    case HMKI_CIRCLE:
    case HMKI_ROWS: read_only_spans(w); break;
    case HMKI_SPANS: read_spans(w); break;
    case HMKI_RECTS: read_rects(w); break;
    case HMKI_BITS:
    case HMKI_TILES: read_pieces(w, encoding == HMKI_TILES); break;
    case HMKI_COMPUTED:
        (*(const hmki_reader *)(const void *)w->body)(w->body - HMKI_RECORD_WORDS - 1, w->x, w->top,
                                                      w->bottom - w->top, w->rows);
        break;
    }
}

void hmki_read(const hmk_word *view, int x, int y, int count, uint32_t *rows) {
    const unsigned flips = hmki_payload_flips(view);
    window w;
    w.body = hmki_body(view);
    w.width = hmki_length(view[0]);
    w.height = hmki_length(view[1]);
    x -= hmki_signed16(view[0]);
    y -= hmki_signed16(view[1]);
    if (flips & HMK_FLIP_Y) y = w.height - count - y;
    w.x = flips & HMK_FLIP_X ? w.width - 32 - x : x;
    w.top = hmki_max(y, 0);
    w.bottom = hmki_min(y + count, w.height);

    for (int i = 0; i < count; ++i)
        rows[i] = 0;
    if (w.top >= w.bottom || w.x <= -32 || w.x >= w.width) return;
    w.rows = rows + (w.top - y);
    read_unflipped(&w);

    if (flips & HMK_FLIP_X) {
        for (int i = 0; i < count; ++i)
            rows[i] = hmki_reverse_bits(rows[i]);
    }
    if (flips & HMK_FLIP_Y) {
        for (uint32_t *last = rows + count - 1; rows < last; ++rows, --last) {
            const uint32_t row = *rows;
            *rows = *last;
            *last = row;
        }
    }
}
