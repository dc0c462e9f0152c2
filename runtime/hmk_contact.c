/* Where two shapes overlap, and which way parts them. */
#include "hitmask_strips.h"

/* ---- The first pass: the area, its bounds, and how it changes when a moves ---- */

typedef struct {
    hmki_pairing pairing;
    int area;
    hmki_edges bounds;
    hmk_point slope; /* the area with a one pixel back, less that with a one pixel on */
} contact_survey;

/* The pixels of `row` in `gained`, less those in `lost`. The two differ only along an outline, so few count.
 */
HMKI_INLINE int balance(uint32_t row, uint32_t gained, uint32_t lost) {
    const uint32_t changed = row & (gained ^ lost);
    if (changed == 0) return 0;
    if ((changed & (changed - 1)) == 0) return changed & gained ? 1 : -1;
    return hmki_count_bits(changed & gained) - hmki_count_bits(changed & lost);
}

/* A row of the right strip, and the left one's above it, beside it and below it. */
typedef struct {
    uint32_t right, above, left, below;
} row_pair;

/* What a pair of strips adds to the survey, as if the left one were a's. It counts from the right one. */
typedef struct {
    int shift, area;
    uint32_t columns;
    int top, bottom;
    hmk_point slope;
} strip_survey;

/* Unlike C's shift, this takes 32. */
HMKI_INLINE uint32_t shifted_out(uint32_t row, int shift) {
    return shift < 32 ? row >> shift : 0;
}

HMKI_INLINE void survey_row(strip_survey *s, row_pair rows, int y) {
    const uint32_t left = shifted_out(rows.left, s->shift);
    const uint32_t moved_on = s->shift > 0 ? rows.left >> (s->shift - 1) : rows.left << 1;
    s->slope.x += balance(rows.right, left >> 1, moved_on);
    s->slope.y += balance(rows.right, shifted_out(rows.below, s->shift), shifted_out(rows.above, s->shift));
    const uint32_t shared = left & rows.right;
    if (shared == 0) return;
    if (s->columns == 0) s->top = y;
    s->bottom = y + 1;
    s->columns |= shared;
    s->area += hmki_count_bits(shared);
}

HMKI_INLINE strip_survey survey_rows(const hmki_strip *left, const hmki_strip *right) {
    strip_survey s = {right->x - left->x, 0, 0, 0, 0, {0, 0}};
    HMKI_ASSERT(s.shift >= 0 && s.shift <= 32);
    const int top = hmki_max(right->y, left->y - 1);
    const int last = left->y + left->count - 1;
    const int bottom = hmki_min(right->y + right->count, last + 2);
    const uint32_t reach = 0xFFFFFFFFu << hmki_max(s.shift - 1, 0); /* the left strip's columns that matter */
    const hmk_word *next_left = left->rows + (top + 1 - left->y);
    const hmk_word *next_right = right->rows + (top - right->y);
    row_pair rows = {0, 0, top > left->y ? next_left[-2] : 0,
                     top >= left->y && top <= last ? next_left[-1] : 0};
    for (int y = top; y < bottom; ++y) {
        rows.above = rows.left;
        rows.left = rows.below;
        rows.below = y < last ? *next_left++ : 0;
        rows.right = *next_right++;
        /* Most rows are over a pixel apart. Rotating keeps the column just left of the right strip. */
        const uint32_t near = rows.right | rows.right << 1 | hmki_rotate_right(rows.right, 1);
        if (hmki_rotate_right((rows.above | rows.left | rows.below) & reach, (uint32_t)s.shift) & near)
            survey_row(&s, rows, y);
    }
    return s;
}

