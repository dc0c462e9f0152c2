/* How far a shape can go straight towards one side. It leaps to where its box reaches a patch's first pixel,
 * and only from there takes single steps. */
#include "hitmask_patches.h"

enum {
    PROBE_LEG = 128
}; /* how far is searched at once, where a search can't stop at the first wall by itself */

/* What the mover's box covers from (x, y) on, at `places` places towards one side. */
HMKI_INLINE hmki_edges box_on_the_way(const hmki_mover *mover, int x, int y, unsigned side, int places) {
    hmki_edges box = {x, y + mover->top, x + mover->width, y + mover->bottom};
    if (side == HMK_DOWN) box.bottom += places - 1;
    if (side == HMK_UP) box.top -= places - 1;
    if (side == HMK_RIGHT) box.right += places - 1;
    if (side == HMK_LEFT) box.left -= places - 1;
    return box;
}

/* The distances at which the mover's box overlaps another box that lies in its way. */
HMKI_INLINE hmk_span distances_over(hmki_edges box, const hmki_mover *mover, int x, int y, unsigned side) {
    hmk_span over = {box.left - (x + mover->width) + 1, box.right - x};
    if (side & (HMK_UP | HMK_DOWN)) {
        over.begin = box.top - (y + mover->bottom) + 1;
        over.end = box.bottom - (y + mover->top);
    }
    const hmk_span backwards = {1 - over.end, 1 - over.begin};
    return side & (HMK_LEFT | HMK_UP) ? backwards : over;
}

HMKI_INLINE int first_contact_in(hmki_patch patch, const hmki_mover *mover, int x, int y, unsigned side,
                                 int limit) {
    if (!hmki_clip(&patch, box_on_the_way(mover, x, y, side, limit))) return limit;
    if (!(side == HMK_DOWN ? hmki_trim_top(&patch)
          : side == HMK_UP ? hmki_trim_bottom(&patch)
                           : hmki_trim_columns(&patch)))
        return limit;
    const hmk_span over = distances_over(hmki_patch_box(&patch), mover, x, y, side);
    const int step_x = (side == HMK_RIGHT) - (side == HMK_LEFT);
    const int step_y = (side == HMK_DOWN) - (side == HMK_UP);
    for (int d = hmki_max(over.begin, 0); d < hmki_min(over.end, limit); ++d)
        if (hmki_patch_meets(&patch, mover, x + d * step_x, y + d * step_y)) return d;
    return limit;
}

static HMKI_NOINLINE int first_contact_below(const hmki_patch *patch, const hmki_mover *mover, int x, int y,
                                             int limit) {
    return first_contact_in(*patch, mover, x, y, HMK_DOWN, limit);
}

int hmki_first_contact_in(const hmki_patch *patch, const hmki_mover *mover, int x, int y, unsigned side,
                          int limit) {
    HMKI_ASSERT(limit > 0);
    if (side == HMK_DOWN) return first_contact_below(patch, mover, x, y, limit);
    return first_contact_in(*patch, mover, x, y, side, limit);
}

typedef struct {
    hmki_search search;
    hmki_mover mover;
    int x, y;
    unsigned side;
    int contact; /* the nearest so far */
} probe_search;

/* A search goes from the top down, so the first floor ends it. */
static bool take_floor(hmki_search *search, const hmki_patch *patch) {
    probe_search *p = (probe_search *)search;
    p->contact = first_contact_in(*patch, &p->mover, p->x, p->y, HMK_DOWN, p->contact);
    search->area.bottom = hmki_min(search->area.bottom, p->y + p->mover.bottom + p->contact - 1);
    return p->contact == 0;
}

static bool take_wall(hmki_search *search, const hmki_patch *patch) {
    probe_search *p = (probe_search *)search;
    p->contact = hmki_first_contact_in(patch, &p->mover, p->x, p->y, p->side, p->contact);
    return p->contact == 0;
}

HMKI_INLINE int first_contact(const hmk_word *ground, hmki_mover mover, int x, int y, unsigned side,
                              int limit) {
    probe_search p;
    p.mover = mover;
    p.x = x;
    p.y = y;
    p.side = side;
    p.contact = limit;
    if (side == HMK_DOWN) {
        p.search.area = box_on_the_way(&mover, x, y, HMK_DOWN, limit);
        p.search.take = take_floor;
        hmki_search_shape(ground, &p.search);
        return p.contact;
    }
    p.search.take = take_wall;
    const hmki_edges box = hmki_edges_of(0, 0, hmki_box_width(ground), hmki_box_height(ground));
    const hmk_span over = distances_over(box, &mover, x, y, side);
    for (int d = hmki_max(over.begin, 0); d < hmki_min(over.end, p.contact); d += PROBE_LEG) {
        const int across = side == HMK_RIGHT ? d : side == HMK_LEFT ? -d : 0;
        p.search.area = box_on_the_way(&mover, x + across, side == HMK_UP ? y - d : y, side,
                                       hmki_min(p.contact - d, PROBE_LEG));
        hmki_search_shape(ground, &p.search);
    }
    return p.contact;
}

int hmki_first_contact(const hmk_word *ground, const hmki_mover *mover, int x, int y, unsigned side,
                       int limit) {
    HMKI_ASSERT(limit > 0);
    return first_contact(ground, *mover, x, y, side, limit);
}

int hmk_probe(hmk_shape a, int ax, int ay, unsigned side, int limit, hmk_shape b, int bx, int by) {
    if (side != HMK_DOWN && side != HMK_UP && side != HMK_LEFT && side != HMK_RIGHT) {
        side = HMK_DOWN;
        limit = 0;
    }
    const int x = ax - bx + hmki_left(a.view) - hmki_left(b.view);
    const int y = ay - by + hmki_top(a.view) - hmki_top(b.view);
    return first_contact(b.view, hmki_mover_of(a.view), x, y, side, hmki_max(limit, 0) + 1) - 1;
}
