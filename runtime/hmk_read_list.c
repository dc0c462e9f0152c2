/* The window readers for circles, rows, spans, rects and cells. Each fills cleared rows. */
#include "hitmask_cells.h"
#include "hitmask_lists.h"

/* A row's pixels are those within some reach of the centre, and the next row's reach is near to it. Only the
 * columns that the window can show are tried. */
static HMKI_NOINLINE HMKI_ARM_CODE void read_circle(const hmk_word *view, int x, int top, int bottom,
                                                    hmk_word *rows) {
    const hmki_disc disc = hmki_disc_at(view, 0, 0);
    const int last = hmki_last_column(view);
    /* `begin` is a row's first column. Its end is the mirror image of that. */
    const int least = hmki_max(hmki_min(x, last - (x + 31)), 0);
    const int most = hmki_min(hmki_min(x + 31, last - x), last / 2) + 1;
    int begin = least;
    for (int y = top; y < bottom; ++y) {
        while (begin < most && !hmki_disc_holds(disc, begin, y))
            ++begin;
        while (begin > least && hmki_disc_holds(disc, begin - 1, y))
            --begin;
        *rows++ = hmki_bit_range(begin - x, last + 1 - begin - x);
    }
}

HMKI_INLINE void read_spans(const hmk_word *view, int x, int top, int bottom, hmk_word *rows, bool big) {
    const hmki_spans spans = hmki_spans_of(view, big);
    for (int y = top; y < bottom; ++y) {
        uint32_t pixels = 0;
        for (hmk_span row = hmki_row_in_list(spans, x, y); row.begin < row.end; ++row.begin) {
            const hmk_span span = hmki_stored_span(spans.list, row.begin, big);
            if (big && span.begin >= x + 32) break;
            pixels |= hmki_span_pixels(span, -x, 1);
        }
        *rows++ = pixels;
    }
}

static HMKI_NOINLINE HMKI_ARM_CODE void read_small_spans(const hmk_word *view, int x, int top, int bottom,
                                                         hmk_word *rows) {
    read_spans(view, x, top, bottom, rows, false);
}

static HMKI_NOINLINE HMKI_ARM_CODE void read_big_spans(const hmk_word *view, int x, int top, int bottom,
                                                       hmk_word *rows) {
    read_spans(view, x, top, bottom, rows, true);
}

static HMKI_NOINLINE HMKI_ARM_CODE void read_rects(const hmk_word *view, int x, int top, int bottom,
                                                   hmk_word *rows) {
    const hmk_word *payload = hmki_payload(view);
    const bool big = hmki_is_big(view);
    for (int i = 0; i < 2 * (int)payload[0]; i += 2) {
        const hmk_span down = hmki_stored_span(payload + 1, i, big);
        if (down.end <= top) continue;
        if (down.begin >= bottom) break;
        const hmk_span across = hmki_stored_span(payload + 1, i + 1, big);
        if (across.end <= x || across.begin >= x + 32) continue;
        const uint32_t pixels = hmki_bit_range(across.begin - x, across.end - x);
        for (int y = hmki_max(down.begin, top); y < hmki_min(down.end, bottom); ++y)
            rows[y - top] |= pixels;
    }
}

typedef struct {
    hmk_word *rows;
    int x, top;
} cell_window;

HMKI_INLINE bool paint_slab(const void *context, hmki_slab slab) {
    const cell_window *window = (const cell_window *)context;
    /* The slab has only the window's columns, so none is rotated out of place. */
    const uint32_t pixels = hmki_rotate_right(slab.pixels, (uint32_t)window->x);
    hmk_word *row = window->rows + (slab.top - window->top);
    int count = slab.bottom - slab.top;
    do {
        *row++ |= pixels;
    } while (--count != 0);
    return false;
}

static HMKI_NOINLINE HMKI_ARM_CODE void read_cells(const hmk_word *view, int x, int top, int bottom,
                                                   hmk_word *rows) {
    const hmki_edges area = {hmki_max(x, 0), top, hmki_min(x + 32, hmki_box_width(view)), bottom};
    const cell_window window = {rows, x, top};
    hmki_visit_slabs(view, area, paint_slab, &window);
}

HMKI_ARM_CODE void hmki_read_list(const hmk_word *view, int x, int top, int bottom, hmk_word *rows) {
    const hmki_encoding encoding = hmki_view_encoding(view);
    HMKI_ASSERT(encoding == HMKI_CELLS || (encoding >= HMKI_CIRCLE && encoding <= HMKI_RECTS));
    if (encoding == HMKI_CELLS) {
        read_cells(view, x, top, bottom, rows);
    } else if (encoding == HMKI_RECTS) {
        read_rects(view, x, top, bottom, rows);
    } else if (encoding == HMKI_CIRCLE) {
        read_circle(view, x, top, bottom, rows);
    } else if (hmki_is_big(view)) {
        read_big_spans(view, x, top, bottom, rows);
    } else {
        read_small_spans(view, x, top, bottom, rows);
    }
}
