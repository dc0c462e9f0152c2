/* hitmask_scan.h for x86-64. There a missed branch costs more than a few rows do, so a step takes many
 * rows, and reads some twice rather than ask how many are left. */
#ifndef HITMASK_X86_H
#define HITMASK_X86_H

#include "hitmask_pieces.h"

#if HMKI_X86
#ifdef __AVX2__
#include <immintrin.h>
#else
#include <emmintrin.h>
#endif

/* Four rows. */
typedef uint32_t hmki_rows __attribute__((vector_size(16), aligned(4), may_alias));

/* Left to itself, a compiler makes this a branch. */
HMKI_INLINE const hmk_word *hmki_if_below(unsigned value, unsigned limit, const hmk_word *below,
                                          const hmk_word *otherwise) {
    __asm__("cmp {%2, %1|%1, %2}\n\tcmovb {%3, %0|%0, %3}"
            : "+r"(otherwise)
            : "r"(value), "ri"(limit), "r"(below)
            : "cc");
    return otherwise;
}

HMKI_INLINE bool hmki_any_bit(hmki_rows rows) {
#ifdef __AVX2__
    return !_mm_testz_si128((__m128i)rows, (__m128i)rows);
#else
    return _mm_movemask_epi8((__m128i)(rows == 0)) != 0xFFFF;
#endif
}

/* Unlike C's shift, this takes 32. */
HMKI_INLINE hmki_rows hmki_shift_right(hmki_rows rows, int shift) {
#ifdef __AVX2__
    return (hmki_rows)_mm_srlv_epi32((__m128i)rows, _mm_set1_epi32(shift));
#else
    return (hmki_rows)_mm_srl_epi32((__m128i)rows, _mm_cvtsi32_si128(shift));
#endif
}

HMKI_INLINE hmki_rows hmki_reverse_columns(hmki_rows rows) {
    const __m128i halves = _mm_shufflehi_epi16(_mm_shufflelo_epi16((__m128i)rows, 0xB1), 0xB1);
    rows = (hmki_rows)(_mm_srli_epi16(halves, 8) | _mm_slli_epi16(halves, 8));
    rows = (rows >> 4 & 0x0F0F0F0Fu) | (rows & 0x0F0F0F0Fu) << 4;
    rows = (rows >> 2 & 0x33333333u) | (rows & 0x33333333u) << 2;
    return (rows >> 1 & 0x55555555u) | (rows & 0x55555555u) << 1;
}

HMKI_INLINE hmki_rows hmki_first_rows(hmki_rows rows, int count) {
    return rows & (hmki_rows)_mm_cmpgt_epi32(_mm_set1_epi32(count), _mm_setr_epi32(0, 1, 2, 3));
}

/* The shared pixels of a run's row y and of the next three, which may be spare rows. Those after a piece's
 * own are true, and can only add a real hit; those before it are not. */
HMKI_INLINE hmki_rows hmki_shared_rows(hmki_run run, size_t y) {
    const hmki_rows a = *(const hmki_rows *)(run.a + y);
    hmki_rows b = *(const hmki_rows *)(run.flips & HMK_FLIP_Y ? run.b - y - 3 : run.b + y);
    if (run.flips == 0) return hmki_shift_right(a, run.shift) & b;
    if (run.flips & HMK_FLIP_X) b = hmki_reverse_columns(b);
    if (run.flips & HMK_FLIP_Y)
        b = hmki_first_rows((hmki_rows)_mm_shuffle_epi32((__m128i)b, 0x1B), run.count - (int)y);
    return run.shift < 0 ? a & hmki_shift_right(b, -run.shift) : hmki_shift_right(a, run.shift) & b;
}

/* The run is read at four places at once, which finds a deep overlap in the first step. */
HMKI_INLINE bool hmki_run_meets(hmki_run run) {
    const size_t count = (size_t)run.count;
    for (size_t y = 0;; y += 4) {
        if (hmki_any_bit((hmki_shared_rows(run, y) | hmki_shared_rows(run, y + count / 4)) |
                         (hmki_shared_rows(run, y + count / 2) | hmki_shared_rows(run, y + count * 3 / 4))))
            return true;
        if (4 * y + 16 >= count) return false;
    }
}

HMKI_INLINE int hmki_run_area(hmki_run run) {
    __m128i sums = _mm_setzero_si128();
    for (int y = 0; y < run.count; y += 4) {
        hmki_rows bits = hmki_first_rows(hmki_shared_rows(run, (size_t)y), run.count - y);
        bits -= bits >> 1 & 0x55555555u;
        bits = (bits & 0x33333333u) + (bits >> 2 & 0x33333333u);
        sums += _mm_sad_epu8((__m128i)((bits + (bits >> 4)) & 0x0F0F0F0Fu), _mm_setzero_si128());
    }
    return (int)(sums[0] + sums[1]);
}

#endif

#endif
