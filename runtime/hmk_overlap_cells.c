/* hmk_overlap for a level of cells and a sprite of one piece, which is most of what such a level meets. */
#include "hitmask_cells.h"
#include "hitmask_paths.h"

typedef struct {
    const hmk_word *view;
    hmki_scene scene;
} narrow_sprite;

HMKI_INLINE bool slab_meets_sprite(const void *context, hmki_slab slab) {
    const narrow_sprite *sprite = (const narrow_sprite *)context;
    const hmki_scene scene = sprite->scene;
    /* The slab has only the sprite's columns, so none is rotated out of place. */
    uint32_t columns = hmki_rotate_right(slab.pixels, (uint32_t)scene.dx);
    if (scene.flips & HMK_FLIP_X)
        columns = hmki_reverse_bits(columns) >> (31 - hmki_last_column(sprite->view));
    const int top = scene.flips & HMK_FLIP_Y ? scene.dy + hmki_box_height(sprite->view) - slab.bottom
                                             : slab.top - scene.dy;
    const hmk_word *row = hmki_payload(sprite->view) + HMKI_NARROW_ROWS + top;
    int count = slab.bottom - slab.top;
    do {
        if (*row++ & columns) return true;
    } while (--count != 0);
    return false;
}

HMKI_ARM_CODE bool hmki_cells_meet_bits(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    if (hmki_box_width(b) > 32) return hmki_parts_meet(a, b, dx, dy);
    const narrow_sprite sprite = {b, hmki_scene_of(a, b, dx, dy)};
    return hmki_visit_slabs(a, sprite.scene.area, slab_meets_sprite, &sprite);
}
