/* Made by hitmask. Edits are lost when it runs again. */
#ifndef HITMASK_SET_slopes
#define HITMASK_SET_slopes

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

#ifndef HITMASK_PLAIN_POLYGON_TYPES
#define HITMASK_PLAIN_POLYGON_TYPES
/* A pixel's corner, counted from the untrimmed frame's top-left corner. */
typedef struct { int16_t x, y; } hmk_plain_vertex;
/* The solid lies to the right of each edge on the screen. An island's holes follow its outer ring. */
typedef struct {
    uint32_t first, count; /* its part of the array of vertices */
    uint8_t is_hole;
} hmk_plain_ring;
typedef struct {
    uint32_t first_outline, outline_count; /* a frame's part of the array of outlines */
    uint32_t first_polygon, polygon_count; /* and of convex polygons */
    float area, centroid_x, centroid_y;
} hmk_plain_geometry;
#endif

#define SLOPES_NUM_FRAMES 3
#define SLOPES_FRAME_SLOPE9 0
#define SLOPES_FRAME_SLOPE10 1
#define SLOPES_FRAME_SPIKES 2

#define SLOPES_NUM_TAGS 1
#define SLOPES_TAG_UP 0
#define SLOPES_TAG_UP_FIRST 0
#define SLOPES_TAG_UP_COUNT 2

#define SLOPES_NUM_LAYERS 2
#define SLOPES_LAYER_BODY 0
#define SLOPES_LAYER_CORE 1

#ifndef HITMASK_MAYBE_UNUSED
#ifdef __GNUC__
#define HITMASK_MAYBE_UNUSED __attribute__((__unused__))
#else
#define HITMASK_MAYBE_UNUSED
#endif
#endif

HITMASK_MAYBE_UNUSED static const hmk_plain_rect slopes_rects[3] = {
    /* frame 0: slope9 */
    {0, 0, 16, 16},
    /* frame 1: slope10 */
    {0, 0, 16, 16},
    /* frame 2: spikes */
    {0, 5, 16, 11},
};

HITMASK_MAYBE_UNUSED static const hmk_plain_frame slopes_frames[3] = {
    {0, 1, 16, 16, 0, 0}, /* frame 0: slope9 */
    {1, 1, 16, 16, 0, 0}, /* frame 1: slope10 */
    {2, 1, 16, 16, 0, 0}, /* frame 2: spikes */
};

HITMASK_MAYBE_UNUSED static const hmk_plain_vertex slopes_vertices[149] = {
    /* frame 0: slope9 */
    {15, 0}, {16, 0}, {16, 16}, {0, 16}, {0, 15}, {1, 15}, {1, 14}, {2, 14},
    {2, 13}, {3, 13}, {3, 12}, {4, 12}, {4, 11}, {5, 11}, {5, 10}, {6, 10},
    {6, 9}, {7, 9}, {7, 8}, {8, 8}, {8, 7}, {9, 7}, {9, 6}, {10, 6},
    {10, 5}, {11, 5}, {11, 4}, {12, 4}, {12, 3}, {13, 3}, {13, 2}, {14, 2},
    {14, 1}, {15, 1},
    {15, 0}, {16, 0}, {15, 1},
    {14, 1}, {15, 1}, {14, 2},
    {13, 2}, {14, 2}, {13, 3},
    {12, 3}, {13, 3}, {12, 4},
    {11, 4}, {12, 4}, {11, 5},
    {10, 5}, {11, 5}, {10, 6},
    {9, 6}, {10, 6}, {9, 7},
    {8, 7}, {9, 7}, {8, 8},
    {7, 8}, {8, 8}, {7, 9},
    {6, 9}, {7, 9}, {6, 10},
    {5, 10}, {6, 10}, {5, 11},
    {4, 11}, {5, 11}, {4, 12},
    {3, 12}, {4, 12}, {3, 13},
    {2, 13}, {3, 13}, {2, 14},
    {1, 14}, {2, 14}, {1, 15},
    {0, 15}, {1, 15}, {0, 16},
    {0, 16}, {16, 0}, {16, 16},
    /* frame 1: slope10 */
    {0, 0}, {16, 0}, {16, 16}, {0, 16},
    {0, 0}, {16, 0}, {16, 16}, {0, 16},
    /* frame 2: spikes */
    {3, 5}, {5, 5}, {5, 8}, {6, 8}, {6, 11}, {7, 11}, {7, 14}, {9, 14},
    {9, 11}, {10, 11}, {10, 8}, {11, 8}, {11, 5}, {13, 5}, {13, 8}, {14, 8},
    {14, 11}, {15, 11}, {15, 14}, {16, 14}, {16, 16}, {0, 16}, {0, 14}, {1, 14},
    {1, 11}, {2, 11}, {2, 8}, {3, 8},
    {3, 5}, {5, 5}, {5, 8}, {3, 8},
    {6, 8}, {6, 11}, {2, 11}, {2, 8},
    {1, 11}, {7, 11}, {7, 14}, {1, 14},
    {11, 5}, {13, 5}, {13, 8}, {11, 8},
    {16, 14}, {16, 16}, {0, 16}, {0, 14},
    {14, 8}, {14, 11}, {10, 11}, {10, 8},
    {15, 11}, {15, 14}, {9, 14}, {9, 11},
};

HITMASK_MAYBE_UNUSED static const hmk_plain_ring slopes_outlines[3] = {
    /* frame 0: slope9 */
    {0, 34, 0},
    /* frame 1: slope10 */
    {85, 4, 0},
    /* frame 2: spikes */
    {93, 28, 0},
};

