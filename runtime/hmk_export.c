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

/* Moves `span` on to the next one of its row. It is never empty, even where a forged profile hides its first
 * pixel from the second look. */
static bool next_span(const hmk_word *view, int y, int limit, hmk_span *span) {
    span->begin = next_column(view, span->end, y, limit, true);
    span->end = next_column(view, span->begin + 1, y, limit, false);
    return span->begin < limit;
}

int hmk_get_spans(hmk_shape s, int y, hmk_span *spans, int capacity) {
    const hmki_edges box = hmki_box_at(s.view, 0, 0);
    int count = 0;
    for (hmk_span span = {box.left, box.left}; next_span(s.view, y, box.right, &span); ++count)
        if (count < capacity) spans[count] = span;
    return count;
}

/* How many rows from y on have exactly this span, of at most `count`, which is at most 32. */
static int rows_with_span(const hmk_word *view, hmk_span span, int y, int count) {
    const int left = hmki_max(span.begin - 1, hmki_left(view));
    const int right = hmki_min(span.end + 1, hmki_left(view) + hmki_box_width(view));
    for (int x = left; x < right && count > 0; x += 32) {
        const uint32_t solid = hmki_bit_range(span.begin - x, span.end - x);
        const uint32_t compared = hmki_bit_range(0, right - x);
        hmk_word rows[32];
        hmki_read(view, x, y, count, rows);
        int alike = 0;
        while (alike < count && (rows[alike] & compared) == solid)
            ++alike;
        count = alike;
    }
    return count;
}

/* Most rectangles are low, so the first look below is a short one. */
static int height_of_span(const hmk_word *view, hmk_span span, int y) {
    int height = 1;
    for (int count = 2;; count = hmki_min(4 * count, 32)) {
        const int more = rows_with_span(view, span, y + height, count);
        height += more;
        if (more < count) return height;
    }
}

/* Bit i is set if row y + i differs from the row above it. `count` is at most 31. */
static HMKI_NOINLINE uint32_t changed_rows(const hmk_word *view, int y, int count) {
    uint32_t changed = 0;
    for (int x = 0; x < hmki_box_width(view); x += 32) {
        hmk_word rows[32];
        hmki_read(view, hmki_left(view) + x, y - 1, count + 1, rows);
        for (int i = 0; i < count; ++i)
            if (rows[i] != rows[i + 1]) changed |= 1u << i;
    }
    return changed;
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

/* Equal spans of adjacent rows make one rectangle, which is reported at its top row. So none starts in a row
 * that is like the one above. */
int hmk_get_rects(hmk_shape s, hmk_rect *rects, int capacity) {
    if (hmki_view_encoding(s.view) == HMKI_RECTS) return stored_rects(s.view, rects, capacity);
    const hmki_edges box = hmki_box_at(s.view, 0, 0);
    int count = 0;
    for (int top = box.top; top < box.bottom; top += 31) {
        for (uint32_t rows = changed_rows(s.view, top, hmki_min(box.bottom - top, 31)); rows != 0;
             rows &= rows - 1) {
            const int y = top + hmki_lowest_bit(rows);
            for (hmk_span span = {box.left, box.left}; next_span(s.view, y, box.right, &span);) {
                if (rows_with_span(s.view, span, y - 1, 1) != 0) continue;
                if (count < capacity) {
                    const hmk_rect rect = {span.begin, y, span.end - span.begin,
                                           height_of_span(s.view, span, y)};
                    rects[count] = rect;
                }
                ++count;
            }
        }
    }
    return count;
}
