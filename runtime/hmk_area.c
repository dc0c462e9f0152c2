/* How many pixels two shapes share. */
#include "hitmask_patches.h"
#include "hitmask_strips.h"
#include "hitmask_walk.h"

/* The bits of three words, which share the later steps of hmki_count_bits. */
HMKI_INLINE int count_three(uint32_t first, uint32_t second, uint32_t third) {
    first = first - (first >> 1 & 0x55555555u) + (third & 0x55555555u);
    second = second - (second >> 1 & 0x55555555u) + (third >> 1 & 0x55555555u);
    const uint32_t nibbles = (first & 0x33333333u) + (first >> 2 & 0x33333333u) + (second & 0x33333333u) +
                             (second >> 2 & 0x33333333u);
    return (int)(((nibbles & 0x0F0F0F0Fu) + (nibbles >> 4 & 0x0F0F0F0Fu)) * 0x01010101u >> 24);
}

#if !HMKI_X86

HMKI_NOINLINE HMKI_ARM_CODE int hmki_count_shared(const hmk_word *a, const hmk_word *b, int count,
                                                  int shift) {
    HMKI_ASSERT(count > 0 && shift >= 0 && shift < 32);
    int area = 0;
    for (; count >= 3; count -= 3) {
        const uint32_t first = *a++ >> shift & *b++;
        const uint32_t second = *a++ >> shift & *b++;
        const uint32_t third = *a++ >> shift & *b++;
        if ((first | second | third) != 0) area += count_three(first, second, third);
    }
    if (count == 0) return area;
    const uint32_t first = a[0] >> shift & b[0];
    const uint32_t second = count > 1 ? a[1] >> shift & b[1] : 0;
    return (first | second) != 0 ? area + count_three(first, second, 0) : area;
}

#endif

typedef struct {
    hmki_pairing pairing;
    int area;
} area_count;

static HMKI_ARM_CODE void count_strips(hmki_pairing *pairing, const hmki_strip *a, const hmki_strip *b) {
    const hmki_shared shared = hmki_shared_of(a, b);
    const hmki_run run = {shared.left, shared.right, shared.count, shared.shift, 0};
    ((area_count *)(void *)pairing)->area += hmki_run_area(run);
}

/* In these, as in hmk_overlap's paths, (dx, dy) goes from a's box to b's box, and the two overlap. */
static HMKI_NOINLINE HMKI_ARM_CODE int area_of_strips(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    area_count count = {
        {a, b, dx + hmki_left(a) - hmki_left(b), dy + hmki_top(a) - hmki_top(b), count_strips, 0}, 0};
    const hmki_edges common = hmki_common_box(&count.pairing);
    hmki_pair_strips(&count.pairing, &common);
    return count.area;
}

/* A tile map's patches are its tiles, so none overlaps another. Coordinates count from the map's corner. */
typedef struct {
    hmki_search search;
    const hmk_word *rows; /* of a sprite that is one piece */
    int x, y;
    int area;
} tile_count;

HMKI_INLINE int count_in_columns(const hmk_word *rows, int count, uint32_t columns) {
    int area = 0;
    for (; count >= 3; count -= 3, rows += 3)
        if ((rows[0] | rows[1] | rows[2]) & columns)
            area += count_three(rows[0] & columns, rows[1] & columns, rows[2] & columns);
    return count == 0 ? area : area + count_three(rows[0] & columns, count > 1 ? rows[1] & columns : 0, 0);
}

