/* A level made at run time from a tileset and the game's own map entries. */
#include "hitmask_internal.h"

enum { MAP_BLOCK_SIDE = 32 };

static int entry_index(const hmk_tilemap *map, int column, int row) {
    if (map->layout == HMK_MAP_ROWS) return row * map->columns + column;
    const int block = row / MAP_BLOCK_SIDE * hmki_stripes(map->columns) + column / MAP_BLOCK_SIDE;
    return (block * MAP_BLOCK_SIDE + row % MAP_BLOCK_SIDE) * MAP_BLOCK_SIDE + column % MAP_BLOCK_SIDE;
}

/* The tile that holds a pixel. Tiles are nearly always a power of two wide, and then nothing is divided. */
static int tile_at(int pixel, int tile_size) {
    if ((tile_size & (tile_size - 1)) == 0) return pixel >> hmki_lowest_bit((uint32_t)tile_size);
    return (int)hmki_divide(pixel, tile_size);
}

/* Adds one tile's part to the window at (x, y). A tile ends at its cell, whatever its shape does. */
static void read_tile(const hmk_tilemap *map, int column, int row, int x, int y, int count, uint32_t *rows) {
    const unsigned entry = map->entries[entry_index(map, column, row)];
    const hmk_shape tile = hmk_layer(&map->tiles, (int)(entry & 0x3FF), map->layer);
    if (hmki_encoding_of(hmki_body(tile.view)) == HMKI_EMPTY) return;
    x -= column * map->tile_w;
    y -= row * map->tile_h;
    const hmk_point origin = hmk_origin(tile);
    const uint32_t columns = hmki_bit_range(-x, map->tile_w - x);
    const int first = hmki_max(-y, 0);
    count = hmki_min(count, map->tile_h - y) - first;
    uint32_t part[32];
    hmki_read(hmk_flip(tile, entry >> 10).view, x - origin.x, y + first - origin.y, count, part);
    for (int i = 0; i < count; ++i)
        rows[first + i] |= part[i] & columns;
}

static void read_tilemap(const void *owner, int x, int y, int count, uint32_t *rows) {
    const hmk_tilemap *map = (const hmk_tilemap *)owner;
    const int first_column = tile_at(hmki_max(x, 0), map->tile_w);
    for (int row = tile_at(y, map->tile_h); row * map->tile_h < y + count; ++row)
        for (int column = first_column; column < map->columns && column * map->tile_w < x + 32; ++column)
            read_tile(map, column, row, x, y, count, rows);
}

HMKI_BEGIN_COMPACT

hmk_status hmk_tilemap_init(hmk_tilemap *map, const hmk_set *tiles, int layer, const uint16_t *entries,
                            int columns, int rows, hmk_map_layout layout) {
    const hmk_shape first = hmk_layer(tiles, 0, layer);
    const int64_t width = (int64_t)columns * hmk_width(first);
    const int64_t height = (int64_t)rows * hmk_height(first);
    map->read = NULL;
    if (entries == NULL || ((uintptr_t)entries & 1) != 0) return HMK_ERROR_ALIGNMENT;
    if (width < 1 || height < 1 || width > HMKI_MAX_SIDE || height > HMKI_MAX_SIDE) return HMK_ERROR_RANGE;
    const hmki_layout whole = {(int)width, (int)height, {0, 0}, {0, 0, (int)width, (int)height}};
    hmki_write_record(map->storage.words, &whole, HMKI_COMPUTED);
    map->read = read_tilemap;
    map->tiles = *tiles;
    map->entries = entries;
    map->layer = layer;
    map->columns = columns;
    map->tile_w = hmk_width(first);
    map->tile_h = hmk_height(first);
    map->layout = layout;
    return HMK_OK;
}

hmk_shape hmk_tilemap_shape(const hmk_tilemap *map) {
    const hmk_shape shape = {map->storage.words};
    return map->read != NULL ? shape : hmk_empty();
}

static bool touches_tile(const hmk_tilemap *map, int column, int row, hmk_shape s, int sx, int sy) {
    const hmki_edges cell = hmki_edges_of(column * map->tile_w, row * map->tile_h, map->tile_w, map->tile_h);
    const hmki_edges area = hmki_common(cell, hmki_box_at(s.view, sx, sy));
    for (int y = area.top; y < area.bottom; y += 16) {
        const int count = hmki_min(area.bottom - y, 16);
        for (int x = area.left; x < area.right; x += 32) {
            uint32_t shape_rows[16];
            uint32_t tile_rows[16];
            for (int i = 0; i < count; ++i)
                tile_rows[i] = 0;
            read_tile(map, column, row, x, y, count, tile_rows);
            hmki_read(s.view, x - sx, y - sy, count, shape_rows);
            for (int i = 0; i < count; ++i)
                if (shape_rows[i] & tile_rows[i]) return true;
        }
    }
    return false;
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
            if (!touches_tile(map, column, row, s, sx - x, sy - y)) continue;
            const hmk_tile tile = {column, row, entry_index(map, column, row)};
            if (count < capacity) tiles[count] = tile;
            ++count;
        }
    }
    return count;
}

HMKI_END_COMPACT
