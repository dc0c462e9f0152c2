/* A character asks about many places close together. So the ground around it is gathered once, into a strip
 * of rows, and each question is a few ANDs from the feet up. A place is the shape's position, counted from
 * the ground's. */
#ifndef HITMASK_NEARBY_H
#define HITMASK_NEARBY_H

#include "hitmask_patches.h"

enum {
    HMKI_POOL_ROWS = 52,
    /* Up to this limit, hmki_room takes single steps, which need little stack beside a pool. */
    HMKI_SHORT_ROOM = 16
};

/* Memory for the strips of one or several grounds. */
typedef struct {
    int used;
    uint32_t rows[HMKI_POOL_ROWS];
} hmki_pool;

HMKI_INLINE void hmki_clear_pool(hmki_pool *pool) {
    pool->used = 0;
}

/* One shape over one ground. It answers for any place, and faster for those that were gathered. */
typedef struct {
    hmki_search search; /* for gathering */
    const hmk_word *ground;
    hmki_mover mover;
    hmk_point offset; /* from a place to the mover's corner in the ground's box */
    hmk_rect places;  /* that were gathered */
    /* What the mover covers at those places, reversed if its own rows are. Rows above `surface` are clear,
     * and are not written. */
    uint32_t *strip;
    int surface;
    /* The mover's lowest row, after as many others as can be under the surface; NULL for a box. */
    const hmk_word *feet;
} hmki_nearby;

/* Gathers nothing yet. */
HMKI_INLINE void hmki_start_nearby(hmki_nearby *nearby, const hmk_word *ground, const hmk_word *shape) {
    nearby->ground = ground;
    nearby->mover = hmki_mover_of(shape);
    nearby->offset.x = hmki_left(shape) - hmki_left(ground);
    nearby->offset.y = hmki_top(shape) - hmki_top(ground);
    nearby->places.x = nearby->places.w = 0;
}

/* Lets only the shape's lowest row count, as one-way ground does. */
void hmki_keep_feet(hmki_nearby *nearby);

/* Parts of hmki_gather. The first ends the search at a pixel for which there is no strip. */
bool hmki_take_nearby(hmki_search *search, const hmki_patch *whole);
void hmki_reverse_strip(hmki_nearby *nearby);
void hmki_read_lowest_rows(hmki_nearby *nearby, hmki_pool *pool);

/* Gathers a rectangle of places, if they are clear or their strip fits in 32 columns and in the pool. True if
 * they are clear. Do it at most once after hmki_start_nearby. */
HMKI_INLINE bool hmki_gather(hmki_nearby *nearby, hmki_pool *pool, const hmki_edges *places) {
    HMKI_ASSERT(hmki_has_area(*places));
    const hmki_mover *mover = &nearby->mover;
    const int columns = places->right - places->left;
    const int rows = places->bottom - places->top;
    const int width = columns + mover->width - 1;
    const int height = rows + (mover->bottom - mover->top) - 1;
    const bool fits = width <= 32 && height <= HMKI_POOL_ROWS - pool->used;
    nearby->search.area = hmki_edges_of(places->left + nearby->offset.x,
                                        places->top + nearby->offset.y + mover->top, width, height);
    nearby->search.take = hmki_take_nearby;
    nearby->strip = fits ? pool->rows + pool->used : NULL;
    nearby->surface = height;
    if (hmki_search_shape(nearby->ground, &nearby->search)) return false;
    nearby->places.x = places->left;
    nearby->places.y = places->top;
    nearby->places.w = columns;
    nearby->places.h = rows;
    if (nearby->surface == height) return true;
    pool->used += height;
    nearby->feet = mover->rows != NULL ? mover->rows + mover->bottom - 1 : NULL;
    if (mover->reversed)
        hmki_reverse_strip(nearby);
    else if (mover->columns == 0)
        hmki_read_lowest_rows(nearby, pool);
    return false;
}

/* A gathered place, counted from the first. */
HMKI_INLINE bool hmki_find_gathered(const hmki_nearby *nearby, int x, int y, hmk_point *place) {
    place->x = x - nearby->places.x;
    if ((unsigned)place->x >= (unsigned)nearby->places.w) return false;
    if (nearby->mover.reversed) place->x = nearby->places.w - 1 - place->x;
    place->y = y - nearby->places.y;
    return (unsigned)place->y < (unsigned)nearby->places.h;
}

/* How many of the mover's rows, from its feet up, are not above the surface. */
HMKI_INLINE int hmki_depth_at(const hmki_nearby *nearby, int y) {
    return y + (nearby->mover.bottom - nearby->mover.top) - nearby->surface;
}

HMKI_INLINE bool hmki_strip_meets(const hmki_nearby *nearby, int x, int depth) {
    HMKI_ASSERT(depth > 0);
    const hmki_mover *mover = &nearby->mover;
    const uint32_t *row = nearby->strip + nearby->surface + depth;
    const int count = hmki_min(depth, mover->bottom - mover->top);
    if (nearby->feet == NULL) return hmki_any_in_rows(row - count, count, mover->columns << x);
    const uint32_t *last = row - count;
    const hmk_word *own = nearby->feet + 1;
    do
        if (*--row >> x & *--own) return true;
    while (row != last);
    return false;
}

bool hmki_touches(const hmki_nearby *nearby, int x, int y);

/* As hmk_probe: how far the shape can go towards one side, up to `limit`, or -1 if it touches where it is. So
 * one look down tells whether it is in the ground, on it, or how far above it. */
int hmki_room(const hmki_nearby *nearby, int x, int y, unsigned side, int limit);

HMKI_INLINE int hmki_room_below(const hmki_nearby *nearby, int x, int y, int limit) {
    hmk_point place;
    if (hmki_find_gathered(nearby, x, y, &place)) {
        const int depth = hmki_depth_at(nearby, place.y);
        const int last = hmki_min(limit, nearby->places.h - 1 - place.y);
        for (int drop = hmki_max(1 - depth, 0); drop <= last; ++drop)
            if (hmki_strip_meets(nearby, place.x, depth + drop)) return drop - 1;
        if (last == limit) return limit;
    }
    return hmki_room(nearby, x, y, HMK_DOWN, limit);
}

#endif
