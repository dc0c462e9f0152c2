/* The game on a DS: collision maps compiled in, the game on the touch screen, and text above it. */
#include "game.h"
#include "screen.h"

#include "bat_hit.h"
#include "beam_hit.h"
#include "block_hit.h"
#include "boss_hit.h"
#include "bullet_hit.h"
#include "ds.h"
#include "gem_hit.h"
#include "hero_hit.h"
#include "lift_hit.h"
#include "rotor_hit.h"
#include "ship_hit.h"
#include "slime_hit.h"
#include "valley_hit.h"

static game_state game;

static void print_help(void) {
    ds_print(11, 2, DS_YELLOW, "Gem Knight");
    ds_print(2, 9, DS_YELLOW, "Gems   /    Foes    Time");
    static const char *const controls[][2] = {
        {"Pad", "run; down drops"},       {"A", "jump"},
        {"B", "swing the sword"},         {"Stylus", "pop foes and bullets"},
        {"Select", "show what collides"},
    };
    for (int i = 0; i < 5; i++) {
        ds_print(2, 13 + 2 * i, DS_WHITE, controls[i][0]);
        ds_print(10, 13 + 2 * i, DS_GREY, controls[i][1]);
    }
}

static void print_status(void) {
    ds_print(2, 6, DS_WHITE, "                              ");
    ds_print(2, 6, DS_WHITE, game_message(&game));
    ds_print_number(7, 9, 2, (uint32_t)game.gems);
    ds_print_number(10, 9, 2, (uint32_t)game.all_gems);
    ds_print_number(18, 9, 2, (uint32_t)game.foes);
    ds_print_number(26, 9, 4, (uint32_t)game.time / 60);
}

static game_input read_input(void) {
    game_input input = {ds_keys(), {0, 0}};
    if (ds_stylus(&input.stylus.x, &input.stylus.y)) input.keys |= KEY_STYLUS;
    return input;
}

int main(void) {
    game_sets[HERO] = hero_hit;
    game_sets[SLIME] = slime_hit;
    game_sets[BAT] = bat_hit;
    game_sets[BOSS] = boss_hit;
    game_sets[ROTOR] = rotor_hit;
    game_sets[GEM] = gem_hit;
    game_sets[SHIP] = ship_hit;
    game_sets[BULLET] = bullet_hit;
    game_sets[BEAM] = beam_hit;
    game_sets[LIFT] = lift_hit;
    game_sets[BLOCK] = block_hit;
    game_sets[LEVEL] = valley_hit;

    screen_init();
    print_help();
    game_prepare_drawing();
    game_start(&game);
    for (;;) {
        screen_begin(game.show_shapes);
        game_draw(&game);
        ds_wait_vblank();
        screen_show(game.camera, game.show_shapes);
        print_status();
        game_update(&game, read_input());
    }
}
