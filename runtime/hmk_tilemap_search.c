/* A tile map as a shape. One bit says that a tile is clear; a run of full tiles is one patch; and only the
 * rest are looked up in the tileset. Each function is written once, with the size of an entry as a constant.
 */
#include "hitmask_tilemap.h"

typedef bool (*patch_taker)(hmki_search *search, const hmki_patch *patch);

/* A tile that is neither clear nor full, whose cell's corner is at (x, y). */
HMKI_INLINE bool search_tile(const hmk_tilemap *map, unsigned entry, int x, int y, hmki_search *search,
                             patch_taker take) {
    const hmk_word *view = hmki_tile_view(map, entry, map->layer);
    x += map->across.origin;
    y += map->down.origin;
    if (hmki_route(view) != HMKI_ROUTE_NARROW) return hmki_search_windows(view, x, y, search);
    const hmki_edges box = hmki_box_at(view, x, y);
    const hmki_patch patch = {hmki_payload(view) + HMKI_NARROW_ROWS, hmki_first_bits(box.right - box.left),
                              box.left, box.top, box.bottom};
    return take(search, &patch);
}

/* The entries from `entry` to `end` of one row of tiles, whose corner is at (x, y). */
HMKI_INLINE bool search_row(const hmk_tilemap *map, const uint8_t *entry, const uint8_t *end, int x, int y,
                            hmki_search *search, int entry_size, patch_taker take) {
    do {
        const unsigned tile = hmki_entry(entry, entry_size);
        int width = map->across.size;
        entry += entry_size;
        if (hmki_frame_in(map->full, tile)) {
            for (; entry != end && width + map->across.size <= 32 &&
                   hmki_frame_in(map->full, hmki_entry(entry, entry_size));
                 entry += entry_size)
                width += map->across.size;
            const hmki_patch run = {NULL, hmki_first_bits(width), x, y, y + map->down.size};
            if (take(search, &run)) return true;
        } else if (hmki_frame_in(map->used, tile) && search_tile(map, tile, x, y, search, take)) {
            return true;
        }
        x += width;
    } while (entry != end);
    return false;
}

static HMKI_NOINLINE bool search_row_of_halves(const hmk_tilemap *map, const uint8_t *entry,
                                               const uint8_t *end, hmki_search *search, int x, int y) {
    return search_row(map, entry, end, x, y, search, 2, search->take);
}

static HMKI_NOINLINE bool search_row_of_bytes(const hmk_tilemap *map, const uint8_t *entry,
                                              const uint8_t *end, hmki_search *search, int x, int y) {
    return search_row(map, entry, end, x, y, search, 1, search->take);
}

/* Tiles whose entries lie in rows of one stride. */
HMKI_INLINE bool search_tiles(const hmk_tilemap *map, hmki_edges tiles, hmki_search *search, int entry_size) {
    const int row_bytes = (tiles.right - tiles.left) * entry_size;
    const uint8_t *first = hmki_entry_at(map, tiles.left, tiles.top, entry_size);
    for (int row = tiles.top;; first += map->stride * entry_size) {
        const uint8_t *entry = first;
        const uint8_t *end = first + row_bytes;
        do {
            if (hmki_frame_in(map->used, hmki_entry(entry, entry_size))) {
                const int x =
                    (tiles.left + (int)((size_t)(entry - first) / (size_t)entry_size)) * map->across.size;
                const int y = row * map->down.size;
                if ((entry_size == 1 ? search_row_of_bytes : search_row_of_halves)(map, entry, end, search, x,
                                                                                   y))
                    return true;
                if (y + map->down.size >= search->area.bottom) return false;
                break;
            }
            entry += entry_size;
        } while (entry != end);
        if (++row == tiles.bottom) return false;
    }
}

static bool search_map(const void *owner, hmki_search *search) {
    const hmk_tilemap *map = (const hmk_tilemap *)owner;
    return search_tiles(map, hmki_tiles_in(map, search->area), search, 2);
}

static bool search_byte_map(const void *owner, hmki_search *search) {
    const hmk_tilemap *map = (const hmk_tilemap *)owner;
    return search_tiles(map, hmki_tiles_in(map, search->area), search, 1);
}

