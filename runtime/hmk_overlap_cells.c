/* hmk_overlap for a level of cells and a sprite of one piece, which is most of what such a level meets. The
 * sprite lies on at most two columns of cells. */
#include "hitmask_cells.h"
#include "hitmask_paths.h"

typedef struct {
    const hmk_word *level, *view;
    int dx, dy; /* as in the scene */
} narrow_sprite;

HMKI_INLINE bool slab_meets_sprite(const void *context, hmki_slab slab) {
    const narrow_sprite *sprite = (const narrow_sprite *)context;
    const unsigned flips = hmki_payload_flips(sprite->level) ^ hmki_payload_flips(sprite->view);
    /* The slab has only the sprite's columns, so none is rotated out of place. */
    uint32_t columns = hmki_rotate_right(slab.pixels, (uint32_t)sprite->dx);
    if (flips & HMK_FLIP_X) columns = hmki_reverse_bits(columns) >> (31 - hmki_last_column(sprite->view));
    const int top = flips & HMK_FLIP_Y ? hmki_box_height(sprite->view) - slab.bottom : slab.top;
    const hmk_word *row = hmki_payload(sprite->view) + HMKI_NARROW_ROWS + top;
    int count = slab.bottom - slab.top;
    do {
        if (*row++ & columns) return true;
    } while (--count != 0);
    return false;
}

/* The cell's top is at the sprite's row y, and its rows past the level are clear. Out of line, since most
 * cells are clear all over. */
static HMKI_NOINLINE HMKI_ARM_CODE bool cell_meets_sprite(const narrow_sprite *sprite, const hmk_word *cell,
                                                          uint32_t columns, int y) {
    const hmk_span rows = {hmki_max(-y, 0), hmki_min(hmki_box_height(sprite->view) - y, HMKI_CELL_SIDE)};
    return hmki_visit_cell(cell, 0, y, columns, rows, slab_meets_sprite, sprite);
}

HMKI_ARM_CODE bool hmki_cells_meet_bits(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    if (hmki_box_width(b) > 32) return hmki_parts_meet(a, b, dx, dy);
    const hmki_scene scene = hmki_scene_of(a, b, dx, dy);
    const narrow_sprite sprite = {a, b, scene.dx, scene.dy};
    const hmki_edges area = scene.area;
    const uint32_t columns = 0xFFFFFFFFu >> (32 - (area.right - area.left));
    const uint32_t left = columns << (area.left & 31);
    const uint32_t right = hmki_rotate_right(columns, (uint32_t)-area.left) ^ left;
    const hmk_word *payload = hmki_payload(a);
    const int stripes = hmki_stripes(hmki_box_width(a));
    const hmki_half *entry = hmki_grid_entry(payload, stripes, area.left, area.top);
    int y = (area.top & ~31) - scene.dy;
    do {
        if (entry[0] != 0 && cell_meets_sprite(&sprite, payload + entry[0], left, y)) return true;
        if (right != 0 && entry[1] != 0 && cell_meets_sprite(&sprite, payload + entry[1], right, y))
            return true;
        entry += stripes;
        y += HMKI_CELL_SIDE;
    } while (y < area.bottom - scene.dy);
    return false;
}
