/* Rotated and scaled shapes. One is first a computed shape, which samples its source as it is read; the
 * direct test uses that as it is, and hmk_transform copies it to a canvas. */
#include "hitmask_internal.h"

enum { TEXEL_SHIFT = 9 }; /* source coordinates have 9 fraction bits: 8.8 matrices, at half pixels */

typedef struct {
    hmk_shape_storage storage;
    hmki_computed computed;
    hmk_shape source;
    hmki_edges texels; /* the part of the source that is sampled, counted from its position */
    int64_t u, v;      /* where the top-left pixel of the box samples */
    int ux, vx, uy, vy;
    int block; /* the side of a square of pixels whose texels fit in one window */
    hmki_layout layout;
} sampler;

/* ---- Sampling ---- */

/* Inside a window, u and v have 14 bits each. They share a word, with u at the top, so one add steps both. */
HMKI_INLINE uint32_t pack_uv(uint32_t u, uint32_t v) {
    return (u << (32 - 5 - TEXEL_SHIFT)) + v;
}

/* A constant that is kept in a register, where the ARM can mask with it and shift in one instruction. */
HMKI_INLINE uint32_t in_register(uint32_t constant) {
#if HMKI_ARM9
    __asm__("" : "+r"(constant));
#endif
    return constant;
}

/* Samples each row from right to left, four pixels a step; those past the block's width are dropped. */
static HMKI_NOINLINE void sample_rows(const uint32_t *texels, uint32_t uv, const sampler *s,
                                      const hmki_edges *block, hmk_word *rows) {
    const uint32_t across = pack_uv((uint32_t)s->ux, (uint32_t)s->vx);
    const uint32_t width = (uint32_t)(block->right - block->left);
    const uint32_t steps = (width + 3) / 4;
    const uint32_t next_row = pack_uv((uint32_t)s->uy, (uint32_t)s->vy) + 4 * steps * across;
    const uint32_t columns = hmki_bit_range(block->left, block->right);
    const uint32_t row_offset = in_register(31 * 4);
    const uint32_t one = in_register(1);
    const int left = block->left;
    uv += (4 * steps - 1) * across;
    for (hmk_word *row = rows + block->top, *end = rows + block->bottom; row != end; ++row, uv += next_row) {
        uint32_t bits = 0;
        uint32_t left_steps = steps;
        do {
#define PUSH_TEXEL()                                                                                         \
    bits =                                                                                                   \
        bits << 1 |                                                                                          \
        (*(const hmk_word *)((const char *)texels + (uv >> (TEXEL_SHIFT - 2) & row_offset)) >> (uv >> 27) &  \
         one);                                                                                               \
    uv = in_register(uv - across)
            PUSH_TEXEL();
            PUSH_TEXEL();
            PUSH_TEXEL();
            PUSH_TEXEL();
#undef PUSH_TEXEL
        } while (--left_steps != 0);
        *row |= bits << left & columns;
    }
}

/* `block` counts from the window at (x, y) of the box. */
HMKI_INLINE void sample_block(const sampler *s, int x, int y, const hmki_edges *block, hmk_word *rows) {
    const int w = block->right - 1 - block->left;
    const int h = block->bottom - 1 - block->top;
    const int64_t u = s->u + (int64_t)s->ux * (x + block->left) + (int64_t)s->uy * (y + block->top);
    const int64_t v = s->v + (int64_t)s->vx * (x + block->left) + (int64_t)s->vy * (y + block->top);
    const int left = (int)((u + hmki_min(s->ux * w, 0) + hmki_min(s->uy * h, 0)) >> TEXEL_SHIFT);
    const int top = (int)((v + hmki_min(s->vx * w, 0) + hmki_min(s->vy * h, 0)) >> TEXEL_SHIFT);
    const int count = (int)((v + hmki_max(s->vx * w, 0) + hmki_max(s->vy * h, 0)) >> TEXEL_SHIFT) + 1 - top;
    const hmki_edges used = hmki_common(hmki_edges_of(left, top, 32, count), s->texels);
    if (!hmki_has_area(used)) return;

    uint32_t texels[32];
    hmki_read(s->source.view, left, top, count, texels);
    if (hmki_view_encoding(s->source.view) == HMKI_CIRCLE) { /* the only shape that can leave its frame */
        const uint32_t columns = hmki_bit_range(used.left - left, used.right - left);
        for (int i = 0; i < count; ++i)
            texels[i] &= top + i >= used.top && top + i < used.bottom ? columns : 0;
    }
    sample_rows(
        texels,
        pack_uv((uint32_t)u - ((uint32_t)left << TEXEL_SHIFT), (uint32_t)v - ((uint32_t)top << TEXEL_SHIFT)),
        s, block, rows);
}

