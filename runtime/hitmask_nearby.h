/* A character asks about many places close together. So the patches around it are gathered once, and each
 * question looks only at those. Places count from the position of the ground to that of the shape. */
#ifndef HITMASK_NEARBY_H
#define HITMASK_NEARBY_H

#include "hitmask_patches.h"

enum { HMKI_POOL_PATCHES = 12, HMKI_POOL_ROWS = 48 };

/* Memory for the patches of one or several grounds. */
typedef struct {
    int patch_count, row_count;
    hmki_patch patches[HMKI_POOL_PATCHES];
    uint32_t rows[HMKI_POOL_ROWS];
} hmki_pool;

HMKI_INLINE void hmki_clear_pool(hmki_pool *pool) {
    pool->patch_count = pool->row_count = 0;
}

/* One shape over one ground. It answers for any place, and faster for those that were gathered. */
typedef struct {
    const hmk_word *ground;
    hmki_mover mover;
    hmk_point offset;  /* from a place to the mover's corner in the ground's box */
    hmki_edges places; /* that were gathered, in the ground's box; none if the pool was too small */
    const hmki_patch *first, *end;
} hmki_nearby;

/* Gathers nothing yet. */
HMKI_INLINE void hmki_start_nearby(hmki_nearby *nearby, const hmk_word *ground, const hmk_word *shape) {
    nearby->ground = ground;
    nearby->mover = hmki_mover_of(shape);
    nearby->offset.x = hmki_left(shape) - hmki_left(ground);
    nearby->offset.y = hmki_top(shape) - hmki_top(ground);
    nearby->places.left = nearby->places.right = 0;
    nearby->places.top = nearby->places.bottom = 0;
}

/* Lets only the shape's lowest row count, as one-way ground does. */
void hmki_keep_feet(hmki_nearby *nearby);

/* Gathers for a rectangle of places. True if the shape is sure to touch nothing at any of them. */
bool hmki_gather(hmki_nearby *nearby, hmki_pool *pool, const hmki_edges *places);

bool hmki_touches(const hmki_nearby *nearby, int x, int y);

/* As hmk_probe: how far the shape can go towards one side, up to `limit`, or -1 if it touches where it is. */
int hmki_room(const hmki_nearby *nearby, int x, int y, unsigned side, int limit);

#endif
