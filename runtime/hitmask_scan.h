/* The inner loops: two runs of rows, where `right` lies `shift` columns (0 to 31) to the right of `left`.
 * They may read up to HMKI_SPARE_ROWS rows past the `count` that they are given, which is at least 1. */
#ifndef HITMASK_SCAN_H
#define HITMASK_SCAN_H

#include "hitmask_internal.h"

#if HMKI_GNU && defined(__AVX2__)
#include <immintrin.h>

/* The shared pixels of eight rows. Rows past `count` are not read. */
HMKI_INLINE __m256i hmki_shared_rows(const hmk_word *left, const hmk_word *right, int count, int shift) {
    const __m256i wanted =
        _mm256_cmpgt_epi32(_mm256_set1_epi32(count), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
    return _mm256_and_si256(
        _mm256_srl_epi32(_mm256_maskload_epi32((const int *)left, wanted), _mm_cvtsi32_si128(shift)),
        _mm256_maskload_epi32((const int *)right, wanted));
}

HMKI_INLINE bool hmki_rows_meet(const hmk_word *left, const hmk_word *right, int count, int shift) {
    for (int y = 0;; y += 32) {
        __m256i shared = hmki_shared_rows(left + y, right + y, count - y, shift);
        for (int i = y + 8; i < y + 32; i += 8)
            shared = _mm256_or_si256(shared, hmki_shared_rows(left + i, right + i, count - i, shift));
        const bool hit = !_mm256_testz_si256(shared, shared);
        if (y + 32 >= count) return hit;
        if (hit) return true;
    }
}

#elif HMKI_GNU && defined(__SSE2__)
#include <emmintrin.h>

HMKI_INLINE __m128i hmki_shared_rows(const hmk_word *left, const hmk_word *right, int y, int shift) {
    return _mm_and_si128(
        _mm_srl_epi32(_mm_loadu_si128((const __m128i *)(left + y)), _mm_cvtsi32_si128(shift)),
        _mm_loadu_si128((const __m128i *)(right + y)));
}

HMKI_INLINE bool hmki_rows_meet(const hmk_word *left, const hmk_word *right, int count, int shift) {
    for (int y = 0;; y += 16) {
        __m128i shared = hmki_shared_rows(left, right, y, shift);
        for (int i = y + 4; i < y + 16; i += 4) /* reading the last rows again is cheaper than a branch */
            shared = _mm_or_si128(shared, hmki_shared_rows(left, right, hmki_min(i, count - 1), shift));
        const bool hit = _mm_movemask_epi8(_mm_cmpeq_epi32(shared, _mm_setzero_si128())) != 0xFFFF;
        if (hit | (y + 16 >= count)) return hit;
    }
}

#else

HMKI_INLINE bool hmki_rows_meet(const hmk_word *left, const hmk_word *right, int count, int shift) {
    for (; count > 0; count -= 2, left += 2, right += 2)
        if ((left[0] >> shift & right[0]) | (left[1] >> shift & right[1])) return true;
    return false;
}

#endif

HMKI_INLINE int hmki_rows_area(const hmk_word *left, const hmk_word *right, int count, int shift) {
    int area = 0;
    for (int y = 0; y < count; ++y)
        area += hmki_count_bits(left[y] >> shift & right[y]);
    return area;
}

#endif
