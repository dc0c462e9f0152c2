/* What the files on tile maps share: how to get from a pixel to an entry, and from an entry to its tile. */
#ifndef HITMASK_TILEMAP_H
#define HITMASK_TILEMAP_H

#include "hitmask_patches.h"

/* An entry is a frame, then its flips. Blocks of entries are squares. */
enum { HMKI_ENTRY_FRAMES = 1024, HMKI_ENTRY_FLIP_SHIFT = 10, HMKI_MAP_BLOCK_SHIFT = 5 };

/* How a map's entries lie in memory. What runs for each tile takes this as a constant. */
typedef enum { HMKI_IN_ROWS, HMKI_IN_BLOCKS, HMKI_IN_BYTES } hmki_entries;

HMKI_INLINE int hmki_entry_size(hmki_entries form) {
    return form == HMKI_IN_BYTES ? 1 : 2;
}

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

HMKI_INLINE int hmki_entry_index(const hmk_tilemap *map, int column, int row, hmki_entries form) {
    if (form != HMKI_IN_BLOCKS) return row * map->stride + column;
    const int inside = (1 << HMKI_MAP_BLOCK_SHIFT) - 1;
    const int block = (row >> HMKI_MAP_BLOCK_SHIFT) * map->blocks_across + (column >> HMKI_MAP_BLOCK_SHIFT);
    return (((block << HMKI_MAP_BLOCK_SHIFT) + (row & inside)) << HMKI_MAP_BLOCK_SHIFT) + (column & inside);
}

HMKI_INLINE const uint8_t *hmki_entry_address(const hmk_tilemap *map, int column, int row,
                                              hmki_entries form) {
    return (const uint8_t *)map->entries + hmki_entry_index(map, column, row, form) * hmki_entry_size(form);
}

HMKI_INLINE unsigned hmki_read_entry(const uint8_t *address, hmki_entries form) {
    return form == HMKI_IN_BYTES ? *address : *(const uint16_t *)(const void *)address;
}

HMKI_INLINE unsigned hmki_entry(const hmk_tilemap *map, int column, int row, hmki_entries form) {
    return hmki_read_entry(hmki_entry_address(map, column, row, form), form);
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
    const int frame = (int)(entry % HMKI_ENTRY_FRAMES);
    HMKI_ASSERT(frame < hmk_frame_count(&map->tiles));
    return hmki_view_at(map->records, map->frame_table[frame * map->layer_count + layer] ^
                                          (entry >> HMKI_ENTRY_FLIP_SHIFT & 3));
}

/* Gives a search a tile that is not clear, or a run of `width` pixels of full ones. Its corner is at (x, y).
 */
HMKI_INLINE bool hmki_take_full(const hmk_tilemap *map, int x, int y, int width, hmki_search *search) {
    const hmki_patch run = {NULL, hmki_first_bits(width), x, y, y + map->down.size};
    return search->take(search, &run);
}

HMKI_INLINE bool hmki_take_mixed(const hmk_tilemap *map, int x, int y, unsigned entry, hmki_search *search) {
    const hmk_word *view = hmki_tile_view(map, entry, map->layer);
    x += map->across.origin;
    y += map->down.origin;
    if (hmki_route(view) != HMKI_ROUTE_NARROW) return hmki_search_windows(view, x, y, search);
    const hmki_edges box = hmki_box_at(view, x, y);
    const hmki_patch patch = {hmki_payload(view) + HMKI_NARROW_ROWS, hmki_first_bits(box.right - box.left),
                              box.left, box.top, box.bottom};
    return search->take(search, &patch);
}

/* A map's hmki_computed, for each form of entries. A game links only those that it uses. */
void hmki_use_rows(hmk_tilemap *map);
void hmki_use_blocks(hmk_tilemap *map);
void hmki_use_bytes(hmk_tilemap *map);

#endif
