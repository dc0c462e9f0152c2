/* A pixel that moves along a line. */
#include "hitmask_pieces.h"
#include "hitmask_sweep.h"
#include "hitmask_tilemap.h"

static bool take_ray(hmki_search *search, const hmki_patch *patch) {
    hmki_path *path = (hmki_path *)search;
    const hmki_edges places = hmki_places_over(path, hmki_patch_box(patch), 1, 1);
    hmki_place at;
    if (!hmki_enter_places(path, places, &at)) return false;
    const hmk_word *rows = patch->rows != NULL
                               ? patch->rows + (path->start.y + path->sign.y * at.y - patch->top)
                               : &patch->columns;
    const int row_step = patch->rows != NULL ? path->sign.y : 0;
    uint32_t bit = 1u << (path->start.x + path->sign.x * at.x - patch->x);
    for (uint32_t row = *rows & patch->columns; (row & bit) == 0;) {
        if (at.error <= 0) {
            if (++at.x == places.right) return false;
            at.error += 2 * path->length.y;
            bit = hmki_rotate_right(bit, (uint32_t)-path->sign.x);
        } else {
            if (++at.y == places.bottom) return false;
            at.error -= 2 * path->length.x;
            rows += row_step;
            row = *rows & patch->columns;
        }
    }
    hmki_note_blocked(path, at);
    return false;
}

/* ---- From cell to cell ----
 *
 * A level is a grid, of tiles or of pieces. A ray that starts inside it goes from one cell to the next by the
 * rule that takes it from pixel to pixel, so it looks at no cell that it misses, and at none after the first
 * hit. */

/* Gives the path a cell's patches. True if it is blocked there. */
typedef bool (*cell_test)(hmki_path *path, const void *level, int column, int row);

typedef struct {
    int cell, last; /* where the ray is, and where it ends or leaves the level */
    int steps;      /* to the far edge of the first cell */
} cell_walk;

HMKI_INLINE cell_walk start_cell_walk(const struct hmki_tile_axis *axis, int start, int sign, int length) {
    const int cell = hmki_tile_at(axis, start);
    const int end = hmki_min(hmki_max(start + sign * length, 0), axis->length - 1);
    const int inside = start - cell * axis->size;
    const cell_walk walk = {cell, hmki_tile_at(axis, end), sign > 0 ? axis->size - 1 - inside : inside};
    return walk;
}

HMKI_INLINE void walk_cells(hmki_path *path, const void *level, const struct hmki_tile_axis *columns,
                            const struct hmki_tile_axis *rows, cell_test is_blocked) {
    const hmk_point sign = path->sign;
    const hmk_point length = path->length;
    cell_walk across = start_cell_walk(columns, path->start.x, sign.x, length.x);
    cell_walk down = start_cell_walk(rows, path->start.y, sign.y, length.y);
    const int per_column = 2 * columns->size * length.y;
    const int per_row = 2 * rows->size * length.x;
    path->leg = hmki_edges_of(0, 0, length.x + 1, length.y + 1);
    for (int error = (2 * across.steps + 1) * length.y - (2 * down.steps + 1) * length.x;
         !is_blocked(path, level, across.cell, down.cell);) {
        if (error <= 0) {
            if (across.cell == across.last) return;
            across.cell += sign.x;
            error += per_column;
        } else {
            if (down.cell == down.last) return;
            down.cell += sign.y;
            error -= per_row;
        }
    }
}

