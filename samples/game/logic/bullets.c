/* Many bullets against a few targets. */
#include "world.h"

enum { BULLET_FRAMES = 240, LIVE = 1 };

void fire(game_state *game, hmk_point from, hmk_point speed) {
    for (entity *bullet = game->bullets; bullet < game->bullets + MAX_BULLETS; bullet++) {
        if (bullet->health) continue;
        *bullet = new_entity(BULLET, from.x - 4, from.y - 4, 1);
        bullet->speed = speed;
        return;
    }
}

static void fly(entity *bullet) {
    bullet->age++;
    bullet->at.x = bullet->home.x + bullet->speed.x * bullet->age / 256;
    bullet->at.y = bullet->home.y + bullet->speed.y * bullet->age / 256;
    bullet->frame = bullet->age / 4 % 2;
    if (bullet->age == BULLET_FRAMES ||
        hmk_overlap(shape_of(bullet), bullet->at.x, bullet->at.y, level_layer(VALLEY_HIT_LAYER_GROUND), 0, 0))
        bullet->health = 0;
}

/* Removes the bullets that touch a layer of an entity. Returns the last of them, or NULL. */
static const entity *absorb(game_state *game, hmk_body *bodies, const entity *target, int layer) {
    int touching[MAX_BULLETS];
    const int count = hmk_overlap_bodies(layer_of(target, layer), target->at.x, target->at.y, LIVE, bodies,
                                         MAX_BULLETS, touching, MAX_BULLETS);
    for (int i = 0; i < count; i++) {
        game->bullets[touching[i]].health = 0;
        bodies[touching[i]].groups = 0;
    }
    return count ? &game->bullets[touching[count - 1]] : NULL;
}

void update_bullets(game_state *game) {
    hmk_body bodies[MAX_BULLETS];
    for (int i = 0; i < MAX_BULLETS; i++) {
        entity *bullet = &game->bullets[i];
        if (bullet->health) fly(bullet);
        bodies[i] = (hmk_body){shape_of(bullet), bullet->at.x, bullet->at.y, bullet->health ? LIVE : 0, 0};
    }
    if (game->phase != PLAYING) return;

    if (game->beam.health) absorb(game, bodies, &game->beam, 0);
    absorb(game, bodies, &game->hero, HERO_HIT_LAYER_ATTACK);
    const entity *hit = absorb(game, bodies, &game->hero, HERO_HIT_LAYER_HURT);
    if (hit) hurt_hero(game, centre_of(hit).x);
}