static void read_sampler(const void *owner, int x, int y, int count, hmk_word *rows) {
    const sampler *s = (const sampler *)owner;
    const int right = hmki_min(s->layout.box.right - s->layout.box.left - x, 32);
    for (int top = 0; top < count; top += s->block) {
        for (int left = hmki_max(-x, 0); left < right; left += s->block) {
            const hmki_edges block = {left, top, hmki_min(left + s->block, right),
                                      hmki_min(top + s->block, count)};
            sample_block(s, x, y, &block, rows);
        }
    }
}

/* ---- Setting up ---- */

static void set_matrix(sampler *s, hmk_shape source, const hmk_affine *m) {
    s->computed.read = read_sampler;
    s->computed.meets = hmki_windows_meet;
    s->source = source;
    s->texels = hmki_box_at(source.view, 0, 0);
    s->ux = 2 * m->pa;
    s->uy = 2 * m->pb;
    s->vx = 2 * m->pc;
    s->vy = 2 * m->pd;
    const int reach = hmki_max(hmki_abs(s->ux) + hmki_abs(s->uy), hmki_abs(s->vx) + hmki_abs(s->vy));
    for (s->block = 32; reach * (s->block - 1) > 31 << TEXEL_SHIFT;)
        s->block /= 2;
}

/* The pixels on one axis that can sample the source, by the inverse's row (from_u, from_v) / det. */
static hmk_span reached_pixels(const sampler *s, int from_u, int from_v, int64_t det) {
    if (det < 0) {
        from_u = -from_u;
        from_v = -from_v;
        det = -det;
    }
    const int64_t corner = from_u * (s->texels.left * (1 << TEXEL_SHIFT) - s->u) +
                           from_v * (s->texels.top * (1 << TEXEL_SHIFT) - s->v);
    const int64_t along_u = (int64_t)from_u * ((s->texels.right - s->texels.left) * (1 << TEXEL_SHIFT) - 1);
    const int64_t along_v = (int64_t)from_v * ((s->texels.bottom - s->texels.top) * (1 << TEXEL_SHIFT) - 1);
    const int64_t ends[2] = {
        hmki_divide(corner + (along_u < 0 ? along_u : 0) + (along_v < 0 ? along_v : 0) - 1, det) + 1,
        hmki_divide(corner + (along_u > 0 ? along_u : 0) + (along_v > 0 ? along_v : 0), det) + 1};
    int clamped[2];
    for (int i = 0; i < 2; ++i)
        clamped[i] = ends[i] < INT16_MIN ? INT16_MIN : ends[i] > INT16_MAX ? INT16_MAX : (int)ends[i];
    const hmk_span span = {clamped[0], clamped[1]};
    return span;
}

/* The transformed bounding box, counted from the pixel that samples at (s->u, s->v). */
static hmki_edges reached_box(const sampler *s) {
    const hmki_edges everywhere = {INT16_MIN, INT16_MIN, INT16_MAX, INT16_MAX};
    const int64_t det = (int64_t)s->ux * s->vy - (int64_t)s->uy * s->vx;
    if (det == 0) return everywhere;
    const hmk_span columns = reached_pixels(s, s->vy, -s->uy, det);
    const hmk_span rows = reached_pixels(s, -s->vx, s->ux, det);
    const hmki_edges box = {columns.begin, rows.begin, columns.end, rows.end};
    return box;
}

