/* The way in which any two stored shapes can meet. One is searched for its parts in an area: its spans, its
 * rects, its slabs or the rows of its pieces. Each part is tried on the other shape, the target. For a rect
 * that is the same search again, with no target: then any part at all is a hit. */
#include "hitmask_cells.h"
#include "hitmask_patches.h"
#include "hitmask_paths.h"
#include "hitmask_pieces.h"

typedef struct {
    hmki_edges area; /* what the boxes share */
    const hmk_word *view;
    hmki_encoding encoding;
    union {
        hmki_disc disc; /* of a circle */
        hmki_placing placing;
    } at;
} part_target;

/* The area lies in the box as it is stored. */
static HMKI_ARM_CODE bool search_parts(const hmk_word *view, const hmki_edges *area,
                                       const part_target *target);

/* ---- Parts that are rects ---- */

/* Tries what `part` has in the area, and overwrites it. */
static HMKI_NOINLINE HMKI_ARM_CODE bool try_rect(hmki_edges *part, const part_target *target) {
    const hmki_edges inside = hmki_common(*part, target->area);
    if (target->encoding == HMKI_CIRCLE) return hmki_disc_meets(target->at.disc, inside);
    *part = hmki_area_in(target->at.placing, inside);
    return search_parts(target->view, part, NULL);
}

HMKI_INLINE bool rect_meets_target(hmki_edges part, const part_target *target) {
    return target == NULL || try_rect(&part, target);
}

HMKI_INLINE bool search_spans(const hmk_word *view, const hmki_edges *area, const part_target *target,
                              bool big) {
    const hmki_spans spans = hmki_spans_of(view, big);
    const hmki_edges within = *area;
    for (int y = within.top; y < within.bottom; ++y) {
        for (hmk_span row = hmki_row_in_list(spans, within.left, y); row.begin < row.end; ++row.begin) {
            const hmk_span span = hmki_stored_span(spans.list, row.begin, big);
            if (span.begin >= within.right) break;
            if (span.end <= within.left || span.end == span.begin) continue;
            const hmki_edges part = {span.begin, y, span.end, y + 1};
            if (rect_meets_target(part, target)) return true;
        }
    }
    return false;
}

static HMKI_NOINLINE HMKI_ARM_CODE bool search_small_spans(const hmk_word *view, const hmki_edges *area,
                                                           const part_target *target) {
    return search_spans(view, area, target, false);
}

static HMKI_NOINLINE HMKI_ARM_CODE bool search_big_spans(const hmk_word *view, const hmki_edges *area,
                                                         const part_target *target) {
    return search_spans(view, area, target, true);
}

static HMKI_NOINLINE HMKI_ARM_CODE bool search_small_rects(const hmk_word *view, const hmki_edges *area,
                                                           const part_target *target) {
    const hmk_word *rect = hmki_payload(view);
    const hmk_word *end = rect + 1 + rect[0];
    const hmki_sieve sieve = hmki_sieve_for(*area);
    while ((rect = hmki_sift(rect + 1, end, sieve)) != end)
        if (rect_meets_target(hmki_unpack_rect(*rect), target)) return true;
    return false;
}

static HMKI_NOINLINE HMKI_ARM_CODE bool search_big_rects(const hmk_word *view, const hmki_edges *area,
                                                         const part_target *target) {
    const hmk_word *payload = hmki_payload(view);
    const hmki_edges within = *area;
    for (int i = 0; i < (int)payload[0]; ++i) {
        const hmki_edges rect = hmki_stored_rect(payload, i, true);
        if (rect.bottom <= within.top) continue;
        if (rect.top >= within.bottom) break;
        if (rect.left < within.right && rect.right > within.left && rect_meets_target(rect, target))
            return true;
    }
    return false;
}

/* A slab is a rect for each run of its pixels. */
HMKI_INLINE bool slab_meets_target(const void *target, hmki_slab slab) {
    for (uint32_t rest = slab.pixels; rest != 0;) {
        const uint32_t run = rest & ~(rest + (rest & (0u - rest))); /* the carry clears the lowest run */
        hmki_edges part = {slab.x + hmki_lowest_bit(run), slab.top, slab.x + hmki_highest_bit(run) + 1,
                           slab.bottom};
        if (try_rect(&part, (const part_target *)target)) return true;
        rest ^= run;
    }
    return false;
}

