/* Whether turned shapes meet, without drawing them. Only the pixels that both can reach are sampled, from the
 * middle outwards, since that is where a hit is likeliest. */
#include "hitmask_sampler.h"

/* A shape, its matrix or NULL, and the box that it is drawn in. */
typedef struct {
    const hmk_word *view;
    const hmk_affine *matrix;
    hmki_edges box;
} drawn_shape;

/* ---- The pixels that a shape can reach ---- */

enum {
    INVERSE_SHIFT = 17,
    LEAST_DETERMINANT = 1 << 10 /* below it the shape is enlarged so much that it fills its box */
};

/* `centre` and `spread` are twice the middle and the extent of the texels along one axis of the screen, times
 * the determinant. `inverse` is 2^24 / determinant, rounded towards 0, which the margin makes up for. */
HMKI_INLINE hmk_span turned_span(int centre, int spread, int inverse) {
    const int64_t middle = (int64_t)centre * inverse;
    const int64_t half =
        (int64_t)spread * hmki_abs(inverse) + ((uint32_t)spread + (uint32_t)hmki_abs(centre));
    const hmk_span span = {-(int)((half - middle) >> INVERSE_SHIFT),
                           (int)((half + middle) >> INVERSE_SHIFT) + 1};
    return span;
}

/* Sets up a shape's sampler, and cuts `area` down to about the box of its turned texels. */
static HMKI_NOINLINE HMKI_ARM_CODE void sample_drawn(hmki_sampler *s, const drawn_shape *shape,
                                                     hmki_edges *area) {
    static const hmk_affine identity = {HMKI_TEXEL, 0, 0, HMKI_TEXEL, false};
    hmk_point at = {shape->box.left, shape->box.top};
    if (shape->matrix == NULL) {
        hmki_sample_box(s, shape->view, &identity);
    } else {
        hmki_sample_like_hardware(s, shape->view, shape->matrix);
        at.x += (shape->box.right - at.x) >> 1;
        at.y += (shape->box.bottom - at.y) >> 1;
        const int det = s->pa * s->pd - s->pb * s->pc;
        if (hmki_abs(det) >= LEAST_DETERMINANT) {
            const int inverse = (1 << 24) / det;
            const int u = s->width - ((int)s->u >> (HMKI_TEXEL_SHIFT - 1));
            const int v = s->height - ((int)s->v >> (HMKI_TEXEL_SHIFT - 1));
            const hmk_span x = turned_span(s->pd * u - s->pb * v,
                                           hmki_abs(s->pd) * s->width + hmki_abs(s->pb) * s->height, inverse);
            const hmk_span y = turned_span(s->pa * v - s->pc * u,
                                           hmki_abs(s->pc) * s->width + hmki_abs(s->pa) * s->height, inverse);
            const hmki_edges reached = {at.x + x.begin, at.y + y.begin, at.x + x.end, at.y + y.end};
            *area = hmki_common(*area, reached);
        }
    }
    hmki_sample_in_place(s);
    hmki_move_sampler(s, at.x, at.y);
}

/* ---- Sampling ---- */

HMKI_INLINE bool is_solid_at(const hmki_sampler *s, int x, int y) {
    return hmki_is_solid_texel(s, hmki_u_at(s, x, y), hmki_v_at(s, x, y));
}

/* Both samplers have rows. */
static HMKI_NOINLINE HMKI_ARM_CODE bool samples_meet(const hmki_sampler *a, const hmki_sampler *b,
                                                     const hmki_edges *area) {
    const int height = area->bottom - area->top;
    const int middle = area->left + ((area->right - area->left) >> 1);
    int y = area->top + (height >> 1);
    if (is_solid_at(a, middle, y) && is_solid_at(b, middle, y)) return true;
    for (int done = 0; done < height; ++done, y += done & 1 ? -done : done) {
        uint32_t u = hmki_u_at(a, area->left, y);
        uint32_t v = hmki_v_at(a, area->left, y);
        for (int x = area->left; x < area->right; ++x, u += (uint32_t)a->pa, v += (uint32_t)a->pc)
            if (hmki_is_solid_texel(a, u, v) && is_solid_at(b, x, y)) return true;
    }
    return false;
}

/* An area of at most hmki_block_side of both. */
static bool blocks_meet(const hmki_sampler *a, const hmki_sampler *b, hmki_edges block) {
    uint32_t a_rows[32];
    uint32_t b_rows[32];
    hmki_sampler a_window;
    hmki_sampler b_window;
    const hmki_edges a_texels = hmki_texels_shown(a, &block);
    const hmki_edges b_texels = hmki_texels_shown(b, &block);
    return hmki_has_area(b_texels) && hmki_open_window(&a_window, a, &a_texels, a_rows) &&
           hmki_open_window(&b_window, b, &b_texels, b_rows) && samples_meet(&a_window, &b_window, &block);
}

/* Any two shapes, a window of each at a time. */
static HMKI_NOINLINE bool windows_of_samples_meet(const hmki_sampler *a, const hmki_sampler *b,
                                                  const hmki_edges *area) {
    const hmki_edges middle = hmki_edges_of(area->left + ((area->right - area->left) >> 1),
                                            area->top + ((area->bottom - area->top) >> 1), 1, 1);
    if (blocks_meet(a, b, middle)) return true;
    const int side = hmki_min(hmki_block_side(a), hmki_block_side(b));
    for (int y = area->top; y < area->bottom; y += side)
        for (int x = area->left; x < area->right; x += side)
            if (blocks_meet(a, b, hmki_common(hmki_edges_of(x, y, side, side), *area))) return true;
    return false;
}

HMKI_INLINE bool is_too_large(const drawn_shape *shape) {
    return hmki_max(shape->box.right - shape->box.left, shape->box.bottom - shape->box.top) > HMKI_MAX_SIDE;
}

/* The two boxes overlap. */
static HMKI_NOINLINE HMKI_ARM_CODE bool drawn_shapes_meet(const drawn_shape *a, const drawn_shape *b) {
    hmki_edges area = hmki_common(a->box, b->box);
    hmki_sampler a_sampler;
    hmki_sampler b_sampler;
    if (is_too_large(a) || is_too_large(b)) return false;
    sample_drawn(&a_sampler, a, &area);
    if (!hmki_has_area(area)) return false;
    sample_drawn(&b_sampler, b, &area);
    if (!hmki_has_area(area)) return false;
    if (a_sampler.rows != NULL && b_sampler.rows != NULL) return samples_meet(&a_sampler, &b_sampler, &area);
    /* A level is the likelier to be clear, so a shape that is not turned goes first. */
    return b->matrix == NULL ? windows_of_samples_meet(&b_sampler, &a_sampler, &area)
                             : windows_of_samples_meet(&a_sampler, &b_sampler, &area);
}

/* ---- The queries ---- */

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
