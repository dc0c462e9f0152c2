/* What the logic's files share. */
#ifndef WORLD_H
#define WORLD_H

#include "game.h"

/* The numbers of layers, tags and points, from hitmask. */
#include "boss_hit.h"
#include "hero_hit.h"
#include "level_hit.h"

enum { TURN = 32768, FADE_FRAMES = 16, ARENA_LEFT = 768 };

static inline int clamp(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

/* The pixels that are drawn for an actor, or another layer of the same frame. */
static inline hmk_shape layer_of(const actor *a, int layer) {
    return hmk_flip(hmk_layer(&game_sets[a->asset], a->frame, layer), a->flips);
}

static inline hmk_shape shape_of(const actor *a) {
    return layer_of(a, 0);
}

static inline hmk_shape level_layer(int layer) {
    return hmk_layer(&game_sets[LEVEL], 0, layer);
}

/* The same matrix goes to the sprite and to the collision test. */
static inline hmk_affine rotor_matrix(const actor *rotor) {
    return hmk_rotate_scale(rotor->age % 256 * (TURN / 256), 256, 256, false);
}

/* actor.c */
actor new_actor(int asset, int x, int y, int health);
hmk_point centre_of(const actor *a);
hmk_point polar(int angle, int length);
hmk_point next_step(actor *a);
unsigned walk(actor *a, hmk_shape body, bool drop_through);
void age(actor *a);

/* hero.c */
void update_hero(game_state *game);
void hurt_hero(game_state *game, int from_x);
bool hero_strikes(game_state *game, hmk_shape target, hmk_point at);

/* things.c */
void place_things(game_state *game);
void update_things(game_state *game);
void damage(game_state *game, actor *foe);

/* bullets.c */
void fire(game_state *game, hmk_point from, hmk_point speed);
void update_bullets(game_state *game);

#endif
