/* hmk_overlap for every pair of encodings that has no fast path. (dx, dy) goes from a's box to b's box. */
#include "hitmask_lists.h"

/* Row y of a small rows or spans shape, as pairs of bytes. */
typedef struct {
    const unsigned char *next, *end;
} span_list;

HMKI_INLINE span_list row_spans(const hmk_word *payload, const unsigned char *spans, int y) {
    const bool only_one = spans == (const unsigned char *)payload;
    const span_list list = {spans + 2 * (only_one ? y : (int)hmki_spans_before(payload, y, false)),
                            spans + 2 * (only_one ? y + 1 : (int)hmki_spans_before(payload, y + 1, false))};
    return list;
}

HMKI_INLINE const unsigned char *first_span(const hmk_word *view) {
    const hmk_word *payload = hmki_payload(view);
    return (const unsigned char *)(payload + (hmki_encoding_of(payload) == HMKI_SPANS
                                                  ? hmki_span_index_words(hmki_box_height(view), false)
                                                  : 0));
}

/* Small, unflipped rows or spans: each row against the matching one, from left to right. */
static HMKI_NOINLINE bool spans_meet(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    const unsigned char *a_spans = first_span(a);
    const unsigned char *b_spans = first_span(b);
    const int bottom = hmki_min(hmki_box_height(a), dy + hmki_box_height(b));
    a = hmki_payload(a);
    b = hmki_payload(b);
    for (int y = hmki_max(dy, 0); y < bottom; ++y) {
        span_list p = row_spans(a, a_spans, y);
        span_list q = row_spans(b, b_spans, y - dy);
        while (p.next < p.end && q.next < q.end) {
            if (hmki_max(p.next[0], q.next[0] + dx) < hmki_min(p.next[1], q.next[1] + dx)) return true;
            if (p.next[1] < q.next[1] + dx)
                p.next += 2;
            else
                q.next += 2;
        }
    }
    return false;
}

/* The centres' distance, in half pixels, settles all but a near touch: a circle's radius is from one less
 * than its width in pixels to two more, and circles that go 3 deep into each other share a pixel. */
enum { CIRCLES_MISS, CIRCLES_HIT, CIRCLES_NEAR };
static HMKI_NOINLINE int compare_circles(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    const uint32_t a_width = (uint32_t)hmki_box_width(a);
    const uint32_t b_width = (uint32_t)hmki_box_width(b);
    const uint32_t reach = a_width + b_width;
    if (reach > HMKI_MAX_SIDE || a_width < 3 || b_width < 3) return CIRCLES_NEAR;
    const uint32_t across = 2 * (uint32_t)dx + b_width - a_width;
    const uint32_t down = 2 * (uint32_t)dy + (uint32_t)(hmki_box_height(b) - hmki_box_height(a));
    const uint32_t distance = across * across + down * down;
    if (distance <= (reach - 5) * (reach - 5)) return CIRCLES_HIT;
    return distance > (reach + 4) * (reach + 4) ? CIRCLES_MISS : CIRCLES_NEAR;
}

bool hmki_overlap_other(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    const hmki_encoding first = hmki_view_encoding(a);
    const hmki_encoding second = hmki_view_encoding(b);
    if (first < second) return hmki_overlap_other(b, a, -dx, -dy);
    if (second == HMKI_EMPTY || first == HMKI_BOX) return second == HMKI_BOX;
    if (first == HMKI_COMPUTED) return hmki_computed_of(a)->meets(a, b, dx, dy);
    if (second >= HMKI_ROWS && first <= HMKI_SPANS && (hmki_payload_flips(a) | hmki_payload_flips(b)) == 0 &&
        !hmki_is_big(a) && !hmki_is_big(b))
        return spans_meet(a, b, dx, dy);
    const int circles =
        second == HMKI_CIRCLE && first == HMKI_CIRCLE ? compare_circles(a, b, dx, dy) : CIRCLES_NEAR;
    return circles == CIRCLES_NEAR ? hmki_windows_meet(a, b, dx, dy) : circles == CIRCLES_HIT;
}
