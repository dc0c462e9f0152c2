/* hmk_overlap for two circles. */
#include "hitmask_paths.h"

/* Whether the centres are further apart than the radii reach. With d, r and s as their squares, that is
 * d - r - s > 2 * sqrt(r * s), which is squared once more to do without roots. */
HMKI_INLINE bool discs_are_apart(hmki_disc p, hmki_disc q) {
    const uint32_t across = (uint32_t)(q.x - p.x);
    const uint32_t down = (uint32_t)(q.y - p.y);
    const uint32_t distance = across * across + down * down;
    if (distance < p.radius_squared || distance - p.radius_squared < q.radius_squared) return false;
    const uint64_t excess = (distance - p.radius_squared - q.radius_squared) / 2;
    return excess * excess > (uint64_t)p.radius_squared * q.radius_squared;
}

HMKI_ARM_CODE bool hmki_circles_meet(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    /* Both are symmetric, so b can be put on the right. */
    dx = hmki_max(dx, hmki_last_column(a) - hmki_last_column(b) - dx);
    const hmki_disc p = hmki_disc_at(a, 0, 0);
    const hmki_disc q = hmki_disc_at(b, dx, dy);
    if (discs_are_apart(p, q)) return false;

    /* If a row has a shared pixel, it has one between the centres. There a's pixels lie on the left and b's
     * on the right, so each pixel that only one of them holds tells which way to look. */
    const int left = hmki_max(p.x >> 1, dx);
    const int right = hmki_min(q.x >> 1, hmki_last_column(a));
    const int top = hmki_max(dy, 0);
    const int last_row = hmki_min(hmki_last_row(a), dy + hmki_last_row(b));
    int x = (left + right) >> 1;
    /* The middle row comes first, as the likeliest. */
    for (int y = (top + last_row) >> 1, next = top; y <= last_row; y = next++) {
        for (int last_step = 0;;) {
            const bool in_p = hmki_disc_holds(p, x, y);
            const int step = in_p - hmki_disc_holds(q, x, y);
            if (step == 0 && in_p) return true;
            if (step == 0 || step == -last_step || x == (in_p ? right : left)) break;
            x += last_step = step;
        }
    }
    return false;
}
