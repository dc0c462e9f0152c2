/* Any shape as spans or as rectangles. */
#include "hitmask_lists.h"

/* The first column from x on whose pixel is solid, or clear; `limit` if there is none before it. */
static int next_column(const hmk_word *view, int x, int y, int limit, bool solid) {
    for (; x < limit; x += 32) {
        uint32_t row;
        hmki_read(view, x, y, 1, &row);
        if (!solid) row = ~row;
        if (row != 0) return hmki_min(x + hmki_lowest_bit(row), limit);
    }
    return limit;
}

/* Moves `span` on to the next one of its row. */
static bool next_span(const hmk_word *view, int y, int limit, hmk_span *span) {
    span->begin = next_column(view, span->end, y, limit, true);
    span->end = next_column(view, span->begin, y, limit, false);
    return span->begin < limit;
}

int hmk_get_spans(hmk_shape s, int y, hmk_span *spans, int capacity) {
    const hmki_edges box = hmki_box_at(s.view, 0, 0);
    int count = 0;
    for (hmk_span span = {box.left, box.left}; next_span(s.view, y, box.right, &span); ++count)
        if (count < capacity) spans[count] = span;
    return count;
}

static bool row_has_span(const hmk_word *view, int y, hmk_span span, hmki_edges box) {
    uint32_t before = 0;
    if (span.begin > box.left) hmki_read(view, span.begin - 1, y, 1, &before);
    return (before & 1) == 0 &&
           next_column(view, span.begin, y, hmki_min(span.end + 1, box.right), false) == span.end;
}

static int stored_rects(const hmk_word *view, hmk_rect *rects, int capacity) {
    const hmk_word *payload = hmki_payload(view);
    const int width = hmki_box_width(view);
    const int height = hmki_box_height(view);
    for (int i = 0; i < hmki_min((int)payload[0], capacity); ++i) {
        const hmki_edges e = hmki_mirror(hmki_stored_rect(payload, i, hmki_is_big(view)),
                                         hmki_payload_flips(view), width, height);
        const hmk_rect rect = {hmki_left(view) + e.left, hmki_top(view) + e.top, e.right - e.left,
                               e.bottom - e.top};
        rects[i] = rect;
    }
    return (int)payload[0];
}

/* Equal spans of adjacent rows make one rectangle, which is reported at its top row. */
int hmk_get_rects(hmk_shape s, hmk_rect *rects, int capacity) {
    if (hmki_view_encoding(s.view) == HMKI_RECTS) return stored_rects(s.view, rects, capacity);
    const hmki_edges box = hmki_box_at(s.view, 0, 0);
    int count = 0;
    for (int y = box.top; y < box.bottom; ++y) {
        for (hmk_span span = {box.left, box.left}; next_span(s.view, y, box.right, &span);) {
            if (row_has_span(s.view, y - 1, span, box)) continue;
            if (count < capacity) {
                hmk_rect rect = {span.begin, y, span.end - span.begin, 1};
                while (row_has_span(s.view, y + rect.h, span, box))
                    ++rect.h;
                rects[count] = rect;
            }
            ++count;
        }
    }
    return count;
}
