/* hmk_overlap for every pair of encodings but those that `auto` makes: the choice of a path. */
#include "hitmask_paths.h"
#include "hitmask_walk.h"

/* One that ends in _B takes b as its first shape. OWN is a computed shape's own. A row is padded to a
 * power of two, which makes it quicker to find. */
enum { MISS, HIT, CIRCLES, ROWS, SPANS, RECTS, BOX, BOX_B, CELLS, CELLS_B, PARTS, PARTS_B, OWN, OWN_B };
enum { NEVER = MISS }; /* hmk_overlap_offset answers these pairs itself */

/* clang-format off */
static const unsigned char path_between[HMKI_COMPUTED + 1][16] = {
    /* a      b:    empty box   circle   rows     spans    rects    bits     bands    cells    computed */
    /* empty    */ {MISS, MISS, MISS,    MISS,    MISS,    MISS,    MISS,    MISS,    MISS,    MISS},
    /* box      */ {MISS, HIT,  BOX_B,   BOX_B,   BOX_B,   BOX_B,   BOX_B,   BOX_B,   BOX_B,   OWN_B},
    /* circle   */ {MISS, BOX,  CIRCLES, PARTS_B, PARTS_B, PARTS_B, PARTS_B, PARTS_B, PARTS_B, OWN_B},
    /* rows     */ {MISS, BOX,  PARTS,   ROWS,    SPANS,   PARTS_B, PARTS_B, PARTS_B, PARTS_B, OWN_B},
    /* spans    */ {MISS, BOX,  PARTS,   SPANS,   SPANS,   PARTS_B, PARTS_B, PARTS_B, PARTS_B, OWN_B},
    /* rects    */ {MISS, BOX,  PARTS,   PARTS,   PARTS,   RECTS,   PARTS,   PARTS,   PARTS_B, OWN_B},
    /* bits     */ {MISS, BOX,  PARTS,   PARTS,   PARTS,   PARTS_B, NEVER,   NEVER,   CELLS_B, OWN_B},
    /* bands    */ {MISS, BOX,  PARTS,   PARTS,   PARTS,   PARTS_B, NEVER,   PARTS,   PARTS_B, OWN_B},
    /* cells    */ {MISS, BOX,  PARTS,   PARTS,   PARTS,   PARTS,   CELLS,   PARTS,   PARTS,   OWN_B},
    /* computed */ {MISS, OWN,  OWN,     OWN,     OWN,     OWN,     OWN,     OWN,     OWN,     OWN},
};
/* clang-format on */

HMKI_ARM_CODE bool hmki_overlap_other(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    HMKI_ASSERT(!hmki_can_walk(a, b) && !hmki_can_walk(b, a));
    switch (path_between[hmki_view_encoding(a)][hmki_view_encoding(b)]) {
    case MISS: return false;
    case HIT: return true;
    case CIRCLES: return hmki_circles_meet(a, b, dx, dy);
    case ROWS: return hmki_rows_meet(a, b, dx, dy);
    case SPANS: return hmki_spans_meet(a, b, dx, dy);
    case RECTS: return hmki_rects_meet(a, b, dx, dy);
    case BOX: return hmki_meets_box(a, b, dx, dy);
    case BOX_B: return hmki_meets_box(b, a, -dx, -dy);
    case CELLS: return hmki_cells_meet_bits(a, b, dx, dy);
    case CELLS_B: return hmki_cells_meet_bits(b, a, -dx, -dy);
    case PARTS: return hmki_parts_meet(a, b, dx, dy);
    case PARTS_B: return hmki_parts_meet(b, a, -dx, -dy);
    case OWN: return hmki_computed_of(a)->meets(a, b, dx, dy);
    default: return hmki_computed_of(b)->meets(b, a, -dx, -dy);
    }
}
