/* A shape that moves along a line. */
#include "hitmask_pieces.h"
#include "hitmask_sweep.h"

static bool take_sweep(hmki_search *search, const hmki_patch *whole) {
    hmki_path *path = (hmki_path *)search;
    hmki_patch patch = *whole;
    if (!hmki_clip(&patch, search->area) || !hmki_trim_top(&patch)) return false;
    hmki_trim_bottom(&patch);
    hmki_trim_columns(&patch);
    const hmki_edges places =
        hmki_places_over(path, hmki_patch_box(&patch), path->mover.width, path->mover.bottom);
    hmki_place at;
    if (!hmki_enter_places(path, places, &at)) return false;
    while (at.x < places.right && at.y < places.bottom && at.x + at.y < path->first.x + path->first.y) {
        if (hmki_patch_meets(&patch, &path->mover, path->start.x + path->sign.x * at.x,
                             path->start.y + path->sign.y * at.y)) {
            hmki_note_blocked(path, at);
        } else if (at.error <= 0) {
            ++at.x;
            at.error += 2 * path->length.y;
        } else {
            ++at.y;
            at.error -= 2 * path->length.x;
        }
    }
    return false;
}

/* a's box starts at (x, y) of b's. `end` comes in as a's position. */
static HMKI_NOINLINE bool sweep_path(const hmk_word *a, int x, int y, int dx, int dy, const hmk_word *b,
                                     hmk_hit *end) {
    hmki_path path;
    path.mover = hmki_mover_of(a);

    path.search.take = take_sweep;
    hmki_start_path(&path, x, y, dx, dy);
    hmki_search_path(&path, b);
    if (!hmki_is_blocked(&path)) {
        end->x += dx;
        end->y += dy;
        return false;
    }
    *end = hmki_blocked_place(&path, end->x, end->y);
    end->x += end->normal.x;
    end->y += end->normal.y;
    return true;
}

/* Whether an area inside a level's box misses all its pieces' extents. */
HMKI_INLINE bool misses_pieces(const hmk_word *level, hmki_edges area) {
    if (hmki_route(level) != HMKI_ROUTE_BANDS || !hmki_box_holds(level, area)) return false;
    hmki_cursor c = hmki_start_cursor(level, area, true);
    return !hmki_next_piece(&c);
}

bool hmk_sweep(hmk_shape a, int ax, int ay, int dx, int dy, hmk_shape b, int bx, int by, hmk_hit *hit) {
    const int x = ax - bx + hmki_left(a.view) - hmki_left(b.view);
    const int y = ay - by + hmki_top(a.view) - hmki_top(b.view);
    const hmki_edges swept =
        hmki_edges_of(x + hmki_min(dx, 0), y + hmki_min(dy, 0), hmki_box_width(a.view) + hmki_abs(dx),
                      hmki_box_height(a.view) + hmki_abs(dy));
    /* Most sweeps go through the open parts of a level. */
    if (misses_pieces(b.view, swept)) {
        const hmk_hit miss = {ax + dx, ay + dy, {0, 0}};
        if (hit != NULL) *hit = miss;
        return false;
    }
    hmk_hit end = {ax, ay, {0, 0}};
    const bool stopped = dx == 0 && dy == 0 ? hmk_overlap(a, ax, ay, b, bx, by)
                                            : sweep_path(a.view, x, y, dx, dy, b.view, &end);
    if (hit != NULL) *hit = end;
    return stopped;
}
