/* From an angle and scales to the hardware's matrix. */
#include "hitmask_internal.h"

enum { QUARTER_TURN = 8192, SINE_SHIFT = 15 };

/* A polynomial for sin(t * 90 degrees), fitted so that t = 1 gives exactly 1. It is off by under 0.0002. */
static int sine(uint32_t angle) {
    const uint32_t in_half = angle & (2 * QUARTER_TURN - 1);
    const uint32_t t = 4 * (in_half <= QUARTER_TURN ? in_half : 2 * QUARTER_TURN - in_half);
    const uint32_t squared = t * t >> SINE_SHIFT;
    const uint32_t inner = 21030 - (2343 * squared >> SINE_SHIFT);
    const int value = (int)((51455 - (inner * squared >> SINE_SHIFT)) * t >> SINE_SHIFT);
    return angle & (2 * QUARTER_TURN) ? -value : value;
}

/* ratio / scale in 8.8, to the nearest, with halves away from zero so that opposite angles agree. */
static int16_t divided(int ratio, int scale) {
    const int64_t size = scale == 0 ? 1 : scale < 0 ? -(int64_t)scale : scale;
    const int magnitude = hmki_min((int)hmki_divide(4 * hmki_abs(ratio) + size, 2 * size), INT16_MAX);
    return (int16_t)((ratio < 0) != (scale < 0) ? -magnitude : magnitude);
}

hmk_affine hmk_rotate_scale(int angle, int scale_x, int scale_y, bool double_size) {
    const int sin_angle = sine((uint32_t)angle);
    const int cos_angle = sine((uint32_t)angle + QUARTER_TURN);
    const hmk_affine m = {divided(cos_angle, scale_x), divided(-sin_angle, scale_x),
                          divided(sin_angle, scale_y), divided(cos_angle, scale_y), double_size};
    return m;
}
