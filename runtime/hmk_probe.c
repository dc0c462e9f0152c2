/* How far a shape can go straight towards one side. It leaps to where its box reaches a patch's first pixel,
 * and only from there takes single steps. */
#include "hitmask_patches.h"
#include "hitmask_pieces.h"

/* How far is searched at once, where a search can't stop at the first wall by itself. */
enum { PROBE_LEG = 128 };

/* What the mover's box covers from (x, y) on, at `places` places towards one side. */
HMKI_INLINE hmki_edges box_on_the_way(const hmki_mover *mover, int x, int y, unsigned side, int places) {
    hmki_edges box = {x, y + mover->top, x + mover->width, y + mover->bottom};
    if (side == HMK_DOWN)
        box.bottom += places - 1;
    else if (side == HMK_RIGHT)
        box.right += places - 1;
    else if (side == HMK_LEFT)
        box.left -= places - 1;
    else
        box.top -= places - 1;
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

/* These give the distance at which the mover first meets a patch, or `limit` if that is no nearer. */
HMKI_INLINE int step_to_contact(const hmki_patch *whole, const hmki_mover *mover, int x, int y, unsigned side,
                                int limit) {
    hmki_patch patch = *whole;
    if (!hmki_clip(&patch, box_on_the_way(mover, x, y, side, limit))) return limit;
    if (!(side == HMK_DOWN ? hmki_trim_top(&patch)
          : side == HMK_UP ? hmki_trim_bottom(&patch)
                           : hmki_trim_columns(&patch)))
        return limit;
    const hmk_span over = distances_over(hmki_patch_box(&patch), mover, x, y, side);
    const hmk_point step = hmki_step_towards(side);
    for (int d = hmki_max(over.begin, 0); d < hmki_min(over.end, limit); ++d)
        if (hmki_patch_meets(&patch, mover, x + d * step.x, y + d * step.y)) return d;
    return limit;
}

/* Downwards, for rows [top, bottom) of the mover's box that all hold `columns` of it. The lowest of its
 * own rows that has one of them lands first. */
HMKI_INLINE int drop_on_rows(const hmki_mover *mover, uint32_t columns, int top, int bottom, int limit) {
    int row = hmki_min(mover->bottom, bottom) - 1;
    const int highest = hmki_max(mover->top, top - limit + 1);
    if (row < highest) return limit;
    if (mover->rows != NULL) {
        columns = hmki_as_stored(mover, columns);
        while ((mover->rows[row] & columns) == 0)
            if (--row < highest) return limit;
    }
    return hmki_max(top - row, 0);
}

/* For a mover with `columns`, a row of the patch at a time. */
HMKI_INLINE int drop_on_plain_patch(const hmki_patch *patch, const hmki_mover *mover, int x, int y,
                                    int limit) {
    const int shift = x - patch->x;
    const uint32_t columns = hmki_shift_columns(patch->columns, shift) & mover->columns;
    if (columns == 0) return limit;
    int top = patch->top - y;
    const int bottom = patch->bottom - y;
    if (patch->rows == NULL) return drop_on_rows(mover, columns, top, bottom, limit);
    int end = hmki_min(bottom, mover->bottom + limit - 1);
    for (const hmk_word *row = patch->rows; top < end; ++top) {
        const uint32_t solid = hmki_rotate_right(*row++, (uint32_t)shift) & columns;
        if (solid == 0) continue;
        limit = drop_on_rows(mover, solid, top, top + 1, limit);
        end = hmki_min(end, mover->bottom + limit - 1);
    }
    return limit;
}

typedef struct {
    hmki_search search;
    hmki_mover mover;
    int x, y;
    unsigned side;
    int contact; /* the nearest so far */
} probe_search;

/* A search goes from the top down, so downwards the first floor ends it. */
HMKI_INLINE bool note_contact(probe_search *p, unsigned side, int contact) {
    p->contact = contact;
    if (side == HMK_DOWN) p->search.area.bottom = p->y + p->mover.bottom + contact - 1;
    return contact == 0;
}

static bool take_obstacle(hmki_search *search, const hmki_patch *patch) {
    probe_search *p = (probe_search *)search;
    return note_contact(p, p->side, step_to_contact(patch, &p->mover, p->x, p->y, p->side, p->contact));
}

static bool take_floor(hmki_search *search, const hmki_patch *patch) {
    probe_search *p = (probe_search *)search;
    return note_contact(p, HMK_DOWN, drop_on_plain_patch(patch, &p->mover, p->x, p->y, p->contact));
}

/* A compiled level is so quick to search that the calls of a search would be a tenth of the cost. */
HMKI_INLINE int contact_in_bands(const hmk_word *ground, const hmki_mover *mover, int x, int y, unsigned side,
                                 int limit) {
    const hmki_edges area = hmki_within_box(ground, box_on_the_way(mover, x, y, side, limit));
    if (!hmki_has_area(area)) return limit;
    for (hmki_cursor c = hmki_start_cursor(ground, area, true); hmki_next_piece(&c);) {
        const hmki_patch patch = {c.rows, 0xFFFFFFFFu, c.x, c.y, c.y + c.count};
        if (side == HMK_DOWN) {
            limit = drop_on_plain_patch(&patch, mover, x, y, limit);
            c.area.bottom = hmki_min(c.area.bottom, y + mover->bottom + limit - 1);
        } else {
            limit = step_to_contact(&patch, mover, x, y, side, limit);
        }
    }
    return limit;
}

static HMKI_NOINLINE void search_in_legs(const hmk_word *ground, probe_search *p) {
    const hmki_edges box = hmki_edges_of(0, 0, hmki_box_width(ground), hmki_box_height(ground));
    const hmk_span over = distances_over(box, &p->mover, p->x, p->y, p->side);
    for (int d = hmki_max(over.begin, 0); d < hmki_min(over.end, p->contact); d += PROBE_LEG) {
        const int x = p->side == HMK_RIGHT ? p->x + d : p->side == HMK_LEFT ? p->x - d : p->x;
        const int y = p->side == HMK_UP ? p->y - d : p->y;
        p->search.area = box_on_the_way(&p->mover, x, y, p->side, hmki_min(p->contact - d, PROBE_LEG));
        hmki_search_shape(ground, &p->search);
    }
}

HMKI_NOINLINE int hmki_first_contact(const hmk_word *ground, const hmki_mover *mover, int x, int y,
                                     unsigned side, int limit) {
    HMKI_ASSERT(limit > 0);
    probe_search p = {{box_on_the_way(mover, x, y, side, limit),
                       side == HMK_DOWN && mover->columns != 0 ? take_floor : take_obstacle},
                      *mover,
                      x,
                      y,
                      side,
                      limit};
    if (side == HMK_DOWN || limit <= PROBE_LEG)
        hmki_search_shape(ground, &p.search);
    else
        search_in_legs(ground, &p);
    return p.contact;
}

int hmk_probe(hmk_shape a, int ax, int ay, unsigned side, int limit, hmk_shape b, int bx, int by) {
    const int x = ax - bx + hmki_left(a.view) - hmki_left(b.view);
    const int y = ay - by + hmki_top(a.view) - hmki_top(b.view);
    const int places = hmki_max(limit, 0) + 1;
    const bool is_across = side == HMK_LEFT || side == HMK_RIGHT;
    if (hmki_route(b.view) == HMKI_ROUTE_BANDS) {
        const hmki_mover mover = hmki_mover_of(a.view);
        if (side == HMK_DOWN && mover.columns != 0)
            return contact_in_bands(b.view, &mover, x, y, HMK_DOWN, places) - 1;
        if (is_across && places <= PROBE_LEG)
            return contact_in_bands(b.view, &mover, x, y, side == HMK_LEFT ? HMK_LEFT : HMK_RIGHT, places) -
                   1;
    }
    if (!is_across && side != HMK_DOWN && side != HMK_UP) return hmk_overlap(a, ax, ay, b, bx, by) ? -1 : 0;
    const hmki_mover mover = hmki_mover_of(a.view);
    return hmki_first_contact(b.view, &mover, x, y, side, places) - 1;
}
