/* How much work a blob can ask of a query, for games that open other people's. */
#include "hitmask_internal.h"

/* Every encoding but rects costs at most a fixed amount for each pixel. Rects may overlap, so any number fits
 * in a box: each is looked at for every window that is read, and for every rect of the other shape. */
static HMKI_COMPACT uint64_t view_weight(const hmk_word *view) {
    const hmk_shape shape = {view};
    const int width = hmki_max(hmki_box_width(view), hmk_width(shape));
    const int height = hmki_max(hmki_box_height(view), hmk_height(shape));
    const uint32_t pixels = (uint32_t)(32 * hmki_stripes(width) * height);
    const uint32_t rects = hmki_view_encoding(view) == HMKI_RECTS ? hmki_payload(view)[0] : 0;
    return pixels + (uint64_t)rects * (pixels / 256 + rects / 16);
}

HMKI_COMPACT uint32_t hmk_weight(const hmk_set *set) {
    if (set->words == NULL) return 0;
    uint64_t heaviest = 0;
    const hmk_word *record = set->words + set->words[HMKI_AT_RECORDS];
    for (uint32_t i = 0; i < set->words[HMKI_AT_RECORD_COUNT]; ++i, record += HMKI_RECORD_WORDS) {
        for (int flips = 0; flips < 4; ++flips) {
            const uint64_t weight = view_weight(record + flips * HMKI_VIEW_WORDS);
            if (weight > heaviest) heaviest = weight;
        }
    }
    return heaviest < UINT32_MAX ? (uint32_t)heaviest : UINT32_MAX;
}
