/* Cuts shapes into strips. */
#include "hitmask_pieces.h"
#include "hitmask_strips.h"

HMKI_NOINLINE HMKI_ARM_CODE void hmki_take_pieces(hmki_strips *strips) {
    for (hmki_cursor c = hmki_pieces_in(strips->view, strips->wanted); hmki_next_piece(&c);) {
        const hmki_strip strip = {c.rows, strips->x + c.x, strips->y + c.y, c.count};
        strips->strip = strip;
        strips->take(strips);
    }
}

/* Two windows and a tile map's reader can be on the stack at once, and must fit in 1 KiB. */
enum { STRIP_WINDOW_ROWS = 16 };

/* Each window is cut down to the rows that have pixels. */
HMKI_NOINLINE HMKI_ARM_CODE void hmki_take_windows(hmki_strips *strips) {
    const hmk_word *view = strips->view;
    const hmki_edges *area = &strips->wanted;
    hmk_word rows[STRIP_WINDOW_ROWS + HMKI_SPARE_ROWS];
    for (int y = area->top; y < area->bottom; y += STRIP_WINDOW_ROWS) {
        for (int x = area->left; x < area->right; x += 32) {
            int first = 0;
            int end = hmki_min(area->bottom - y, STRIP_WINDOW_ROWS);
            hmki_read(view, hmki_left(view) + x, hmki_top(view) + y, end, rows);
            while (end > 0 && rows[end - 1] == 0)
                --end;
            if (end == 0) continue;
            while (rows[first] == 0)
                ++first;
            rows[end] = rows[end + 1] = rows[end + 2] = 0;
            const hmki_strip strip = {rows + first, strips->x + x, strips->y + y + first, end - first};
            strips->strip = strip;
            strips->take(strips);
        }
    }
}

/* The smaller shape is cut into strips, and around each of them the larger one. So a level is read only where
 * a sprite has pixels. */
typedef struct {
    hmki_strips strips;
    hmki_pairing *pairing;
    const hmki_strip *of_a, *of_b;
} larger_strips;

typedef struct {
    hmki_strips strips;
    larger_strips larger;
} smaller_strips;

static HMKI_ARM_CODE void take_larger(hmki_strips *strips) {
    const larger_strips *larger = (const larger_strips *)(void *)strips;
    larger->pairing->visit(larger->pairing, larger->of_a, larger->of_b);
}

static HMKI_ARM_CODE void take_smaller(hmki_strips *strips) {
    larger_strips *larger = &((smaller_strips *)(void *)strips)->larger;
    hmki_take_strips(&larger->strips, hmki_grow(hmki_taken_area(strips), larger->pairing->margin));
}

HMKI_ARM_CODE void hmki_pair_strips(hmki_pairing *pairing, const hmki_edges *area) {
    smaller_strips smaller;
    const bool a_is_smaller = hmki_is_smaller(pairing->a, pairing->b);
    hmki_strips *a = a_is_smaller ? &smaller.strips : &smaller.larger.strips;
    hmki_strips *b = a_is_smaller ? &smaller.larger.strips : &smaller.strips;
    hmki_start_strips(a, pairing->a, 0, 0, a_is_smaller ? take_smaller : take_larger);
    hmki_start_strips(b, pairing->b, pairing->bx, pairing->by, a_is_smaller ? take_larger : take_smaller);
    smaller.larger.pairing = pairing;
    smaller.larger.of_a = &a->strip;
    smaller.larger.of_b = &b->strip;
    hmki_take_strips(&smaller.strips, *area);
}
