/* Plays the recipes of docs/recipes.md. In the sample level a wall ends at x = 16, the floor is at y = 208,
 * a hill's top is at y = 176 from x = 176, and a platform at y = 192 hangs over spikes from x = 296. */
#include "recipes.h"

#include <stdio.h>

static int failures;

static void check(bool holds, const char *what, int line) {
    if (!holds) printf("line %d: %s\n", line, what);
    failures += !holds;
}
#define CHECK(condition) check(condition, #condition, __LINE__)

static void wait_for(player *p, int frames, int run, bool drop_through) {
    while (frames-- > 0)
        step(p, run, false, drop_through);
}

static void platformer(void) {
    player p = {{40, 100}, 0, false, false};
    wait_for(&p, 30, 0, false);
    CHECK(p.standing && p.at.y == 208 - 32);
    for (; p.at.x < 180 && p.standing; step(&p, 2, false, false))
        CHECK(!p.hurt);
    CHECK(p.standing && p.at.y == 176 - 32);
    step(&p, 0, true, false);
    CHECK(!p.standing && p.at.y == 176 - 32 - 9);

    p = (player){{296, 100}, 0, false, false};
    wait_for(&p, 30, 0, false);
    CHECK(p.standing && p.at.y == 192 - 32 && !p.hurt);
    wait_for(&p, 30, 0, true);
    CHECK(p.standing && p.hurt);
}

static void bullet(void) {
    const hmk_shape hero = hmk_frame(&hero_hit, 0);
    const hmk_point behind_the_wall = {-40, 176};
    hmk_point at = {80, 190};
    CHECK(fly(&at, -5, 0, hero, behind_the_wall) == FLYING && at.x == 75);
    CHECK(fly(&at, -1000, 0, hero, behind_the_wall) == HIT_WALL &&
          at.x + hmk_bounds(hmk_frame(&bullet_hit, 0)).x == 16);
    at.x = 80;
    CHECK(fly(&at, -1000, 0, hero, (hmk_point){30, 176}) == HIT_TARGET && at.x > 50);
}

static void stylus(void) {
    hmk_shape_storage backdrop;
    const hmk_body sprites[] = {{hmk_frame(&hero_hit, 0), 0, 0, 0, 0},
                                {hmk_box(&backdrop, 12, 8), 0, 0, 0, 0}};
    CHECK(pick(sprites, 2, 11, 5) == 0);
    CHECK(pick(sprites, 2, 11, 3) == 1);
    CHECK(pick(sprites, 2, 14, 2) == 0);
    CHECK(pick(sprites, 2, 30, 2) == -1);
}

static void sword(void) {
    hmk_shape_storage storage;
    const hmk_shape post = hmk_box(&storage, 4, 40);
    const hmk_point at = {100, 0};
    const hmk_point in_front = {130, 0};
    hmk_point spark = {0, 0};
    CHECK(!sword_hits(0, 0, at, post, in_front, &spark));
    CHECK(sword_hits(5, 0, at, post, in_front, &spark) && spark.x >= 130 && spark.x < 132);
    CHECK(!sword_hits(5, HMK_FLIP_X, at, post, in_front, &spark));
    CHECK(sword_hits(5, HMK_FLIP_X, at, post, (hmk_point){98, 0}, &spark));
}

static void rotation(void) {
    static ship s;
    const hmk_point over_the_floor = {70, 208 - 20};
    CHECK(turn(&s, 0) && !crashes(&s, over_the_floor));
    CHECK(turn(&s, 8192) && crashes(&s, over_the_floor));
}

int main(void) {
    platformer();
    bullet();
    stylus();
    sword();
    rotation();
    return failures != 0;
}
