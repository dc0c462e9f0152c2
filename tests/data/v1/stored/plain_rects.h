/* Made by hitmask. Edits are lost when it runs again. */
#ifndef HITMASK_SET_plain_rects
#define HITMASK_SET_plain_rects

#include <stdint.h>

#ifndef HITMASK_PLAIN_TYPES
#define HITMASK_PLAIN_TYPES
/* Pixels count from the untrimmed frame's top-left corner, and y points down. */
typedef struct { int16_t x, y, w, h; } hmk_plain_rect;
typedef struct { int16_t y, begin, end; } hmk_plain_span; /* begin <= x < end */
typedef struct { int32_t x, y; uint8_t present; } hmk_plain_point;
typedef struct {
    uint32_t first, count; /* its part of the array of rectangles or spans */
    int16_t width, height;
    int32_t origin_x, origin_y;
} hmk_plain_frame;
#endif

#define PLAIN_RECTS_NUM_FRAMES 4

#define PLAIN_RECTS_NUM_LAYERS 1
#define PLAIN_RECTS_LAYER_BODY 0

#ifndef HITMASK_MAYBE_UNUSED
#ifdef __GNUC__
#define HITMASK_MAYBE_UNUSED __attribute__((__unused__))
#else
#define HITMASK_MAYBE_UNUSED
#endif
#endif

HITMASK_MAYBE_UNUSED static const hmk_plain_rect plain_rects_rects[3] = {
    /* frame 0 */
    {0, 0, 9, 10},
    /* frame 1 */
    {0, 0, 12, 10},
    /* frame 2 */
    {3, 0, 9, 10},
    /* frame 3 */
};

HITMASK_MAYBE_UNUSED static const hmk_plain_frame plain_rects_frames[4] = {
    {0, 1, 12, 10, 0, 0}, /* frame 0 */
    {1, 1, 12, 10, 0, 0}, /* frame 1 */
    {2, 1, 12, 10, 0, 0}, /* frame 2 */
    {3, 0, 12, 10, 0, 0}, /* frame 3 */
};

#endif
