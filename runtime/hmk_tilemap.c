/* Sets up a level made of a tileset and the game's own map entries. */
#include "hitmask_tilemap.h"

/* With this many fraction bits, a reciprocal that is rounded up is exact for every pixel of a map. */
static HMKI_COMPACT struct hmki_tile_axis tile_axis(int size, int origin, int tiles) {
    struct hmki_tile_axis axis = {size, origin, tiles * size, 0, hmki_highest_bit(HMKI_MAX_SIDE)};
    for (int covered = 1; covered < size; covered *= 2)
        ++axis.shift;
    axis.reciprocal = (int)hmki_divide((1 << axis.shift) + size - 1, size);
    return axis;
}

/* Whether a tile has the map's frame and origin, and stays inside that frame. */
static HMKI_COMPACT bool tile_fits(const hmk_tilemap *map, hmk_shape tile) {
    const hmk_point origin = hmk_origin(tile);
    const hmki_edges box = hmki_box_at(tile.view, origin.x, origin.y);
    return hmk_width(tile) == map->across.size && hmk_height(tile) == map->down.size &&
           origin.x == map->across.origin && origin.y == map->down.origin &&
           (box.left | box.top | (map->across.size - box.right) | (map->down.size - box.bottom)) >= 0;
}

/* Whether a tile is solid all over, and so narrow that it is one patch. */
static HMKI_COMPACT bool tile_is_full(const hmk_tilemap *map, hmk_shape tile) {
    if (map->across.size > 32) return false;
    for (int y = 0; y < map->down.size; ++y) {
        uint32_t row;
        hmki_read(tile.view, -map->across.origin, y - map->down.origin, 1, &row);
        if (row != hmki_bit_range(0, map->across.size)) return false;
    }
    return true;
}

/* Sorts the frames into clear, full and mixed ones, so that a query seldom has to look at a tile itself. */
static HMKI_COMPACT bool sort_tiles(hmk_tilemap *map) {
    const int frames = hmk_frame_count(&map->tiles);
    for (int word = 0; word < HMKI_ENTRY_FRAMES / 32; ++word) {
        map->used[word] = map->full[word] = 0;
        for (int bit = 0; bit < hmki_min(frames - 32 * word, 32); ++bit) {
            const hmk_shape tile = hmk_layer(&map->tiles, 32 * word + bit, map->layer);
            if (!tile_fits(map, tile)) return false;
            if (hmki_view_encoding(tile.view) == HMKI_EMPTY) continue;
            map->used[word] |= 1u << bit;
            map->full[word] |= (uint32_t)tile_is_full(map, tile) << bit;
        }
    }
    return true;
}

static HMKI_COMPACT bool is_a_side(int tiles, int tile_size) {
    const int64_t pixels = (int64_t)tiles * tile_size;
    return pixels >= 1 && pixels <= HMKI_MAX_SIDE;
}

/* All that doesn't depend on what an entry is. */
static HMKI_COMPACT hmk_status start_tilemap(hmk_tilemap *map, const hmk_set *tiles, int layer, int columns,
                                             int rows) {
    const hmk_shape first = hmk_layer(tiles, 0, layer);
    if (!is_a_side(columns, hmk_width(first)) || !is_a_side(rows, hmk_height(first))) return HMK_ERROR_RANGE;
    map->tiles = *tiles;
    map->layer = layer;
    map->layer_count = (int)tiles->words[HMKI_AT_LAYER_COUNT];
    map->frame_table = tiles->words + HMKI_HEADER_WORDS;
    map->records = hmki_records(tiles->words);
    map->stride = columns;
    map->blocks_across = ((columns - 1) >> HMKI_MAP_BLOCK_SHIFT) + 1;
    map->across = tile_axis(hmk_width(first), hmk_origin(first).x, columns);
    map->down = tile_axis(hmk_height(first), hmk_origin(first).y, rows);
    if (!sort_tiles(map)) return HMK_ERROR_RANGE;
    map->blank = 0;
    while (map->blank < HMKI_ENTRY_FRAMES && hmki_frame_in(map->used, map->blank))
        ++map->blank;
    if (map->blank == HMKI_ENTRY_FRAMES) map->blank = UINT16_MAX + 1;
    const hmki_layout whole = {
        map->across.length, map->down.length, {0, 0}, {0, 0, map->across.length, map->down.length}};
    hmki_write_record(map->storage.words, &whole, HMKI_COMPUTED);
    return HMK_OK;
}

HMKI_COMPACT hmk_status hmk_tilemap_init(hmk_tilemap *map, const hmk_set *tiles, int layer,
                                         const uint16_t *entries, int columns, int rows,
                                         hmk_map_layout layout) {
    map->entries = NULL;
    if (entries == NULL || ((uintptr_t)entries & 1) != 0) return HMK_ERROR_ALIGNMENT;
    const hmk_status status = start_tilemap(map, tiles, layer, columns, rows);
    if (status != HMK_OK) return status;
    map->entries = entries;
    if (layout == HMK_MAP_ROWS) {
        hmki_use_rows(map);
    } else {
        hmki_use_blocks(map);
        map->stride = 1 << HMKI_MAP_BLOCK_SHIFT;
    }
    return HMK_OK;
}

HMKI_COMPACT hmk_status hmk_tilemap_init8(hmk_tilemap *map, const hmk_set *tiles, int layer,
                                          const uint8_t *entries, int columns, int rows) {
    map->entries = NULL;
    if (entries == NULL) return HMK_ERROR_ALIGNMENT;
    const hmk_status status = start_tilemap(map, tiles, layer, columns, rows);
    if (status != HMK_OK) return status;
    map->entries = entries;
    hmki_use_bytes(map);
    return HMK_OK;
}

hmk_shape hmk_tilemap_shape(const hmk_tilemap *map) {
    const hmk_shape shape = {map->storage.words};
    return map->entries != NULL ? shape : hmk_empty();
}
