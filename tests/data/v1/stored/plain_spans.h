/* Made by hitmask. Edits are lost when it runs again. */
#ifndef HITMASK_SET_plain_spans
#define HITMASK_SET_plain_spans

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

#define PLAIN_SPANS_NUM_FRAMES 4

#define PLAIN_SPANS_NUM_LAYERS 1
#define PLAIN_SPANS_LAYER_BODY 0

#define PLAIN_SPANS_NUM_POINTS 1
#define PLAIN_SPANS_POINT_EYE 0

#ifndef HITMASK_MAYBE_UNUSED
#ifdef __GNUC__
#define HITMASK_MAYBE_UNUSED __attribute__((__unused__))
#else
#define HITMASK_MAYBE_UNUSED
#endif
#endif

HITMASK_MAYBE_UNUSED static const hmk_plain_span plain_spans_spans[55] = {
    /* frame 0 */
    {0, 2, 6},
    {1, 1, 7},
    {2, 1, 2},
    {2, 3, 5},
    {2, 6, 7},
    {3, 1, 7},
    {4, 2, 6},
    {5, 1, 7},
    {5, 8, 9},
    {6, 0, 1},
    {6, 2, 6},
    {6, 7, 9},
    {7, 2, 3},
    {7, 5, 6},
    {7, 8, 9},
    {8, 2, 3},
    {8, 5, 6},
    {9, 1, 3},
    {9, 5, 7},
    /* frame 1 */
    {0, 2, 6},
    {1, 1, 7},
    {2, 1, 2},
    {2, 3, 5},
    {2, 6, 7},
    {3, 1, 7},
    {4, 2, 6},
    {5, 1, 12},
    {6, 0, 1},
    {6, 2, 6},
    {6, 9, 12},
    {7, 2, 3},
    {7, 5, 6},
    {8, 1, 2},
    {8, 6, 7},
    {9, 0, 2},
    {9, 6, 8},
    /* frame 2 */
    {0, 6, 10},
    {1, 5, 11},
    {2, 5, 6},
    {2, 7, 9},
    {2, 10, 11},
    {3, 5, 11},
    {4, 6, 10},
    {5, 3, 4},
    {5, 5, 11},
    {6, 3, 5},
    {6, 6, 10},
    {6, 11, 12},
    {7, 3, 4},
    {7, 6, 7},
    {7, 9, 10},
    {8, 6, 7},
    {8, 9, 10},
    {9, 5, 7},
    {9, 9, 11},
    /* frame 3 */
};

HITMASK_MAYBE_UNUSED static const hmk_plain_frame plain_spans_frames[4] = {
    {0, 19, 12, 10, 0, 0}, /* frame 0 */
    {19, 17, 12, 10, 0, 0}, /* frame 1 */
    {36, 19, 12, 10, 0, 0}, /* frame 2 */
    {55, 0, 12, 10, 0, 0}, /* frame 3 */
};

HITMASK_MAYBE_UNUSED static const hmk_plain_point plain_spans_points[4][1] = {
    {{2, 2, 1}}, /* frame 0 */
    {{2, 2, 1}}, /* frame 1 */
    {{2, 2, 1}}, /* frame 2 */
    {{2, 2, 1}}, /* frame 3 */
};

#endif
