/* A shape's frame, box and flips, and the records of shapes that are made at run time. */
#include "hitmask_internal.h"

static const hmk_word *record_of(hmk_shape s) {
    return s.view - HMKI_VIEW_WORDS * hmki_view_flips(s.view);
}

hmk_shape hmk_flip(hmk_shape s, unsigned flips) {
    const hmk_shape flipped = {record_of(s) + HMKI_VIEW_WORDS * ((hmki_view_flips(s.view) ^ flips) & 3)};
    return flipped;
}

int hmk_width(hmk_shape s) {
    return (int)(record_of(s)[HMKI_AT_FRAME_SIZE] & 0xFFFF);
}

int hmk_height(hmk_shape s) {
    return (int)(record_of(s)[HMKI_AT_FRAME_SIZE] >> 16);
}

/* The origin is not stored: a box and its mirror image lie evenly about the frame's middle. */
hmk_point hmk_origin(hmk_shape s) {
    const hmki_edges box = hmki_box_at(s.view, 0, 0);
    const hmki_edges mirror = hmki_box_at(hmk_flip(s, HMK_FLIP_X | HMK_FLIP_Y).view, 0, 0);
    const hmk_point origin = {(hmk_width(s) - box.left - mirror.right) / 2,
                              (hmk_height(s) - box.top - mirror.bottom) / 2};
    return origin;
}

hmk_point hmk_mirror_offset(hmk_shape s, unsigned flips) {
    const hmk_point origin = hmk_origin(s);
    const hmk_point offset = {flips & HMK_FLIP_X ? 2 * origin.x - hmk_width(s) : 0,
                              flips & HMK_FLIP_Y ? 2 * origin.y - hmk_height(s) : 0};
    return offset;
}

hmk_rect hmk_bounds(hmk_shape s) {
    const hmki_edges box = hmki_box_at(s.view, 0, 0);
    const hmk_rect bounds = {box.left, box.top, box.right - box.left, box.bottom - box.top};
    const hmk_rect none = {0, 0, 0, 0};
    return hmki_view_encoding(s.view) == HMKI_EMPTY ? none : bounds;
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

static bool is_near_origin(int start) {
    return start >= -HMKI_MAX_SIDE && start < HMKI_MAX_SIDE;
}

bool hmki_write_record(hmk_word *record, const hmki_layout *layout, hmki_encoding encoding) {
    HMKI_ASSERT(hmki_has_area(layout->box));
    const int width = layout->box.right - layout->box.left;
    const int height = layout->box.bottom - layout->box.top;
    for (unsigned flips = 0; flips < 4; ++flips) {
        const hmki_edges box = hmki_mirror(layout->box, flips, layout->width, layout->height);
        const int left = box.left - layout->origin.x;
        const int top = box.top - layout->origin.y;
        if (!is_near_origin(left) || !is_near_origin(top)) return false;
        hmk_word *view = record + HMKI_VIEW_WORDS * flips;
        view[HMKI_AT_X_AXIS] = hmki_axis(left, width, flips & HMK_FLIP_X);
        view[HMKI_AT_Y_AXIS] = hmki_axis(top, height, flips & HMK_FLIP_Y);
        view[HMKI_AT_LINK] =
            hmki_link(encoding, width, flips, HMKI_RECORD_WORDS + 1 - HMKI_VIEW_WORDS * flips);
    }
    record[HMKI_AT_FRAME_SIZE] = (uint32_t)layout->width | (uint32_t)layout->height << 16;
    record[HMKI_RECORD_WORDS] = hmki_payload_header(encoding, 0);
    return true;
}

hmk_shape hmk_box(hmk_shape_storage *storage, int w, int h) {
    if (w < 1 || h < 1 || w > HMKI_MAX_SIDE || h > HMKI_MAX_SIDE) return hmk_empty();
    const hmki_layout layout = {w, h, {0, 0}, {0, 0, w, h}};
    hmki_write_record(storage->words, &layout, HMKI_BOX);
    const hmk_shape shape = {storage->words};
    return shape;
}
