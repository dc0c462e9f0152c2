/* hmk_overlap for two shapes of rects, neither of them big. */
#include "hitmask_paths.h"

enum { KEPT_RECTS = 24 }; /* they must fit in hmk_overlap's 256 bytes of stack */

/* Whether one of a's rects in the area meets one of those kept from b. */
static HMKI_NOINLINE HMKI_ARM_CODE bool meets_kept(const hmk_word *payload, const hmki_edges *area,
                                                   const hmki_placing *b, const hmk_word *kept,
                                                   const hmk_word *kept_end) {
    const hmk_word *end = payload + 1 + payload[0];
    const hmki_sieve sieve = hmki_sieve_for(*area);
    for (const hmk_word *rect = payload; (rect = hmki_sift(rect + 1, end, sieve)) != end;) {
        const hmki_edges part = hmki_area_in(*b, hmki_common(hmki_unpack_rect(*rect), *area));
        if (hmki_sift(kept, kept_end, hmki_sieve_for(part)) != kept_end) return true;
    }
    return false;
}

/* Few rects lie in the area that the boxes share, so b's are picked out first, and only those are paired. */
HMKI_ARM_CODE bool hmki_rects_meet(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    if (hmki_is_big(a) || hmki_is_big(b)) return hmki_parts_meet(a, b, dx, dy);
    const hmki_scene scene = hmki_scene_of(a, b, dx, dy);
    const hmki_placing placing = hmki_placing_of(b, scene);
    const hmki_sieve sieve = hmki_sieve_for(hmki_area_in(placing, scene.area));
    const hmk_word *rect = hmki_payload(b);
    const hmk_word *end = rect + 1 + rect[0];
    hmk_word kept[KEPT_RECTS];
    do {
        hmk_word *kept_end = kept;
        while (kept_end != kept + KEPT_RECTS && (rect = hmki_sift(rect + 1, end, sieve)) != end)
            *kept_end++ = *rect;
        if (kept_end != kept && meets_kept(hmki_payload(a), &scene.area, &placing, kept, kept_end))
            return true;
    } while (rect != end);
    return false;
}
