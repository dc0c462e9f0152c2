/* Everything in the level besides the hero and the bullets. */
#include "world.h"

enum { SLIME_SPEED = 100, BULLET_SPEED = 300, LANDING_Y = 172 };

void damage(game_state *game, entity *foe) {
    if (foe->hurt) return;
    foe->hurt = FADE_FRAMES;
    if (--foe->health > 0 || foe->asset == BLOCK) return;
    game->foes++;
    if (foe->asset == BOSS) game->things[SHIP_SLOT] = new_entity(SHIP, 880, 0, 1);
}

/* A lift waits, goes right, waits and comes back. It moves before anyone walks, so that it can carry them. */
void move_lifts(game_state *game) {
    enum { WAIT = 40, TRIP = 120, LEG = WAIT + TRIP };
    for (entity *lift = game->things; lift < game->things + MAX_THINGS; lift++) {
        if (lift->asset != LIFT) continue;
        const int direction = lift->age / LEG % 2 ? -1 : 1;
        const int dx = lift->age % LEG < WAIT ? 0 : direction;
        lift->at.x += dx;
        lift->speed.x = dx * 256;
    }
}

/* Slimes turn round at walls, at ledges, and when they are far from home. */
static void move_slime(game_state *game, entity *slime) {
    const int direction = slime->flips & HMK_FLIP_X ? -1 : 1;
    slime->speed.x = direction * SLIME_SPEED;
    slime->frame = slime->age / 12 % 2;
    const unsigned stopped = walk(game, slime, &game->walkers[slime - game->things]);

    const hmk_point middle = centre_of(slime);
    const bool floor_ahead = hmk_raycast(middle.x + 8 * direction, middle.y, 0, 24,
                                         level_layer(VALLEY_HIT_LAYER_GROUND), 0, 0, NULL);
    if (stopped & (HMK_LEFT | HMK_RIGHT) || (stopped & HMK_DOWN && !floor_ahead) ||
        (slime->at.x - slime->home.x) * direction > 40)
        slime->flips ^= HMK_FLIP_X;
}

/* Bats spit at a hero who is near, unless the ground hides him. */
static void move_bat(game_state *game, entity *bat) {
    bat->at.x = bat->home.x + polar(bat->age % 256 * 128, 36).y;
    bat->at.y = bat->home.y + polar(bat->age % 64 * 512, 6).y;
    bat->frame = bat->age / 8 % 2;
    if (bat->age % 100) return;

    const hmk_point from = centre_of(bat);
    const hmk_point to = centre_of(&game->hero);
    const int dx = to.x - from.x;
    const int dy = to.y - from.y;
    const int distance = (dx < 0 ? -dx : dx) + (dy < 0 ? -dy : dy) + 1;
    if (distance < 180 &&
        !hmk_raycast(from.x, from.y, dx, dy, level_layer(VALLEY_HIT_LAYER_GROUND), 0, 0, NULL))
        fire(game, from, (hmk_point){dx * BULLET_SPEED / distance, dy * BULLET_SPEED / distance});
}

static void move_boss(game_state *game, entity *boss) {
    enum { RING = 18 };
    boss->at.x = boss->home.x + polar(boss->age % 512 * 64, 44).y;
    boss->at.y = boss->home.y + polar(boss->age % 256 * 128, 20).y;
    boss->frame = boss->age / 14 % 2;
    boss->flips = game->hero.at.x < boss->at.x + 32 ? 0 : HMK_FLIP_X;
    if (game->hero.at.x < ARENA_LEFT - 64 || boss->age % (boss->health > BOSS_HEALTH / 2 ? 100 : 70)) return;
    for (int i = 0; i < RING; i++)
        fire(game, centre_of(boss), polar(boss->age % 512 * 64 + i * TURN / RING, BULLET_SPEED * 2 / 3));
}

static void move_ship(game_state *game, entity *ship) {
    ship->frame = ship->age / 4 % 2;
    if (game->phase == WON && ship->at.y > -64)
        ship->at = (hmk_point){ship->at.x + 2, ship->at.y - 1};
    else if (game->phase != WON && ship->at.y < LANDING_Y)
        ship->at.y++;
}

static void move(game_state *game, entity *thing) {
    switch (thing->asset) {
    case SLIME: move_slime(game, thing); break;
    case BAT: move_bat(game, thing); break;
    case BOSS: move_boss(game, thing); break;
    case SHIP: move_ship(game, thing); break;
    case GEM: thing->frame = thing->age % 64 < 16 ? thing->age / 4 % 4 : 0; break;
    default: break;
    }
}

static bool touches_hero(const game_state *game, const entity *thing, int hero_layer) {
    const entity *hero = &game->hero;
    const hmk_shape shape = layer_of(hero, hero_layer);
    if (thing->asset != ROTOR)
        return hmk_overlap(shape, hero->at.x, hero->at.y, shape_of(thing), thing->at.x, thing->at.y);
    const hmk_affine matrix = rotor_matrix(thing);
    return hmk_overlap_affine(shape, hero->at.x, hero->at.y, NULL, shape_of(thing), thing->at.x, thing->at.y,
                              &matrix);
}

/* Prizes count when any drawn pixel of the hero touches them; dangers only when they reach his hurt layer. */
static void collide(game_state *game, entity *thing) {
    if (thing->asset == GEM) {
        if (!touches_hero(game, thing, HERO_HIT_LAYER_ART)) return;
        thing->health = 0;
        thing->hurt = FADE_FRAMES;
        game->gems++;
    } else if (thing->asset == SHIP) {
        if (touches_hero(game, thing, HERO_HIT_LAYER_ART)) game->phase = WON;
    } else if (thing->asset == BLOCK) {
        if (hero_strikes(game, shape_of(thing), thing->at)) damage(game, thing);
    } else if (thing->asset != LIFT) {
        const hmk_shape weak_spot =
            thing->asset == BOSS ? layer_of(thing, BOSS_HIT_LAYER_EYE) : shape_of(thing);
        if (thing->asset != ROTOR && hero_strikes(game, weak_spot, thing->at))
            damage(game, thing);
        else if (touches_hero(game, thing, HERO_HIT_LAYER_HURT))
            hurt_hero(game, centre_of(thing).x);
    }
}

void update_things(game_state *game) {
    for (entity *thing = game->things; thing < game->things + MAX_THINGS; thing++) {
        age(thing);
        if (!thing->health) continue;
        move(game, thing);
        if (game->phase == PLAYING) collide(game, thing);
    }
}
