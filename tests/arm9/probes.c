/* What the tests and the benchmark call on the emulated ARM9 and GBA. */
#include <hitmask.h>

/* On the GBA, the bitmask is put in the same memory as hmk_overlap. */
#ifndef HMK_HOT
#define HMK_HOT
#endif

bool probe_overlap(hmk_shape a, hmk_shape b, int dx, int dy) {
    return hmk_overlap(a, 0, 0, b, dx, dy);
}

bool probe_pair(hmk_pair pair, int dx, int dy) {
    return hmk_pair_overlap(pair, 0, 0, dx, dy);
}

int probe_area(hmk_shape a, hmk_shape b, int dx, int dy) {
    return hmk_overlap_area(a, 0, 0, b, dx, dy);
}

uint32_t probe_unaligned(const uint32_t *address) {
    return *address;
}

/* The two ways in which games do it without a compiler, on a whole frame stored as stripes of 32 columns. */
typedef struct {
    int w, h;
    uint32_t rows[];
} bitmask;

static int smaller(int a, int b) {
    return a < b ? a : b;
}

HMK_HOT bool probe_bitmask(const bitmask *a, const bitmask *b, int dx, int dy) {
    if (dx < 0) {
        const bitmask *first = a;
        a = b;
        b = first;
        dx = -dx;
        dy = -dy;
    }
    const int top = dy > 0 ? dy : 0;
    const int count = smaller(a->h, dy + b->h) - top;
    if (count <= 0) return false;
    const int shift = dx & 31;
    const uint32_t *left = a->rows + (dx >> 5) * a->h + top;
    const uint32_t *right = b->rows + (top - dy);
    for (int x = dx; x < smaller(a->w, dx + b->w); x += 32, left += a->h, right += b->h) {
        const uint32_t *next = left + a->h;
        if (shift != 0 && x - shift + 32 < a->w) {
            for (int y = 0; y < count; ++y)
                if ((left[y] >> shift | next[y] << (32 - shift)) & right[y]) return true;
        } else {
            for (int y = 0; y < count; ++y)
                if (left[y] >> shift & right[y]) return true;
        }
    }
    return false;
}

static bool pixel_at(const bitmask *mask, int x, int y) {
    return mask->rows[(x >> 5) * mask->h + y] >> (x & 31) & 1;
}

bool probe_per_pixel(const bitmask *a, const bitmask *b, int dx, int dy) {
    for (int y = dy > 0 ? dy : 0; y < smaller(a->h, dy + b->h); ++y)
        for (int x = dx > 0 ? dx : 0; x < smaller(a->w, dx + b->w); ++x)
            if (pixel_at(a, x, y) && pixel_at(b, x - dx, y - dy)) return true;
    return false;
}

/* A sweep as it is done with a plain bitmask: a test at every step of the longer axis. */
bool probe_bitmask_sweep(const bitmask *still, const bitmask *moving, int x, int y, int dx, int dy) {
    const int across = dx < 0 ? -dx : dx;
    const int down = dy < 0 ? -dy : dy;
    const int steps = across > down ? across : down;
    for (int left = steps, x_error = steps / 2, y_error = steps / 2; !probe_bitmask(still, moving, x, y);
         --left) {
        if (left == 0) return false;
        if ((x_error -= across) < 0) {
            x += dx < 0 ? -1 : 1;
            x_error += steps;
        }
        if ((y_error -= down) < 0) {
            y += dy < 0 ? -1 : 1;
            y_error += steps;
        }
    }
    return true;
}
