/* Gathers the ground around a character, and answers from that. */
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

/* ---- Gathering ---- */

bool hmki_take_nearby(hmki_search *search, const hmki_patch *whole) {
    hmki_nearby *nearby = (hmki_nearby *)search;
    hmki_patch patch = *whole;
    if (!hmki_clip(&patch, search->area) || !hmki_trim_top(&patch)) return false;
    if (nearby->strip == NULL) return true;
    const int top = patch.top - search->area.top;
    uint32_t *row = nearby->strip + top;
    /* Volatile, since this is not worth the call to memset that it would become. */
    for (volatile uint32_t *above = nearby->strip + nearby->surface; above > row;)
        *--above = 0;
    nearby->surface = hmki_min(nearby->surface, top);
    hmki_draw_patch(&patch, search->area.left, row);
    return false;
}

void hmki_reverse_strip(hmki_nearby *nearby) {
    const hmki_edges area = nearby->search.area;
    for (int y = nearby->surface; y < area.bottom - area.top; ++y)
        nearby->strip[y] = hmki_reverse_bits(nearby->strip[y]) >> (32 - (area.right - area.left));
}

/* For a mover that is not stored as rows. With no room for them, nothing counts as gathered. */
void hmki_read_lowest_rows(hmki_nearby *nearby, hmki_pool *pool) {
    const hmki_mover *mover = &nearby->mover;
    const int under_surface = nearby->search.area.bottom - nearby->search.area.top - nearby->surface;
    const int count = hmki_min(under_surface, mover->bottom - mover->top);
    if (count > HMKI_POOL_ROWS - pool->used) {
        nearby->places.w = 0;
        return;
    }
    hmki_read(mover->view, hmki_left(mover->view), hmki_top(mover->view) + mover->bottom - count, count,
              pool->rows + pool->used);
    pool->used += count;
    nearby->feet = pool->rows + pool->used - 1;
}

/* ---- Asking ---- */

static HMKI_NOINLINE bool feet_touch_ground(const hmki_nearby *nearby, int x, int y) {
    const hmki_edges box = hmki_box_at(nearby->mover.view, 0, 0);
    const int feet_y = box.top + nearby->mover.top;
    for (int column = box.left; column < box.right; column += 32) {
        uint32_t ground;
        uint32_t feet = 0;
        hmki_read(nearby->ground, x + column, y + feet_y, 1, &ground);
        if (ground != 0) hmki_read(nearby->mover.view, column, feet_y, 1, &feet);
        if (ground & feet) return true;
    }
    return false;
}

HMKI_INLINE bool touches_ground(const hmki_nearby *nearby, int x, int y) {
    const hmk_shape ground = {nearby->ground};
    const hmk_shape shape = {nearby->mover.view};
    return nearby->mover.top == 0 ? hmk_overlap_offset(ground, shape, x, y) : feet_touch_ground(nearby, x, y);
}

bool hmki_touches(const hmki_nearby *nearby, int x, int y) {
    hmk_point place;
    if (!hmki_find_gathered(nearby, x, y, &place)) return touches_ground(nearby, x, y);
    const int depth = hmki_depth_at(nearby, place.y);
    return depth > 0 && hmki_strip_meets(nearby, place.x, depth);
}

int hmki_room(const hmki_nearby *nearby, int x, int y, unsigned side, int limit) {
    HMKI_ASSERT(limit >= 0);
    if (limit > HMKI_SHORT_ROOM)
        return hmki_first_contact(nearby->ground, &nearby->mover, x + nearby->offset.x, y + nearby->offset.y,
                                  side, limit + 1) -
               1;
    const hmk_point step = hmki_step_towards(side);
    int room = -1;
    for (; room < limit && !hmki_touches(nearby, x, y); x += step.x, y += step.y)
        ++room;
    return room;
}
