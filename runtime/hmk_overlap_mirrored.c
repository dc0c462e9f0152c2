/* hmk_overlap for bits and tiles that are read mirrored. The walk is that of hitmask_walk.h. */
#include "hitmask_internal.h"

#if !HMKI_ARM9

/* Whether bits i of a and 31 - i of b are ever both set. Reversing a word is slow, but the product shows
 * first whether it is worth it: its set bits run from the sum of the lowest two to about the sum of the
 * highest two. */
HMKI_INLINE bool meets_reversed(uint32_t a, uint32_t b) {
    const uint64_t product = (uint64_t)a * b;
    return (uint32_t)product != 0 && product >> 31 != 0 && (a & hmki_reverse_bits(b)) != 0;
}

/* One band of the unflipped a, whose first cell is `cell`, against b with `flips`. */
HMKI_INLINE bool mirrored_band(const hmk_word *a, const hmk_word *b, int dx, int dy, bool tiled, int cell,
                               unsigned flips) {
    const int b_width = hmki_length(b[0]);
    const int end = hmki_min(hmki_length(a[0]), dx + b_width);
    for (int x = hmki_max(dx, 0); x < end;) {
        const int b_x = flips & HMK_FLIP_X ? dx + b_width - 1 - x : x - dx;
        const int a_column = x & 31;
        const int b_column = (flips & HMK_FLIP_X ? ~b_x : b_x) & 31; /* as it is seen */
        const hmk_word *a_piece = hmki_piece(hmki_body(a), tiled, cell + (x >> 5));
        const hmk_word *b_piece = hmki_piece(hmki_body(b), false, b_x >> 5);
        x += 32 - hmki_max(a_column, b_column);
        if (a_piece == NULL) continue;

        const int shift = a_column - b_column;
        const int a_side = shift >= 0 ? HMKI_RIGHTWARDS : HMKI_LEFTWARDS;
        const int a_cut = shift >= 0 ? shift : 31 + shift;
        const unsigned char *a_rows = hmki_extent(a_piece, a_cut, a_side);
        const unsigned char *b_rows = flips & HMK_FLIP_X
                                          ? hmki_extent(b_piece, a_cut, a_side)
                                          : hmki_extent(b_piece, 31 - a_cut, a_side ^ HMKI_LEFTWARDS);
        const int b_bottom = dy + hmki_length(b[1]);
        const int top = hmki_max(a_rows[0], flips & HMK_FLIP_Y ? b_bottom - b_rows[1] : dy + b_rows[0]);
        const int bottom = hmki_min(a_rows[1], flips & HMK_FLIP_Y ? b_bottom - b_rows[0] : dy + b_rows[1]);
        const int to_left = hmki_max(shift, 0);
        const int to_right = hmki_max(-shift, 0);
        for (int y = top; y < bottom; ++y) {
            const uint32_t a_row = *hmki_piece_row(a_piece, y) >> to_left << to_right;
            const uint32_t b_row = *hmki_piece_row(b_piece, flips & HMK_FLIP_Y ? b_bottom - 1 - y : y - dy);
            if (flips & HMK_FLIP_X ? meets_reversed(a_row, b_row) : (a_row & b_row) != 0) return true;
        }
    }
    return false;
}

HMK_HOT bool hmki_overlap_mirrored(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    if (hmki_encoding_of(hmki_body(b)) != HMKI_BITS) {
        const hmk_word *first = a;
        a = b;
        b = first;
        dx = -dx;
        dy = -dy;
    }
    const bool tiled = hmki_encoding_of(hmki_body(a)) == HMKI_TILES;
    if (hmki_encoding_of(hmki_body(b)) != HMKI_BITS ||
        (!tiled && hmki_encoding_of(hmki_body(a)) != HMKI_BITS))
        return hmki_overlap_other(a, b, dx, dy);

    /* Mirror the whole scene, so that a is read as it is stored. */
    const unsigned a_flips = hmki_payload_flips(a);
    if (a_flips & HMK_FLIP_X) dx = hmki_length(a[0]) - hmki_length(b[0]) - dx;
    if (a_flips & HMK_FLIP_Y) dy = hmki_length(a[1]) - hmki_length(b[1]) - dy;

    const int bottom = hmki_min(hmki_length(a[1]), dy + hmki_length(b[1]));
    int band = tiled ? hmki_max(dy, 0) >> HMKI_BAND_SHIFT : 0;
    do {
        if (mirrored_band(a, b, dx, dy - (band << HMKI_BAND_SHIFT), tiled,
                          band * hmki_stripes(hmki_length(a[0])), a_flips ^ hmki_payload_flips(b)))
            return true;
        band += HMKI_TILE_HEIGHT >> HMKI_BAND_SHIFT;
    } while (tiled && band << HMKI_BAND_SHIFT < bottom);
    return false;
}

#endif
