/* How much two shapes overlap, where, and how to part them. */
#include "hitmask_walk.h"

/* Goes through the common area of two shapes, a window at a time. Coordinates count from a's position. */
typedef struct {
    const hmk_word *a, *b;
    int dx, dy;
    hmki_edges area;
    int x, y, count;
    uint32_t rows[32]; /* the shared pixels */
} shared_scan;

static void start_scan(shared_scan *scan, hmk_shape a, hmk_shape b, int dx, int dy) {
    scan->a = a.view;
    scan->b = b.view;
    scan->dx = dx;
    scan->dy = dy;
    scan->area = hmki_common(hmki_box_at(a.view, 0, 0), hmki_box_at(b.view, dx, dy));
    scan->x = scan->area.left - 32;
    scan->y = scan->area.top;
}

static bool next_window(shared_scan *scan) {
    scan->x += 32;
    if (scan->x >= scan->area.right) {
        scan->x = scan->area.left;
        scan->y += 32;
    }
    if (scan->x >= scan->area.right || scan->y >= scan->area.bottom) return false;
    uint32_t b_rows[32];
    scan->count = hmki_min(scan->area.bottom - scan->y, 32);
    hmki_read(scan->a, scan->x, scan->y, scan->count, scan->rows);
    hmki_read(scan->b, scan->x - scan->dx, scan->y - scan->dy, scan->count, b_rows);
    for (int i = 0; i < scan->count; ++i)
        scan->rows[i] &= b_rows[i];
    return true;
}

static HMKI_NOINLINE int area_by_windows(hmk_shape a, hmk_shape b, int dx, int dy) {
    shared_scan scan;
    uint32_t area = 0;
    for (start_scan(&scan, a, b, dx, dy); next_window(&scan);)
        for (int i = 0; i < scan.count; ++i)
            area += (uint32_t)hmki_count_bits(scan.rows[i]);
    return (int)area;
}

int hmk_overlap_area(hmk_shape a, int ax, int ay, hmk_shape b, int bx, int by) {
    int dx = bx - ax;
    int dy = by - ay;
    if (!hmki_boxes_overlap(a.view, b.view, &dx, &dy)) return 0;
    const unsigned a_route = hmki_route(a.view);
    const unsigned b_route = hmki_route(b.view);
    if ((a_route | b_route) <= HMKI_ROUTE_WIDE) return hmki_walk_bits(a.view, b.view, dx, dy, HMKI_AREA);
    if (a_route == HMKI_ROUTE_TILES && b_route <= HMKI_ROUTE_WIDE)
        return hmki_walk_tiles(a.view, b.view, dx, dy, HMKI_AREA);
    if (b_route == HMKI_ROUTE_TILES && a_route <= HMKI_ROUTE_WIDE)
        return hmk_overlap_area(b, bx, by, a, ax, ay);
    return area_by_windows(a, b, bx - ax, by - ay);
}

static hmki_edges shared_bounds(hmk_shape a, hmk_shape b, int dx, int dy) {
    hmki_edges bounds = {INT16_MAX * 2, INT16_MAX * 2, INT16_MIN, INT16_MIN};
    shared_scan scan;
    for (start_scan(&scan, a, b, dx, dy); next_window(&scan);) {
        uint32_t columns = 0;
        for (int i = 0; i < scan.count; ++i) {
            if (scan.rows[i] == 0) continue;
            columns |= scan.rows[i];
            bounds.top = hmki_min(bounds.top, scan.y + i);
            bounds.bottom = hmki_max(bounds.bottom, scan.y + i + 1);
        }
        if (columns == 0) continue;
        bounds.left = hmki_min(bounds.left, scan.x + hmki_lowest_bit(columns));
        bounds.right = hmki_max(bounds.right, scan.x + hmki_highest_bit(columns) + 1);
    }
    return bounds;
}

