/* Times the runtime's queries with the DS's own timers, and prints the results. */
#include "bench.h"

#include "beam_hit.h"
#include "boss_hit.h"
#include "bullet_hit.h"
#include "ds.h"
#include "hero_hit.h"
#include "level_hit.h"
#include "random.h"
#include "rotor_hit.h"

enum { BODIES = 128, PLACES = 256 };

bench_result bench_results[BENCH_ROWS];
volatile int32_t bench_done;

static hmk_shape hero, boss, bullet, rotor, level;
static hmk_affine matrix;
static hmk_body bodies[BODIES];
static uint32_t scratch[HMK_OVERLAP_ALL_SIZE(BODIES) / 4];

static bool nothing(int x, int y) {
    return x < y;
}

static bool hero_hero(int x, int y) {
    return hmk_overlap(hero, 0, 0, hero, x, y);
}

static bool bullet_boss(int x, int y) {
    return hmk_overlap(bullet, x, y, boss, 0, 0);
}

static bool hero_boss(int x, int y) {
    return hmk_overlap(hero, x, y, boss, 0, 0);
}

static bool hero_level(int x, int y) {
    return hmk_overlap(hero, x, y, level, 0, 0);
}

static bool point(int x, int y) {
    return hmk_overlap_point(boss, 0, 0, x, y);
}

static bool circle(int x, int y) {
    return hmk_overlap_circle(boss, 0, 0, x, y, 4);
}

static bool area(int x, int y) {
    return hmk_overlap_area(hero, 0, 0, hero, x, y) > 0;
}

static bool sweep(int x, int y) {
    return hmk_sweep(hero, x, y, 16, 0, level, 0, 0, NULL);
}

static bool ray(int x, int y) {
    return hmk_raycast(x, y, 64, 32, level, 0, 0, NULL);
}

static bool affine(int x, int y) {
    return hmk_overlap_affine(hero, x, y, NULL, rotor, 0, 0, &matrix);
}

static bool transform(int x, int y) {
    hmk_shape turned;
    hmk_transform(&turned, hero, &matrix, scratch, sizeof scratch);
    return hmk_overlap_point(turned, 0, 0, x, y);
}

static bool all_pairs(int x, int y) {
    static hmk_collision collisions[4 * BODIES];
    int found = 0;
    bodies[0].x = x;
    bodies[0].y = y;
    hmk_overlap_all(bodies, BODIES, collisions, 4 * BODIES, &found, scratch, sizeof scratch);
    return found > 0;
}

static const struct {
    const char *name;
    bool (*query)(int x, int y);
    hmk_rect places; /* where the moving shape is put */
} rows[BENCH_ROWS] = {
    {"the loop alone", nothing, {0, 0, 9, 9}},
    {"32x32, far apart", hero_hero, {64, -99, 99, 198}},
    {"32x32, near", hero_hero, {-26, -26, 52, 52}},
    {"8x8 on 96x96", bullet_boss, {-8, -8, 104, 104}},
    {"32x32 on 96x96", hero_boss, {-32, -32, 128, 128}},
    {"32x32 on level", hero_level, {0, 96, 990, 112}},
    {"point", point, {0, 0, 96, 96}},
    {"circle", circle, {0, 0, 96, 96}},
    {"area of 32x32", area, {-26, -26, 52, 52}},
    {"sweep 16 px", sweep, {0, 96, 990, 112}},
    {"ray 64 px", ray, {0, 96, 990, 112}},
    {"on rotated 64x64", affine, {-32, -32, 96, 96}},
    {"rotate 32x32", transform, {0, 0, 32, 32}},
    {"pairs of 128", all_pairs, {0, 0, 240, 176}},
};

static bench_result measure(int row, uint32_t *seed) {
    hmk_point places[PLACES];
    const hmk_rect range = rows[row].places;
    for (int i = 0; i < PLACES; i++) {
        places[i].x = random_between(seed, range.x, range.x + range.w);
        places[i].y = random_between(seed, range.y, range.y + range.h);
    }
    uint32_t hits = 0;
    const uint32_t start = ds_ticks();
    for (int i = 0; i < PLACES; i++)
        hits += rows[row].query(places[i].x, places[i].y);
    return (bench_result){(ds_ticks() - start) * 2 / PLACES, hits * 100 / PLACES};
}

int main(void) {
    uint32_t seed = 1;
    hero = hmk_frame(&hero_hit, 2);
    boss = hmk_frame(&boss_hit, 0);
    bullet = hmk_frame(&bullet_hit, 0);
    rotor = hmk_frame(&rotor_hit, 0);
    level = hmk_frame(&level_hit, 0);
    matrix = hmk_rotate_scale(3000, 256, 256, false);
    for (int i = 0; i < BODIES; i++) {
        bodies[i] = (hmk_body){hmk_frame(&beam_hit, 0), random_between(&seed, 0, 240), 0, 1, 1};
        bodies[i].y = random_between(&seed, 0, 176);
    }

    ds_print(1, 1, DS_YELLOW, "hitmask: ARM9 cycles a call");
    ds_print(1, 3, DS_GREY, "query             cycles  hit%");
    for (int row = 0; row < BENCH_ROWS; row++) {
        bench_results[row] = measure(row, &seed);
        ds_print(1, 5 + row, DS_WHITE, rows[row].name);
        ds_print_number(18, 5 + row, 7, bench_results[row].cycles);
        ds_print_number(27, 5 + row, 4, bench_results[row].percent_hit);
    }
    ds_print(1, 20, DS_GREY, "ARM code and data in main RAM.");
    ds_print(1, 21, DS_GREY, "A frame is 1,120,380 cycles.");
    ds_print(1, 22, DS_GREY, "Emulators only estimate these.");
    bench_done = 1;
    return 0;
}
