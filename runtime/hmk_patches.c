/* A mover against patches, where hitmask_patches.h's inline test doesn't serve. */
#include "hitmask_patches.h"
#include "hitmask_pieces.h"

enum { MOVER_WINDOW_ROWS = 8 };

/* `rows` are a piece's, `shift` columns to the right of the patch. The patch's rows go by `step`, and are
 * read reversed if `reversed`; most are like the one before, so only a change is worth that work. */
HMKI_INLINE bool run_meets_patch(const hmk_word *rows, int count, const hmk_word *patch_rows, int step,
                                 uint32_t columns, int shift, bool reversed) {
    uint32_t last = 0;
    uint32_t aligned = 0;
    for (int i = 0; i < count; ++i) {
        const uint32_t row = patch_rows[i * step] & columns;
        if (row != last) {
            last = row;
            aligned = hmki_shift_columns(reversed ? hmki_reverse_bits(row) : row, shift);
        }
        if (aligned & rows[i]) return true;
    }
    return false;
}

/* The patch as it is seen from the mover's box, and the part of that box in which it can meet the mover. */
HMKI_INLINE hmki_edges see_patch(hmki_patch *seen, const hmki_patch *patch, const hmki_mover *mover, int x,
                                 int y) {
    const hmki_patch moved = {patch->rows, patch->columns, patch->x - x, patch->top - y, patch->bottom - y};
    const hmki_edges box = {0, mover->top, mover->width, mover->bottom};
    *seen = moved;
    return hmki_common(hmki_patch_box(seen), box);
}

/* The patch is mirrored to fit the mover as that is stored. */
static HMKI_NOINLINE bool patch_meets_pieces(const hmki_patch *whole, const hmki_mover *mover, int mover_x,
                                             int mover_y) {
    hmki_patch patch;
    const hmki_edges area = see_patch(&patch, whole, mover, mover_x, mover_y);
    HMKI_ASSERT(hmki_has_area(area));
    const hmk_word *view = mover->view;
    const unsigned flips = hmki_payload_flips(view);
    const int width = hmki_box_width(view);
    const int height = hmki_box_height(view);
    const bool reversed = flips & HMK_FLIP_X;
    const int x = reversed ? width - 32 - patch.x : patch.x;
    for (hmki_cursor c = hmki_pieces_in(view, hmki_mirror(area, flips, width, height));
         hmki_next_piece(&c);) {
        if (patch.rows == NULL) {
            const uint32_t columns = reversed ? hmki_reverse_bits(patch.columns) : patch.columns;
            if (hmki_any_in_rows(c.rows, c.count, hmki_shift_columns(columns, c.x - x))) return true;
            continue;
        }
        const int y = flips & HMK_FLIP_Y ? height - 1 - c.y : c.y;
        if (run_meets_patch(c.rows, c.count, patch.rows + (y - patch.top), flips & HMK_FLIP_Y ? -1 : 1,
                            patch.columns, c.x - x, reversed))
            return true;
    }
    return false;
}

static HMKI_NOINLINE bool patch_meets_windows(const hmki_patch *whole, const hmki_mover *mover, int mover_x,
                                              int mover_y) {
    hmki_patch patch;
    const hmki_edges area = see_patch(&patch, whole, mover, mover_x, mover_y);
    HMKI_ASSERT(hmki_has_area(area));
    const hmk_word *view = mover->view;
    uint32_t rows[MOVER_WINDOW_ROWS];
    for (int y = area.top; y < area.bottom; y += MOVER_WINDOW_ROWS) {
        const int count = hmki_min(area.bottom - y, MOVER_WINDOW_ROWS);
        hmki_read(view, hmki_left(view) + patch.x, hmki_top(view) + y, count, rows);
        for (int i = 0; i < count; ++i)
            if (rows[i] & patch.columns & (patch.rows != NULL ? patch.rows[y - patch.top + i] : 0xFFFFFFFFu))
                return true;
    }
    return false;
}

bool hmki_patch_meets_shape(const hmki_patch *patch, const hmki_mover *mover, int x, int y) {
    return hmki_has_pieces(mover->view) ? patch_meets_pieces(patch, mover, x, y)
                                        : patch_meets_windows(patch, mover, x, y);
}