static hmk_point nearest_shared_pixel(hmk_shape a, hmk_shape b, int dx, int dy, hmk_point target) {
    hmk_point nearest = target;
    int64_t least = INT64_MAX;
    shared_scan scan;
    for (start_scan(&scan, a, b, dx, dy); next_window(&scan);) {
        for (int i = 0; i < scan.count; ++i) {
            if (scan.rows[i] == 0) continue;
            const hmk_point pixel = {scan.x + hmki_nearest_bit(scan.rows[i], target.x - scan.x), scan.y + i};
            const int64_t distance = hmki_square(pixel.x - target.x) + hmki_square(pixel.y - target.y);
            if (distance < least || (distance == least && pixel.y < nearest.y)) {
                least = distance;
                nearest = pixel;
            }
        }
    }
    return nearest;
}

/* part / length in 8.8, rounded towards zero, found by its square so as to need no root. */
static int unit_part(int part, int64_t squared_length) {
    int unit = 0;
    for (int bit = 256; bit > 0; bit >>= 1)
        if (hmki_square(unit + bit) * squared_length <= hmki_square(part) * 65536) unit += bit;
    return part < 0 ? -unit : unit;
}

static hmk_point unit_vector(int x, int y) {
    hmk_point unit = {0, 0};
    while (hmki_max(hmki_abs(x), hmki_abs(y)) > 1 << 20) { /* so that the squares cannot overflow */
        x /= 2;
        y /= 2;
    }
    if (x != 0 || y != 0) {
        unit.x = unit_part(x, hmki_square(x) + hmki_square(y));
        unit.y = unit_part(y, hmki_square(x) + hmki_square(y));
    }
    return unit;
}

bool hmk_get_contact(hmk_shape a, int ax, int ay, hmk_shape b, int bx, int by, hmk_contact *contact) {
    const hmk_contact none = {0, {0, 0, 0, 0}, {0, 0}, {0, 0}};
    *contact = none;
    if (!hmk_overlap(a, ax, ay, b, bx, by)) return false;
    const hmki_edges shared = shared_bounds(a, b, bx - ax, by - ay);
    const hmk_rect bounds = {ax + shared.left, ay + shared.top, shared.right - shared.left,
                             shared.bottom - shared.top};
    const hmk_point middle = {shared.left + (bounds.w - 1) / 2, shared.top + (bounds.h - 1) / 2};
    const hmk_point pixel = nearest_shared_pixel(a, b, bx - ax, by - ay, middle);
    contact->area = hmk_overlap_area(a, ax, ay, b, bx, by);
    contact->bounds = bounds;
    contact->point.x = ax + pixel.x;
    contact->point.y = ay + pixel.y;
    contact->normal =
        unit_vector(hmk_overlap_area(a, ax - 1, ay, b, bx, by) - hmk_overlap_area(a, ax + 1, ay, b, bx, by),
                    hmk_overlap_area(a, ax, ay - 1, b, bx, by) - hmk_overlap_area(a, ax, ay + 1, b, bx, by));
    return true;
}

/* Tries square rings of growing size, until a ring is further out than the best push so far. */
bool hmk_separate(hmk_shape a, int ax, int ay, hmk_shape b, int bx, int by, int limit, hmk_point *push) {
    hmk_point best = {0, 0};
    int64_t least = hmki_square(limit);
    bool found = !hmk_overlap(a, ax, ay, b, bx, by);
    if (found || limit < 0) least = 0;
    for (int ring = 1; hmki_square(ring) <= least; ++ring) {
        for (int y = -ring; y <= ring; ++y) {
            for (int x = -ring; x <= ring; x += hmki_abs(y) == ring ? 1 : 2 * ring) {
                const int64_t length = hmki_square(x) + hmki_square(y);
                if (length > least || (found && length == least && y >= best.y)) continue;
                if (hmk_overlap(a, ax + x, ay + y, b, bx, by)) continue;
                best.x = x;
                best.y = y;
                least = length;
                found = true;
            }
        }
    }
    *push = best;
    return found;
}
