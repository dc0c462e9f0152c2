/* Tests that need no compiled data. */
#include "hitmask_internal.h"

bool hmk_rect_overlap_rect(int ax, int ay, int aw, int ah, int bx, int by, int bw, int bh) {
    return hmki_has_area(hmki_common(hmki_edges_of(ax, ay, aw, ah), hmki_edges_of(bx, by, bw, bh)));
}

bool hmk_circle_overlap_point(int cx, int cy, int r, int px, int py) {
    return r >= 0 && hmki_square(px - cx) + hmki_square(py - cy) <= hmki_square(r);
}

bool hmk_circle_overlap_rect(int cx, int cy, int r, int rx, int ry, int rw, int rh) {
    const int nearest_x = hmki_min(hmki_max(cx, rx), rx + rw - 1);
    const int nearest_y = hmki_min(hmki_max(cy, ry), ry + rh - 1);
    return rw > 0 && rh > 0 && hmk_circle_overlap_point(cx, cy, r, nearest_x, nearest_y);
}

bool hmk_circle_overlap_circle(int ax, int ay, int ar, int bx, int by, int br) {
    return ar >= 0 && br >= 0 && hmk_circle_overlap_point(ax, ay, ar + br, bx, by);
}
