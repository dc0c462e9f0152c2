/* Contacts, crowds and drawing as a game writes them by hand: on plain bitmasks, or as loops of hmk_overlap.
 */
#include <hitmask.h>

/* Stripes of 32 columns. */
typedef struct {
    int w, h;
    uint32_t rows[];
} plain_mask;

static int lesser(int a, int b) {
    return a < b ? a : b;
}

static int greater(int a, int b) {
    return a > b ? a : b;
}

static inline int bits_in(uint32_t w) {
    w -= w >> 1 & 0x55555555u;
    w = (w & 0x33333333u) + (w >> 2 & 0x33333333u);
    return (int)(((w + (w >> 4)) & 0x0F0F0F0Fu) * 0x01010101u >> 24);
}

int plain_area(const plain_mask *a, const plain_mask *b, int dx, int dy) {
    if (dx < 0) return plain_area(b, a, -dx, -dy);
    const int top = greater(dy, 0);
    const int count = lesser(a->h, dy + b->h) - top;
    const int shift = dx & 31;
    int area = 0;
    for (int x = dx; x < lesser(a->w, dx + b->w); x += 32) {
        const uint32_t *left = a->rows + (x >> 5) * a->h + top;
        const uint32_t *right = b->rows + ((x - dx) >> 5) * b->h + (top - dy);
        if (shift != 0 && x - shift + 32 < a->w)
            for (int y = 0; y < count; ++y)
                area += bits_in((left[y] >> shift | left[a->h + y] << (32 - shift)) & right[y]);
        else
            for (int y = 0; y < count; ++y)
                area += bits_in(left[y] >> shift & right[y]);
    }
    return area;
}

/* The area and its slope, without bounds, a point or a unit vector. */
int plain_contact(const plain_mask *a, const plain_mask *b, int dx, int dy, hmk_point *slope) {
    slope->x = plain_area(a, b, dx + 1, dy) - plain_area(a, b, dx - 1, dy);
    slope->y = plain_area(a, b, dx, dy + 1) - plain_area(a, b, dx, dy - 1);
    return plain_area(a, b, dx, dy);
}

/* Square rings of growing size. Returns the shortest push's squared length. */
int plain_separate(hmk_shape a, hmk_shape b, int dx, int dy, int limit) {
    int least = limit * limit + 1;
    for (int ring = 1; ring * ring < least; ++ring)
        for (int y = -ring; y <= ring; ++y)
            for (int x = -ring; x <= ring; x += y == ring || y == -ring ? 1 : 2 * ring)
                if (x * x + y * y < least && !hmk_overlap(a, x, y, b, dx, dy)) least = x * x + y * y;
    return least;
}

/* The brush must lie inside the mask. */
void plain_erase(plain_mask *mask, const plain_mask *brush, int x, int y) {
    const int shift = x & 31;
    for (int left = 0; left < brush->w; left += 32) {
        const uint32_t *from = brush->rows + (left >> 5) * brush->h;
        uint32_t *to = mask->rows + ((x + left) >> 5) * mask->h + y;
        const int count = brush->h;
        for (int i = 0; i < count; ++i)
            to[i] &= ~(from[i] << shift);
        if (shift + lesser(brush->w - left, 32) <= 32) continue;
        to += mask->h;
        for (int i = 0; i < count; ++i)
            to[i] &= ~(from[i] >> (32 - shift));
    }
}

/* The spans of every row, from which rectangles would still have to be merged. */
int plain_spans(hmk_shape s) {
    const hmk_rect box = hmk_bounds(s);
    hmk_span spans[64];
    int count = 0;
    for (int y = box.y; y < box.y + box.h; ++y)
        count += hmk_get_spans(s, y, spans, 64);
    return count;
}

int plain_bodies(hmk_shape s, int x, int y, const hmk_body *bodies, int count) {
    int found = 0;
    for (int i = 0; i < count; ++i)
        found += hmk_overlap(s, x, y, bodies[i].shape, bodies[i].x, bodies[i].y);
    return found;
}

int plain_pairs(const hmk_body *bodies, int count) {
    int found = 0;
    for (const hmk_body *a = bodies; a < bodies + count; ++a)
        for (const hmk_body *b = a + 1; b < bodies + count; ++b)
            found += ((a->hits & b->groups) | (b->hits & a->groups)) != 0 &&
                     hmk_overlap(a->shape, a->x, a->y, b->shape, b->x, b->y);
    return found;
}
