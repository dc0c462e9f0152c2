/* The one way in which every encoding can be read: a window of rows, 32 pixels wide.
 * The readers fill the cleared rows[0] to rows[bottom - top - 1] from column x of the unflipped box. */
#include "hitmask_lists.h"
#include "hitmask_pieces.h"

static HMKI_NOINLINE void read_box(const hmk_word *view, int x, int count, hmk_word *rows) {
    for (const uint32_t bits = hmki_bit_range(-x, hmki_box_width(view) - x); count > 0;)
        rows[--count] = bits;
}

static HMKI_NOINLINE void read_pieces(const hmk_word *view, int x, int top, int bottom, hmk_word *rows) {
    const hmki_edges area = {hmki_max(x, 0), top, hmki_min(x + 32, hmki_box_width(view)), bottom};
    for (hmki_cursor c = hmki_pieces_in(view, area); hmki_next_piece(&c);) {
        const uint32_t columns = hmki_bit_range(c.x - x, c.x + 32 - x);
        hmk_word *row = rows + (c.y - top);
        for (int i = 0; i < c.count; ++i)
            row[i] |= hmki_rotate_right(c.rows[i], (uint32_t)x) & columns;
    }
}

static void mirror_window(hmk_word *rows, int count, unsigned flips) {
    for (int i = 0; (flips & HMK_FLIP_X) && i < count; ++i)
        rows[i] = hmki_reverse_bits(rows[i]);
    for (hmk_word *last = rows + count - 1; (flips & HMK_FLIP_Y) && rows < last; ++rows, --last) {
        const uint32_t row = *rows;
        *rows = *last;
        *last = row;
    }
}

void hmki_read(const hmk_word *view, int x, int y, int count, hmk_word *rows) {
    HMKI_ASSERT(count >= 0 && count <= 32);
    const unsigned flips = hmki_payload_flips(view);
    x -= hmki_left(view);
    y -= hmki_top(view);
    if (flips & HMK_FLIP_X) x = hmki_box_width(view) - 32 - x;
    if (flips & HMK_FLIP_Y) y = hmki_box_height(view) - count - y;
    const int top = hmki_max(y, 0);
    const int bottom = hmki_min(y + count, hmki_box_height(view));
    /* Volatile, since this is not worth the call to memset that it would become. */
    for (volatile hmk_word *row = rows; row < rows + count; ++row)
        *row = 0;
    if (top >= bottom || x <= -32 || x >= hmki_box_width(view)) return;

    hmk_word *inside = rows + (top - y);
    switch (hmki_view_encoding(view)) {
    case HMKI_EMPTY: return;
    case HMKI_BOX: read_box(view, x, bottom - top, inside); break;
    case HMKI_BITS:
    case HMKI_BANDS: read_pieces(view, x, top, bottom, inside); break;
    case HMKI_COMPUTED: hmki_computed_of(view)->read(hmki_owner(view), x, top, bottom - top, inside); break;
    default: hmki_read_list(view, x, top, bottom, inside);
    }
    if (flips != 0) mirror_window(rows, count, flips);
}

bool hmki_windows_meet(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    enum { STEP = 8 };
    const int right = hmki_min(hmki_box_width(a), dx + hmki_box_width(b));
    const int bottom = hmki_min(hmki_box_height(a), dy + hmki_box_height(b));
    uint32_t a_rows[STEP];
    uint32_t b_rows[STEP];
    for (int y = hmki_max(dy, 0); y < bottom; y += STEP) {
        for (int x = hmki_max(dx, 0); x < right; x += 32) {
            int count = hmki_min(bottom - y, STEP);
            hmki_read(a, x + hmki_left(a), y + hmki_top(a), count, a_rows);
            hmki_read(b, x - dx + hmki_left(b), y - dy + hmki_top(b), count, b_rows);
            while (count-- > 0)
                if (a_rows[count] & b_rows[count]) return true;
        }
    }
    return false;
}
