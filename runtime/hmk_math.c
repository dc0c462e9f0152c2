#include "hitmask_internal.h"

int64_t hmki_divide(int64_t dividend, int64_t divisor) {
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
