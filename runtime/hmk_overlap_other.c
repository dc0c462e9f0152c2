/* hmk_overlap for every pair of encodings but those that `auto` makes: the choice of a path. */
#include "hitmask_paths.h"

/* A negative one takes the shapes in the other order. */
enum { MISS, HIT, BOX, CIRCLES, ROWS, SPANS, RECTS, CELLS, PARTS, OWN };

/* clang-format off */
static const signed char path_between[HMKI_COMPUTED + 1][HMKI_COMPUTED + 1] = {
    /*              empty box   circle   rows    spans   rects   bits    bands   cells   computed */
    /* empty    */ {MISS, MISS, MISS,    MISS,   MISS,   MISS,   MISS,   MISS,   MISS,   MISS},
    /* box      */ {MISS, HIT,  -BOX,    -BOX,   -BOX,   -BOX,   -BOX,   -BOX,   -BOX,   -OWN},
    /* circle   */ {MISS, BOX,  CIRCLES, -PARTS, -PARTS, -PARTS, -PARTS, -PARTS, -PARTS, -OWN},
    /* rows     */ {MISS, BOX,  PARTS,   ROWS,   SPANS,  -PARTS, -PARTS, -PARTS, -PARTS, -OWN},
    /* spans    */ {MISS, BOX,  PARTS,   SPANS,  SPANS,  -PARTS, -PARTS, -PARTS, -PARTS, -OWN},
    /* rects    */ {MISS, BOX,  PARTS,   PARTS,  PARTS,  RECTS,  PARTS,  PARTS,  -PARTS, -OWN},
    /* bits     */ {MISS, BOX,  PARTS,   PARTS,  PARTS,  -PARTS, PARTS,  PARTS,  -CELLS, -OWN},
    /* bands    */ {MISS, BOX,  PARTS,   PARTS,  PARTS,  -PARTS, PARTS,  PARTS,  -PARTS, -OWN},
    /* cells    */ {MISS, BOX,  PARTS,   PARTS,  PARTS,  PARTS,  CELLS,  PARTS,  PARTS,  -OWN},
    /* computed */ {MISS, OWN,  OWN,     OWN,    OWN,    OWN,    OWN,    OWN,    OWN,    OWN}};
/* clang-format on */

HMKI_ARM_CODE bool hmki_overlap_other(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    switch (path_between[hmki_view_encoding(a)][hmki_view_encoding(b)]) {
    case MISS: return false;
    case HIT: return true;
    case CIRCLES: return hmki_circles_meet(a, b, dx, dy);
    case ROWS: return hmki_rows_meet(a, b, dx, dy);
    case SPANS: return hmki_spans_meet(a, b, dx, dy);
    case RECTS: return hmki_rects_meet(a, b, dx, dy);
    case BOX: return hmki_meets_box(a, b, dx, dy);
    case -BOX: return hmki_meets_box(b, a, -dx, -dy);
    case CELLS: return hmki_cells_meet_bits(a, b, dx, dy);
    case -CELLS: return hmki_cells_meet_bits(b, a, -dx, -dy);
    case PARTS: return hmki_parts_meet(a, b, dx, dy);
    case -PARTS: return hmki_parts_meet(b, a, -dx, -dy);
    case OWN: return hmki_computed_of(a)->meets(a, b, dx, dy);
    default: return hmki_computed_of(b)->meets(b, a, -dx, -dy);
    }
}
