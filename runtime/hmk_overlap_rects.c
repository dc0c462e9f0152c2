/* hmk_overlap for two shapes of rects. Few rects lie in the area that the boxes share, so
 * b's are sifted out first, and only a's rects in the rows of those are paired with them. */
#include "hitmask_paths.h"

enum { KEPT_RECTS = 24 }; /* at a time; they must fit in hmk_overlap's 256 bytes of stack */

typedef struct {
    hmki_edges area; /* of the scene, in which they can meet one of a's */
    hmki_placing placing;
    hmk_word *end;
    hmk_word rects[KEPT_RECTS];
} kept_rects;

static HMKI_NOINLINE HMKI_ARM_CODE bool meets_kept(const hmk_word *payload, const kept_rects *kept) {
    const hmk_word *end = payload + 1 + payload[0];
    const hmki_sieve sieve = hmki_sieve_for(kept->area);
    for (const hmk_word *rect = payload; (rect = hmki_sift(rect + 1, end, sieve)) != end;) {
        const hmki_edges part = hmki_area_in(kept->placing, hmki_common(hmki_unpack_rect(*rect), kept->area));
        if (hmki_sift(kept->rects, kept->end, hmki_sieve_for(part)) != kept->end) return true;
    }
    return false;
}

HMKI_ARM_CODE bool hmki_rects_meet(const hmk_word *a, const hmk_word *b, int dx, int dy) {
    if (hmki_is_big(a) || hmki_is_big(b)) return hmki_parts_meet(a, b, dx, dy);
    const hmki_scene scene = hmki_scene_of(a, b, dx, dy);
    kept_rects kept;
    kept.area = scene.area;
    kept.placing = hmki_placing_of(b, scene);
    const hmki_sieve sieve = hmki_sieve_for(hmki_area_in(kept.placing, scene.area));
    const hmk_word *rect = hmki_payload(b);
    const hmk_word *end = rect + 1 + rect[0];
    do {
        hmk_word *next = kept.rects;
        int bottom = 0;
        while (next != kept.rects + KEPT_RECTS && (rect = hmki_sift(rect + 1, end, sieve)) != end) {
            bottom = hmki_max(bottom, hmki_unpack_rect(*rect).bottom);
            *next++ = *rect;
        }
        if (next == kept.rects) break;
        const int top = hmki_unpack_rect(kept.rects[0]).top;
        const bool upside_down = (kept.placing.flips & HMK_FLIP_Y) != 0;
        kept.area.top = hmki_max(scene.area.top, kept.placing.y + (upside_down ? -bottom : top));
        kept.area.bottom = hmki_min(scene.area.bottom, kept.placing.y + (upside_down ? -top : bottom));
        kept.end = next;
        if (meets_kept(hmki_payload(a), &kept)) return true;
    } while (rect != end);
    return false;
}