/* A block at a time. */
static bool search_block_map(const void *owner, hmki_search *search) {
    enum { INSIDE = (1 << HMKI_MAP_BLOCK_SHIFT) - 1 };
    const hmk_tilemap *map = (const hmk_tilemap *)owner;
    const hmki_edges all = hmki_tiles_in(map, search->area);
    hmki_edges part = all;
    do {
        part.bottom = hmki_min((part.top | INSIDE) + 1, all.bottom);
        for (part.left = all.left; part.left < all.right; part.left = part.right) {
            part.right = hmki_min((part.left | INSIDE) + 1, all.right);
            if (search_tiles(map, part, search, 2)) return true;
        }
        part.top = part.bottom;
    } while (part.top * map->down.size < search->area.bottom);
    return false;
}

/* ---- A pixel ---- */

static HMKI_NOINLINE bool mixed_tile_holds(const hmk_tilemap *map, int x, int y, unsigned entry) {
    const hmk_shape tile = {hmki_tile_view(map, entry, map->layer)};
    const hmk_point at = hmki_tile_position(map, hmki_tile_at(&map->across, x), hmki_tile_at(&map->down, y));
    return hmk_overlap_point(tile, at.x, at.y, x, y);
}

HMKI_INLINE bool holds_pixel(const hmk_tilemap *map, int x, int y, int entry_size) {
    const unsigned entry =
        hmki_entry(hmki_entry_at(map, hmki_tile_at(&map->across, x), hmki_tile_at(&map->down, y), entry_size),
                   entry_size);
    return hmki_frame_in(map->used, entry) &&
           (hmki_frame_in(map->full, entry) || mixed_tile_holds(map, x, y, entry));
}

static bool map_holds(const void *owner, int x, int y) {
    return holds_pixel((const hmk_tilemap *)owner, x, y, 2);
}

static bool byte_map_holds(const void *owner, int x, int y) {
    return holds_pixel((const hmk_tilemap *)owner, x, y, 1);
}

/* ---- Another shape, and a window ---- */

typedef struct {
    hmki_search search;
    hmki_mover mover;
    int x, y;
} map_meeting;

static bool take_map_meeting(hmki_search *search, const hmki_patch *patch) {
    const map_meeting *m = (const map_meeting *)search;
    return hmki_patch_meets(patch, &m->mover, m->x, m->y);
}

static bool map_meets(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    if (hmki_payload_flips(a) != 0) return hmki_windows_meet(a, b, dx, dy);
    const hmk_tilemap *map = (const hmk_tilemap *)(const void *)a;
    map_meeting m = {{{hmki_max(dx, 0), hmki_max(dy, 0), hmki_min(dx + hmki_box_width(b), hmki_box_width(a)),
                       hmki_min(dy + hmki_box_height(b), hmki_box_height(a))},
                      take_map_meeting},
                     hmki_mover_of(b),
                     dx,
                     dy};
    return map->computed.search(map, &m.search);
}

typedef struct {
    hmki_search search;
    hmk_word *rows;
    int x;
} map_window;

static bool take_window(hmki_search *search, const hmki_patch *patch) {
    const map_window *window = (const map_window *)search;
    const int top = hmki_max(patch->top, search->area.top);
    const int count = hmki_min(patch->bottom, search->area.bottom) - top;
    const int shift = window->x - patch->x;
    const uint32_t columns = hmki_shift_columns(patch->columns, shift);
    for (int i = 0; i < count; ++i)
        window->rows[top - search->area.top + i] |=
            patch->rows == NULL
                ? columns
                : hmki_rotate_right(patch->rows[top - patch->top + i], (uint32_t)shift) & columns;
    return false;
}

static void read_map(const void *owner, int x, int y, int count, hmk_word *rows) {
    const hmk_tilemap *map = (const hmk_tilemap *)owner;
    map_window window = {
        {{hmki_max(x, 0), y, hmki_min(x + 32, hmki_box_width(map->storage.words)), y + count}, take_window},
        rows,
        x};
    map->computed.search(map, &window.search);
}

HMKI_COMPACT void hmki_use_entries(hmk_tilemap *map) {
    const hmki_computed computed = {read_map, map_meets,
                                    map->blocks_across != 0 ? search_block_map : search_map, map_holds};
    map->computed = computed;
}

HMKI_COMPACT void hmki_use_byte_entries(hmk_tilemap *map) {
    const hmki_computed computed = {read_map, map_meets, search_byte_map, byte_map_holds};
    map->computed = computed;
}
