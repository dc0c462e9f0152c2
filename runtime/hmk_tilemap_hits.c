/* Which tiles of a map, and which of their layers, a shape touches. */
#include "hitmask_tilemap.h"

/* The tiles under a shape's box, with the shape at (x, y) of the map. None if the map was not made. */
HMKI_INLINE hmki_edges tiles_under(const hmk_tilemap *map, hmk_shape s, int x, int y) {
    const hmki_edges none = {0, 0, 0, 0};
    if (map->entries == NULL) return none;
    const hmki_edges area = hmki_common(hmki_box_at(map->storage.words, 0, 0), hmki_box_at(s.view, x, y));
    return hmki_has_area(area) ? hmki_tiles_in(map, area) : none;
}

HMKI_INLINE unsigned entry_of_cell(const hmk_tilemap *map, int column, int row) {
    return hmki_entry(map, column, row, (hmki_entries)map->form);
}

HMKI_INLINE bool tile_meets(const hmk_tilemap *map, const hmk_word *view, int column, int row, hmk_shape s,
                            int x, int y) {
    const hmk_shape tile = {view};
    const hmk_point at = hmki_tile_position(map, column, row);
    return hmk_overlap(tile, at.x, at.y, s, x, y);
}

int hmk_tilemap_hits(const hmk_tilemap *map, int x, int y, hmk_shape s, int sx, int sy, hmk_tile *tiles,
                     int capacity) {
    const hmki_edges under = tiles_under(map, s, sx - x, sy - y);
    int count = 0;
    for (int row = under.top; row < under.bottom; ++row) {
        for (int column = under.left; column < under.right; ++column) {
            const unsigned entry = entry_of_cell(map, column, row);
            if (!hmki_frame_in(map->used, entry) ||
                !tile_meets(map, hmki_tile_view(map, entry, map->layer), column, row, s, sx - x, sy - y))
                continue;
            const hmk_tile tile = {column, row, hmki_entry_index(map, column, row, (hmki_entries)map->form)};
            if (count < capacity) tiles[count] = tile;
            ++count;
        }
    }
    return count;
}

uint32_t hmk_tilemap_layers_touching(const hmk_tilemap *map, int x, int y, hmk_shape s, int sx, int sy) {
    const hmki_edges under = tiles_under(map, s, sx - x, sy - y);
    uint32_t layers = 0;
    /* The last frame that was clear in every layer; most tiles are that one. */
    unsigned blank = HMKI_ENTRY_FRAMES;
    for (int row = under.top; row < under.bottom; ++row) {
        for (int column = under.left; column < under.right; ++column) {
            const unsigned entry = entry_of_cell(map, column, row);
            const unsigned frame = entry % HMKI_ENTRY_FRAMES;
            if (frame == blank || frame >= map->tiles.words[HMKI_AT_FRAME_COUNT]) continue;
            bool is_blank = true;
            for (int layer = map->layer_count - 1; layer >= 0; --layer) {
                const hmk_word *view = hmki_tile_view(map, entry, layer);
                if (hmki_view_encoding(view) == HMKI_EMPTY) continue;
                is_blank = false;
                if ((layers >> layer & 1) == 0)
                    layers |= (uint32_t)tile_meets(map, view, column, row, s, sx - x, sy - y) << layer;
            }
            if (is_blank) blank = frame;
        }
    }
    return layers;
}

uint32_t hmk_tilemap_layers_at(const hmk_tilemap *map, int x, int y, int px, int py) {
    px -= x;
    py -= y;
    if (map->entries == NULL || !hmki_box_holds_pixel(map->storage.words, px, py)) return 0;
    const int column = hmki_tile_at(&map->across, px);
    const int row = hmki_tile_at(&map->down, py);
    const unsigned entry = entry_of_cell(map, column, row);
    if (entry % HMKI_ENTRY_FRAMES >= map->tiles.words[HMKI_AT_FRAME_COUNT]) return 0;
    const hmk_point at = hmki_tile_position(map, column, row);
    uint32_t layers = 0;
    for (int layer = map->layer_count - 1; layer >= 0; --layer) {
        const hmk_shape tile = {hmki_tile_view(map, entry, layer)};
        layers = layers << 1 | hmk_overlap_point(tile, at.x, at.y, px, py);
    }
    return layers;
}
