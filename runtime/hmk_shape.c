/* A shape's frame, box and flips, and the records of shapes that are made at run time. */
#include "hitmask_internal.h"

static unsigned view_flips(const hmk_word *view) {
    return (view[0] >> 16 & 1) | (view[1] >> 15 & 2);
}

static const hmk_word *record_of(hmk_shape s) {
    return s.view - HMKI_VIEW_WORDS * view_flips(s.view);
}

hmk_shape hmk_flip(hmk_shape s, unsigned flips) {
    const hmk_shape flipped = {record_of(s) + HMKI_VIEW_WORDS * ((view_flips(s.view) ^ flips) & 3)};
    return flipped;
}

int hmk_width(hmk_shape s) {
    return (int)(record_of(s)[HMKI_AT_FRAME_SIZE] & 0xFFFF);
}

int hmk_height(hmk_shape s) {
    return (int)(record_of(s)[HMKI_AT_FRAME_SIZE] >> 16);
}

/* The origin is not stored: a box and its mirror image lie evenly about the frame's middle. */
HMKI_COMPACT hmk_point hmk_origin(hmk_shape s) {
    const hmki_edges box = hmki_box_at(s.view, 0, 0);
    const hmki_edges mirror = hmki_box_at(hmk_flip(s, HMK_FLIP_X | HMK_FLIP_Y).view, 0, 0);
    const hmk_point origin = {(hmk_width(s) - box.left - mirror.right) / 2,
                              (hmk_height(s) - box.top - mirror.bottom) / 2};
    return origin;
}

HMKI_COMPACT hmk_rect hmk_bounds(hmk_shape s) {
    const hmki_edges box = hmki_box_at(s.view, 0, 0);
    const hmk_rect bounds = {box.left, box.top, box.right - box.left, box.bottom - box.top};
    const hmk_rect none = {0, 0, 0, 0};
    return hmki_encoding_of(hmki_body(s.view)) == HMKI_EMPTY ? none : bounds;
}

#define EMPTY_LINK(view) (0xF0000000u | (HMKI_RECORD_WORDS + 1 - HMKI_VIEW_WORDS * (view)))
#define EMPTY_MIRRORED_AXIS 0x1FFFFu /* a frame with no size mirrors pixel 0 to pixel -1 */

hmk_shape hmk_empty(void) {
    /* clang-format off */
    static const uint32_t record[HMKI_RECORD_WORDS + 1] = {
        0,                   0,                   EMPTY_LINK(0),
        EMPTY_MIRRORED_AXIS, 0,                   EMPTY_LINK(1),
        0,                   EMPTY_MIRRORED_AXIS, EMPTY_LINK(2),
        EMPTY_MIRRORED_AXIS, EMPTY_MIRRORED_AXIS, EMPTY_LINK(3),
        0, HMKI_EMPTY};
    /* clang-format on */
    const hmk_shape shape = {record};
    return shape;
}

HMKI_COMPACT bool hmki_write_record(hmk_word *record, const hmki_layout *layout, hmki_encoding encoding) {
    const hmki_edges box = layout->box;
    const int left = box.left - layout->origin.x;
    const int top = box.top - layout->origin.y;
    const int mirrored_left = layout->width - box.right - layout->origin.x;
    const int mirrored_top = layout->height - box.bottom - layout->origin.y;
    if ((uint32_t)((left + HMKI_MAX_SIDE) | (top + HMKI_MAX_SIDE) | (mirrored_left + HMKI_MAX_SIDE) |
                   (mirrored_top + HMKI_MAX_SIDE)) >= 2 * HMKI_MAX_SIDE)
        return false;
    const int width = box.right - box.left;
    const int height = box.bottom - box.top;
    const uint32_t mirrored_link =
        hmki_link(encoding, width, HMK_FLIP_X, HMKI_RECORD_WORDS + 1 - HMKI_VIEW_WORDS);
    const uint32_t next_link = (1u << 26) - HMKI_VIEW_WORDS; /* one more in its flips, and a view nearer */
    record[0] = record[6] = hmki_axis(left, width, 0);
    record[3] = record[9] = hmki_axis(mirrored_left, width, 1);
    record[1] = record[4] = hmki_axis(top, height, 0);
    record[7] = record[10] = hmki_axis(mirrored_top, height, 1);
    record[2] = hmki_link(encoding, width, 0, HMKI_RECORD_WORDS + 1);
    record[5] = mirrored_link;
    record[8] = mirrored_link + next_link;
    record[11] = mirrored_link + 2 * next_link;
    record[HMKI_AT_FRAME_SIZE] = (uint32_t)layout->width | (uint32_t)layout->height << 16;
    record[HMKI_RECORD_WORDS] = hmki_payload_header(encoding, 0);
    return true;
}

HMKI_COMPACT hmk_shape hmk_box(hmk_shape_storage *storage, int w, int h) {
    if (w < 1 || h < 1 || w > HMKI_MAX_SIDE || h > HMKI_MAX_SIDE) return hmk_empty();
    const hmki_layout layout = {w, h, {0, 0}, {0, 0, w, h}};
    hmki_write_record(storage->words, &layout, HMKI_BOX);
    const hmk_shape shape = {storage->words};
    return shape;
}
