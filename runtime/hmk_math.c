/* Arithmetic that is too long to inline. */
#include "hitmask_math.h"

int64_t hmki_divide(int64_t dividend, int64_t divisor) {
    HMKI_ASSERT(divisor > 0);
    const bool negative = dividend < 0;
    uint64_t rest = (uint64_t)(negative ? ~dividend : dividend);
    uint64_t part = (uint64_t)divisor;
    uint64_t quotient = 0;
    int steps = 1;
    for (; part <= rest >> 1; part <<= 1)
        ++steps;
    for (; steps > 0; --steps, part >>= 1) {
        quotient <<= 1;
        if (rest >= part) {
            rest -= part;
            quotient |= 1;
        }
    }
    return negative ? ~(int64_t)quotient : (int64_t)quotient;
}

HMKI_ARM_CODE int hmki_nearest_bit(uint32_t w, int target) {
    const uint32_t lower = w & hmki_bit_range(0, target + 1);
    if (lower == 0) return hmki_lowest_bit(w);
    const int below = hmki_highest_bit(lower);
    if (lower == w) return below;
    const int above = hmki_lowest_bit(w ^ lower);
    return target - below <= above - target ? below : above;
}

/* Scaled first so that its length has 14 bits: enough for 8.8, and few enough to square. */
hmk_point hmki_unit_vector(int x, int y) {
    hmk_point unit = {0, 0};
    if (x == 0 && y == 0) return unit;
    for (; (hmki_abs(x) | hmki_abs(y)) >= 1 << 14; y /= 2)
        x /= 2;
    for (; (hmki_abs(x) | hmki_abs(y)) < 1 << 13; y *= 2)
        x *= 2;
    int length = 0;
    for (int bit = 1 << 14; bit > 0; bit >>= 1)
        if ((length + bit) * (length + bit) <= x * x + y * y) length += bit;
    unit.x = (int)hmki_divide(256 * x + length / 2, length);
    unit.y = (int)hmki_divide(256 * y + length / 2, length);
    return unit;
}
