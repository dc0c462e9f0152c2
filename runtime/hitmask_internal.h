/* What the runtime's files call in each other. The drop-in hitmask.c joins them all, so even a static name
 * must be unique among them. */
#ifndef HITMASK_INTERNAL_H
#define HITMASK_INTERNAL_H

#include "hitmask_math.h"

/* ---- Shared by the queries ---- */

/* Whether a rectangle, counted from the shape's position, holds one of its pixels. */
bool hmki_any_pixel(const hmk_word *view, int left, int top, int right, int bottom);

/* The same for one pixel. It serves any shape, but the common ones have quicker ways. */
bool hmki_holds_pixel(const hmk_word *view, int x, int y);

/* hmk_overlap's slow path. (dx, dy) goes from a's box to b's box, and the two overlap. */
bool hmki_overlap_other(const hmk_word *a, const hmk_word *b, int dx, int dy);

/* The same for any two shapes, a window of each at a time. */
bool hmki_windows_meet(const hmk_word *a, const hmk_word *b, int dx, int dy);

/* ---- Shapes made at run time ---- */

typedef struct {
    int width, height;
    hmk_point origin;
    hmki_edges box; /* counted from the frame's corner; it must have an area */
} hmki_layout;

/* The payload of a computed shape, which follows its record in a struct of its owner's. Coordinates count
 * from the unflipped box.
 *
 * - `read` fills a window that starts cleared, and lies within the box's rows.
 * - `meets` is hmki_overlap_other, with this shape as its first.
 * - `search` is hmki_search_shape.
 * - `holds` tests a pixel.
 *
 * A shape that only lives inside one call needs just the first two. The only other kind is a tile map, whose
 * box is at its position. */
typedef struct hmki_computed hmki_computed;

/* The payload of a computed shape that is not flipped, whose view is its owner; NULL for any other. */
HMKI_INLINE const hmki_computed *hmki_plain_computed(const hmk_word *view) {
    enum { PAYLOAD = HMKI_RECORD_WORDS + 1 };
    if (view[HMKI_AT_LINK] != hmki_link(HMKI_COMPUTED, 0, 0, PAYLOAD) ||
        view[PAYLOAD - 1] != hmki_payload_header(HMKI_COMPUTED, 0))
        return NULL;
    return (const hmki_computed *)(const void *)(view + PAYLOAD);
}

HMKI_INLINE const hmki_computed *hmki_computed_of(const hmk_word *view) {
    HMKI_ASSERT(hmki_view_encoding(view) == HMKI_COMPUTED);
    return (const hmki_computed *)(const void *)hmki_payload(view);
}

HMKI_INLINE const void *hmki_owner(const hmk_word *view) {
    return hmki_payload(view) - 1 - HMKI_RECORD_WORDS;
}

/* Writes a record and the header of the payload that follows it. False if the box is too far from the origin.
 */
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

/* ---- Sets ---- */

HMKI_INLINE const hmk_word *hmki_records(const hmk_word *blob) {
    return blob + blob[HMKI_AT_RECORDS];
}

/* The view that a word of the frame table names: a record, and flips in the low two bits. A record is one
 * word longer than its four views. */
HMKI_INLINE const hmk_word *hmki_view_at(const hmk_word *records, uint32_t word) {
    return records + word * HMKI_VIEW_WORDS + (word >> 2);
}

/* A section's words and their number, or NULL and 0. */
const hmk_word *hmki_section(const hmk_word *blob, uint32_t id, uint32_t *count);

#endif
