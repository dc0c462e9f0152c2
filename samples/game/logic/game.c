/* One frame of the game, the stylus and the camera. */
#include "world.h"

enum { STYLUS_RADIUS = 3 };

hmk_set game_sets[ASSETS];

static void follow_hero(game_state *game) {
    const hmk_shape level = level_layer(VALLEY_HIT_LAYER_GROUND);
    const hmk_point hero = centre_of(&game->hero);
    const int top = clamp(game->camera.y, hero.y - SCREEN_HEIGHT * 3 / 4, hero.y - SCREEN_HEIGHT / 3);
    const int lead = clamp(hero.x - ARENA_LEFT + 96, 0, 96); /* to show the whole arena */
    game->camera.x = clamp(hero.x + lead - SCREEN_WIDTH / 2, 0, hmk_width(level) - SCREEN_WIDTH);
    game->camera.y = clamp(top, 0, hmk_height(level) - SCREEN_HEIGHT);
}

void game_start(game_state *game) {
    *game = (game_state){.clock = game->clock, .keys = game->keys, .show_shapes = game->show_shapes};
    place_everyone(game);
    follow_hero(game);
}

/* A stylus is blunt, so it picks with a small circle. */
static bool is_under(const entity *a, hmk_point stylus) {
    return a->health && hmk_overlap_circle(shape_of(a), a->at.x, a->at.y, stylus.x, stylus.y, STYLUS_RADIUS);
}

static void tap(game_state *game, hmk_point on_screen) {
    const hmk_point stylus = {game->camera.x + on_screen.x, game->camera.y + on_screen.y};
    for (entity *thing = game->things; thing < game->things + MAX_THINGS; thing++)
        if ((thing->asset == BAT || thing->asset == SLIME) && is_under(thing, stylus)) damage(game, thing);
    for (entity *bullet = game->bullets; bullet < game->bullets + MAX_BULLETS; bullet++)
        if (is_under(bullet, stylus)) bullet->health = 0;
}

void game_update(game_state *game, game_input input) {
    game->pressed = input.keys & ~game->keys;
    game->keys = input.keys;
    if (game->pressed & KEY_SHAPES) game->show_shapes = !game->show_shapes;
    if (game->pressed & KEY_START && game->phase != PLAYING) game_start(game);

    move_lifts(game);
    if (game->phase == PLAYING) {
        game->time++;
        if (game->pressed & KEY_STYLUS) tap(game, input.stylus);
        update_hero(game);
        follow_hero(game);
    } else {
        age(&game->hero);
        game->beam.health = 0;
    }
    update_things(game);
    update_bullets(game);
    game->clock++;
}

const char *game_message(const game_state *game) {
    if (game->phase == LOST) return "Ouch! START tries again.";
    if (game->phase == WON) return "You win! START plays again.";
    for (const entity *thing = game->things; thing < game->things + MAX_THINGS; thing++)
        if (thing->asset == BOSS && thing->health)
            return thing->at.x < game->camera.x + SCREEN_WIDTH ? "Strike its eye!"
                                                               : "Collect gems, and go right.";
    return "Board the ship!";
}