static HMKI_NOINLINE HMKI_ARM_CODE bool search_cells(const hmk_word *view, const hmki_edges *area,
                                                     const part_target *target) {
    return hmki_visit_slabs(view, *area, slab_meets_target, target);
}

HMKI_INLINE bool is_any_slab(const void *context, hmki_slab slab) {
    (void)context;
    (void)slab;
    return true;
}

static HMKI_NOINLINE HMKI_ARM_CODE bool any_in_cells(const hmk_word *view, const hmki_edges *area) {
    return hmki_visit_slabs(view, *area, is_any_slab, NULL);
}

/* ---- Parts that are the rows of a piece ---- */

/* `count` rows from row y, whose bit 0 is column x. Only `columns` count. */
typedef struct {
    const hmk_word *rows;
    int x, y, count;
    uint32_t columns;
} piece_strip;

/* Only a row's nearest pixel on each side of the centre matters. */
static HMKI_NOINLINE HMKI_ARM_CODE bool strip_meets_disc(const piece_strip *s, const part_target *target) {
    const hmki_disc disc = {target->at.disc.x - 2 * s->x, target->at.disc.y - 2 * s->y,
                            target->at.disc.radius_squared};
    const uint32_t left = s->columns & hmki_bit_range(0, (disc.x >> 1) + 1);
    const uint32_t right = s->columns ^ left;
    for (int y = 0; y < s->count; ++y) {
        const uint32_t row = s->rows[y];
        if ((row & left) != 0 && hmki_disc_holds(disc, hmki_highest_bit(row & left), y)) return true;
        if ((row & right) != 0 && hmki_disc_holds(disc, hmki_lowest_bit(row & right), y)) return true;
    }
    return false;
}

HMKI_INLINE hmki_edges strip_in_target(const piece_strip *s, const part_target *target) {
    const hmki_edges area = {hmki_max(s->x, target->area.left), s->y, hmki_min(s->x + 32, target->area.right),
                             s->y + s->count};
    return hmki_area_in(target->at.placing, area);
}

static HMKI_NOINLINE HMKI_ARM_CODE bool strip_meets_spans(const piece_strip *s, const part_target *target) {
    HMKI_ASSERT((target->encoding == HMKI_ROWS || target->encoding == HMKI_SPANS) &&
                !hmki_is_big(target->view));
    const hmki_spans spans = hmki_spans_of(target->view, false);
    const hmki_placing b = target->at.placing;
    const hmki_edges area = strip_in_target(s, target);
    const int sign = hmki_step(b.flips, HMK_FLIP_X);
    const int step = hmki_step(b.flips, HMK_FLIP_Y);
    const hmk_word *pixels = step > 0 ? s->rows : s->rows + s->count - 1;
    for (int y = area.top; y < area.bottom; ++y, pixels += step) {
        for (hmk_span row = hmki_row_in_list(spans, 0, y); row.begin < row.end; ++row.begin) {
            const hmk_span span = hmki_stored_span(spans.list, row.begin, false);
            if (span.begin >= area.right) break;
            if (span.end > area.left && (*pixels & hmki_span_pixels(span, b.x - s->x, sign)) != 0)
                return true;
        }
    }
    return false;
}

/* Bits have hmk_overlap's own paths, so only two shapes as large as levels come here, and it is built small.
 */
static HMKI_NOINLINE HMKI_COMPACT bool strip_meets_bands(const piece_strip *s, const part_target *target) {
    const hmki_placing *b = &target->at.placing;
    for (hmki_cursor c = hmki_start_cursor(target->view, strip_in_target(s, target), true);
         hmki_next_piece(&c);) {
        const int shift = s->x - (b->flips & HMK_FLIP_X ? b->x - c.x - 32 : b->x + c.x);
        for (int i = 0; i < c.count; ++i) {
            const int y = b->flips & HMK_FLIP_Y ? b->y - 1 - c.y - i : b->y + c.y + i;
            const uint32_t row = b->flips & HMK_FLIP_X ? hmki_reverse_bits(c.rows[i]) : c.rows[i];
            if (hmki_shift_columns(row, shift) & s->rows[y - s->y] & s->columns) return true;
        }
    }
    return false;
}

HMKI_INLINE bool strip_meets_target(const hmki_cursor *c, const part_target *target) {
    const piece_strip strip = {c->rows, c->x, c->y, c->count, hmki_cursor_columns(c)};
    if (target->encoding == HMKI_CIRCLE) return strip_meets_disc(&strip, target);
    return target->encoding != HMKI_BANDS ? strip_meets_spans(&strip, target)
                                          : strip_meets_bands(&strip, target);
}