static HMKI_ARM_CODE void survey_strips(hmki_pairing *pairing, const hmki_strip *a, const hmki_strip *b) {
    contact_survey *survey = (contact_survey *)(void *)pairing;
    const bool a_is_left = a->x < b->x;
    const hmki_strip *right = a_is_left ? b : a;
    const strip_survey s = survey_rows(a_is_left ? a : b, right);
    survey->slope.x += a_is_left ? s.slope.x : -s.slope.x;
    survey->slope.y += a_is_left ? s.slope.y : -s.slope.y;
    if (s.columns == 0) return;
    survey->area += s.area;
    survey->bounds.left = hmki_min(survey->bounds.left, right->x + hmki_lowest_bit(s.columns));
    survey->bounds.right = hmki_max(survey->bounds.right, right->x + hmki_highest_bit(s.columns) + 1);
    survey->bounds.top = hmki_min(survey->bounds.top, s.top);
    survey->bounds.bottom = hmki_max(survey->bounds.bottom, s.bottom);
}

/* ---- The second pass: the shared pixel nearest to the middle ---- */

typedef struct {
    hmki_pairing pairing;
    hmk_point middle, nearest;
    uint32_t distance; /* squared */
} nearest_search;

static HMKI_ARM_CODE void search_strips(hmki_pairing *pairing, const hmki_strip *a, const hmki_strip *b) {
    nearest_search *search = (nearest_search *)(void *)pairing;
    const hmki_shared shared = hmki_shared_of(a, b);
    for (int i = 0; i < shared.count; ++i) {
        const uint32_t row = shared.left[i] >> shared.shift & shared.right[i];
        const int y = shared.y + i;
        const uint32_t dy = (uint32_t)(y - search->middle.y);
        if (row == 0 || dy * dy > search->distance) continue;
        const int x = shared.x + hmki_nearest_bit(row, search->middle.x - shared.x);
        const uint32_t dx = (uint32_t)(x - search->middle.x);
        const uint32_t distance = dx * dx + dy * dy;
        const bool comes_first = y < search->nearest.y || (y == search->nearest.y && x < search->nearest.x);
        if (distance < search->distance || (distance == search->distance && comes_first)) {
            search->distance = distance;
            search->nearest.x = x;
            search->nearest.y = y;
        }
    }
}

HMKI_INLINE hmk_point middle_pixel(const contact_survey *survey) {
    const hmki_pairing *p = &survey->pairing;
    const hmki_edges bounds = survey->bounds;
    const hmk_point middle = {(bounds.left + bounds.right - 1) >> 1, (bounds.top + bounds.bottom - 1) >> 1};
    const hmk_shape a = {p->a};
    const hmk_shape b = {p->b};
    if (survey->area == (bounds.right - bounds.left) * (bounds.bottom - bounds.top) ||
        (hmk_overlap_point(a, 0, 0, middle.x, middle.y) &&
         hmk_overlap_point(b, p->bx, p->by, middle.x, middle.y)))
        return middle;
    nearest_search search = {{p->a, p->b, p->bx, p->by, search_strips, 0}, middle, middle, UINT32_MAX};
    hmki_pair_strips(&search.pairing, &survey->bounds);
    return search.nearest;
}

HMKI_ARM_CODE bool hmk_get_contact(hmk_shape a, int ax, int ay, hmk_shape b, int bx, int by,
                                   hmk_contact *contact) {
    contact_survey survey = {{a.view, b.view, bx - ax, by - ay, survey_strips, 1},
                             0,
                             {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN},
                             {0, 0}};
    if (hmk_overlap(a, ax, ay, b, bx, by)) {
        const hmki_edges near = hmki_grow(hmki_common_box(&survey.pairing), 1);
        hmki_pair_strips(&survey.pairing, &near);
    }
    if (survey.area == 0) {
        const hmk_contact none = {0, {0, 0, 0, 0}, {0, 0}, {0, 0}};
        *contact = none;
        return false;
    }
    const hmki_edges bounds = survey.bounds;
    const hmk_point point = middle_pixel(&survey);
    const hmk_contact found = {
        survey.area,
        {ax + bounds.left, ay + bounds.top, bounds.right - bounds.left, bounds.bottom - bounds.top},
        {ax + point.x, ay + point.y},
        hmki_unit_vector(survey.slope.x, survey.slope.y)};
    *contact = found;
    return true;
}
