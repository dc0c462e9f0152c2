/* Rotated and scaled copies of shapes. One is first a computed shape, which is then painted to a canvas. */
#include "hitmask_sampler.h"

typedef struct {
    hmk_shape_storage storage;
    hmki_computed computed;
    hmki_filler filler; /* its pixels count from the layout's box */
    hmki_layout layout;
} turned_shape;

static void read_turned(const void *owner, int x, int y, int count, hmk_word *rows) {
    const turned_shape *t = (const turned_shape *)owner;
    const hmki_edges area = {x, y, hmki_min(x + 32, t->layout.box.right - t->layout.box.left), y + count};
    HMKI_ASSERT(x >= 0);
    hmki_fill(&t->filler, &area, rows);
}

/* Makes it a shape that can be read unflipped, which is all that painting asks of it. */
static void write_plain_view(turned_shape *t) {
    const hmki_computed only_read = {read_turned, NULL, NULL, NULL};
    const hmki_edges box = t->layout.box;
    hmk_word *view = t->storage.words;
    view[HMKI_AT_X_AXIS] = hmki_axis(box.left - t->layout.origin.x, box.right - box.left, 0);
    view[HMKI_AT_Y_AXIS] = hmki_axis(box.top - t->layout.origin.y, box.bottom - box.top, 0);
    view[HMKI_AT_LINK] = hmki_link(HMKI_COMPUTED, 0, 0, HMKI_RECORD_WORDS + 1);
    view[HMKI_RECORD_WORDS] = hmki_payload_header(HMKI_COMPUTED, 0);
    t->computed = only_read;
}

/* ---- The box of the turned pixels ---- */

/* A place among the texels in 512ths, which is fine enough for the centres of pixels. */
enum { HALF_STEPS = 2 * HMKI_TEXEL };
typedef struct {
    int64_t u, v;
} fine_place;

/* The pixels on one axis that can show a texel, by the inverse's row (from_u, from_v) / det. */
static hmk_span reached_pixels(const hmki_sampler *s, const fine_place *at, int from_u, int from_v,
                               int64_t det) {
    if (det < 0) {
        from_u = -from_u;
        from_v = -from_v;
        det = -det;
    }
    const int64_t corner = -from_u * at->u - from_v * at->v;
    const int64_t along_u = (int64_t)from_u * (s->width * HALF_STEPS - 1);
    const int64_t along_v = (int64_t)from_v * (s->height * HALF_STEPS - 1);
    const int64_t ends[2] = {
        hmki_divide(corner + (along_u < 0 ? along_u : 0) + (along_v < 0 ? along_v : 0) - 1, det) + 1,
        hmki_divide(corner + (along_u > 0 ? along_u : 0) + (along_v > 0 ? along_v : 0), det) + 1};
    int clamped[2];
    for (int i = 0; i < 2; ++i)
        clamped[i] = ends[i] < INT16_MIN ? INT16_MIN : ends[i] > INT16_MAX ? INT16_MAX : (int)ends[i];
    const hmk_span span = {clamped[0], clamped[1]};
    return span;
}

/* The texels' turned bounding box, counted from the pixel that samples `at`. */
static hmki_edges reached_box(const hmki_sampler *s, const fine_place *at) {
    const hmki_edges everywhere = {INT16_MIN, INT16_MIN, INT16_MAX, INT16_MAX};
    const int64_t det = 2 * ((int64_t)s->pa * s->pd - (int64_t)s->pb * s->pc);
    if (det == 0) return everywhere;
    const hmk_span columns = reached_pixels(s, at, s->pd, -s->pb, det);
    const hmk_span rows = reached_pixels(s, at, -s->pc, s->pa, det);
    const hmki_edges box = {columns.begin, rows.begin, columns.end, rows.end};
    return box;
}

/* Makes `box`, counted like the sampler's pixels, the shape's own; `corner` is where the frame starts among
 * those. A box with no area becomes one clear pixel. */
static void set_box(turned_shape *t, hmki_edges box, hmk_point corner, hmk_point stand_in) {
    hmki_sampler *s = &t->filler.sampler;
    if (hmki_has_area(box)) {
        if (hmki_is_lone_piece(s->view)) hmki_sample_in_place(s);
        hmki_move_sampler(s, -box.left, -box.top);
    } else {
        box = hmki_edges_of(stand_in.x, stand_in.y, 1, 1);
        s->u = s->v = 0;
        s->width = 0;
    }
    t->layout.box =
        hmki_edges_of(box.left - corner.x, box.top - corner.y, box.right - box.left, box.bottom - box.top);
}

static bool is_within_limits(int width, int height) {
    return width <= HMKI_MAX_SIDE && height <= HMKI_MAX_SIDE;
}

/* ---- The queries ---- */

