/* What the files on tile maps share: how to get from a pixel to an entry, and from an entry to its tile. */
#ifndef HITMASK_TILEMAP_H
#define HITMASK_TILEMAP_H

#include "hitmask_patches.h"

/* An entry is a frame, then its flips. Blocks of entries are squares. */
enum { HMKI_ENTRY_FRAMES = 1024, HMKI_ENTRY_FLIP_SHIFT = 10, HMKI_MAP_BLOCK_SHIFT = 5 };

/* The tile that holds a pixel, on one axis. The DS can't divide, so this multiplies by a reciprocal. */
HMKI_INLINE int hmki_tile_at(const struct hmki_tile_axis *axis, int pixel) {
    HMKI_ASSERT(pixel >= 0 && pixel < HMKI_MAX_SIDE);
    return pixel * axis->reciprocal >> axis->shift;
}

/* The columns and rows of the tiles that an area inside the map touches. */
HMKI_INLINE hmki_edges hmki_tiles_in(const hmk_tilemap *map, hmki_edges area) {
    const hmki_edges tiles = {hmki_tile_at(&map->across, area.left), hmki_tile_at(&map->down, area.top),
                              hmki_tile_at(&map->across, area.right - 1) + 1,
                              hmki_tile_at(&map->down, area.bottom - 1) + 1};
    return tiles;
}

HMKI_INLINE int hmki_entry_index(const hmk_tilemap *map, int column, int row) {
    if (map->blocks_across == 0) return row * map->stride + column;
    const int inside = (1 << HMKI_MAP_BLOCK_SHIFT) - 1;
    const int block = (row >> HMKI_MAP_BLOCK_SHIFT) * map->blocks_across + (column >> HMKI_MAP_BLOCK_SHIFT);
    return (((block << HMKI_MAP_BLOCK_SHIFT) + (row & inside)) << HMKI_MAP_BLOCK_SHIFT) + (column & inside);
}

HMKI_INLINE const uint8_t *hmki_entry_at(const hmk_tilemap *map, int column, int row, int entry_size) {
    return (const uint8_t *)map->entries + hmki_entry_index(map, column, row) * entry_size;
}

HMKI_INLINE unsigned hmki_entry(const uint8_t *entry, int entry_size) {
    return entry_size == 1 ? *entry : *(const uint16_t *)(const void *)entry;
}

/* Where a cell's tile is placed, counted from the map's corner. */
HMKI_INLINE hmk_point hmki_tile_position(const hmk_tilemap *map, int column, int row) {
    const hmk_point at = {column * map->across.size + map->across.origin,
                          row * map->down.size + map->down.origin};
    return at;
}

/* Whether an entry's frame is in one of the map's sets of frames. */
HMKI_INLINE bool hmki_frame_in(const uint32_t *frames, unsigned entry) {
    return hmki_rotate_right(frames[entry % HMKI_ENTRY_FRAMES / 32], entry) & 1;
}

/* The view of an entry's tile in one layer. Its frame must be one of the tileset's. */
HMKI_INLINE const hmk_word *hmki_tile_view(const hmk_tilemap *map, unsigned entry, int layer) {
    const hmk_word *blob = map->tiles.words;
    HMKI_ASSERT(entry % HMKI_ENTRY_FRAMES < blob[HMKI_AT_FRAME_COUNT]);
    const uint32_t view = hmki_frame_word(blob, (int)(entry % HMKI_ENTRY_FRAMES), layer);
    return hmki_view_at(blob, view ^ (entry >> HMKI_ENTRY_FLIP_SHIFT & 3));
}

/* A map's hmki_computed, for entries of 16 bits and of 8. */
void hmki_use_entries(hmk_tilemap *map);
void hmki_use_byte_entries(hmk_tilemap *map);

#endif
