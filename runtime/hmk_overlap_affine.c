/* Whether turned shapes meet, without drawing them. Only the pixels that both can reach are sampled, from the
 * middle outwards, since that is where a hit is likeliest. Pixels count from the middle of the area that the
 * two shapes' boxes share. */
#include "hitmask_sampler.h"

/* ---- The pixels that a shape can reach ---- */

/* The reach is worked out in 16ths of a texel, and comes in 64ths of a pixel. It is skipped where that could
 * overflow: for a shape that is huge, or enlarged over four times. */
enum {
    COARSE_SHIFT = HMKI_TEXEL_SHIFT - 4,
    REACH_SHIFT = 6,
    FARTHEST_TEXELS = 1 << 13,
    LEAST_DETERMINANT_BIT = 12
};

/* 2^42 / n, too small by less than 1 part in 200. It is a straight line's guess and one step of Newton's
 * method, since the ARM has no divider. */
HMKI_INLINE int rough_inverse(uint32_t n) {
    const int bit = hmki_highest_bit(n);
    const uint32_t d = (n << (31 - bit) >> 16) + 1; /* from 1/2 to 1, in 65,536ths */
    const uint32_t guess = 46260 - (d * 241 >> 9);  /* 48/17 - 32/17 d, in 16,384ths */
    return (int)(guess * (~(d * guess << 1) >> 16) >> (bit - LEAST_DETERMINANT_BIT));
}

HMKI_INLINE int high_product(int a, int b) {
    return (int)((int64_t)a * b >> 32);
}

/* Cuts a range down to the pixels within `half` of `middle`, with room for the inverse's error. */
HMKI_INLINE void cut_range(int *begin, int *end, int middle, int half) {
    half += ((half + hmki_abs(middle)) >> 7) + 3;
    *begin = hmki_max(*begin, -((half - middle) >> REACH_SHIFT));
    *end = hmki_min(*end, ((half + middle) >> REACH_SHIFT) + 1);
}

/* Cuts an area down to about the box of the turned texels, and says whether any is left. */
static HMKI_NOINLINE HMKI_ARM_CODE bool cut_to_reach(hmki_edges *restrict area, const hmki_sampler *s) {
    const int det = hmki_determinant(s);
    const int half_u = (s->width << (HMKI_TEXEL_SHIFT - 1 - COARSE_SHIFT)) + 1;
    const int half_v = (s->height << (HMKI_TEXEL_SHIFT - 1 - COARSE_SHIFT)) + 1;
    const int u = half_u - 1 - ((int)s->u >> COARSE_SHIFT);
    const int v = half_v - 1 - ((int)s->v >> COARSE_SHIFT);
    if ((hmki_abs(u) | hmki_abs(v) | half_u | half_v) >= FARTHEST_TEXELS ||
        hmki_abs(det) < 1 << LEAST_DETERMINANT_BIT)
        return true;
    const int inverse = rough_inverse((uint32_t)hmki_abs(det));
    const int signed_inverse = det < 0 ? -inverse : inverse;
    cut_range(&area->left, &area->right, high_product(s->pd * u - s->pb * v, signed_inverse),
              high_product(hmki_abs(s->pd) * half_u + hmki_abs(s->pb) * half_v, inverse));
    if (area->left >= area->right) return false;
    cut_range(&area->top, &area->bottom, high_product(s->pa * v - s->pc * u, signed_inverse),
              high_product(hmki_abs(s->pc) * half_u + hmki_abs(s->pa) * half_v, inverse));
    return area->top < area->bottom;
}

/* ---- Sampling ---- */

HMKI_INLINE bool is_solid_at(const hmki_sampler *s, int x, int y) {
    return hmki_is_solid_texel(s, hmki_u_at(s, x, y), hmki_v_at(s, x, y));
}

/* Steps along a's texels, and finds b's only under a solid one. */
HMKI_INLINE bool row_of_samples_meets(const hmki_sampler *a, const hmki_sampler *b, int left, int right,
                                      int y) {
    const hmki_sampler in_registers = *a;
    uint32_t u = hmki_u_at(a, left, y);
    uint32_t v = hmki_v_at(a, left, y);
    int count = right - left;
    do {
        if (hmki_is_solid_texel(&in_registers, u, v) && is_solid_at(b, right - count, y)) return true;
        u += (uint32_t)in_registers.pa;
        v += (uint32_t)in_registers.pc;
    } while (--count != 0);
    return false;
}

/* Both samplers have rows. */
static HMKI_NOINLINE HMKI_ARM_CODE bool samples_meet(const hmki_sampler *a, const hmki_sampler *b,
                                                     const hmki_edges *area) {
    HMKI_ASSERT(hmki_has_area(*area));
    const int height = area->bottom - area->top;
    int y = area->top + (height >> 1);
    for (int done = 1; !row_of_samples_meets(a, b, area->left, area->right, y);
         y += done & 1 ? -done : done, ++done)
        if (done == height) return false;
    return true;
}

/* An area of at most hmki_block_side of both. */
HMKI_INLINE bool blocks_meet(const hmki_sampler *a, const hmki_sampler *b, const hmki_edges *block) {
    uint32_t a_rows[HMKI_WINDOW_ROWS];
    uint32_t b_rows[HMKI_WINDOW_ROWS];
    hmki_sampler a_window;
    hmki_sampler b_window;
    return hmki_open_block(&a_window, a, block, a_rows) && hmki_open_block(&b_window, b, block, b_rows) &&
           samples_meet(&a_window, &b_window, block);
}

