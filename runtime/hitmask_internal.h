/* What the runtime's files share. Right shifts of negative numbers floor, as they do in every compiler. */
#ifndef HITMASK_INTERNAL_H
#define HITMASK_INTERNAL_H

#include "hitmask_format.h"

#ifndef HMK_HOT
#define HMK_HOT
#endif

/* The DS's ARM9, which runs ARM code from a Thumb program at no cost. */
#if HMKI_GNU && defined(__ARM_ARCH_5TE__) && !defined(__PIC__)
#define HMKI_ARM9 1
#define HMKI_ARM_CODE __attribute__((target("arm")))
#else
#define HMKI_ARM9 0
#define HMKI_ARM_CODE
#endif

#if HMKI_GNU && defined(__x86_64__) && defined(__SSE2__)
#define HMKI_X86 1
#else
#define HMKI_X86 0
#endif

/* For code that runs seldom, or mostly calls other code. The ARM9 gets it as small Thumb code. */
#if HMKI_ARM9
#define HMKI_COMPACT __attribute__((cold, target("thumb")))
#else
#define HMKI_COMPACT
#endif

#ifdef __GNUC__
typedef uint16_t __attribute__((__may_alias__)) hmki_half;
#else
typedef uint16_t hmki_half;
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

HMKI_INLINE int hmki_count_bits(uint32_t w) {
#if HMKI_GNU && (defined(__POPCNT__) || defined(__aarch64__))
    return __builtin_popcount(w);
#else
    w -= w >> 1 & 0x55555555u;
    w = (w & 0x33333333u) + (w >> 2 & 0x33333333u);
    return (int)(((w + (w >> 4)) & 0x0F0F0F0Fu) * 0x01010101u >> 24);
#endif
}

/* These two need a bit to be set. */
HMKI_INLINE int hmki_lowest_bit(uint32_t w) {
#if HMKI_GNU
    return __builtin_ctz(w);
#else
    return hmki_count_bits(~w & (w - 1));
#endif
}

HMKI_INLINE int hmki_highest_bit(uint32_t w) {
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
    return hmki_edges_of(x + hmki_signed16(view[0]), y + hmki_signed16(view[1]), hmki_length(view[0]),
                         hmki_length(view[1]));
}

HMKI_INLINE hmki_edges hmki_common(hmki_edges a, hmki_edges b) {
    const hmki_edges common = {hmki_max(a.left, b.left), hmki_max(a.top, b.top), hmki_min(a.right, b.right),
                               hmki_min(a.bottom, b.bottom)};
    return common;
}

HMKI_INLINE bool hmki_has_area(hmki_edges e) {
    return e.left < e.right && e.top < e.bottom;
}

/* Mirrors edges within a w by h box. */
HMKI_INLINE hmki_edges hmki_mirror(hmki_edges e, unsigned flips, int w, int h) {
    if (flips & HMK_FLIP_X) e = hmki_edges_of(w - e.right, e.top, e.right - e.left, e.bottom - e.top);
    if (flips & HMK_FLIP_Y) e = hmki_edges_of(e.left, h - e.bottom, e.right - e.left, e.bottom - e.top);
    return e;
}

/* ---- Payloads ---- */

/* Whether rows, spans and rects store a coordinate in two bytes. */
HMKI_INLINE bool hmki_is_big(const hmk_word *view) {
    return (hmki_length(view[0]) | hmki_length(view[1])) > HMKI_BYTE_LIMIT;
}

/* The nth span of a list: two bytes, or two halves of a word. */
HMKI_INLINE hmk_span hmki_stored_span(const hmk_word *list, int n, bool big) {
    const uint32_t pair = big ? list[n] : ((const hmki_half *)list)[n];
    const int bits = big ? 16 : 8;
    const hmk_span span = {(int)(pair ^ pair >> bits << bits), (int)(pair >> bits)};
    return span;
}

/* A rects body is a count, then the span of rows and the span of columns of each, in the unflipped box. */
HMKI_INLINE hmki_edges hmki_stored_rect(const hmk_word *body, int n, bool big) {
    const hmk_span rows = hmki_stored_span(body + 1, 2 * n, big);
    const hmk_span columns = hmki_stored_span(body + 1, 2 * n + 1, big);
    const hmki_edges rect = {columns.begin, rows.begin, columns.end, rows.end};
    return rect;
}

