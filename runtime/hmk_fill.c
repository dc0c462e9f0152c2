/* Draws a turned shape by its outline, so that the cost follows the outline's length and not the area.
 *
 * Each straight edge between solid and clear texels crosses some rows of pixels, and flips each of those from
 * the crossing rightwards. Coordinates are doubled and made odd, which moves every sample by half a 256th: it
 * stays in its texel, and never lies on an edge. All the arithmetic is exact. */
#include "hitmask_sampler.h"

enum {
    FINE_TEXEL = 2 * HMKI_TEXEL,
    RECIPROCAL_SHIFT = 26,
    LARGEST_STEP = 724 /* in a matrix, so that 32 * (2 * 724)^2 < 2^26; a shape shrunk further is sampled */
};

static hmki_divider divider_for(int step) {
    const uint32_t divisor = 2 * (uint32_t)hmki_abs(step);
    const hmki_divider divider = {divisor, divisor != 0 ? (1u << RECIPROCAL_SHIFT) / divisor : 0};
    return divider;
}

void hmki_prepare_filler(hmki_filler *filler) {
    const hmki_sampler *s = &filler->sampler;
    const int largest =
        hmki_max(hmki_max(hmki_abs(s->pa), hmki_abs(s->pb)), hmki_max(hmki_abs(s->pc), hmki_abs(s->pd)));
    filler->by_edges = largest <= LARGEST_STEP && hmki_determinant(s) != 0;
    if (!filler->by_edges) return;
    filler->by_pa = divider_for(s->pa);
    filler->by_pc = divider_for(s->pc);
    filler->by_determinant = divider_for(hmki_determinant(s));
}

/* The first row or column of pixels past some place, which two numbers name:
 * (start + per_first * first + per_second * second) / divisor, rounded down. */
typedef struct {
    int start, per_first, per_second;
    uint32_t limit; /* the dividend whose quotient is past the area */
    hmki_divider divider;
} ratio;

/* `sign` is that of the true divisor, and `count` the number of rows or columns. */
HMKI_INLINE ratio ratio_of(int start, int per_first, int per_second, int sign, hmki_divider divider,
                           int count) {
    sign = sign < 0 ? -1 : 1;
    const ratio r = {sign * start + (int)divider.divisor, sign * per_first, sign * per_second,
                     (uint32_t)count * divider.divisor, divider};
    return r;
}

/* Where the lines between a window's texels lie among an area's pixels. */
typedef struct {
    ratio corner_row;      /* of a column line and a row line */
    ratio column_crossing; /* of a column line and a row of pixels */
    ratio row_crossing;    /* of a row line and a row of pixels */
    int count;
    hmk_word *rows;
} texel_grid;

/* The first row of pixels below a corner, from 0 to the area's height. */
HMKI_INLINE int row_below(const texel_grid *grid, int dividend) {
    const ratio *r = &grid->corner_row;
    if ((uint32_t)dividend >= r->limit) return dividend < 0 ? 0 : grid->count;
    const uint32_t estimate = (uint32_t)dividend * r->divider.reciprocal >> RECIPROCAL_SHIFT;
    return (int)estimate + ((uint32_t)dividend - estimate * r->divider.divisor >= r->divider.divisor);
}

/* Flips some rows past a line's crossing, from its dividend in the first. That is odd and the divisor even,
 * so the reciprocal's error never changes the quotient. */
static HMKI_NOINLINE HMKI_ARM_CODE void flip_past_edge(const ratio *crossing, int dividend, hmk_word *first,
                                                       const hmk_word *end) {
    HMKI_ASSERT(first < end && crossing->divider.divisor != 0);
    const uint32_t limit = crossing->limit;
    const uint32_t reciprocal = crossing->divider.reciprocal;
    const int step = crossing->per_second;
    do {
        *first ^= (uint32_t)dividend < limit
                      ? 0xFFFFFFFFu << ((uint32_t)dividend * reciprocal >> RECIPROCAL_SHIFT)
                      : (uint32_t)(dividend >> 31);
        dividend += step;
    } while (++first != end);
}

/* Draws the part of a line that lies between two corners' rows. */
HMKI_INLINE void draw_edge(const texel_grid *grid, const ratio *crossing, int line, int one_row,
                           int other_row) {
    if (one_row == other_row) return;
    const int top = hmki_min(one_row, other_row);
    flip_past_edge(crossing, crossing->start + crossing->per_first * line + crossing->per_second * top,
                   grid->rows + top, grid->rows + hmki_max(one_row, other_row));
}

/* Goes down the window. Where a row differs from the one above, each run of changes is an edge along a row
 * line, and each of its ends starts or finishes an edge down a column line. */
