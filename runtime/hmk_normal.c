/* The normal of a surface of pixels. The places that a shape can't take have an outline of one-pixel edges,
 * and the normal is that of a chord of the outline, about the edge that the shape met. */
#include "hitmask_nearby.h"

enum { NORMAL_EDGES = 10 }; /* on each side of the one that was met */

/* An edge of the outline: a free place, and the step from it that is stopped. */
typedef struct {
    hmk_point at, wall;
} outline_edge;

/* The next edge, with the wall on the right hand (1) or the left (-1). */
static outline_edge next_edge(outline_edge edge, int hand, const hmki_nearby *surface) {
    const hmk_point ahead = {edge.wall.y * hand, -edge.wall.x * hand};
    const hmk_point beside = hmki_moved(edge.at, ahead, 1);
    const hmk_point round = hmki_moved(beside, edge.wall, 1);
    if (hmki_touches(surface, beside.x, beside.y)) {
        edge.wall = ahead;
    } else if (hmki_touches(surface, round.x, round.y)) {
        edge.at = beside;
    } else {
        edge.at = round;
        edge.wall = hmki_reversed(ahead);
    }
    return edge;
}

HMKI_INLINE bool same_step(hmk_point a, hmk_point b) {
    return a.x == b.x && a.y == b.y;
}

/* Twice the sum of the walls from the middle of the edge `met` to the middle of the last one on that hand.
 * On a face, which has edges in a row, two of another kind in a row are a corner, and the sum ends before it.
 */
static hmk_point sum_of_walls(outline_edge met, int hand, bool is_face, const hmki_nearby *surface) {
    hmk_point sum = {0, 0};
    hmk_point sum_on_face = sum;
    outline_edge edge = met;
    for (int n = 0; n < NORMAL_EDGES; ++n) {
        const hmk_point before = edge.wall;
        edge = next_edge(edge, hand, surface);
        sum = hmki_moved(hmki_moved(sum, before, 1), edge.wall, 1);
        if (same_step(edge.wall, met.wall))
            sum_on_face = sum;
        else if (is_face && !same_step(before, met.wall))
            break;
    }
    return is_face ? sum_on_face : sum;
}

hmk_point hmk_sweep_normal(const hmk_hit *hit, hmk_shape a, hmk_shape b, int bx, int by) {
    const outline_edge met = {{hit->x - bx, hit->y - by}, hmki_reversed(hit->normal)};
    if (met.wall.x == 0 && met.wall.y == 0) return hit->normal;
    const hmki_edges places = hmki_edges_of(met.at.x - NORMAL_EDGES, met.at.y - NORMAL_EDGES,
                                            2 * NORMAL_EDGES + 1, 2 * NORMAL_EDGES + 1);
    hmki_pool pool;
    hmki_nearby surface;
    hmki_clear_pool(&pool);
    hmki_start_nearby(&surface, b.view, a.view);
    hmki_gather(&surface, &pool, &places);
    const bool is_face = same_step(next_edge(met, 1, &surface).wall, met.wall) ||
                         same_step(next_edge(met, -1, &surface).wall, met.wall);
    const hmk_point sum =
        hmki_moved(sum_of_walls(met, 1, is_face, &surface), sum_of_walls(met, -1, is_face, &surface), 1);
    /* On the side of a bump the chord can face away from the step, and a bounce off that would go in. */
    const int facing = sum.x * met.wall.x + sum.y * met.wall.y;
    const hmk_point inwards = hmki_moved(sum, met.wall, hmki_max(1 - facing, 0));
    return hmki_unit_vector(-inwards.x, -inwards.y);
}

hmk_point hmk_raycast_normal(const hmk_hit *hit, hmk_shape s, int x, int y) {
    hmk_shape_storage pixel;
    const hmk_hit before = {hit->x + hit->normal.x, hit->y + hit->normal.y, hit->normal};
    return hmk_sweep_normal(&before, hmk_box(&pixel, 1, 1), s, x, y);
}
