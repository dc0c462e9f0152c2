/* The inner loops, over the rows that two pieces have in common. hitmask_x86.h has their SSE2 twins. */
#ifndef HITMASK_SCAN_H
#define HITMASK_SCAN_H

#include "hitmask_x86.h"

#if !HMKI_X86

HMKI_INLINE const hmk_word *hmki_if_below(unsigned value, unsigned limit, const hmk_word *below,
                                          const hmk_word *otherwise) {
    return value < limit ? below : otherwise;
}

HMKI_INLINE uint32_t hmki_a_row(hmki_run run, int y) {
    return run.shift < 0 ? run.a[y] << -run.shift : run.a[y] >> run.shift;
}

HMKI_INLINE uint32_t hmki_b_row(hmki_run run, int y) {
    return run.b[run.flips & HMK_FLIP_Y ? -y : y];
}

/* Whether bits i of a and 31 - i of b can both be set. Reversing a word is slow, but the product shows first
 * whether it is worth it: its set bits run from the sum of the lowest two to about the sum of the highest
 * two. */
HMKI_INLINE bool hmki_may_meet_reversed(uint32_t a, uint32_t b) {
    const uint64_t product = (uint64_t)a * b;
    return (uint32_t)product != 0 && product >> 31 != 0;
}

HMKI_INLINE bool hmki_meets_reversed(uint32_t a, uint32_t b) {
    return hmki_may_meet_reversed(a, b) && (a & hmki_reverse_bits(b)) != 0;
}

HMKI_INLINE bool hmki_run_meets(hmki_run run) {
    for (int y = 0; y < run.count && hmki_abs(run.shift) < 32; ++y) {
        const uint32_t a = hmki_a_row(run, y);
        const uint32_t b = hmki_b_row(run, y);
        if (run.flips & HMK_FLIP_X ? hmki_meets_reversed(a, b) : (a & b) != 0) return true;
    }
    return false;
}

/* hmki_run_area without flips, for a shift under 32. */
int hmki_count_shared(const hmk_word *a, const hmk_word *b, int count, int shift);

HMKI_INLINE int hmki_run_area(hmki_run run) {
    if (hmki_abs(run.shift) >= 32) return 0;
    if (run.flips == 0) return hmki_count_shared(run.a, run.b, run.count, run.shift);
    int area = 0;
    for (int y = 0; y < run.count; ++y) {
        const uint32_t a = hmki_a_row(run, y);
        const uint32_t b = hmki_b_row(run, y);
        if (run.flips & HMK_FLIP_X ? hmki_may_meet_reversed(a, b) : (a & b) != 0)
            area += hmki_count_bits(a & (run.flips & HMK_FLIP_X ? hmki_reverse_bits(b) : b));
    }
    return area;
}

#endif

#endif