/* Any two shapes, a window of each at a time. */
static HMKI_NOINLINE bool sampled_windows_meet(const hmki_sampler *a, const hmki_sampler *b,
                                               const hmki_edges *area) {
    const int side = hmki_min(hmki_block_side(a), hmki_block_side(b));
    for (int y = area->top; y < area->bottom; y += side) {
        for (int x = area->left; x < area->right; x += side) {
            const hmki_edges block = hmki_common(hmki_edges_of(x, y, side, side), *area);
            if (blocks_meet(a, b, &block)) return true;
        }
    }
    return false;
}

/* Whether the shape has pixel (0, 0). */
HMKI_INLINE bool shows_middle(const hmki_sampler *s) {
    if (s->rows != NULL) return hmki_is_solid_texel(s, s->u, s->v);
    const uint32_t u = s->u >> HMKI_TEXEL_SHIFT;
    const uint32_t v = s->v >> HMKI_TEXEL_SHIFT;
    const hmk_shape shape = {s->view};
    return u < (uint32_t)s->width && v < (uint32_t)s->height &&
           hmk_overlap_point(shape, 0, 0, s->corner.x + (int)u, s->corner.y + (int)v);
}

/* ---- The queries ---- */

/* A shape, its matrix or NULL, and the box that it is drawn in. */
typedef struct {
    const hmk_word *view;
    const hmk_affine *matrix;
    hmki_edges box;
} drawn_shape;

/* (x, y), which counts like the box, becomes pixel (0, 0). False if the shape is past the limit. */
static HMKI_NOINLINE HMKI_ARM_CODE bool sample_drawn(hmki_sampler *restrict s, const drawn_shape *shape,
                                                     int x, int y) {
    static const hmk_affine identity = {HMKI_TEXEL, 0, 0, HMKI_TEXEL, false};
    const hmki_edges box = shape->box;
    if (shape->matrix == NULL) {
        hmki_sample_box(s, shape->view, &identity);
        hmki_move_sampler(s, box.left - x, box.top - y);
    } else {
        if (box.right - box.left > HMKI_MAX_SIDE || box.bottom - box.top > HMKI_MAX_SIDE) return false;
        hmki_sample_like_hardware(s, shape->view, shape->matrix);
        hmki_move_sampler(s, ((box.left + box.right) >> 1) - x, ((box.top + box.bottom) >> 1) - y);
    }
    if (hmki_is_lone_piece(s->view))
        hmki_sample_in_place(s);
    else if (shape->matrix != NULL)
        hmki_clip_to_frame(s);
    return true;
}

/* The two boxes overlap, unless one has no area. */
static HMKI_NOINLINE HMKI_ARM_CODE bool drawn_shapes_meet(const drawn_shape *a_drawn,
                                                          const drawn_shape *b_drawn) {
    const hmki_edges common = hmki_common(a_drawn->box, b_drawn->box);
    const int x = (common.left + common.right) >> 1;
    const int y = (common.top + common.bottom) >> 1;
    hmki_edges area = {common.left - x, common.top - y, common.right - x, common.bottom - y};
    hmki_sampler a;
    hmki_sampler b;
    if (!hmki_has_area(area) || !sample_drawn(&a, a_drawn, x, y) || !sample_drawn(&b, b_drawn, x, y))
        return false;
    if (shows_middle(&a) && shows_middle(&b)) return true;
    if (a_drawn->matrix != NULL && !cut_to_reach(&area, &a)) return false;
    if (b_drawn->matrix != NULL && !cut_to_reach(&area, &b)) return false;
    if (a.rows != NULL && b.rows != NULL) return samples_meet(&a, &b, &area);
    /* A level is the likelier to be clear, so a shape that is not turned goes first. */
    return b_drawn->matrix == NULL ? sampled_windows_meet(&b, &a, &area)
                                   : sampled_windows_meet(&a, &b, &area);
}

HMKI_INLINE hmki_edges drawn_box(const hmk_word *view, const hmk_affine *m, int x, int y, bool keeps_origin) {
    if (m == NULL) return hmki_box_at(view, x, y);
    const hmk_point none = {0, 0};
    const hmk_point origin = keeps_origin ? hmki_turned_origin(view, m) : none;
    const hmk_point size = hmki_hardware_size(view, m);
    return hmki_edges_of(x - origin.x, y - origin.y, size.x, size.y);
}

HMKI_INLINE bool overlap_drawn(hmk_shape a, const hmk_affine *am, hmk_shape b, const hmk_affine *bm, int dx,
                               int dy, bool keep_origins) {
    if (am == NULL && bm == NULL) return hmk_overlap_offset(a, b, dx, dy);
    const hmki_edges a_box = drawn_box(a.view, am, 0, 0, keep_origins);
    const hmki_edges b_box = drawn_box(b.view, bm, dx, dy, keep_origins);
    if (a_box.right <= b_box.left || b_box.right <= a_box.left || a_box.bottom <= b_box.top ||
        b_box.bottom <= a_box.top)
        return false;
    const drawn_shape a_drawn = {a.view, am, a_box};
    const drawn_shape b_drawn = {b.view, bm, b_box};
    return drawn_shapes_meet(&a_drawn, &b_drawn);
}

HMKI_ARM_CODE bool hmk_overlap_affine(hmk_shape a, int ax, int ay, const hmk_affine *am, hmk_shape b, int bx,
                                      int by, const hmk_affine *bm) {
    return overlap_drawn(a, am, b, bm, bx - ax, by - ay, false);
}

HMKI_ARM_CODE bool hmk_overlap_turned(hmk_shape a, int ax, int ay, const hmk_affine *am, hmk_shape b, int bx,
                                      int by, const hmk_affine *bm) {
    return overlap_drawn(a, am, b, bm, bx - ax, by - ay, true);
}