static HMKI_NOINLINE HMKI_ARM_CODE bool search_piece_rows(const hmk_word *view, const part_target *target) {
    for (hmki_cursor c = hmki_pieces_in(view, target->area); hmki_next_piece(&c);)
        if (strip_meets_target(&c, target)) return true;
    return false;
}

HMKI_INLINE bool any_in_strips(const hmk_word *view, const hmki_edges *area, bool banded) {
    for (hmki_cursor c = hmki_start_cursor(view, *area, banded); hmki_next_piece(&c);)
        if (hmki_any_in_rows(c.rows, c.count, hmki_cursor_columns(&c))) return true;
    return false;
}

static HMKI_NOINLINE HMKI_ARM_CODE bool any_in_bits(const hmk_word *view, const hmki_edges *area) {
    return any_in_strips(view, area, false);
}

static HMKI_NOINLINE HMKI_ARM_CODE bool any_in_bands(const hmk_word *view, const hmki_edges *area) {
    return any_in_strips(view, area, true);
}

/* ---- Any shape ---- */

static HMKI_ARM_CODE bool search_parts(const hmk_word *view, const hmki_edges *area,
                                       const part_target *target) {
    HMKI_ASSERT(hmki_has_area(*area) && hmki_box_holds(view, *area));
    switch (hmki_view_encoding(view)) {
    case HMKI_CIRCLE: HMKI_ASSERT(target == NULL); return hmki_disc_meets(hmki_disc_at(view, 0, 0), *area);
    case HMKI_BITS: return target == NULL ? any_in_bits(view, area) : search_piece_rows(view, target);
    case HMKI_BANDS: return target == NULL ? any_in_bands(view, area) : search_piece_rows(view, target);
    case HMKI_CELLS: return target == NULL ? any_in_cells(view, area) : search_cells(view, area, target);
    case HMKI_RECTS:
        return hmki_is_big(view) ? search_big_rects(view, area, target)
                                 : search_small_rects(view, area, target);
    default:
        HMKI_ASSERT(hmki_view_encoding(view) == HMKI_ROWS || hmki_view_encoding(view) == HMKI_SPANS);
        return hmki_is_big(view) ? search_big_spans(view, area, target)
                                 : search_small_spans(view, area, target);
    }
}

HMKI_ARM_CODE bool hmki_meets_box(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    const hmki_edges area = hmki_scene_of(a, b, dx, dy).area;
    return search_parts(a, &area, NULL);
}

/* Out of line, so that its stack is free again during the search. */
static HMKI_NOINLINE HMKI_ARM_CODE void place_target(const hmk_word *a, part_target *target, int dx, int dy) {
    const hmk_word *b = target->view;
    const hmki_scene scene = hmki_scene_of(a, b, dx, dy);
    target->area = scene.area;
    target->encoding = hmki_view_encoding(b);
    if (target->encoding == HMKI_CIRCLE)
        target->at.disc = hmki_disc_at(b, scene.dx, scene.dy);
    else
        target->at.placing = hmki_placing_of(b, scene);
}

/* A target is searched once for each part, and a big list takes long to search. */
HMKI_INLINE bool is_poor_target(const hmk_word *b, const hmk_word *a) {
    return hmki_is_big(b) && hmki_view_encoding(b) >= HMKI_ROWS && hmki_view_encoding(b) <= HMKI_RECTS &&
           (hmki_has_pieces(a) || !hmki_is_big(a));
}

HMKI_ARM_CODE bool hmki_parts_meet(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    if (is_poor_target(b, a)) return hmki_parts_meet(b, a, -dx, -dy);
    part_target target;
    target.view = b;
    place_target(a, &target, dx, dy);
    return search_parts(a, &target.area, &target);
}

HMKI_ARM_CODE bool hmki_any_in_list(const hmk_word *view, int left, int top, int right, int bottom) {
    const hmki_edges asked = {left - hmki_left(view), top - hmki_top(view), right - hmki_left(view),
                              bottom - hmki_top(view)};
    hmki_edges area = hmki_within_box(view, asked);
    area = hmki_mirror(area, hmki_payload_flips(view), hmki_box_width(view), hmki_box_height(view));
    return search_parts(view, &area, NULL);
}