/* Makes `box`, counted like reached_box, the shape's own. A box with no area becomes one clear pixel. */
static bool set_box(sampler *s, hmki_edges box) {
    if (!hmki_has_area(box) || !hmki_has_area(s->texels)) {
        box = hmki_edges_of(0, 0, 1, 1);
        s->texels = hmki_edges_of(0, 0, 0, 0);
    }
    s->u += (int64_t)s->ux * box.left + (int64_t)s->uy * box.top;
    s->v += (int64_t)s->vx * box.left + (int64_t)s->vy * box.top;
    s->layout.box = hmki_edges_of(box.left + s->layout.origin.x, box.top + s->layout.origin.y,
                                  box.right - box.left, box.bottom - box.top);
    return hmki_write_record(s->storage.words, &s->layout, HMKI_COMPUTED);
}

static hmki_edges hardware_box(hmk_shape source, const hmk_affine *m) {
    return hmki_edges_of(0, 0, hmk_width(source) << m->double_size, hmk_height(source) << m->double_size);
}

/* The hardware takes offsets from the middle of its box to offsets from the middle of the sprite. */
static void sample_like_hardware(sampler *s, hmk_shape source, const hmk_affine *m, hmki_edges box,
                                 bool tighten) {
    const hmk_point origin = hmk_origin(source);
    const int width = box.right >> m->double_size;
    const int height = box.bottom >> m->double_size;
    const int middle_x = box.right >> 1;
    const int middle_y = box.bottom >> 1;
    set_matrix(s, source, m);
    s->texels = hmki_common(s->texels, hmki_edges_of(-origin.x, -origin.y, width, height));
    /* Each sum of products is within 2^30, since the box is within the limits. */
    s->u = ((width >> 1) - origin.x) * (1 << TEXEL_SHIFT) - (s->ux * middle_x + s->uy * middle_y);
    s->v = ((height >> 1) - origin.y) * (1 << TEXEL_SHIFT) - (s->vx * middle_x + s->vy * middle_y);
    s->layout.width = box.right;
    s->layout.height = box.bottom;
    s->layout.origin.x = 0;
    s->layout.origin.y = 0;
    /* A sprite that is not shrunk fills its box, so tightening that is not worth the divisions. */
    set_box(s, tighten || m->double_size || s->block < 16 ? hmki_common(reached_box(s), box) : box);
}

static bool is_within_limits(hmki_edges box) {
    return box.right - box.left <= HMKI_MAX_SIDE && box.bottom - box.top <= HMKI_MAX_SIDE;
}

static bool sample_about(sampler *s, hmk_shape source, const hmk_affine *m, hmk_point pivot) {
    set_matrix(s, source, m);
    s->u = (int64_t)pivot.x * (1 << TEXEL_SHIFT) + m->pa + m->pb;
    s->v = (int64_t)pivot.y * (1 << TEXEL_SHIFT) + m->pc + m->pd;
    const hmki_edges box = reached_box(s);
    s->layout.width = hmki_max(box.right - box.left, 1);
    s->layout.height = hmki_max(box.bottom - box.top, 1);
    s->layout.origin.x = -box.left;
    s->layout.origin.y = -box.top;
    return is_within_limits(box) && set_box(s, box);
}

/* ---- The queries ---- */

static hmk_status paint(hmk_shape *out, const sampler *s, void *scratch, size_t size, size_t needed) {
    const hmk_shape sampled = {s->storage.words};
    hmk_canvas canvas = {NULL};
    hmk_status status = HMK_ERROR_RANGE;
    if (needed != 0) status = hmki_check_destination(s->source, scratch, size, needed);
    if (status == HMK_OK) status = hmki_paint_canvas(&canvas, &s->layout, sampled, scratch);
    *out = hmk_canvas_shape(&canvas);
    return status;
}

size_t hmk_transform_size(hmk_shape s, const hmk_affine *m) {
    const hmki_edges box = hardware_box(s, m);
    return is_within_limits(box) ? hmki_canvas_bytes(hmki_max(box.right, 1), hmki_max(box.bottom, 1)) : 0;
}

