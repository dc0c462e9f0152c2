/* Shapes in the caller's memory. They are bits or bands like the compiler's, so they take the same fast
 * paths; but each stripe keeps all of its rows in one run, and each cell has its own piece, so that they can
 * change. */
#include "hitmask_internal.h"

enum { CANVAS_PAYLOAD = HMKI_RECORD_WORDS + 1 };

/* Offsets count words from the payload. */
typedef struct {
    bool banded;
    int height, stripes, bands;
    int pieces, rows, stripe_words;
} canvas_plan;

static canvas_plan plan_canvas(int width, int height) {
    canvas_plan plan;
    plan.banded = height > HMKI_BYTE_LIMIT;
    plan.height = height;
    plan.stripes = hmki_stripes(width);
    plan.bands = plan.banded ? hmki_bands(height) : 1;
    plan.pieces = plan.banded ? plan.stripes * plan.bands : 0;
    plan.rows = plan.pieces + plan.stripes * plan.bands * HMKI_PIECE_WORDS + HMKI_SPARE_ROWS;
    plan.stripe_words = height + HMKI_SPARE_ROWS;
    return plan;
}

size_t hmki_canvas_bytes(int width, int height) {
    const canvas_plan plan = plan_canvas(width, height);
    return 4 * (size_t)(CANVAS_PAYLOAD + plan.rows + plan.stripes * plan.stripe_words);
}

/* Rewrites the pieces that hold rows [top, bottom) of a stripe. */
static void refresh_pieces(hmk_word *payload, const canvas_plan *plan, int stripe, int top, int bottom) {
    const int first = plan->banded ? hmki_max((top - HMKI_BAND_HEIGHT) >> HMKI_BAND_SHIFT, -1) + 1 : 0;
    for (int band = first; band < hmki_min(hmki_bands(bottom), plan->bands); ++band) {
        const int cell = band * plan->stripes + stripe;
        const int piece = plan->pieces + cell * HMKI_PIECE_WORDS;
        const int band_top = band << HMKI_BAND_SHIFT;
        const int rows = plan->rows + stripe * plan->stripe_words + band_top;
        payload[piece] = (uint32_t)(rows - piece);
        hmki_profile(payload + rows,
                     plan->banded ? hmki_min(plan->height - band_top, HMKI_BAND_HEIGHT) : plan->height,
                     payload + piece + 1);
        if (plan->banded)
            payload[cell] = (payload[piece + 1] & 0xFFFF) == HMKI_NO_ROWS ? 0 : (uint32_t)(piece - cell);
    }
}

hmk_status hmki_paint_canvas(hmk_canvas *canvas, const hmki_layout *layout, hmk_shape source, void *scratch) {
    hmk_word *record = (hmk_word *)scratch;
    const int width = layout->box.right - layout->box.left;
    const canvas_plan plan = plan_canvas(width, layout->box.bottom - layout->box.top);
    if (!hmki_write_record(record, layout, plan.banded ? HMKI_BANDS : HMKI_BITS)) return HMK_ERROR_RANGE;
    const hmki_edges box = hmki_box_at(record, 0, 0);
    for (int stripe = 0; stripe < plan.stripes; ++stripe) {
        hmk_word *column = record + CANVAS_PAYLOAD + plan.rows + stripe * plan.stripe_words;
        const uint32_t inside = hmki_bit_range(0, width - 32 * stripe);
        for (int y = 0; y < plan.height; y += 32)
            hmki_read(source.view, box.left + 32 * stripe, box.top + y, hmki_min(plan.height - y, 32),
                      column + y);
        for (int y = 0; y < plan.height && inside != 0xFFFFFFFFu; ++y)
            column[y] &= inside;
        for (int i = 0; i < HMKI_SPARE_ROWS; ++i)
            column[-1 - i] = column[plan.height + i] = 0;
        refresh_pieces(record + CANVAS_PAYLOAD, &plan, stripe, 0, plan.height);
    }
    canvas->words = record;
    return HMK_OK;
}

hmk_status hmki_check_destination(hmk_shape source, const void *scratch, size_t size, size_t needed) {
    if ((uintptr_t)source.view - (uintptr_t)scratch < needed) size = 0;
    return hmki_check_scratch(scratch, size, needed);
}

size_t hmk_canvas_size(hmk_shape s) {
    return hmki_canvas_bytes(hmk_width(s), hmk_height(s));
}

hmk_status hmk_canvas_init(hmk_canvas *canvas, hmk_shape s, void *scratch, size_t size) {
    const hmki_layout layout = {
        hmk_width(s), hmk_height(s), hmk_origin(s), {0, 0, hmk_width(s), hmk_height(s)}};
    const hmk_status status = hmki_check_destination(s, scratch, size, hmk_canvas_size(s));
    canvas->words = NULL;
    if (status != HMK_OK || !hmki_has_area(layout.box)) return status;
    return hmki_paint_canvas(canvas, &layout, s, scratch);
}

hmk_shape hmk_canvas_shape(const hmk_canvas *canvas) {
    const hmk_shape shape = {canvas->words};
    return canvas->words != NULL ? shape : hmk_empty();
}

static void apply_brush(hmk_word *record, hmk_shape brush, int x, int y, bool solid) {
    if (record == NULL) return;
    const int width = hmki_box_width(record);
    const canvas_plan plan = plan_canvas(width, hmki_box_height(record));
    x -= hmki_left(record);
    y -= hmki_top(record);
    const hmki_edges area =
        hmki_common(hmki_edges_of(0, 0, width, plan.height), hmki_box_at(brush.view, x, y));
    if (!hmki_has_area(area)) return;
    for (int stripe = area.left >> 5; stripe < hmki_stripes(area.right); ++stripe) {
        hmk_word *column = record + CANVAS_PAYLOAD + plan.rows + stripe * plan.stripe_words;
        const uint32_t inside = hmki_bit_range(0, width - 32 * stripe);
        for (int top = area.top; top < area.bottom; top += 32) {
            uint32_t rows[32];
            const int count = hmki_min(area.bottom - top, 32);
            hmki_read(brush.view, 32 * stripe - x, top - y, count, rows);
            for (int i = 0; i < count; ++i)
                column[top + i] = solid ? column[top + i] | (rows[i] & inside) : column[top + i] & ~rows[i];
        }
        refresh_pieces(record + CANVAS_PAYLOAD, &plan, stripe, area.top, area.bottom);
    }
}

void hmk_canvas_draw(hmk_canvas *canvas, hmk_shape brush, int x, int y) {
    apply_brush(canvas->words, brush, x, y, true);
}

void hmk_canvas_erase(hmk_canvas *canvas, hmk_shape brush, int x, int y) {
    apply_brush(canvas->words, brush, x, y, false);
}
