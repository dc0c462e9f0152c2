/* hmk_overlap for a level of cells and a sprite of one piece, which is most of what such a level meets. */
#include "hitmask_cells.h"
#include "hitmask_paths.h"

typedef struct {
    const hmk_word *view;
    int dx, dy;
    unsigned flips;
} narrow_sprite;

/* Out of line, since most queries find no slab. */
static HMKI_NOINLINE HMKI_ARM_CODE bool rows_meet_sprite(const narrow_sprite *sprite, uint32_t pixels,
                                                         int top, int bottom) {
    /* The slab has only the sprite's columns, so none is rotated out of place. */
    uint32_t columns = hmki_rotate_right(pixels, (uint32_t)sprite->dx);
    if (sprite->flips & HMK_FLIP_X)
        columns = hmki_reverse_bits(columns) >> (31 - hmki_last_column(sprite->view));
    const int first =
        sprite->flips & HMK_FLIP_Y ? sprite->dy + hmki_box_height(sprite->view) - bottom : top - sprite->dy;
    const hmk_word *row = hmki_payload(sprite->view) + HMKI_NARROW_ROWS + first;
    int count = bottom - top;
    do {
        if (*row++ & columns) return true;
    } while (--count != 0);
    return false;
}

HMKI_INLINE bool slab_meets_sprite(const void *sprite, hmki_slab slab) {
    return rows_meet_sprite((const narrow_sprite *)sprite, slab.pixels, slab.top, slab.bottom);
}

HMKI_ARM_CODE bool hmki_cells_meet_bits(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    if (hmki_box_width(b) > 32) return hmki_parts_meet(a, b, dx, dy);
    const hmki_scene scene = hmki_scene_of(a, b, dx, dy);
    const narrow_sprite sprite = {b, scene.dx, scene.dy, scene.flips};
    return hmki_visit_slabs(a, scene.area, slab_meets_sprite, &sprite);
}