/* `needed` is 0 where the shape is past a limit. */
static hmk_status paint_turned(hmk_shape *out, turned_shape *t, hmk_shape source, void *scratch, size_t size,
                               size_t needed) {
    const hmk_shape computed = {t->storage.words};
    hmk_canvas canvas = {NULL};
    hmk_status status = needed != 0 ? hmki_check_destination(source, scratch, size, needed) : HMK_ERROR_RANGE;
    if (status == HMK_OK) {
        write_plain_view(t);
        hmki_prepare_filler(&t->filler);
        status = hmki_paint_canvas(&canvas, &t->layout, computed, scratch);
    }
    *out = hmk_canvas_shape(&canvas);
    return status;
}

size_t hmk_transform_size(hmk_shape s, const hmk_affine *m) {
    const hmk_point size = hmki_hardware_size(s.view, m);
    return is_within_limits(size.x, size.y) ? hmki_canvas_bytes(hmki_max(size.x, 1), hmki_max(size.y, 1)) : 0;
}

static void turn_like_hardware(turned_shape *t, hmk_shape source, const hmk_affine *m, hmk_point origin) {
    hmki_sampler *s = &t->filler.sampler;
    const hmk_point size = hmki_hardware_size(source.view, m);
    const hmk_point corner = {-(size.x >> 1), -(size.y >> 1)};
    hmki_edges box = hmki_edges_of(corner.x, corner.y, size.x, size.y);
    hmki_sample_like_hardware(s, source.view, m);
    hmki_clip_to_frame(s);
    /* A sprite that is not shrunk fills its box, so tightening that is not worth the divisions. */
    if (m->double_size || 15 * hmki_reach(s) > 31 * HMKI_TEXEL) {
        const fine_place middle = {2 * (int64_t)(int)s->u, 2 * (int64_t)(int)s->v};
        box = hmki_common(reached_box(s, &middle), box);
    }
    t->layout.width = size.x;
    t->layout.height = size.y;
    t->layout.origin = origin;
    set_box(t, box, corner, corner);
}

static hmk_status paint_like_hardware(hmk_shape *out, hmk_shape s, const hmk_affine *m, hmk_point origin,
                                      void *scratch, size_t size) {
    const size_t needed = hmk_transform_size(s, m);
    turned_shape t;
    if (needed != 0) turn_like_hardware(&t, s, m, origin);
    return paint_turned(out, &t, s, scratch, size, needed);
}

hmk_status hmk_transform(hmk_shape *out, hmk_shape s, const hmk_affine *m, void *scratch, size_t size) {
    const hmk_point corner = {0, 0};
    return paint_like_hardware(out, s, m, corner, scratch, size);
}

hmk_point hmk_turned_origin(hmk_shape s, const hmk_affine *m) {
    return hmki_turned_origin(s.view, m);
}

size_t hmk_turn_size(hmk_shape s, const hmk_affine *m) {
    return hmk_transform_size(s, m);
}

hmk_status hmk_turn(hmk_shape *out, hmk_shape s, const hmk_affine *m, void *scratch, size_t size) {
    return paint_like_hardware(out, s, m, hmk_turned_origin(s, m), scratch, size);
}

/* Returns the bytes that it needs, or 0 if it is past a limit. */
static size_t turn_about(turned_shape *t, hmk_shape source, const hmk_affine *m, hmk_point pivot) {
    hmki_sampler *s = &t->filler.sampler;
    hmki_sample_box(s, source.view, m);
    const fine_place centre = {((int64_t)pivot.x - s->corner.x) * HALF_STEPS + m->pa + m->pb,
                               ((int64_t)pivot.y - s->corner.y) * HALF_STEPS + m->pc + m->pd};
    s->u = (uint32_t)(centre.u >> 1); /* the half step that is lost is never the one that ends a texel */
    s->v = (uint32_t)(centre.v >> 1);
    const hmki_edges box = reached_box(s, &centre);
    const hmk_point corner = {box.left, box.top};
    const hmk_point at_pivot = {0, 0};
    t->layout.width = hmki_max(box.right - box.left, 1);
    t->layout.height = hmki_max(box.bottom - box.top, 1);
    t->layout.origin.x = -box.left;
    t->layout.origin.y = -box.top;
    if (!is_within_limits(t->layout.width, t->layout.height)) return 0;
    set_box(t, box, corner, at_pivot);
    if (!hmki_write_record(t->storage.words, &t->layout, HMKI_COMPUTED))
        return 0; /* too far from the pivot */
    return hmki_canvas_bytes(t->layout.width, t->layout.height);
}

size_t hmk_transform_about_size(hmk_shape s, const hmk_affine *m, hmk_point pivot) {
    turned_shape t;
    return turn_about(&t, s, m, pivot);
}

hmk_status hmk_transform_about(hmk_shape *out, hmk_shape s, const hmk_affine *m, hmk_point pivot,
                               void *scratch, size_t size) {
    turned_shape t;
    const size_t needed = turn_about(&t, s, m, pivot);
    return paint_turned(out, &t, s, scratch, size, needed);
}
