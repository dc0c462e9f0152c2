/* The knight. Each frame of hero.aseprite has four shapes: what is drawn, a box that walks on the level,
   and two painted layers: the part that can be hurt, and the sword's arc. */
#include "world.h"

enum { RUN_SPEED = 384, ACCELERATION = 48, JUMP_SPEED = 1230, SHORT_JUMP_SPEED = 400, GRACE_FRAMES = 5 };
enum { SWING_FRAMES = 15, BEAM_RELEASE = 5, BEAM_SPEED = 4, BEAM_FRAMES = 18 };
enum { SAFE_FRAMES = 90, STAGGER_FRAMES = 16 };

static bool staggering(const entity *hero) {
    return hero->hurt > SAFE_FRAMES - STAGGER_FRAMES;
}

void hurt_hero(game_state *game, int from_x) {
    entity *hero = &game->hero;
    if (hero->hurt || game->phase != PLAYING) return;
    hero->hurt = SAFE_FRAMES;
    hero->speed = (hmk_point){from_x < centre_of(hero).x ? 256 : -256, -JUMP_SPEED * 2 / 3};
    game->swing = 0;
    if (--hero->health == 0) game->phase = LOST;
}

bool hero_strikes(game_state *game, hmk_shape target, hmk_point at) {
    const entity *hero = &game->hero;
    entity *beam = &game->beam;
    /* The attack layer is empty except in the middle of a swing. */
    if (hmk_overlap(layer_of(hero, HERO_HIT_LAYER_ATTACK), hero->at.x, hero->at.y, target, at.x, at.y))
        return true;
    if (!beam->health || !hmk_overlap(shape_of(beam), beam->at.x, beam->at.y, target, at.x, at.y))
        return false;
    beam->health = 0;
    return true;
}

static void steer(game_state *game) {
    entity *hero = &game->hero;
    const int direction = game->keys & KEY_RIGHT ? 1 : game->keys & KEY_LEFT ? -1 : 0;
    hero->speed.x += clamp(direction * RUN_SPEED - hero->speed.x, -ACCELERATION, ACCELERATION);
    if (direction && !game->swing) hero->flips = direction < 0 ? HMK_FLIP_X : 0;

    if (game->pressed & KEY_JUMP && game->footing) {
        hero->speed.y = -JUMP_SPEED;
        game->footing = 0;
    }
    if (!(game->keys & KEY_JUMP) && hero->speed.y < -SHORT_JUMP_SPEED) hero->speed.y = -SHORT_JUMP_SPEED;

    if (game->swing || game->pressed & KEY_ATTACK) game->swing = (game->swing + 1) % SWING_FRAMES;
}

static int frame_of(int tag, int step) {
    const hmk_tag frames = hmk_get_tag(&game_sets[HERO], tag);
    return frames.first + step % frames.count;
}

static int choose_frame(const game_state *game) {
    const entity *hero = &game->hero;
    if (staggering(hero)) return frame_of(HERO_HIT_TAG_STAGGER, 0);
    if (game->swing) return frame_of(HERO_HIT_TAG_SWING, game->swing * 3 / SWING_FRAMES);
    if (!game->footing) return frame_of(HERO_HIT_TAG_JUMP, hero->speed.y > 0);
    if (hero->speed.x) return frame_of(HERO_HIT_TAG_RUN, hero->age / 6);
    return frame_of(HERO_HIT_TAG_IDLE, hero->age / 30);
}

/* The beam starts at the sword's tip, a point that mirrors with the frame. */
static void release_beam(game_state *game) {
    const entity *hero = &game->hero;
    hmk_point tip;
    if (!hmk_get_point(&game_sets[HERO], hero->frame, HERO_HIT_POINT_TIP, hero->flips, &tip)) return;
    game->beam = new_entity(BEAM, hero->at.x + tip.x - 8, hero->at.y + tip.y - 8, 1);
    game->beam.flips = hero->flips;
}

static void update_beam(entity *beam) {
    hmk_hit end;
    const int dx = beam->flips & HMK_FLIP_X ? -BEAM_SPEED : BEAM_SPEED;
    const hmk_shape ground = level_layer(VALLEY_HIT_LAYER_GROUND);
    const bool blocked = hmk_sweep(shape_of(beam), beam->at.x, beam->at.y, dx, 0, ground, 0, 0, &end);
    beam->at.x = end.x;
    if (blocked || ++beam->age == BEAM_FRAMES) beam->health = 0;
}

void update_hero(game_state *game) {
    entity *hero = &game->hero;
    age(hero);
    if (!staggering(hero)) steer(game);

    game->hero_walker.drop_through = game->keys & KEY_DOWN;
    const unsigned stopped = walk(game, hero, &game->hero_walker);
    if (stopped & HMK_CRUSHED) hurt_hero(game, centre_of(hero).x);
    if (stopped & HMK_DOWN && hero->speed.y >= 0)
        game->footing = GRACE_FRAMES;
    else if (game->footing)
        game->footing--;
    hero->frame = choose_frame(game);

    if (game->beam.health) update_beam(&game->beam);
    if (game->swing == BEAM_RELEASE && !game->beam.health) release_beam(game);

    const uint32_t materials = hmk_layers_touching(
        &game_sets[LEVEL], 0, 0, 0, layer_of(hero, HERO_HIT_LAYER_HURT), hero->at.x, hero->at.y);
    if (materials >> VALLEY_HIT_LAYER_SPIKES & 1) hurt_hero(game, centre_of(hero).x + hero->speed.x);
}
