/* What a game would write for turned sprites by hand: a loop over the pixels, which steps through a bitmask.
 */
#include <hitmask.h>

typedef struct {
    int w, h;
    uint32_t rows[]; /* stripes of 32 columns */
} bitmask;

/* A sprite, and the size of the box that it is drawn in. */
typedef struct {
    const bitmask *mask;
    hmk_affine m;
    int w, h;
} sprite;

static inline sprite sprite_of(const bitmask *mask, const hmk_affine *m) {
    static const hmk_affine identity = {256, 0, 0, 256, false};
    if (m == NULL) m = &identity;
    const sprite s = {mask, *m, mask->w << m->double_size, mask->h << m->double_size};
    return s;
}

/* In 256ths. */
static inline hmk_point texel_at(const sprite *s, int x, int y) {
    x -= s->w >> 1;
    y -= s->h >> 1;
    const hmk_point texel = {s->m.pa * x + s->m.pb * y + (s->mask->w >> 1) * 256,
                             s->m.pc * x + s->m.pd * y + (s->mask->h >> 1) * 256};
    return texel;
}

static inline void step(const sprite *s, hmk_point *texel) {
    texel->x += s->m.pa;
    texel->y += s->m.pc;
}

static inline bool is_solid(const bitmask *mask, hmk_point texel) {
    const uint32_t u = (uint32_t)(texel.x >> 8);
    const uint32_t v = (uint32_t)(texel.y >> 8);
    return u < (uint32_t)mask->w && v < (uint32_t)mask->h &&
           (mask->rows[(u >> 5) * (uint32_t)mask->h + v] >> (u & 31) & 1);
}

void peer_transform(const bitmask *mask, const hmk_affine *m, uint32_t *rows) {
    const sprite s = sprite_of(mask, m);
    for (int left = 0; left < s.w; left += 32) {
        const int count = s.w - left < 32 ? s.w - left : 32;
        for (int y = 0; y < s.h; ++y) {
            hmk_point texel = texel_at(&s, left, y);
            uint32_t bits = 0;
            for (int x = 0; x < count; ++x, step(&s, &texel))
                if (is_solid(mask, texel)) bits |= 1u << x;
            *rows++ = bits;
        }
    }
}

bool peer_overlap_affine(const bitmask *a_mask, const hmk_affine *am, const bitmask *b_mask,
                         const hmk_affine *bm, int dx, int dy) {
    const sprite a = sprite_of(a_mask, am);
    const sprite b = sprite_of(b_mask, bm);
    const int left = dx > 0 ? dx : 0;
    const int right = a.w < dx + b.w ? a.w : dx + b.w;
    const int bottom = a.h < dy + b.h ? a.h : dy + b.h;
    if (left >= right) return false;
    for (int y = dy > 0 ? dy : 0; y < bottom; ++y) {
        hmk_point a_texel = texel_at(&a, left, y);
        hmk_point b_texel = texel_at(&b, left - dx, y - dy);
        for (int x = left; x < right; ++x, step(&a, &a_texel), step(&b, &b_texel))
            if (is_solid(a_mask, a_texel) && is_solid(b_mask, b_texel)) return true;
    }
    return false;
}

/* One frame of a turned 32x32 meteor at (0, 0) among bullets, in three ways. Each counts the hits. */

int probe_meteor_directly(hmk_shape meteor, const hmk_affine *m, const hmk_body *bullets, int count) {
    int hits = 0;
    for (const hmk_body *b = bullets; b != bullets + count; ++b)
        hits += hmk_overlap_affine(meteor, 0, 0, m, b->shape, b->x, b->y, NULL);
    return hits;
}

int probe_meteor_turned_once(hmk_shape meteor, const hmk_affine *m, const hmk_body *bullets, int count) {
    uint32_t memory[HMK_SCRATCH_SIZE(64, 64) / 4];
    hmk_shape turned;
    hmk_transform(&turned, meteor, m, memory, sizeof memory);
    return hmk_overlap_bodies(turned, 0, 0, 1, bullets, count, NULL, 0);
}

int peer_meteor(const bitmask *meteor, const hmk_affine *m, const hmk_body *bullets, int count,
                const bitmask *bullet) {
    const int side = meteor->w << m->double_size;
    int hits = 0;
    for (const hmk_body *b = bullets; b != bullets + count; ++b)
        if (b->x < side && b->y < side && b->x + bullet->w > 0 && b->y + bullet->h > 0)
            hits += peer_overlap_affine(meteor, m, bullet, NULL, b->x, b->y);
    return hits;
}
