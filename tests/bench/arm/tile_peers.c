/* Collisions as a game writes them by hand: boxes against 8x8 tiles, each of which is solid or not. */
#include <hitmask.h>

typedef struct {
    int columns, rows;
    const uint16_t *entries;
    const uint8_t *solid; /* for each tile of the tileset */
} tile_level;

static inline bool tile_is_solid(const tile_level *level, int column, int row) {
    return (unsigned)column < (unsigned)level->columns && (unsigned)row < (unsigned)level->rows &&
           level->solid[level->entries[row * level->columns + column] & 0x3FF] != 0;
}

bool hand_point(const tile_level *level, int x, int y) {
    return tile_is_solid(level, x >> 3, y >> 3);
}

/* The four corners. */
bool hand_rect(const tile_level *level, int x, int y, int w, int h) {
    return hand_point(level, x, y) || hand_point(level, x + w - 1, y) || hand_point(level, x, y + h - 1) ||
           hand_point(level, x + w - 1, y + h - 1);
}

/* The four points of the compass. */
bool hand_circle(const tile_level *level, int x, int y, int r) {
    return hand_point(level, x - r, y) || hand_point(level, x + r, y) || hand_point(level, x, y - r) ||
           hand_point(level, x, y + r);
}

/* Two sensors at the corners of the box's leading edge, which go a tile at a time. */
int hand_probe(const tile_level *level, int x, int y, int w, int h, unsigned side, int limit) {
    const bool across = (side & (HMK_LEFT | HMK_RIGHT)) != 0;
    const int step = side & (HMK_RIGHT | HMK_DOWN) ? 1 : -1;
    const int edge = (across ? x : y) + (step > 0 ? (across ? w : h) : -1);
    for (int tile = edge >> 3;; tile += step) {
        const int distance = step > 0 ? tile * 8 - edge : edge - (tile * 8 + 7);
        if (distance >= limit) return limit;
        if (across ? tile_is_solid(level, tile, y >> 3) || tile_is_solid(level, tile, (y + h - 1) >> 3)
                   : tile_is_solid(level, x >> 3, tile) || tile_is_solid(level, (x + w - 1) >> 3, tile))
            return distance > 0 ? distance : 0;
    }
}

/* From tile to tile along the line. It finds no pixel. */
bool hand_ray(const tile_level *level, int x, int y, int dx, int dy) {
    const int across = dx < 0 ? -dx : dx;
    const int down = dy < 0 ? -dy : dy;
    const int last_column = (x + dx) >> 3;
    const int last_row = (y + dy) >> 3;
    int error =
        (2 * (dx < 0 ? x & 7 : 7 - (x & 7)) + 1) * down - (2 * (dy < 0 ? y & 7 : 7 - (y & 7)) + 1) * across;
    for (int column = x >> 3, row = y >> 3; !tile_is_solid(level, column, row);) {
        if (column == last_column && row == last_row) return false;
        if (error <= 0) {
            column += dx < 0 ? -1 : 1;
            error += 16 * down;
        } else {
            row += dy < 0 ? -1 : 1;
            error -= 16 * across;
        }
    }
    return true;
}

/* Across and then down, with no slopes. `at` is the box's corner. */
void hand_move(const tile_level *level, hmk_point *at, int w, int h, int dx, int dy) {
    const int step = dx < 0 ? -1 : 1;
    at->x += step * hand_probe(level, at->x, at->y, w, h, dx < 0 ? HMK_LEFT : HMK_RIGHT, step * dx);
    at->y += hand_probe(level, at->x, at->y, w, h, HMK_DOWN, dy);
}
