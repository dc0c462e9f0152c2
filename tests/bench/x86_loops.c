#include "x86_loops.h"

#define EXPORTED __attribute__((visibility("default")))

static hmk_shape shape_of(const void *view) {
    const hmk_shape shape = {view};
    return shape;
}

/* A store to this cannot be made conditional, so the caller branches on each answer, as a game does. */
static volatile long hits;

EXPORTED long overlap_loop(const timed_query *queries, int count, peer_function peer) {
    hits = 0;
    if (peer != NULL) {
        for (const timed_query *q = queries; q < queries + count; ++q)
            if (peer(q->a, q->b, q->dx, q->dy)) hits = hits + 1;
    } else {
        for (const timed_query *q = queries; q < queries + count; ++q)
            if (hmk_overlap(shape_of(q->a), 0, 0, shape_of(q->b), q->dx, q->dy)) hits = hits + 1;
    }
    return hits;
}

EXPORTED long area_loop(const timed_query *queries, int count, peer_function peer) {
    long area = 0;
    for (const timed_query *q = queries; q < queries + count; ++q)
        area += peer != NULL ? peer(q->a, q->b, q->dx, q->dy)
                             : hmk_overlap_area(shape_of(q->a), 0, 0, shape_of(q->b), q->dx, q->dy);
    return area;
}
