/* hmk_overlap for every pair of encodings that has no fast path. */
#include "hitmask_internal.h"

enum { OVERLAP_ROWS = 8 }; /* two windows of these must fit in hmk_overlap's 256 bytes of stack */

bool hmki_windows_meet(const hmk_word *a, const hmk_word *b, int dx, int dy, const hmki_edges *area) {
    uint32_t a_rows[OVERLAP_ROWS];
    uint32_t b_rows[OVERLAP_ROWS];
    for (int y = area->top; y < area->bottom; y += OVERLAP_ROWS) {
        for (int x = area->left; x < area->right; x += 32) {
            int count = hmki_min(area->bottom - y, OVERLAP_ROWS);
            hmki_read(a, x, y, count, a_rows);
            hmki_read(b, x - dx, y - dy, count, b_rows);
            while (count-- > 0)
                if (a_rows[count] & b_rows[count]) return true;
        }
    }
    return false;
}

/* Row y of a rows or circle shape, counted from its position. */
static HMKI_NOINLINE hmk_span span_in_row(const hmk_word *view, int y) {
    const unsigned flips = hmki_payload_flips(view);
    const int width = hmki_length(view[0]);
    const int height = hmki_length(view[1]);
    y -= hmki_signed16(view[1]);
    const hmk_span stored =
        hmki_only_span(hmki_body(view), width, height, flips & HMK_FLIP_Y ? height - 1 - y : y);
    const int begin = hmki_signed16(view[0]) + (flips & HMK_FLIP_X ? width - stored.end : stored.begin);
    const hmk_span span = {begin, begin + stored.end - stored.begin};
    return span;
}

static bool only_spans_meet(const hmk_word *a, const hmk_word *b, int dx, int dy, const hmki_edges *area) {
    for (int y = area->top; y < area->bottom; ++y) {
        const hmk_span a_span = span_in_row(a, y);
        const hmk_span b_span = span_in_row(b, y - dy);
        if (hmki_max(a_span.begin, b_span.begin + dx) < hmki_min(a_span.end, b_span.end + dx)) return true;
    }
    return false;
}

/* Asks a about each rectangle of b that lies in the common area. */
static bool rects_meet(const hmk_word *a, const hmk_word *b, int dx, int dy, const hmki_edges *area) {
    const hmk_word *body = hmki_body(b);
    const int width = hmki_length(b[0]);
    const int height = hmki_length(b[1]);
    dx += hmki_signed16(b[0]);
    dy += hmki_signed16(b[1]);
    for (int i = 0; i < (int)body[0]; ++i) {
        const hmki_edges rect = hmki_mirror(hmki_stored_rect(body, i, hmki_is_big(width, height)),
                                            hmki_payload_flips(b), width, height);
        if (rect.top + dy < area->bottom && rect.bottom + dy > area->top &&
            hmki_any_pixel(a, rect.left + dx, rect.top + dy, rect.right + dx, rect.bottom + dy))
            return true;
    }
    return false;
}

static bool has_only_spans(hmki_encoding encoding) {
    return encoding == HMKI_CIRCLE || encoding == HMKI_ROWS;
}

bool hmki_overlap_other(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    const hmki_encoding first = hmki_encoding_of(hmki_body(a));
    if (first <= HMKI_BOX || (first == HMKI_RECTS && hmki_encoding_of(hmki_body(b)) > HMKI_BOX)) {
        const hmk_word *simpler = a;
        a = b;
        b = simpler;
        dx = -dx;
        dy = -dy;
    }
    dx += hmki_signed16(a[0]) - hmki_signed16(b[0]);
    dy += hmki_signed16(a[1]) - hmki_signed16(b[1]);
    const hmki_edges area = hmki_common(hmki_box_at(a, 0, 0), hmki_box_at(b, dx, dy));
    const hmki_encoding encoding = hmki_encoding_of(hmki_body(b));
    if (encoding == HMKI_EMPTY) return false;
    if (encoding == HMKI_BOX) return hmki_any_pixel(a, area.left, area.top, area.right, area.bottom);
    if (encoding == HMKI_RECTS) return rects_meet(a, b, dx, dy, &area);
    if (has_only_spans(first) && has_only_spans(encoding)) return only_spans_meet(a, b, dx, dy, &area);
    return hmki_windows_meet(a, b, dx, dy, &area);
}
