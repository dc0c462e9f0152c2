/* Searches a level along a path, a leg at a time: the box around a long path is mostly far from it. */
#include "hitmask_sweep.h"

enum { LEG_STEPS = 64 };

/* The positions that a box `size` long covers on one axis, over steps [begin, end). */
HMKI_INLINE hmk_span positions_covered(int begin, int end, int start, int sign, int size) {
    const int low = sign > 0 ? start + begin : start - end + 1;
    const hmk_span span = {low, low + (end - begin) + size - 1};
    return span;
}

/* Cuts the path into a power of two of legs, so that their ends need no division. Outside the level's box, it
 * takes more and more of them at once. */
void hmki_search_path(hmki_path *path, const hmk_word *level) {
    int leg_shift = 0;
    while ((path->length.x + path->length.y) >> leg_shift > LEG_STEPS)
        ++leg_shift;
    const int legs = 1 << leg_shift;
    hmk_point from = {0, 0};
    for (int done = 0, leap = 1; done < legs;) {
        const int until = hmki_min(done + leap, legs);
        const hmk_point to = {(int)((int64_t)path->length.x * until >> leg_shift),
                              (int)((int64_t)path->length.y * until >> leg_shift)};
        const int rounding = until < legs;
        const hmki_edges places = {from.x, from.y, hmki_min(to.x + rounding, path->length.x) + 1,
                                   hmki_min(to.y + rounding, path->length.y) + 1};
        const hmk_span across =
            positions_covered(places.left, places.right, path->start.x, path->sign.x, path->mover.width);
        const hmk_span down =
            positions_covered(places.top, places.bottom, path->start.y, path->sign.y, path->mover.bottom);
        if (across.end <= 0 || down.end <= 0 || across.begin > hmki_last_column(level) ||
            down.begin > hmki_last_row(level)) {
            leap *= 2;
        } else if (leap > 1) {
            leap /= 2;
            continue;
        } else {
            const hmki_edges area = {across.begin, down.begin, across.end, down.end};
            path->leg = places;
            path->search.area = area;
            hmki_search_shape(level, &path->search);
            if (hmki_is_blocked(path)) return;
        }
        from = to;
        done = until;
    }
}
