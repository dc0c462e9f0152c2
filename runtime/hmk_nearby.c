/* Gathers the patches around a character, and answers from them. */
#include "hitmask_nearby.h"

void hmki_keep_feet(hmki_nearby *nearby) {
    hmki_mover *mover = &nearby->mover;
    const hmki_edges box = hmki_box_at(mover->view, 0, 0);
    /* A compiled shape's box is tight, but a canvas's or a turned shape's may have clear rows. */
    for (; mover->bottom > 1; --mover->bottom) {
        const int y = box.top + mover->bottom - 1;
        if (mover->rows != NULL
                ? mover->rows[mover->bottom - 1] != 0
                : mover->columns != 0 || hmki_any_pixel(mover->view, box.left, y, box.right, y + 1))
            break;
    }
    mover->top = mover->bottom - 1;
}

typedef struct {
    hmki_search search;
    hmki_pool *pool;
} gathering;

/* Keeps the patch's part in the area, as tightly as it can. True if the pool is full. */
static bool take_nearby(hmki_search *search, const hmki_patch *whole) {
    hmki_pool *pool = ((gathering *)search)->pool;
    hmki_patch patch = *whole;
    if (!hmki_clip(&patch, search->area) || !hmki_trim_top(&patch)) return false;
    if (pool->patch_count == HMKI_POOL_PATCHES) return true;
    if (patch.rows != NULL) {
        /* A floor or a wall is one row over and over, and needs no copy. */
        const hmk_word *end = patch.rows + (patch.bottom - patch.top);
        const hmk_word *row = patch.rows + 1;
        while (row != end && ((*row ^ *patch.rows) & patch.columns) == 0)
            ++row;
        if (row == end) {
            patch.columns &= *patch.rows;
            patch.rows = NULL;
        } else {
            hmki_trim_bottom(&patch);
            const int count = patch.bottom - patch.top;
            if (count > HMKI_POOL_ROWS - pool->row_count) return true;
            hmk_word *copy = pool->rows + pool->row_count;
            uint32_t used = 0;
            for (int i = 0; i < count; ++i)
                used |= copy[i] = patch.rows[i];
            pool->row_count += count;
            patch.rows = copy;
            patch.columns &= used;
        }
    }
    pool->patches[pool->patch_count++] = patch;
    return false;
}

bool hmki_gather(hmki_nearby *nearby, hmki_pool *pool, const hmki_edges *places) {
    HMKI_ASSERT(hmki_has_area(*places));
    const hmki_mover *mover = &nearby->mover;
    const hmki_edges corners = {places->left + nearby->offset.x, places->top + nearby->offset.y,
                                places->right + nearby->offset.x, places->bottom + nearby->offset.y};
    gathering g = {{{corners.left, corners.top + mover->top, corners.right + mover->width - 1,
                     corners.bottom + mover->bottom - 1},
                    take_nearby},
                   pool};
    nearby->places = corners;
    nearby->first = pool->patches + pool->patch_count;
    if (hmki_search_shape(nearby->ground, &g.search)) {
        nearby->places.right = nearby->places.left;
        return false;
    }
    nearby->end = pool->patches + pool->patch_count;
    return nearby->first == nearby->end;
}

HMKI_INLINE bool was_gathered(const hmki_nearby *nearby, int x, int y) {
    return x >= nearby->places.left && x < nearby->places.right && y >= nearby->places.top &&
           y < nearby->places.bottom;
}

static HMKI_NOINLINE bool touches_ground(const hmki_nearby *nearby, int x, int y) {
    const hmki_mover *mover = &nearby->mover;
    if (mover->top != 0) return hmki_mover_meets(nearby->ground, mover, x, y);
    const hmk_shape ground = {nearby->ground};
    const hmk_shape shape = {mover->view};
    return hmk_overlap_offset(ground, shape, x - nearby->offset.x, y - nearby->offset.y);
}

bool hmki_touches(const hmki_nearby *nearby, int x, int y) {
    x += nearby->offset.x;
    y += nearby->offset.y;
    if (!was_gathered(nearby, x, y)) return touches_ground(nearby, x, y);
    for (const hmki_patch *patch = nearby->first; patch != nearby->end; ++patch)
        if (hmki_patch_meets(patch, &nearby->mover, x, y)) return true;
    return false;
}

int hmki_room(const hmki_nearby *nearby, int x, int y, unsigned side, int limit) {
    HMKI_ASSERT(limit >= 0);
    x += nearby->offset.x;
    y += nearby->offset.y;
    const int end_x = side == HMK_RIGHT ? x + limit : side == HMK_LEFT ? x - limit : x;
    const int end_y = side == HMK_DOWN ? y + limit : side == HMK_UP ? y - limit : y;
    if (!was_gathered(nearby, x, y) || !was_gathered(nearby, end_x, end_y))
        return hmki_first_contact(nearby->ground, &nearby->mover, x, y, side, limit + 1) - 1;
    int contact = limit + 1;
    for (const hmki_patch *patch = nearby->first; patch != nearby->end && contact > 0; ++patch)
        contact = hmki_first_contact_in(patch, &nearby->mover, x, y, side, contact);
    return contact - 1;
}
