/* How a turned shape's pixels are found: each shows the texel, a pixel of the source, that a matrix gives. */
#ifndef HITMASK_SAMPLER_H
#define HITMASK_SAMPLER_H

#include "hitmask_pieces.h"

enum { HMKI_TEXEL_SHIFT = 8, HMKI_TEXEL = 1 << HMKI_TEXEL_SHIFT };

/* Pixel (x, y) shows the texel (u + pa x + pb y, v + pc x + pd y), in 256ths. That may wrap on the way, but
 * it fits an int for every pixel of the turned shape. */
typedef struct {
    uint32_t u, v;
    int pa, pb, pc, pd;
    int width, height;    /* of the texels that count */
    const hmk_word *rows; /* those texels, or NULL while they have to be read from the view */
    const hmk_word *view;
    hmk_point corner; /* of the texels, counted from the view's position */
} hmki_sampler;

HMKI_INLINE uint32_t hmki_u_at(const hmki_sampler *s, int x, int y) {
    return s->u + (uint32_t)s->pa * (uint32_t)x + (uint32_t)s->pb * (uint32_t)y;
}

HMKI_INLINE uint32_t hmki_v_at(const hmki_sampler *s, int x, int y) {
    return s->v + (uint32_t)s->pc * (uint32_t)x + (uint32_t)s->pd * (uint32_t)y;
}

/* Makes (x, y) the pixel that was (0, 0). */
HMKI_INLINE void hmki_move_sampler(hmki_sampler *s, int x, int y) {
    s->u = hmki_u_at(s, -x, -y);
    s->v = hmki_v_at(s, -x, -y);
}

HMKI_INLINE bool hmki_is_solid_texel(const hmki_sampler *s, uint32_t u, uint32_t v) {
    HMKI_ASSERT(s->rows != NULL && s->width <= 32);
    return u < (uint32_t)s->width * HMKI_TEXEL && v < (uint32_t)s->height * HMKI_TEXEL &&
           (s->rows[v >> HMKI_TEXEL_SHIFT] >> (u >> HMKI_TEXEL_SHIFT) & 1);
}

/* It fits an int for every matrix. */
HMKI_INLINE int hmki_determinant(const hmki_sampler *s) {
    return s->pa * s->pd - s->pb * s->pc;
}

/* The most that one pixel's step across and down moves along a side of the source. */
HMKI_INLINE int hmki_reach(const hmki_sampler *s) {
    return hmki_max(hmki_abs(s->pa) + hmki_abs(s->pb), hmki_abs(s->pc) + hmki_abs(s->pd));
}

/* ---- Frames ---- */

/* hmk_width and hmk_height, without the calls. */
HMKI_INLINE hmk_point hmki_frame_size(const hmk_word *view) {
    const uint32_t size = (view - HMKI_VIEW_WORDS * hmki_view_flips(view))[HMKI_AT_FRAME_SIZE];
    const hmk_point sides = {(int)(size & 0xFFFF), (int)(size >> 16)};
    return sides;
}

/* Twice the frame's middle, counted from the position. A box and its mirror image lie evenly about that. */
HMKI_INLINE hmk_point hmki_twice_middle(const hmk_word *view) {
    const int flips = (int)hmki_view_flips(view);
    const hmk_word *mirrored = view + HMKI_VIEW_WORDS * (3 - 2 * flips);
    const hmk_point sum = {hmki_left(view) + hmki_box_width(view) + hmki_left(mirrored),
                           hmki_top(view) + hmki_box_height(view) + hmki_top(mirrored)};
    return sum;
}

/* The box that the hardware draws an affine sprite in. */
HMKI_INLINE hmk_point hmki_hardware_size(const hmk_word *view, const hmk_affine *m) {
    const hmk_point frame = hmki_frame_size(view);
    const hmk_point size = {frame.x << m->double_size, frame.y << m->double_size};
    return size;
}

/* The origin in that box. The box's middle lies on the frame's, and both are rounded down. */
HMKI_INLINE hmk_point hmki_turned_origin(const hmk_word *view, const hmk_affine *m) {
    const hmk_point middle = hmki_twice_middle(view);
    const hmk_point size = hmki_hardware_size(view, m);
    const hmk_point origin = {(size.x >> 1) - (middle.x >> 1), (size.y >> 1) - (middle.y >> 1)};
    return origin;
}

/* ---- Setting up ---- */

