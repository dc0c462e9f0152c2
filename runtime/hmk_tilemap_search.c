/* A tile map as a shape. One bit says that a tile is clear; a run of full tiles is one patch; and only the
 * rest are looked up in the tileset. A map's patches never overlap, which hmk_area.c relies on. */
#include "hitmask_tilemap.h"

/* ---- The tiles in an area that are not clear ---- */

/* In entries that lie in rows of one stride. */
typedef struct {
    unsigned entry; /* of the tile that is visited, which is just before `next` */
    int row;
    const uint8_t *next, *end; /* in that row */
    hmki_edges tiles;
    unsigned blank; /* the last clear entry; most are the same as that */
} tile_cursor;

HMKI_INLINE tile_cursor tiles_of(const hmk_tilemap *map, hmki_edges tiles, hmki_entries form) {
    const uint8_t *first = hmki_entry_address(map, tiles.left, tiles.top, form);
    const tile_cursor c = {
        0, tiles.top, first, first + (tiles.right - tiles.left) * hmki_entry_size(form), tiles, map->blank};
    return c;
}

HMKI_INLINE bool next_tile(const hmk_tilemap *map, tile_cursor *c, hmki_entries form) {
    const int size = hmki_entry_size(form);
    for (;;) {
        if (c->next == c->end) {
            if (++c->row >= c->tiles.bottom) return false;
            c->end += map->stride * size;
            c->next = c->end - (c->tiles.right - c->tiles.left) * size;
        }
        c->entry = hmki_read_entry(c->next, form);
        c->next += size;
        if (HMKI_LIKELY(c->entry == c->blank)) continue;
        if (hmki_frame_in(map->used, c->entry)) return true;
        c->blank = c->entry;
    }
}

HMKI_INLINE int tile_column(const tile_cursor *c, hmki_entries form) {
    return c->tiles.right - 1 - ((int)(c->end - c->next) >> (hmki_entry_size(form) - 1));
}

/* What is done with some such tiles. True ends the query. */
typedef bool (*tile_query)(const hmk_tilemap *map, hmki_edges tiles, void *context, hmki_entries form);

/* Hands a query the tiles of an area, a block of entries at a time where they are in blocks. The area's
 * bottom may rise meanwhile. */
HMKI_INLINE bool query_area(const hmk_tilemap *map, const hmki_edges *area, tile_query query, void *context,
                            hmki_entries form) {
    enum { INSIDE = (1 << HMKI_MAP_BLOCK_SHIFT) - 1 };
    const hmki_edges inside = hmki_common(*area, hmki_edges_of(0, 0, map->across.length, map->down.length));
    if (!hmki_has_area(inside)) return false;
    const hmki_edges all = hmki_tiles_in(map, inside);
    if (form != HMKI_IN_BLOCKS) return query(map, all, context, form);
    hmki_edges block = all;
    do {
        block.bottom = hmki_min((block.top | INSIDE) + 1, all.bottom);
        for (block.left = all.left; block.left < all.right; block.left = block.right) {
            block.right = hmki_min((block.left | INSIDE) + 1, all.right);
            if (query(map, block, context, form)) return true;
        }
        block.top = block.bottom;
    } while (block.top < all.bottom && block.top * map->down.size < area->bottom);
    return false;
}

/* ---- A search ---- */

HMKI_INLINE bool search_tiles(const hmk_tilemap *map, hmki_edges tiles, void *context, hmki_entries form) {
    hmki_search *search = (hmki_search *)context;
    for (tile_cursor c = tiles_of(map, tiles, form); next_tile(map, &c, form);) {
        const int x = tile_column(&c, form) * map->across.size;
        const int y = c.row * map->down.size;
        if (hmki_frame_in(map->full, c.entry)) {
            int width = map->across.size;
            for (; c.next != c.end && hmki_read_entry(c.next, form) == c.entry &&
                   width + map->across.size <= 32;
                 c.next += hmki_entry_size(form))
                width += map->across.size;
            if (hmki_take_full(map, x, y, width, search)) return true;
        } else if (hmki_take_mixed(map, x, y, c.entry, search)) {
            return true;
        }
        if (y + map->down.size >= search->area.bottom) c.tiles.bottom = c.row;
    }
    return false;
}

HMKI_INLINE bool search_map(const void *owner, hmki_search *search, hmki_entries form) {
    return query_area((const hmk_tilemap *)owner, &search->area, search_tiles, search, form);
}

/* ---- A pixel ---- */

