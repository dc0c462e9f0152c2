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