HITMASK_MAYBE_UNUSED static const hmk_plain_ring slopes_polygons[25] = {
    /* frame 0: slope9 */
    {34, 3, 0},
    {37, 3, 0},
    {40, 3, 0},
    {43, 3, 0},
    {46, 3, 0},
    {49, 3, 0},
    {52, 3, 0},
    {55, 3, 0},
    {58, 3, 0},
    {61, 3, 0},
    {64, 3, 0},
    {67, 3, 0},
    {70, 3, 0},
    {73, 3, 0},
    {76, 3, 0},
    {79, 3, 0},
    {82, 3, 0},
    /* frame 1: slope10 */
    {89, 4, 0},
    /* frame 2: spikes */
    {121, 4, 0},
    {125, 4, 0},
    {129, 4, 0},
    {133, 4, 0},
    {137, 4, 0},
    {141, 4, 0},
    {145, 4, 0},
};

HITMASK_MAYBE_UNUSED static const hmk_plain_geometry slopes_geometry[3] = {
    /* frame 0: slope9 */
    {0, 1, 0, 17, 136.0f, 10.500f, 10.500f},
    /* frame 1: slope10 */
    {1, 1, 17, 1, 256.0f, 8.000f, 8.000f},
    /* frame 2: spikes */
    {2, 1, 18, 7, 104.0f, 8.000f, 11.885f},
};

HITMASK_MAYBE_UNUSED static const hmk_plain_rect slopes_core_rects[7] = {
    /* frame 0: slope9 */
    {11, 3, 4, 4},
    {7, 7, 8, 4},
    {3, 11, 12, 4},
    /* frame 1: slope10 */
    {1, 1, 14, 14},
    /* frame 2: spikes */
    {2, 9, 4, 6},
    {11, 9, 2, 3},
    {10, 12, 4, 3},
};

HITMASK_MAYBE_UNUSED static const hmk_plain_frame slopes_core_frames[3] = {
    {0, 3, 16, 16, 0, 0}, /* frame 0: slope9 */
    {3, 1, 16, 16, 0, 0}, /* frame 1: slope10 */
    {4, 3, 16, 16, 0, 0}, /* frame 2: spikes */
};

HITMASK_MAYBE_UNUSED static const hmk_plain_vertex slopes_core_vertices[105] = {
    /* frame 0: slope9 */
    {14, 3}, {15, 3}, {15, 15}, {3, 15}, {3, 14}, {4, 14}, {4, 13}, {5, 13},
    {5, 12}, {6, 12}, {6, 11}, {7, 11}, {7, 10}, {8, 10}, {8, 9}, {9, 9},
    {9, 8}, {10, 8}, {10, 7}, {11, 7}, {11, 6}, {12, 6}, {12, 5}, {13, 5},
    {13, 4}, {14, 4},
    {14, 3}, {15, 3}, {14, 4},
    {13, 4}, {14, 4}, {13, 5},
    {12, 5}, {13, 5}, {12, 6},
    {11, 6}, {12, 6}, {11, 7},
    {10, 7}, {11, 7}, {10, 8},
    {9, 8}, {10, 8}, {9, 9},
    {8, 9}, {9, 9}, {8, 10},
    {7, 10}, {8, 10}, {7, 11},
    {6, 11}, {7, 11}, {6, 12},
    {5, 12}, {6, 12}, {5, 13},
    {4, 13}, {5, 13}, {4, 14},
    {3, 14}, {4, 14}, {3, 15},
    {3, 15}, {15, 3}, {15, 15},
    /* frame 1: slope10 */
    {1, 1}, {15, 1}, {15, 15}, {1, 15},
    {1, 1}, {15, 1}, {15, 15}, {1, 15},
    /* frame 2: spikes */
    {3, 9}, {5, 9}, {5, 12}, {6, 12}, {6, 15}, {2, 15}, {2, 12}, {3, 12},
    {11, 9}, {13, 9}, {13, 12}, {14, 12}, {14, 15}, {10, 15}, {10, 12}, {11, 12},
    {3, 9}, {5, 9}, {5, 12}, {3, 12},
    {6, 12}, {6, 15}, {2, 15}, {2, 12},
    {11, 9}, {13, 9}, {13, 12}, {11, 12},
    {14, 12}, {14, 15}, {10, 15}, {10, 12},
};

HITMASK_MAYBE_UNUSED static const hmk_plain_ring slopes_core_outlines[4] = {
    /* frame 0: slope9 */
    {0, 26, 0},
    /* frame 1: slope10 */
    {65, 4, 0},
    /* frame 2: spikes */
    {73, 8, 0},
    {81, 8, 0},
};

HITMASK_MAYBE_UNUSED static const hmk_plain_ring slopes_core_polygons[18] = {
    /* frame 0: slope9 */
    {26, 3, 0},
    {29, 3, 0},
    {32, 3, 0},
    {35, 3, 0},
    {38, 3, 0},
    {41, 3, 0},
    {44, 3, 0},
    {47, 3, 0},
    {50, 3, 0},
    {53, 3, 0},
    {56, 3, 0},
    {59, 3, 0},
    {62, 3, 0},
    /* frame 1: slope10 */
    {69, 4, 0},
    /* frame 2: spikes */
    {89, 4, 0},
    {93, 4, 0},
    {97, 4, 0},
    {101, 4, 0},
};

HITMASK_MAYBE_UNUSED static const hmk_plain_geometry slopes_core_geometry[3] = {
    /* frame 0: slope9 */
    {0, 1, 0, 13, 78.0f, 10.833f, 10.833f},
    /* frame 1: slope10 */
    {1, 1, 13, 1, 196.0f, 8.000f, 8.000f},
    /* frame 2: spikes */
    {2, 2, 14, 4, 36.0f, 8.000f, 12.500f},
};

#endif
