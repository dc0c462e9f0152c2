/* How much two shapes overlap, where, and how to part them. */
#include "hitmask_walk.h"

/* What is known about the shared pixels. Coordinates count from a's position. */
typedef struct {
    hmki_edges bounds;
    hmk_point target, nearest;
    uint32_t distance; /* squared, from the target to the nearest */
} shared_pixels;

/* Rows come a window at a time, so on a tie the higher pixel may come later. */
static HMKI_NOINLINE void note_row(shared_pixels *shared, uint32_t row, int x, int y) {
    shared->bounds.left = hmki_min(shared->bounds.left, x + hmki_lowest_bit(row));
    shared->bounds.right = hmki_max(shared->bounds.right, x + hmki_highest_bit(row) + 1);
    shared->bounds.top = hmki_min(shared->bounds.top, y);
    shared->bounds.bottom = hmki_max(shared->bounds.bottom, y + 1);
    x += hmki_nearest_bit(row, shared->target.x - x);
    const uint32_t dx = (uint32_t)(x - shared->target.x);
    const uint32_t dy = (uint32_t)(y - shared->target.y);
    const uint32_t distance = dx * dx + dy * dy;
    if (distance < shared->distance || (distance == shared->distance && y < shared->nearest.y)) {
        shared->distance = distance;
        shared->nearest.x = x;
        shared->nearest.y = y;
    }
}

/* Returns their number. `shared` may be NULL. */
static HMKI_NOINLINE int scan_shared(hmk_shape a, hmk_shape b, int dx, int dy, shared_pixels *shared) {
    const hmki_edges common = hmki_common(hmki_box_at(a.view, 0, 0), hmki_box_at(b.view, dx, dy));
    uint32_t area = 0;
    uint32_t a_rows[32];
    uint32_t b_rows[32];
    for (int y = common.top; y < common.bottom; y += 32) {
        const int count = hmki_min(common.bottom - y, 32);
        for (int x = common.left; x < common.right; x += 32) {
            hmki_read(a.view, x, y, count, a_rows);
            hmki_read(b.view, x - dx, y - dy, count, b_rows);
            for (int i = 0; i < count; ++i) {
                const uint32_t row = a_rows[i] & b_rows[i];
                if (row == 0) continue;
                area += (uint32_t)hmki_count_bits(row);
                if (shared != NULL) note_row(shared, row, x, y + i);
            }
        }
    }
    return (int)area;
}

int hmk_overlap_area(hmk_shape a, int ax, int ay, hmk_shape b, int bx, int by) {
    int dx = bx - ax;
    int dy = by - ay;
    if (!hmki_boxes_overlap(a.view, b.view, &dx, &dy)) return 0;
    const bool swap = !hmki_can_walk(a.view, b.view);
    /* On the ARM9, the walk is not worth its kilobyte of code. */
    if (HMKI_ARM9 || (swap && !hmki_can_walk(b.view, a.view)))
        return scan_shared(a, b, bx - ax, by - ay, NULL);
    return hmki_walk_mirrored(swap ? b.view : a.view, swap ? a.view : b.view, swap ? -dx : dx,
                              swap ? -dy : dy, HMKI_AREA);
}

/* Scaled first so that its length has 14 bits: enough for 8.8, and few enough to square. */
static hmk_point unit_vector(int x, int y) {
    hmk_point unit = {0, 0};
    if (x == 0 && y == 0) return unit;
    for (; (hmki_abs(x) | hmki_abs(y)) >= 1 << 14; y /= 2)
        x /= 2;
    for (; (hmki_abs(x) | hmki_abs(y)) < 1 << 13; y *= 2)
        x *= 2;
    int length = 0;
    for (int bit = 1 << 14; bit > 0; bit >>= 1)
        if ((length + bit) * (length + bit) <= x * x + y * y) length += bit;
    unit.x = (int)hmki_divide(256 * x + length / 2, length);
    unit.y = (int)hmki_divide(256 * y + length / 2, length);
    return unit;
}

bool hmk_get_contact(hmk_shape a, int ax, int ay, hmk_shape b, int bx, int by, hmk_contact *contact) {
    const hmk_contact none = {0, {0, 0, 0, 0}, {0, 0}, {0, 0}};
    *contact = none;
    if (!hmk_overlap(a, ax, ay, b, bx, by)) return false;
    /* The first pass finds the bounds, and so the target of the second. */
    shared_pixels shared = {{INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN}, {0, 0}, {0, 0}, 0};
    contact->area = scan_shared(a, b, bx - ax, by - ay, &shared);
    if (contact->area == 0) return false;
    contact->bounds.x = ax + shared.bounds.left;
    contact->bounds.y = ay + shared.bounds.top;
    contact->bounds.w = shared.bounds.right - shared.bounds.left;
    contact->bounds.h = shared.bounds.bottom - shared.bounds.top;
    shared.target.x = shared.bounds.left + (contact->bounds.w - 1) / 2;
    shared.target.y = shared.bounds.top + (contact->bounds.h - 1) / 2;
    shared.distance = UINT32_MAX;
    scan_shared(a, b, bx - ax, by - ay, &shared);
    contact->point.x = ax + shared.nearest.x;
    contact->point.y = ay + shared.nearest.y;
    contact->normal =
        unit_vector(hmk_overlap_area(a, ax - 1, ay, b, bx, by) - hmk_overlap_area(a, ax + 1, ay, b, bx, by),
                    hmk_overlap_area(a, ax, ay - 1, b, bx, by) - hmk_overlap_area(a, ax, ay + 1, b, bx, by));
    return true;
}

/* Tries square rings of growing size, until a ring is further out than the best push so far. */
bool hmk_separate(hmk_shape a, int ax, int ay, hmk_shape b, int bx, int by, int limit, hmk_point *push) {
    hmk_point best = {0, 0};
    const uint32_t reach = (uint32_t)hmki_min(hmki_max(limit, 0), INT16_MAX + 1); /* no box is wider */
    uint32_t least = reach * reach;
    bool found = !hmk_overlap(a, ax, ay, b, bx, by);
    if (found) least = 0;
    for (int ring = 1; (uint32_t)(ring * ring) <= least; ++ring) {
        for (int y = -ring; y <= ring; ++y) {
            for (int x = -ring; x <= ring; x += hmki_abs(y) == ring ? 1 : 2 * ring) {
                const uint32_t length = (uint32_t)(x * x) + (uint32_t)(y * y);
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