/* A spans body starts with the number of spans before each row, and after the last. */
HMKI_INLINE uint32_t hmki_spans_before(const hmk_word *body, int y, bool big) {
    return big ? body[y] : ((const hmki_half *)body)[y];
}

HMKI_INLINE int hmki_span_index_words(int height, bool big) {
    return big ? height + 1 : (height + 2) / 2;
}

/* The rows [top, bottom) of a piece that hold a pixel in `column` or beyond it on one side, to 4 columns. */
enum { HMKI_RIGHTWARDS = 0, HMKI_LEFTWARDS = 2 };
HMKI_INLINE const unsigned char *hmki_extent(const hmk_word *piece, int column, int side) {
    return (const unsigned char *)(piece + 1) + (column & 28) + side;
}

/* Only the rows of an extent are stored. */
HMKI_INLINE const hmk_word *hmki_piece_row(const hmk_word *piece, int y) {
    return piece + ((int32_t)piece[0] + y);
}

/* The piece of a bits or tiles body, or NULL for an empty tile. `cell` is band * stripes + stripe. */
HMKI_INLINE const hmk_word *hmki_piece(const hmk_word *body, bool tiled, int cell) {
    if (!tiled) return body + HMKI_PIECE_WORDS * cell;
    return body[cell] != 0 ? body + cell + body[cell] : NULL;
}

/* `count` rows of two pieces, at least one. b, as it is seen after `flips`, lies `shift` columns to the right
 * of a: up to 32, and down to -32 only where there are flips. */
typedef struct {
    const hmk_word *a, *b;
    int count, shift;
    unsigned flips;
} hmki_run;

/* ---- Shared by the queries ---- */

/* Whether a rectangle, counted from the shape's position, holds one of its pixels. */
bool hmki_any_pixel(const hmk_word *view, int left, int top, int right, int bottom);

/* hmk_overlap_offset, for the queries that move a body. It is often a plain box, which is faster as a
 * rectangle. */
bool hmki_body_touches(hmk_shape ground, hmk_shape body, int x, int y);

HMKI_INLINE bool hmki_has_pieces(const hmk_word *view) {
    return view[HMKI_AT_LINK] < 0xF0000000u;
}

/* hmk_overlap's slow path. (dx, dy) goes from a's box to b's box, and the two overlap. */
bool hmki_overlap_other(const hmk_word *a, const hmk_word *b, int dx, int dy);

/* ---- Shapes made at run time ---- */

typedef struct {
    int width, height;
    hmk_point origin;
    hmki_edges box; /* counted from the frame's corner; it must have an area */
} hmki_layout;

typedef void (*hmki_reader)(const void *owner, int x, int y, int count, hmk_word *rows);

/* Writes a record and the header of the payload that follows it. False if the box is too far from the origin.
 * The body of a computed shape is a hmki_reader, which gets the record's address and a window that counts
 * from the unflipped box, lies within its rows and starts cleared. */
bool hmki_write_record(hmk_word *record, const hmki_layout *layout, hmki_encoding encoding);

size_t hmki_canvas_bytes(int width, int height);
/* Lays out a canvas in `scratch` and fills it with the pixels of `source`, which has the same origin. */
hmk_status hmki_paint_canvas(hmk_canvas *canvas, const hmki_layout *layout, hmk_shape source, void *scratch);

HMKI_INLINE hmk_status hmki_check_scratch(const void *scratch, size_t size, size_t needed) {
    if (scratch == NULL || ((uintptr_t)scratch & 3) != 0) return HMK_ERROR_ALIGNMENT;
    return size < needed ? HMK_ERROR_SCRATCH : HMK_OK;
}

/* For memory that is about to be filled from `source`. */
hmk_status hmki_check_destination(hmk_shape source, const void *scratch, size_t size, size_t needed);

/* A section's words and their number, or NULL and 0. */
const hmk_word *hmki_section(const hmk_word *blob, uint32_t id, uint32_t *count);

#endif
