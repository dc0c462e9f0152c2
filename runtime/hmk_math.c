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

/* One step of a long division: the number holds the remainder above the quotient's bits so far. */
HMKI_INLINE uint32_t divide_once(uint32_t number, uint32_t divisor) {
    return 2 * number >= divisor ? 2 * number - divisor + 1 : 2 * number;
}

/* 256 (x, y) / length, to the nearest. `length` more on each keeps it positive, and the quotient within 10
 * bits. */
HMKI_INLINE hmk_point in_256ths(int x, int y, int length) {
    enum { BITS = 10 };
    uint32_t across = (uint32_t)(256 * (x + length) + length / 2);
    uint32_t down = (uint32_t)(256 * (y + length) + length / 2);
    for (int i = 0; i < BITS; ++i) {
        across = divide_once(across, (uint32_t)length << BITS);
        down = divide_once(down, (uint32_t)length << BITS);
    }
    const hmk_point quotient = {(int)(across % (1 << BITS)) - 256, (int)(down % (1 << BITS)) - 256};
    return quotient;
}

/* Scaled first so that its longer side has 14 bits: enough for 8.8, and few enough to square. */
HMKI_ARM_CODE hmk_point hmki_unit_vector(int x, int y) {
    if (x == 0 || y == 0) {
        const hmk_point along_axis = {256 * ((x > 0) - (x < 0)), 256 * ((y > 0) - (y < 0))};
        return along_axis;
    }
    for (; (hmki_abs(x) | hmki_abs(y)) >= 1 << 14; y /= 2)
        x /= 2;
    const int scale = 1 << (13 - hmki_highest_bit((uint32_t)(hmki_abs(x) | hmki_abs(y))));
    x *= scale;
    y *= scale;
    int length = hmki_max(hmki_abs(x), hmki_abs(y)); /* the other side adds under 2^13 */
    for (int bit = 1 << 12; bit > 0; bit >>= 1)
        if ((length + bit) * (length + bit) <= x * x + y * y) length += bit;
    return in_256ths(x, y, length);
}