hmk_status hmk_transform(hmk_shape *out, hmk_shape s, const hmk_affine *m, void *scratch, size_t size) {
    const size_t needed = hmk_transform_size(s, m);
    sampler sampled;
    if (needed != 0) sample_like_hardware(&sampled, s, m, hardware_box(s, m), false);
    return paint(out, &sampled, scratch, size, needed);
}

hmk_point hmk_turned_origin(hmk_shape s, const hmk_affine *m) {
    hmk_point origin = hmk_origin(s);
    if (m->double_size) {
        origin.x += (hmk_width(s) + 1) >> 1;
        origin.y += (hmk_height(s) + 1) >> 1;
    }
    return origin;
}

hmk_status hmk_turn(hmk_shape *out, hmk_shape s, const hmk_affine *m, void *scratch, size_t size) {
    size_t needed = hmk_transform_size(s, m);
    sampler sampled;
    if (needed != 0) {
        sample_like_hardware(&sampled, s, m, hardware_box(s, m), false);
        sampled.layout.origin = hmk_turned_origin(s, m);
        if (!hmki_write_record(sampled.storage.words, &sampled.layout, HMKI_COMPUTED)) needed = 0;
    }
    return paint(out, &sampled, scratch, size, needed);
}

static size_t prepare_about(sampler *sampled, hmk_shape s, const hmk_affine *m, hmk_point pivot) {
    return sample_about(sampled, s, m, pivot)
               ? hmki_canvas_bytes(sampled->layout.width, sampled->layout.height)
               : 0;
}

size_t hmk_transform_about_size(hmk_shape s, const hmk_affine *m, hmk_point pivot) {
    sampler sampled;
    return prepare_about(&sampled, s, m, pivot);
}

hmk_status hmk_transform_about(hmk_shape *out, hmk_shape s, const hmk_affine *m, hmk_point pivot,
                               void *scratch, size_t size) {
    sampler sampled;
    const size_t needed = prepare_about(&sampled, s, m, pivot);
    return paint(out, &sampled, scratch, size, needed);
}

static hmki_edges outer_box(hmk_shape s, const hmk_affine *m, int x, int y) {
    if (m == NULL) return hmki_box_at(s.view, x, y);
    const hmki_edges box = hardware_box(s, m);
    return hmki_edges_of(x, y, box.right, box.bottom);
}

static hmk_shape as_drawn(sampler *sampled, hmk_shape s, const hmk_affine *m) {
    if (m == NULL) return s;
    const hmki_edges box = hardware_box(s, m);
    if (!is_within_limits(box)) return hmk_empty();
    sample_like_hardware(sampled, s, m, box, true);
    const hmk_shape shape = {sampled->storage.words};
    return shape;
}

bool hmk_overlap_affine(hmk_shape a, int ax, int ay, const hmk_affine *am, hmk_shape b, int bx, int by,
                        const hmk_affine *bm) {
    if (!hmki_has_area(hmki_common(outer_box(a, am, ax, ay), outer_box(b, bm, bx, by)))) return false;
    sampler a_sampler;
    sampler b_sampler;
    return hmk_overlap(as_drawn(&a_sampler, a, am), ax, ay, as_drawn(&b_sampler, b, bm), bx, by);
}

bool hmk_overlap_turned(hmk_shape a, int ax, int ay, const hmk_affine *am, hmk_shape b, int bx, int by,
                        const hmk_affine *bm) {
    const hmk_point none = {0, 0};
    const hmk_point a_origin = am != NULL ? hmk_turned_origin(a, am) : none;
    const hmk_point b_origin = bm != NULL ? hmk_turned_origin(b, bm) : none;
    return hmk_overlap_affine(a, ax - a_origin.x, ay - a_origin.y, am, b, bx - b_origin.x, by - b_origin.y, bm);
}

hmk_point hmk_mirror_offset(hmk_shape s, unsigned flips) {
    const hmk_point origin = hmk_origin(s);
    const hmk_point offset = {flips & HMK_FLIP_X ? 2 * origin.x - hmk_width(s) : 0,
                              flips & HMK_FLIP_Y ? 2 * origin.y - hmk_height(s) : 0};
    return offset;
}
