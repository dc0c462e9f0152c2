/* Shapes in the caller's memory. They are bits or bands like the compiler's, so they take the same fast
 * paths; but each stripe keeps all of its rows in one run, and each cell has its own piece, so that they can
 * change. */
#include "hitmask_profile.h"
#include "hitmask_strips.h"

enum { CANVAS_PAYLOAD = HMKI_RECORD_WORDS + 1 };

/* Offsets count words from the payload. */
typedef struct {
    bool banded;
    int height, stripes, bands;
    int pieces, rows, stripe_words;
} canvas_plan;

HMKI_INLINE canvas_plan plan_canvas(int width, int height) {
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

HMKI_INLINE hmk_word *stripe_rows(hmk_word *payload, const canvas_plan *plan, int stripe) {
    return payload + plan->rows + stripe * plan->stripe_words;
}

HMKI_INLINE hmk_word *canvas_piece(hmk_word *payload, const canvas_plan *plan, int cell) {
    return payload + plan->pieces + cell * HMKI_PIECE_WORDS;
}

HMKI_INLINE int band_height(const canvas_plan *plan, int band) {
    return plan->banded ? hmki_min(plan->height - (band << HMKI_BAND_SHIFT), HMKI_BAND_HEIGHT) : plan->height;
}

/* A cell leads to its piece only while that has pixels. */
HMKI_INLINE void link_cell(hmk_word *payload, const canvas_plan *plan, int cell) {
    const hmk_word *piece = canvas_piece(payload, plan, cell);
    if (plan->banded)
        payload[cell] = hmki_stored_rows(piece).end == 0 ? 0 : (uint32_t)(piece - (payload + cell));
}

static void write_pieces(hmk_word *payload, const canvas_plan *plan, int stripe) {
    for (int band = 0; band < plan->bands; ++band) {
        const int cell = band * plan->stripes + stripe;
        hmk_word *piece = canvas_piece(payload, plan, cell);
        const hmk_word *rows = stripe_rows(payload, plan, stripe) + (band << HMKI_BAND_SHIFT);
        piece[0] = (uint32_t)(rows - piece);
        hmki_profile(rows, band_height(plan, band), piece + 1);
        link_cell(payload, plan, cell);
    }
}

hmk_status hmki_paint_canvas(hmk_canvas *canvas, const hmki_layout *layout, hmk_shape source, void *scratch) {
    hmk_word *record = (hmk_word *)scratch;
    const int width = layout->box.right - layout->box.left;
    const canvas_plan plan = plan_canvas(width, layout->box.bottom - layout->box.top);
    if (!hmki_write_record(record, layout, plan.banded ? HMKI_BANDS : HMKI_BITS)) return HMK_ERROR_RANGE;
    const hmki_edges box = hmki_box_at(record, 0, 0);
    for (int stripe = 0; stripe < plan.stripes; ++stripe) {
        hmk_word *column = stripe_rows(record + CANVAS_PAYLOAD, &plan, stripe);
        const uint32_t inside = hmki_bit_range(0, width - 32 * stripe);
        for (int y = 0; y < plan.height; y += 32)
            hmki_read(source.view, box.left + 32 * stripe, box.top + y, hmki_min(plan.height - y, 32),
                      column + y);
        for (int y = 0; y < plan.height && inside != 0xFFFFFFFFu; ++y)
            column[y] &= inside;
        for (int i = 0; i < HMKI_SPARE_ROWS; ++i)
            column[-1 - i] = column[plan.height + i] = 0;
        write_pieces(record + CANVAS_PAYLOAD, &plan, stripe);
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

/* ---- Drawing. It counts from the canvas's box. ---- */

typedef struct {
    hmki_strips brush;
    hmk_word *payload;
    canvas_plan plan;
    uint32_t paint; /* a row of what the brush leaves: all solid, or all clear */
} canvas_stroke;

/* Mends the pieces that hold some changed rows of a stripe. */
static HMKI_NOINLINE HMKI_ARM_CODE void mend_pieces(canvas_stroke *stroke, int stripe, uint32_t changed) {
    const canvas_plan *plan = &stroke->plan;
    const int top = stroke->brush.strip.y;
    const int bottom = top + stroke->brush.strip.count;
    const int end = hmki_min(hmki_bands(bottom), plan->bands);
    for (int band = plan->banded ? hmki_max((top >> HMKI_BAND_SHIFT) - 1, 0) : 0; band < end; ++band) {
        const int cell = band * plan->stripes + stripe;
        const int band_top = band << HMKI_BAND_SHIFT;
        hmki_mend_profile(canvas_piece(stroke->payload, plan, cell), hmki_max(top - band_top, 0),
                          hmki_min(bottom - band_top, band_height(plan, band)), changed);
        link_cell(stroke->payload, plan, cell);
    }
}

/* A strip of the brush lies on one stripe or on two. */
static HMKI_ARM_CODE void paint_strip(hmki_strips *brush) {
    canvas_stroke *stroke = (canvas_stroke *)(void *)brush;
    const hmki_edges area = hmki_taken_area(brush);
    const uint32_t turn = 0u - (uint32_t)brush->strip.x;
    const uint32_t paint = stroke->paint;
    for (int stripe = area.left >> 5; stripe < hmki_stripes(area.right); ++stripe) {
        const uint32_t columns = hmki_bit_range(area.left - 32 * stripe, area.right - 32 * stripe);
        const hmk_word *from = brush->strip.rows;
        hmk_word *row = stripe_rows(stroke->payload, &stroke->plan, stripe) + area.top;
        const hmk_word *end = row + brush->strip.count;
        uint32_t changed = 0;
        do {
            const uint32_t toggled = hmki_rotate_right(*from++, turn) & columns & (*row ^ paint);
            changed |= toggled;
            *row++ ^= toggled;
        } while (row != end);
        if (changed != 0) mend_pieces(stroke, stripe, changed);
    }
}

static HMKI_ARM_CODE void apply_brush(hmk_word *record, hmk_shape brush, int x, int y, uint32_t paint) {
    if (record == NULL) return;
    HMKI_ASSERT(hmki_payload(brush.view) != record + CANVAS_PAYLOAD);
    canvas_stroke stroke;
    hmki_start_strips(&stroke.brush, brush.view, x - hmki_left(record), y - hmki_top(record), paint_strip);
    stroke.payload = record + CANVAS_PAYLOAD;
    stroke.plan = plan_canvas(hmki_box_width(record), hmki_box_height(record));
    stroke.paint = paint;
    hmki_take_strips(&stroke.brush, hmki_edges_of(0, 0, hmki_box_width(record), stroke.plan.height));
}

void hmk_canvas_draw(hmk_canvas *canvas, hmk_shape brush, int x, int y) {
    apply_brush(canvas->words, brush, x, y, 0xFFFFFFFFu);
}

void hmk_canvas_erase(hmk_canvas *canvas, hmk_shape brush, int x, int y) {
    apply_brush(canvas->words, brush, x, y, 0);
}
