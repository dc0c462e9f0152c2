/* hmk_overlap for every pair of encodings that has no fast path. (dx, dy) goes from a's box to b's box. */
#include "hitmask_internal.h"

enum { OVERLAP_ROWS = 8 }; /* two windows of these must fit in hmk_overlap's 256 bytes of stack */

/* Any two shapes, a window of each at a time. */
static HMKI_NOINLINE bool windows_meet(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    const int right = hmki_min(hmki_length(a[0]), dx + hmki_length(b[0]));
    const int bottom = hmki_min(hmki_length(a[1]), dy + hmki_length(b[1]));
    uint32_t a_rows[OVERLAP_ROWS];
    uint32_t b_rows[OVERLAP_ROWS];
    for (int y = hmki_max(dy, 0); y < bottom; y += OVERLAP_ROWS) {
        for (int x = hmki_max(dx, 0); x < right; x += 32) {
            int count = hmki_min(bottom - y, OVERLAP_ROWS);
            hmki_read(a, x + hmki_signed16(a[0]), y + hmki_signed16(a[1]), count, a_rows);
            hmki_read(b, x - dx + hmki_signed16(b[0]), y - dy + hmki_signed16(b[1]), count, b_rows);
            while (count-- > 0)
                if (a_rows[count] & b_rows[count]) return true;
        }
    }
    return false;
}

/* Two small, unflipped rows shapes, whose spans are pairs of bytes. */
static bool rows_meet(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    const int top = hmki_max(dy, 0);
    const unsigned char *a_span = (const unsigned char *)hmki_body(a) + 2 * top;
    const unsigned char *b_span = (const unsigned char *)hmki_body(b) + 2 * (top - dy);
    for (int left = hmki_min(hmki_length(a[1]), dy + hmki_length(b[1])) - top; left > 0;
         --left, a_span += 2, b_span += 2)
        if (hmki_max(a_span[0], b_span[0] + dx) < hmki_min(a_span[1], b_span[1] + dx)) return true;
    return false;
}

bool hmki_overlap_other(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    const hmki_encoding first = hmki_encoding_of(hmki_body(a));
    const hmki_encoding second = hmki_encoding_of(hmki_body(b));
    if (first == HMKI_EMPTY || second == HMKI_EMPTY) return false;
    if (first == HMKI_BOX && second == HMKI_BOX) return true;
    if (second == HMKI_BOX && hmki_has_pieces(a))
        return hmki_any_in_pieces(a, dx, dy, dx + hmki_length(b[0]), dy + hmki_length(b[1]));
    if (first == HMKI_BOX && hmki_has_pieces(b))
        return hmki_any_in_pieces(b, -dx, -dy, hmki_length(a[0]) - dx, hmki_length(a[1]) - dy);
    if (first == HMKI_ROWS && second == HMKI_ROWS && (hmki_payload_flips(a) | hmki_payload_flips(b)) == 0 &&
        !hmki_is_big(a) && !hmki_is_big(b))
        return rows_meet(a, b, dx, dy);
    return windows_meet(a, b, dx, dy);
}