/* The view's box, with its corner at pixel (0, 0). */
HMKI_INLINE void hmki_sample_box(hmki_sampler *s, const hmk_word *view, const hmk_affine *m) {
    const hmki_edges box = hmki_box_at(view, 0, 0);
    s->u = s->v = 0;
    s->pa = m->pa;
    s->pb = m->pb;
    s->pc = m->pc;
    s->pd = m->pd;
    s->width = box.right - box.left;
    s->height = box.bottom - box.top;
    s->rows = NULL;
    s->view = view;
    s->corner.x = box.left;
    s->corner.y = box.top;
}

/* Leaves out the texels that lie outside the view's frame, which only a circle's do. */
void hmki_clip_to_frame(hmki_sampler *s);

/* Whether the view is a lone piece, flipped or not. */
HMKI_INLINE bool hmki_is_lone_piece(const hmk_word *view) {
    enum { PLAIN = HMKI_ROUTE_NARROW << 2, MIRRORED = HMKI_ROUTE_OTHER << 2 | HMKI_ROUTE_NARROW };
    return (1u << PLAIN | 1u << MIRRORED) >> (view[HMKI_AT_LINK] >> HMKI_LINK_PLAIN_ROUTE_SHIFT) & 1;
}

/* As the hardware does: pixel (0, 0), the middle of its box, shows the middle of the frame. It still needs
 * hmki_clip_to_frame, unless it is a lone piece. */
HMKI_INLINE void hmki_sample_like_hardware(hmki_sampler *s, const hmk_word *view, const hmk_affine *m) {
    const hmk_point middle = hmki_twice_middle(view);
    hmki_sample_box(s, view, m);
    s->u = (uint32_t)((middle.x >> 1) - s->corner.x) << HMKI_TEXEL_SHIFT;
    s->v = (uint32_t)((middle.y >> 1) - s->corner.y) << HMKI_TEXEL_SHIFT;
}

/* Points the sampler at the rows of a lone piece. A flip becomes part of the matrix. */
HMKI_INLINE void hmki_sample_in_place(hmki_sampler *s) {
    const hmk_word *view = s->view;
    const unsigned flips = hmki_payload_flips(view);
    HMKI_ASSERT(hmki_is_lone_piece(view));
    s->rows = hmki_payload(view) + HMKI_NARROW_ROWS;
    if (flips & HMK_FLIP_X) {
        s->u = (uint32_t)s->width * HMKI_TEXEL - 1 - s->u;
        s->pa = -s->pa;
        s->pb = -s->pb;
    }
    if (flips & HMK_FLIP_Y) {
        s->v = (uint32_t)s->height * HMKI_TEXEL - 1 - s->v;
        s->pc = -s->pc;
        s->pd = -s->pd;
    }
}

/* ---- Reading ---- */

/* The box of the texels that an area's pixels show. It may have no area. */
hmki_edges hmki_texels_shown(const hmki_sampler *s, const hmki_edges *area);

/* A buffer's rows: enough for 16 by 16 pixels at any angle. More would take too much stack. */
enum { HMKI_WINDOW_ROWS = 24 };

/* Makes `window` a sampler of some texels alone, which has rows: those of s, or else `buffer`, which they
 * must fit. False if they are all clear. */
bool hmki_open_window(hmki_sampler *window, const hmki_sampler *s, const hmki_edges *texels,
                      hmk_word *buffer);

/* The side of a square of pixels whose texels fit one window: a power of two, up to 32. */
int hmki_block_side(const hmki_sampler *s);

/* Opens the window of the texels that such a square shows. */
HMKI_INLINE bool hmki_open_block(hmki_sampler *window, const hmki_sampler *s, const hmki_edges *block,
                                 hmk_word *buffer) {
    const hmki_edges texels = hmki_texels_shown(s, block);
    return hmki_open_window(window, s, &texels, buffer);
}

/* ---- Drawing ---- */

typedef struct {
    uint32_t divisor, reciprocal;
} hmki_divider;

/* A sampler, and what hmki_prepare_filler works out from it once for all areas. */
typedef struct {
    hmki_sampler sampler;
    bool by_edges;
    hmki_divider by_pa, by_pc, by_determinant;
} hmki_filler;

void hmki_prepare_filler(hmki_filler *filler);
/* Sets the solid pixels of an area of at most 32 by 32 in `rows`, which start cleared. */
void hmki_fill(const hmki_filler *filler, const hmki_edges *area, hmk_word *rows);

#endif