static HMKI_NOINLINE HMKI_ARM_CODE void draw_outline(const texel_grid *grid, const hmki_sampler *window) {
    unsigned char started[33]; /* the row below the upper corner of the edge on each column line */
    const uint32_t columns = hmki_bit_range(0, window->width);
    uint32_t above = 0;
    const hmk_word *texels = window->rows;
    const int height = window->height;
    for (int v = 0; v <= height; ++v) {
        while (v < height && (texels[v] & columns) == above)
            ++v;
        const uint32_t row = v < height ? texels[v] & columns : 0;
        const int on_line = grid->corner_row.start + grid->corner_row.per_second * v;
        for (uint32_t changes = row ^ above; changes != 0;) {
            const uint32_t beyond = changes + (changes & (0u - changes));
            const int begin = hmki_lowest_bit(changes);
            const int end = beyond != 0 ? hmki_lowest_bit(beyond) : 32;
            const int begin_row = row_below(grid, on_line + grid->corner_row.per_first * begin);
            const int end_row = row_below(grid, on_line + grid->corner_row.per_first * end);
            draw_edge(grid, &grid->row_crossing, v, begin_row, end_row);
            if ((above ^ above << 1) >> begin & 1)
                draw_edge(grid, &grid->column_crossing, begin, started[begin], begin_row);
            if ((above ^ above >> 1) >> (end - 1) & 1)
                draw_edge(grid, &grid->column_crossing, end, started[end], end_row);
            started[begin] = (unsigned char)begin_row;
            started[end] = (unsigned char)end_row;
            changes &= beyond;
        }
        above = row;
    }
}

/* Flips the pixels of an area that show a solid texel of the window `w`. */
HMKI_INLINE void flip_window(const hmki_filler *filler, const hmki_sampler *w, const hmki_edges *area,
                             hmk_word *rows) {
    const int u = 2 * (int)hmki_u_at(w, area->left, area->top) + 1;
    const int v = 2 * (int)hmki_v_at(w, area->left, area->top) + 1;
    const int count = area->bottom - area->top;
    const texel_grid grid = {ratio_of(w->pc * u - w->pa * v, -w->pc * FINE_TEXEL, w->pa * FINE_TEXEL,
                                      hmki_determinant(w), filler->by_determinant, count),
                             ratio_of(-u, FINE_TEXEL, -2 * w->pb, w->pa, filler->by_pa, 32),
                             ratio_of(-v, FINE_TEXEL, -2 * w->pd, w->pc, filler->by_pc, 32), count, rows};
    draw_outline(&grid, w);
}

/* For any matrix. */
static HMKI_NOINLINE void fill_by_samples(const hmki_sampler *s, const hmki_edges *area, hmk_word *rows) {
    const int side = hmki_block_side(s);
    uint32_t buffer[HMKI_WINDOW_ROWS];
    hmki_sampler window;
    for (int top = area->top; top < area->bottom; top += side) {
        for (int left = area->left; left < area->right; left += side) {
            const hmki_edges block = hmki_common(hmki_edges_of(left, top, side, side), *area);
            if (!hmki_open_block(&window, s, &block, buffer)) continue;
            for (int y = top; y < block.bottom; ++y)
                for (int x = left; x < block.right; ++x)
                    if (hmki_is_solid_texel(&window, hmki_u_at(&window, x, y), hmki_v_at(&window, x, y)))
                        rows[y - area->top] |= 1u << (x - area->left);
        }
    }
}

/* Each window's outline is closed, and no two share a texel, so their flips add up. */
static HMKI_NOINLINE void fill_by_edges(const hmki_filler *filler, const hmki_edges *area, hmk_word *rows) {
    const hmki_sampler *s = &filler->sampler;
    const hmki_edges texels = hmki_texels_shown(s, area);
    uint32_t buffer[HMKI_WINDOW_ROWS];
    const int height = s->rows != NULL ? s->height : HMKI_WINDOW_ROWS;
    hmki_sampler window;
    for (int top = texels.top; top < texels.bottom; top += height) {
        for (int left = texels.left; left < texels.right; left += 32) {
            const hmki_edges part = hmki_common(hmki_edges_of(left, top, 32, height), texels);
            if (hmki_open_window(&window, s, &part, buffer)) flip_window(filler, &window, area, rows);
        }
    }
    const uint32_t columns = hmki_bit_range(0, area->right - area->left);
    for (int y = 0; y < area->bottom - area->top && columns != 0xFFFFFFFFu; ++y)
        rows[y] &= columns;
}

void hmki_fill(const hmki_filler *filler, const hmki_edges *area, hmk_word *rows) {
    if (filler->by_edges)
        fill_by_edges(filler, area, rows);
    else
        fill_by_samples(&filler->sampler, area, rows);
}
