/* A level made at run time from a tileset and the game's own map entries. */
#include "hitmask_internal.h"

enum { MAP_BLOCK_SIDE = 32, MAP_FRAMES = 1024 };

static int entry_index(const hmk_tilemap *map, int column, int row) {
    if (map->layout == HMK_MAP_ROWS) return row * map->columns + column;
    const int block = row / MAP_BLOCK_SIDE * hmki_stripes(map->columns) + column / MAP_BLOCK_SIDE;
    return (block * MAP_BLOCK_SIDE + row % MAP_BLOCK_SIDE) * MAP_BLOCK_SIDE + column % MAP_BLOCK_SIDE;
}

/* The tile that holds a pixel. Tiles are nearly always a power of two wide, and then nothing is divided. */
static HMKI_NOINLINE int tile_at(int pixel, int tile_size) {
    if ((tile_size & (tile_size - 1)) == 0) return pixel >> hmki_lowest_bit((uint32_t)tile_size);
    return (int)hmki_divide(pixel, tile_size);
}

static hmk_shape tile_shape(const hmk_tilemap *map, int index) {
    const unsigned entry = map->entries[index];
    return hmk_flip(hmk_layer(&map->tiles, (int)(entry % MAP_FRAMES), map->layer), entry / MAP_FRAMES);
}

/* Adds one tile's part to the window at (x, y). */
static void read_tile(const hmk_tilemap *map, int column, int row, int x, int y, int count, hmk_word *rows) {
    const hmk_shape tile = tile_shape(map, entry_index(map, column, row));
    if (hmki_view_encoding(tile.view) == HMKI_EMPTY) return;
    y -= row * map->tile_h;
    const int first = hmki_max(-y, 0);
    count = hmki_min(count, map->tile_h - y) - first;
    uint32_t part[32];
    hmki_read(tile.view, x - column * map->tile_w - map->origin.x, y + first - map->origin.y, count, part);
    for (int i = 0; i < count; ++i)
        rows[first + i] |= part[i];
}

static void read_tilemap(const void *owner, int x, int y, int count, hmk_word *rows) {
    const hmk_tilemap *map = (const hmk_tilemap *)owner;
    const int first_column = tile_at(hmki_max(x, 0), map->tile_w);
    for (int row = tile_at(y, map->tile_h); row * map->tile_h < y + count; ++row)
        for (int column = first_column; column < map->columns && column * map->tile_w < x + 32; ++column)
            read_tile(map, column, row, x, y, count, rows);
}

/* Whether every tile has the first one's frame and origin, and stays inside that frame. */
static bool tiles_are_alike(const hmk_tilemap *map) {
    for (int frame = hmki_min(hmk_frame_count(&map->tiles), MAP_FRAMES) - 1; frame >= 0; --frame) {
        const hmk_shape tile = hmk_layer(&map->tiles, frame, map->layer);
        const hmk_point origin = hmk_origin(tile);
        const hmki_edges box = hmki_box_at(tile.view, origin.x, origin.y);
        if (hmk_width(tile) != map->tile_w || hmk_height(tile) != map->tile_h || origin.x != map->origin.x ||
            origin.y != map->origin.y ||
            (box.left | box.top | (map->tile_w - box.right) | (map->tile_h - box.bottom)) < 0)
            return false;
    }
    return true;
}

hmk_status hmk_tilemap_init(hmk_tilemap *map, const hmk_set *tiles, int layer, const uint16_t *entries,
                            int columns, int rows, hmk_map_layout layout) {
    const hmk_shape first = hmk_layer(tiles, 0, layer);
    map->read = NULL;
    map->tiles = *tiles;
    map->entries = entries;
    map->layer = layer;
    map->columns = columns;
    map->tile_w = hmk_width(first);
    map->tile_h = hmk_height(first);
    map->origin = hmk_origin(first);
    map->layout = layout;
    if (entries == NULL || ((uintptr_t)entries & 1) != 0) return HMK_ERROR_ALIGNMENT;
    if ((((unsigned)columns - 1) | ((unsigned)rows - 1)) >= HMKI_MAX_SIDE || !tiles_are_alike(map))
        return HMK_ERROR_RANGE;
    if (hmk_box(&map->storage, columns * map->tile_w, rows * map->tile_h).view != map->storage.words)
        return HMK_ERROR_RANGE;
    /* The box's record serves as it is. */
    map->storage.words[HMKI_RECORD_WORDS] = hmki_payload_header(HMKI_COMPUTED, 0);
    map->read = read_tilemap;
    map->meets = hmki_windows_meet;
    return HMK_OK;
}

hmk_shape hmk_tilemap_shape(const hmk_tilemap *map) {
    const hmk_shape shape = {map->storage.words};
    return map->read != NULL ? shape : hmk_empty();
}

int hmk_tilemap_hits(const hmk_tilemap *map, int x, int y, hmk_shape s, int sx, int sy, hmk_tile *tiles,
                     int capacity) {
    if (map->read == NULL) return 0;
    const hmki_edges area =
        hmki_common(hmki_box_at(map->storage.words, 0, 0), hmki_box_at(s.view, sx - x, sy - y));
    if (!hmki_has_area(area)) return 0;
    int count = 0;
    for (int row = tile_at(area.top, map->tile_h); row * map->tile_h < area.bottom; ++row) {
        for (int column = tile_at(area.left, map->tile_w); column * map->tile_w < area.right; ++column) {
            const hmk_tile tile = {column, row, entry_index(map, column, row)};
            if (!hmk_overlap(tile_shape(map, tile.index), column * map->tile_w + map->origin.x,
                             row * map->tile_h + map->origin.y, s, sx - x, sy - y))
                continue;
            if (count < capacity) tiles[count] = tile;
            ++count;
        }
    }
    return count;
}