/* (x, y) counts from the tile's position. */
HMKI_INLINE bool tile_holds(const hmk_word *view, int x, int y) {
    if (hmki_route(view) != HMKI_ROUTE_NARROW) return hmki_holds_pixel(view, x, y);
    x -= hmki_left(view);
    y -= hmki_top(view);
    return hmki_box_holds_pixel(view, x, y) && (hmki_payload(view)[HMKI_NARROW_ROWS + y] >> x & 1);
}

HMKI_INLINE bool map_holds(const void *owner, int x, int y, hmki_entries form) {
    const hmk_tilemap *map = (const hmk_tilemap *)owner;
    if ((unsigned)x >= (unsigned)map->across.length || (unsigned)y >= (unsigned)map->down.length)
        return false;
    const int column = hmki_tile_at(&map->across, x);
    const int row = hmki_tile_at(&map->down, y);
    const unsigned entry = hmki_entry(map, column, row, form);
    if (entry == map->blank) return false;
    if (hmki_frame_in(map->full, entry)) return true;
    if (!hmki_frame_in(map->used, entry)) return false;
    const hmk_point at = hmki_tile_position(map, column, row);
    return tile_holds(hmki_tile_view(map, entry, map->layer), x - at.x, y - at.y);
}

/* ---- Another shape ---- */

typedef struct {
    hmk_shape shape;
    int x, y; /* of its position, counted from that of the tile in the map's corner */
} placed_shape;

/* A tile is a sprite like any other, so hmk_overlap's own paths serve. */
HMKI_INLINE bool tiles_meet(const hmk_tilemap *map, hmki_edges tiles, void *context, hmki_entries form) {
    const placed_shape *other = (const placed_shape *)context;
    for (tile_cursor c = tiles_of(map, tiles, form); next_tile(map, &c, form);) {
        const hmk_shape tile = {hmki_tile_view(map, c.entry, map->layer)};
        if (hmk_overlap(tile, tile_column(&c, form) * map->across.size, c.row * map->down.size, other->shape,
                        other->x, other->y))
            return true;
    }
    return false;
}

HMKI_INLINE bool map_meets(const hmk_word *a, const hmk_word *b, int dx, int dy, hmki_entries form) {
    if (hmki_payload_flips(a) != 0) return hmki_windows_meet(a, b, dx, dy);
    const hmk_tilemap *map = (const hmk_tilemap *)(const void *)a;
    const hmki_edges area = hmki_edges_of(dx, dy, hmki_box_width(b), hmki_box_height(b));
    placed_shape other = {{b}, dx - hmki_left(b) - map->across.origin, dy - hmki_top(b) - map->down.origin};
    return query_area(map, &area, tiles_meet, &other, form);
}

/* ---- A window ---- */

typedef struct {
    hmki_search search;
    hmk_word *rows;
} map_window;

static bool take_window(hmki_search *search, const hmki_patch *whole) {
    hmki_patch patch = *whole;
    if (hmki_clip_rows(&patch, search->area.top, search->area.bottom))
        hmki_draw_patch(&patch, search->area.left,
                        ((const map_window *)search)->rows + (patch.top - search->area.top));
    return false;
}

static void read_map(const void *owner, int x, int y, int count, hmk_word *rows) {
    map_window window = {{hmki_edges_of(x, y, 32, count), take_window}, rows};
    ((const hmk_tilemap *)owner)->computed.search(owner, &window.search);
}

/* ---- A copy of these for each form of entries ---- */

#define DEFINE_MAP_FORM(name, entries_form)                                                                  \
    static bool name##_meets(const hmk_word *a, const hmk_word *b, int dx, int dy) {                         \
        return map_meets(a, b, dx, dy, entries_form);                                                        \
    }                                                                                                        \
    static bool name##_search(const void *owner, hmki_search *search) {                                      \
        return search_map(owner, search, entries_form);                                                      \
    }                                                                                                        \
    static bool name##_holds(const void *owner, int x, int y) {                                              \
        return map_holds(owner, x, y, entries_form);                                                         \
    }                                                                                                        \
    HMKI_COMPACT void name(hmk_tilemap *map) {                                                               \
        map->computed.read = read_map;                                                                       \
        map->computed.meets = name##_meets;                                                                  \
        map->computed.search = name##_search;                                                                \
        map->computed.holds = name##_holds;                                                                  \
        map->form = entries_form;                                                                            \
    }

DEFINE_MAP_FORM(hmki_use_rows, HMKI_IN_ROWS)
DEFINE_MAP_FORM(hmki_use_blocks, HMKI_IN_BLOCKS)
DEFINE_MAP_FORM(hmki_use_bytes, HMKI_IN_BYTES)