static HMKI_ARM_CODE bool count_patch(hmki_search *search, const hmki_patch *patch) {
    tile_count *c = (tile_count *)(void *)search;
    const int top = hmki_max(patch->top, search->area.top);
    const int count = hmki_min(patch->bottom, search->area.bottom) - top;
    const int shift = c->x - patch->x;
    const uint32_t columns = hmki_shift_columns(patch->columns, shift);
    if (count <= 0) return false;
    const hmk_word *own = c->rows + (top - c->y);
    if (patch->rows == NULL) {
        c->area += count_in_columns(own, count, columns);
        return false;
    }
    const hmk_word *tile = patch->rows + (top - patch->top);
    for (const hmk_word *end = own + count; own != end;) {
        const uint32_t shared = hmki_rotate_right(*tile++, (uint32_t)shift) & columns & *own++;
        if (shared != 0) c->area += hmki_count_bits(shared);
    }
    return false;
}

static HMKI_NOINLINE HMKI_ARM_CODE int area_on_tiles(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    tile_count c = {{{hmki_max(dx, 0), hmki_max(dy, 0), hmki_min(dx + hmki_box_width(b), hmki_box_width(a)),
                      hmki_min(dy + hmki_box_height(b), hmki_box_height(a))},
                     count_patch},
                    hmki_payload(b) + HMKI_NARROW_ROWS,
                    dx,
                    dy,
                    0};
    hmki_search_shape(a, &c.search);
    return c.area;
}

/* Two lone pieces, of which a is the left one. */
HMKI_INLINE int narrow_area(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    const hmk_word *left = hmki_payload(a);
    const hmk_word *right = hmki_payload(b);
    const hmk_span rows =
        hmki_common_rows(hmki_extent(left, dx, HMKI_RIGHTWARDS),
                         hmki_extent(right, hmki_last_column(a) - dx, HMKI_LEFTWARDS), dy, 0);
    return hmki_scan(left, right, rows, dx, true, dy, 0, HMKI_AREA);
}

static HMKI_NOINLINE HMKI_ARM_CODE int wide_area(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    return hmki_walk(a, b, dx, dy, false, 0, HMKI_AREA);
}

static HMKI_NOINLINE HMKI_ARM_CODE int banded_area(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    return hmki_walk(a, b, dx, dy, true, 0, HMKI_AREA);
}

static HMKI_NOINLINE HMKI_ARM_CODE int one_band_area(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    return hmki_walk_one_band(a, b, dx, dy, HMKI_AREA);
}

static HMKI_NOINLINE HMKI_ARM_CODE int mirrored_area(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    return hmki_walk_mirrored(a, b, dx, dy, HMKI_AREA);
}

HMKI_ARM_CODE int hmk_overlap_area(hmk_shape a, int ax, int ay, hmk_shape b, int bx, int by) {
    int dx = bx - ax;
    int dy = by - ay;
    if (!hmki_boxes_overlap(a.view, b.view, &dx, &dy)) return 0;
    const unsigned routes = hmki_route(a.view) | hmki_route(b.view);
    /* The walks take the left sprite, or the level, first. */
    const bool swaps = routes <= HMKI_ROUTE_WIDE ? dx < 0 : hmki_view_encoding(b.view) != HMKI_BITS;
    const hmk_word *first = swaps ? b.view : a.view;
    const hmk_word *second = swaps ? a.view : b.view;
    if (swaps) {
        dx = -dx;
        dy = -dy;
    }
    if (routes == HMKI_ROUTE_NARROW) return narrow_area(first, second, dx, dy);
    if (routes == HMKI_ROUTE_WIDE) return wide_area(first, second, dx, dy);
    if (hmki_route(first) == HMKI_ROUTE_BANDS && hmki_route(second) <= HMKI_ROUTE_WIDE)
        return hmki_fits_one_band(second, dy) ? one_band_area(first, second, dx, dy)
                                              : banded_area(first, second, dx, dy);
    if (hmki_can_walk(first, second)) return mirrored_area(first, second, dx, dy);
    if (hmki_view_encoding(first) == HMKI_COMPUTED && hmki_payload_flips(first) == 0 &&
        hmki_route(second) == HMKI_ROUTE_NARROW)
        return area_on_tiles(first, second, dx, dy);
    return area_of_strips(first, second, dx, dy);
}
