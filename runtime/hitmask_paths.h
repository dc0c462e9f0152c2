/* The paths among which hmki_overlap_other chooses, and what they share. Each takes two views whose boxes
 * overlap, with b's at (dx, dy) from a's. */
#ifndef HITMASK_PATHS_H
#define HITMASK_PATHS_H

#include "hitmask_lists.h"

/* Two of one kind. Either of the spans may be rows. */
bool hmki_rows_meet(const hmk_word *a, const hmk_word *b, int dx, int dy);
bool hmki_spans_meet(const hmk_word *a, const hmk_word *b, int dx, int dy);
bool hmki_rects_meet(const hmk_word *a, const hmk_word *b, int dx, int dy);
bool hmki_circles_meet(const hmk_word *a, const hmk_word *b, int dx, int dy);
/* Cells, and bits. */
bool hmki_cells_meet_bits(const hmk_word *a, const hmk_word *b, int dx, int dy);
/* Any stored shape, and a box. */
bool hmki_meets_box(const hmk_word *a, const hmk_word *b, int dx, int dy);
/* Takes one apart, and tries each part on the other. The paths above leave big lists and wide bits to it. */
bool hmki_parts_meet(const hmk_word *a, const hmk_word *b, int dx, int dy);

/* The scene, mirrored as a whole so that a is read as it is stored. */
typedef struct {
    int dx, dy;
    unsigned flips;  /* how b is then read */
    hmki_edges area; /* what the boxes share */
} hmki_scene;

HMKI_INLINE hmki_scene hmki_scene_of(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    const unsigned a_flips = hmki_payload_flips(a);
    if (a_flips != 0) {
        if (a_flips & HMK_FLIP_X) dx = hmki_last_column(a) - hmki_last_column(b) - dx;
        if (a_flips & HMK_FLIP_Y) dy = hmki_last_row(a) - hmki_last_row(b) - dy;
    }
    const hmki_scene scene = {dx,
                              dy,
                              a_flips ^ hmki_payload_flips(b),
                              {hmki_max(dx, 0), hmki_max(dy, 0),
                               hmki_min(hmki_last_column(a), dx + hmki_last_column(b)) + 1,
                               hmki_min(hmki_last_row(a), dy + hmki_last_row(b)) + 1}};
    return scene;
}

/* Where b's stored box lies in the scene: its corner, and whether it goes left or up from there. */
typedef struct {
    int x, y;
    unsigned flips;
} hmki_placing;

HMKI_INLINE hmki_placing hmki_placing_of(const hmk_word *b, hmki_scene scene) {
    const hmki_placing placing = {scene.flips & HMK_FLIP_X ? scene.dx + hmki_box_width(b) : scene.dx,
                                  scene.flips & HMK_FLIP_Y ? scene.dy + hmki_box_height(b) : scene.dy,
                                  scene.flips};
    return placing;
}

/* An area of the scene, counted from b's stored box. */
HMKI_INLINE hmki_edges hmki_area_in(hmki_placing b, hmki_edges area) {
    hmki_edges moved = {area.left - b.x, area.top - b.y, area.right - b.x, area.bottom - b.y};
    if (b.flips & HMK_FLIP_X) {
        moved.left = b.x - area.right;
        moved.right = b.x - area.left;
    }
    if (b.flips & HMK_FLIP_Y) {
        moved.top = b.y - area.bottom;
        moved.bottom = b.y - area.top;
    }
    return moved;
}

/* The same for one row. */
HMKI_INLINE int hmki_row_in(hmki_placing b, int y) {
    return b.flips & HMK_FLIP_Y ? b.y - 1 - y : y - b.y;
}

/* How b's columns or rows change as the scene's grow. */
HMKI_INLINE int hmki_step(unsigned flips, unsigned axis) {
    return flips & axis ? -1 : 1;
}

#endif
