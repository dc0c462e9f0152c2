/* What the logic's files share. */
#ifndef WORLD_H
#define WORLD_H

#include "game.h"

/* The numbers of layers, tags and points, from hitmask. */
#include "boss_hit.h"
#include "hero_hit.h"
#include "valley_hit.h"

enum { TURN = 32768, FADE_FRAMES = 16, ARENA_LEFT = 768, BOSS_HEALTH = 12, SHIP_SLOT = MAX_THINGS - 1 };

static inline int clamp(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

/* The pixels that are drawn for an entity, or another layer of the same frame. */
static inline hmk_shape layer_of(const entity *a, int layer) {
    return hmk_flip(hmk_layer(&game_sets[a->asset], a->frame, layer), a->flips);
}

static inline hmk_shape shape_of(const entity *a) {
    return layer_of(a, 0);
}

static inline hmk_shape level_layer(int layer) {
    return hmk_layer(&game_sets[LEVEL], 0, layer);
}

static inline bool is_solid(const entity *thing) {
    return thing->asset == LIFT || thing->asset == BLOCK;
}

/* The same matrix goes to the sprite and to the collision test. */
static inline hmk_affine rotor_matrix(const entity *rotor) {
    return hmk_rotate_scale(rotor->age % 256 * (TURN / 256), 256, 256, false);
}

/* entity.c */
entity new_entity(int asset, int x, int y, int health);
hmk_point centre_of(const entity *a);
hmk_point polar(int angle, int length);
void age(entity *a);

/* walk.c */
hmk_actor new_walker(hmk_shape shape);
/* Applies gravity and moves by the entity's speed. Returns hmk_actor_step's flags. */
unsigned walk(const game_state *game, entity *e, hmk_actor *walker);

/* place.c */
void place_everyone(game_state *game);

/* hero.c */
void update_hero(game_state *game);
void hurt_hero(game_state *game, int from_x);
bool hero_strikes(game_state *game, hmk_shape target, hmk_point at);

/* things.c */
void move_lifts(game_state *game);
void update_things(game_state *game);
void damage(game_state *game, entity *foe);

/* bullets.c */
void fire(game_state *game, hmk_point from, hmk_point speed);
void update_bullets(game_state *game);

#endif