HMKI_INLINE bool piece_blocks_ray(hmki_path *path, const void *level, int column, int row) {
    const hmk_word *view = (const hmk_word *)level;
    const int band = row * (HMKI_BAND_HEIGHT >> HMKI_BAND_SHIFT);
    const hmk_word *piece =
        hmki_piece(hmki_payload(view), true, band * hmki_stripes(hmki_box_width(view)) + column);
    if (piece == NULL) return false;
    /* The ray's first column in the piece; only what lies beyond that can stop it. */
    const int entry = hmki_min(hmki_max(path->start.x - 32 * column, 0), 31);
    const hmk_span rows = hmki_extent(piece, entry, path->sign.x > 0 ? HMKI_RIGHTWARDS : HMKI_LEFTWARDS);
    if (rows.begin >= rows.end) return false;
    const int top = row * HMKI_BAND_HEIGHT;
    const hmki_patch patch = {hmki_piece_row(piece, rows.begin), 0xFFFFFFFFu, 32 * column, top + rows.begin,
                              top + rows.end};
    take_ray(&path->search, &patch);
    return hmki_is_blocked(path);
}

static HMKI_NOINLINE void walk_bands(hmki_path *path, const hmk_word *view) {
    const struct hmki_tile_axis columns = {32, 0, hmki_box_width(view), 1, 5};
    const struct hmki_tile_axis rows = {HMKI_BAND_HEIGHT, 0, hmki_box_height(view), 1, HMKI_BAND_SHIFT + 1};
    walk_cells(path, view, &columns, &rows, piece_blocks_ray);
}

static HMKI_NOINLINE bool entry_blocks_ray(hmki_path *path, const hmk_tilemap *map, int column, int row,
                                           unsigned entry) {
    if (!hmki_frame_in(map->used, entry)) return false;
    const int x = column * map->across.size;
    const int y = row * map->down.size;
    if (hmki_frame_in(map->full, entry)) {
        hmki_take_full(map, x, y, map->across.size, &path->search);
    } else {
        path->search.area = hmki_edges_of(x, y, map->across.size, map->down.size);
        hmki_take_mixed(map, x, y, entry, &path->search);
    }
    return hmki_is_blocked(path);
}

HMKI_INLINE bool tile_blocks_ray(hmki_path *path, const void *level, int column, int row) {
    const hmk_tilemap *map = (const hmk_tilemap *)level;
    const unsigned entry = HMKI_LIKELY(map->form == HMKI_IN_ROWS)
                               ? hmki_entry(map, column, row, HMKI_IN_ROWS)
                               : hmki_entry(map, column, row, (hmki_entries)map->form);
    return !HMKI_LIKELY(entry == map->blank) && entry_blocks_ray(path, map, column, row, entry);
}

static HMKI_NOINLINE void walk_map(hmki_path *path, const hmk_tilemap *map) {
    walk_cells(path, map, &map->across, &map->down, tile_blocks_ray);
}

HMKI_INLINE void trace_ray(hmki_path *path, const hmk_word *view) {
    /* A longer ray's error would not fit in a word. */
    const bool can_walk = hmki_box_holds_pixel(view, path->start.x, path->start.y) &&
                          (path->length.x | path->length.y) < 2 * HMKI_MAX_SIDE;
    if (can_walk && hmki_route(view) == HMKI_ROUTE_BANDS) {
        walk_bands(path, view);
    } else if (can_walk && hmki_plain_computed(view) != NULL) {
        HMKI_ASSERT(hmki_plain_computed(view)->holds != NULL); /* only a tile map has that */
        walk_map(path, (const hmk_tilemap *)hmki_owner(view));
    } else {
        path->mover.width = path->mover.bottom = 1;
        hmki_search_path(path, view);
    }
}

bool hmk_raycast(int px, int py, int dx, int dy, hmk_shape s, int x, int y, hmk_hit *hit) {
    hmk_hit end = {px + dx, py + dy, {0, 0}};
    bool stopped = false;
    if (dx == 0 && dy == 0) {
        stopped = hmk_overlap_point(s, x, y, px, py);
    } else {
        hmki_path path;
        path.search.take = take_ray;
        hmki_start_path(&path, px - x - hmki_left(s.view), py - y - hmki_top(s.view), dx, dy);
        trace_ray(&path, s.view);
        stopped = hmki_is_blocked(&path);
        if (stopped) end = hmki_blocked_place(&path, px, py);
    }
    if (hit != NULL) *hit = end;
    return stopped;
}
