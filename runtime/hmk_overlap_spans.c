/* hmk_overlap for two shapes of rows or spans.
 *
 * One shape is further left. In most rows its last span ends before the other's first begins, and one
 * comparison of those facing ends rejects the row. Only the other rows have their spans merged. */
#include "hitmask_paths.h"

/* The index that lets rows pass for spans. It starts at row -1, which a mirrored list counts from. */
#define COUNT_4(n) (n), (n) + 1, (n) + 2, (n) + 3
#define COUNT_16(n) COUNT_4(n), COUNT_4((n) + 4), COUNT_4((n) + 8), COUNT_4((n) + 12)
#define COUNT_64(n) COUNT_16(n), COUNT_16((n) + 16), COUNT_16((n) + 32), COUNT_16((n) + 48)
static const uint16_t one_span_a_row[] = {0, COUNT_64(0), COUNT_64(64), COUNT_64(128), COUNT_64(192)};

/* A span is two edges of a byte each, and a row has an entry of two bytes: in the index, or if both shapes
 * are rows and the functions below are not `indexed`, its span itself. Rows are counted in those bytes. */
enum { ROW_BYTES = 2 };

typedef struct {
    const unsigned char *entries; /* that of the row after the last shared one, so shared rows are negative */
    const unsigned char *edges;
} row_list;

HMKI_INLINE row_list rows_from(const hmk_word *view, int y, bool indexed) {
    const hmki_spans spans = hmki_spans_of(view, false);
    const void *entries =
        indexed && spans.index == NULL ? (const void *)&one_span_a_row[1] : hmki_payload(view);
    const row_list rows = {(const unsigned char *)entries + ROW_BYTES * y, (const unsigned char *)spans.list};
    return rows;
}

HMKI_INLINE const unsigned char *first_edge(row_list rows, int row, bool indexed) {
    const unsigned char *entry = rows.entries + row;
    return indexed ? rows.edges + 2 * *(const hmki_half *)(const void *)entry : entry;
}

/* With `right`, first_edge gives a row's last edge instead, which lies just before the next row's first. */
HMKI_INLINE row_list ends_on(row_list rows, bool right, bool indexed) {
    rows.entries += right * (indexed ? ROW_BYTES : 1);
    rows.edges -= right;
    return rows;
}

/* Merges one row of each. b's edge e lies at column x + sign * e, so a mirrored row is read backwards. */
HMKI_INLINE bool span_rows_meet(row_list a, int a_row, row_list b, int b_row, int x, int sign, bool indexed) {
    const unsigned char *p = first_edge(a, a_row, indexed);
    const unsigned char *p_end = first_edge(a, a_row + ROW_BYTES, indexed);
    const unsigned char *q = first_edge(b, b_row, indexed);
    const unsigned char *q_end = first_edge(b, b_row + ROW_BYTES, indexed);
    while (p != p_end && q != q_end) {
        const int begin = sign > 0 ? x + q[0] : x - q_end[-1];
        const int end = sign > 0 ? x + q[1] : x - q_end[-2];
        if (hmki_max(p[0], begin) < hmki_min(p[1], end)) return true;
        if (!indexed) break;
        if (p[1] < end)
            p += 2;
        else if (sign > 0)
            q += 2;
        else
            q_end -= 2;
    }
    return false;
}

/* The ends that face each other. An empty row gives an end of a neighbour's, which does no harm. */
typedef struct {
    row_list a, b;
    int x, b_step;
} facing_ends;

HMKI_INLINE int skip_loop(const facing_ends *ends, int row, int sign, bool a_is_left, bool indexed) {
    const int step = ends->b_step * ROW_BYTES;
    int b_row = row * ends->b_step;
    do {
        const int offset = *first_edge(ends->a, row, indexed) - sign * *first_edge(ends->b, b_row, indexed);
        if (a_is_left ? offset > ends->x : offset < ends->x) break;
        row += ROW_BYTES;
        b_row += step;
    } while (b_row != 0);
    return b_row * ends->b_step;
}

/* The first row from `row` on whose ends cross, or 0. Each case has a loop of its own, with no branch to
 * spare. */
HMKI_INLINE int skip_rows(const facing_ends *ends, int row, int sign, bool a_is_left, bool indexed) {
    if (a_is_left)
        return sign > 0 ? skip_loop(ends, row, 1, true, indexed) : skip_loop(ends, row, -1, true, indexed);
    return sign > 0 ? skip_loop(ends, row, 1, false, indexed) : skip_loop(ends, row, -1, false, indexed);
}

/* Out of line, where its loops have the registers to themselves. */
static HMKI_NOINLINE HMKI_ARM_CODE int skip_indexed_rows(const facing_ends *ends, int row, int sign,
                                                         bool a_is_left) {
    return skip_rows(ends, row, sign, a_is_left, true);
}

HMKI_INLINE bool lists_meet(const hmk_word *a, const hmk_word *b, int dx, int dy, bool indexed) {
    if (hmki_is_big(a) || hmki_is_big(b)) return hmki_parts_meet(a, b, dx, dy);
    const hmki_scene scene = hmki_scene_of(a, b, dx, dy);
    const hmki_placing placing = hmki_placing_of(b, scene);
    const row_list p = rows_from(a, scene.area.bottom, indexed);
    const row_list q = rows_from(b, hmki_row_in(placing, scene.area.bottom), indexed);
    const int sign = hmki_step(scene.flips, HMK_FLIP_X);
    const bool a_is_left = 2 * scene.dx + hmki_last_column(b) > hmki_last_column(a);
    const facing_ends ends = {ends_on(p, a_is_left, indexed), ends_on(q, a_is_left == (sign < 0), indexed),
                              placing.x, hmki_step(scene.flips, HMK_FLIP_Y)};
    int row = ROW_BYTES * (scene.area.top - scene.area.bottom);
    do {
        row = indexed ? skip_indexed_rows(&ends, row, sign, a_is_left)
                      : skip_rows(&ends, row, sign, a_is_left, false);
        if (row == 0) return false;
        if (span_rows_meet(p, row, q, row * ends.b_step, ends.x, sign, indexed)) return true;
        row += ROW_BYTES;
    } while (row != 0);
    return false;
}

HMKI_ARM_CODE bool hmki_rows_meet(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    return lists_meet(a, b, dx, dy, false);
}

HMKI_ARM_CODE bool hmki_spans_meet(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    return lists_meet(a, b, dx, dy, true);
}
