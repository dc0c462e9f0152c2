/* Numbers, bits, points and boxes. */
#ifndef HITMASK_MATH_H
#define HITMASK_MATH_H

#include "hitmask_format.h"

/* Keeps a hot loop free of work that only its rare branch needs. */
#if HMKI_GNU
#define HMKI_LIKELY(condition) __builtin_expect((condition) != 0, 1)
#else
#define HMKI_LIKELY(condition) (condition)
#endif

/* ---- Numbers and bits ---- */

HMKI_INLINE int hmki_min(int a, int b) {
    return a < b ? a : b;
}

HMKI_INLINE int hmki_max(int a, int b) {
    return a > b ? a : b;
}

HMKI_INLINE int hmki_abs(int a) {
    return a < 0 ? -a : a;
}

HMKI_INLINE int64_t hmki_square(int a) {
    return (int64_t)a * a;
}

/* Bits begin to end - 1 of a word; either may lie outside it. */
HMKI_INLINE uint32_t hmki_bit_range(int begin, int end) {
    begin = hmki_max(begin, 0);
    end = hmki_min(end, 32);
    return begin < end ? 0xFFFFFFFFu >> (32 - (end - begin)) << begin : 0;
}

HMKI_INLINE uint32_t hmki_first_bits(int count) {
    HMKI_ASSERT(count >= 1 && count <= 32);
    return 0xFFFFFFFFu >> (32 - count);
}

/* A row as it is seen from `shift` columns further right, which may be any number. */
HMKI_INLINE uint32_t hmki_shift_columns(uint32_t row, int shift) {
    if (shift >= 0) return shift < 32 ? row >> shift : 0;
    return shift > -32 ? row << -shift : 0;
}

HMKI_INLINE int hmki_count_bits(uint32_t w) {
#if HMKI_GNU && (defined(__POPCNT__) || defined(__aarch64__))
    return __builtin_popcount(w);
#else
    w -= w >> 1 & 0x55555555u;
    w = (w & 0x33333333u) + (w >> 2 & 0x33333333u);
    return (int)(((w + (w >> 4)) & 0x0F0F0F0Fu) * 0x01010101u >> 24);
#endif
}

HMKI_INLINE int hmki_lowest_bit(uint32_t w) {
    HMKI_ASSERT(w != 0);
#if HMKI_GNU
    return __builtin_ctz(w);
#else
    return hmki_count_bits(~w & (w - 1));
#endif
}

HMKI_INLINE int hmki_highest_bit(uint32_t w) {
    HMKI_ASSERT(w != 0);
#if HMKI_GNU
    return 31 - __builtin_clz(w);
#else
    for (int shift = 1; shift < 32; shift *= 2)
        w |= w >> shift;
    return hmki_count_bits(w) - 1;
#endif
}

HMKI_INLINE uint32_t hmki_rotate_right(uint32_t w, uint32_t count) {
    return w >> (count & 31) | w << ((0u - count) & 31);
}

HMKI_INLINE uint32_t hmki_reverse_bits(uint32_t w) {
    w = w >> 24 | (w >> 8 & 0xFF00u) | (w << 8 & 0xFF0000u) | w << 24;
    w = (w >> 4 & 0x0F0F0F0Fu) | (w & 0x0F0F0F0Fu) << 4;
    w = (w >> 2 & 0x33333333u) | (w & 0x33333333u) << 2;
    return (w >> 1 & 0x55555555u) | (w & 0x55555555u) << 1;
}

/* The set bit nearest to `target`, which may lie outside the word; the lower one on a tie. */
int hmki_nearest_bit(uint32_t w, int target);

/* Rounds down; the divisor must be positive. It takes a step for each bit of the result, which on the DS
 * beats the compiler's 64-bit routine. */
int64_t hmki_divide(int64_t dividend, int64_t divisor);

/* The vector at a length of 256, or (0, 0) if it has none. */
hmk_point hmki_unit_vector(int x, int y);

/* ---- Points and steps ---- */

HMKI_INLINE hmk_point hmki_point(int x, int y) {
    const hmk_point point = {x, y};
    return point;
}

HMKI_INLINE hmk_point hmki_moved(hmk_point at, hmk_point step, int count) {
    return hmki_point(at.x + step.x * count, at.y + step.y * count);
}

HMKI_INLINE hmk_point hmki_reversed(hmk_point step) {
    return hmki_point(-step.x, -step.y);
}

/* The step at right angles to this one that goes right or down. */
HMKI_INLINE hmk_point hmki_across(hmk_point step) {
    return hmki_point(step.x == 0, step.y == 0);
}

HMKI_INLINE int hmki_sign(int a) {
    return (a > 0) - (a < 0);
}

/* ---- Boxes ---- */

typedef struct {
    int left, top, right, bottom;
} hmki_edges;

HMKI_INLINE hmki_edges hmki_edges_of(int x, int y, int w, int h) {
    const hmki_edges edges = {x, y, x + w, y + h};
    return edges;
}

/* The view's box with the shape at (x, y). */
HMKI_INLINE hmki_edges hmki_box_at(const hmk_word *view, int x, int y) {
    return hmki_edges_of(x + hmki_left(view), y + hmki_top(view), hmki_box_width(view),
                         hmki_box_height(view));
}

/* Whether an area, counted from the view's box, lies inside it. */
HMKI_INLINE bool hmki_box_holds(const hmk_word *view, hmki_edges area) {
    return (area.left | area.top | (hmki_box_width(view) - area.right) |
            (hmki_box_height(view) - area.bottom)) >= 0;
}

HMKI_INLINE bool hmki_box_holds_pixel(const hmk_word *view, int column, int row) {
    return (unsigned)column <= (unsigned)hmki_last_column(view) &&
           (unsigned)row <= (unsigned)hmki_last_row(view);
}

HMKI_INLINE hmki_edges hmki_common(hmki_edges a, hmki_edges b) {
    const hmki_edges common = {hmki_max(a.left, b.left), hmki_max(a.top, b.top), hmki_min(a.right, b.right),
                               hmki_min(a.bottom, b.bottom)};
    return common;
}

HMKI_INLINE bool hmki_has_area(hmki_edges e) {
    return e.left < e.right && e.top < e.bottom;
}

/* The part of an area, counted from the view's box, that lies inside it. */
HMKI_INLINE hmki_edges hmki_within_box(const hmk_word *view, hmki_edges area) {
    return hmki_common(area, hmki_edges_of(0, 0, hmki_box_width(view), hmki_box_height(view)));
}

/* Mirrors edges within a w by h box. */
HMKI_INLINE hmki_edges hmki_mirror(hmki_edges e, unsigned flips, int w, int h) {
    if (flips & HMK_FLIP_X) e = hmki_edges_of(w - e.right, e.top, e.right - e.left, e.bottom - e.top);
    if (flips & HMK_FLIP_Y) e = hmki_edges_of(e.left, h - e.bottom, e.right - e.left, e.bottom - e.top);
    return e;
}

#endif
