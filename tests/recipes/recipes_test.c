/* Plays the C of docs/recipes.md and docs/characters.md. In the sample level a wall ends at x = 16, the floor
 * is at y = 208, a hill's top is at y = 176 from x = 176, and a platform at y = 192 hangs over spikes from x
 * = 296. */
#include "recipes.h"

#include <stdio.h>

static int failures;

static void check(bool holds, const char *what, int line) {
    if (!holds) printf("line %d: %s\n", line, what);
    failures += !holds;
}
#define CHECK(condition) check(condition, #condition, __LINE__)

static void wait_for(platformer *p, int frames, bool down) {
    while (frames-- > 0)
        play_platformer(p, 0, false, down);
}

static void platforms(void) {
    static platformer p;
    start_platformer(&p, 60, 100);
    wait_for(&p, 40, false);
    CHECK(p.standing && p.hero.y == 208 - 32);
    for (; p.hero.x < 180 && p.standing; play_platformer(&p, 400, false, false))
        CHECK(!p.hurt);
    CHECK(p.standing && p.hero.y == 176 - 32);
    play_platformer(&p, 0, true, false);
    CHECK(!p.standing && p.hero.y == 176 - 32 - 5);

    start_platformer(&p, 296, 100);
    wait_for(&p, 40, false);
    CHECK(p.standing && p.hero.y == 192 - 32 && !p.hurt);
    wait_for(&p, 1, true);
    wait_for(&p, 40, false);
    CHECK(p.standing && p.hurt);
}

static void lift(void) {
    static platformer p;
    start_platformer(&p, 24, 100);
    wait_for(&p, 20, false);
    for (int frame = 0; frame < 400; ++frame) {
        wait_for(&p, 1, false);
        CHECK(p.standing && p.hero.ground == LIFT && p.hero.y == p.solids[LIFT].y - 32);
    }
}

static void first_example(void) {
    start_knight(40, 100);
    for (int frame = 0; frame < 100; ++frame)
        move_knight(hmk_frame(&level_hit, 0), -300, false);
    CHECK(knight.x == 16 && knight.y == 208 - 16);
    for (int frame = 0; frame < 10; ++frame)
        move_knight(hmk_frame(&level_hit, 0), 0, true);
    CHECK(knight.y < 208 - 16 - 30);
}

/* Seen from above, the hill is a slanted wall. */
static void top_down(void) {
    hmk_shape_storage feet;
    hmk_actor walker = make_walker(hmk_box(&feet, 8, 8), 100, 195);
    for (int frame = 0; frame < 100; ++frame)
        steer_walker(&walker, 1, 0, hmk_frame(&level_hit, 0));
    CHECK(walker.x > 200 && walker.y == 176 - 8);
}

static void bouncing(void) {
    const hmk_shape level = hmk_frame(&level_hit, 0);
    ball on_floor = {40 * 256, 100 * 256, 0, 0};
    ball on_hill = {140 * 256, 100 * 256, 0, 0};
    while (on_floor.vy >= 0)
        bounce(&on_floor, level);
    CHECK(on_floor.y / 256 == 208 - 8 && on_floor.vx == 0 && on_floor.vy < -4 * 256);
    while (on_hill.vy >= 0)
        bounce(&on_hill, level);
    CHECK(on_hill.vx < -3 * 256);
    for (int frame = 0; frame < 1000; ++frame) {
        bounce(&on_hill, level);
        CHECK(!hmk_overlap(hmk_frame(&bullet_hit, 0), on_hill.x >> 8, on_hill.y >> 8, level, 0, 0));
    }
    CHECK(on_hill.y / 256 == 208 - 8);

    /* A floor at y = 21 that steps up by one pixel at x = 32. */
    static uint32_t memory[HMK_SCRATCH_SIZE(64, 40) / 4];
    hmk_shape_storage storage;
    hmk_canvas floor;
    hmk_canvas_init(&floor, hmk_box(&storage, 64, 40), memory, sizeof memory);
    hmk_canvas_erase(&floor, hmk_box(&storage, 64, 20), 0, 0);
    hmk_canvas_erase(&floor, hmk_box(&storage, 32, 21), 0, 0);
    ball skimming = {22 * 256, 13 * 256 + 128, 8 * 256, -256 - GRAVITY};
    while (hmk_probe(hmk_frame(&bullet_hit, 0), skimming.x >> 8, 13, HMK_RIGHT, 1, hmk_canvas_shape(&floor),
                     0, 0) > 0)
        skimming.x += 256;
    bounce(&skimming, hmk_canvas_shape(&floor));
    CHECK(skimming.vx < 0);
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

static void crowd(void) {
    static hmk_body bodies[MOST_BODIES];
    bodies[3] = make_foe(0, 0);
    bodies[4] = make_foe(4, 0);
    bodies[5] = make_foe(100, 0);
    bodies[9] = bodies[10] = bodies[11] = make_shot(112, 14);
    CHECK(remove_hit_foes(bodies) == 1);
    CHECK(bodies[3].groups == FOES && bodies[4].groups == FOES && bodies[5].groups == 0);
    CHECK(bodies[9].groups + bodies[10].groups + bodies[11].groups == 2 * SHOTS);
}

static void rotation(void) {
    static ship s = {.x = 70, .y = 208 - 20};
    turn(&s, 0);
    CHECK(!crashes(&s) && s.corner.x == 70 - 64 && s.corner.y == 208 - 20 - 32);
    turn(&s, 8192);
    CHECK(crashes(&s));
}

static void tile_map(void) {
    const hmk_solid level = {.shape = open_map()};
    hmk_shape_storage box;
    hmk_actor actor = {.shape = hmk_box(&box, 8, 6), .x = 20, .y = 22, .step_up = 1, .step_down = 1};
    CHECK(hmk_actor_step(&actor, 0, -8 * 256, &level, 1) == HMK_UP);
    break_bricks(&actor);
    CHECK(entries[1] == AIR && entries[2] == BRICK);
    CHECK(hmk_actor_step(&actor, 0, -8 * 256, &level, 1) == 0);
    hmk_actor_step(&actor, 0, 50 * 256, &level, 1);
    CHECK(hmk_actor_step(&actor, 40 * 256, 0, &level, 1) == HMK_DOWN && actor.x == 60 && actor.y == 10);
}

static void digging(void) {
    const hmk_shape ground = make_soil();
    CHECK(sizeof soil_memory / 1000 == 43);
    CHECK(!blast(40, 100, 0, 50) && hmk_overlap_point(ground, 0, 0, 40, 210));
    CHECK(blast(40, 100, 0, 200) && !hmk_overlap_point(ground, 0, 0, 40, 210));
}

int main(void) {
    platforms();
    lift();
    first_example();
    top_down();
    bouncing();
    bullet();
    sword();
    crowd();
    rotation();
    tile_map();
    digging();
    stylus();
    return failures != 0;
}
