/* Who starts where. The map has a named point at the feet of each. */
#include "world.h"

enum { HERO_HEALTH = 5 };

static const struct {
    const char *name;
    int asset, health;
} kinds[] = {
    {"gem", GEM, 1},   {"bat", BAT, 1},     {"slime", SLIME, 1},         {"rotor", ROTOR, 1},
    {"lift", LIFT, 1}, {"block", BLOCK, 1}, {"boss", BOSS, BOSS_HEALTH},
};

/* Points that share a name in Tiled become gem, gem_2, gem_3 and so on. */
static bool is_named(int point, const char *kind) {
    const char *name = hmk_name(&game_sets[LEVEL], HMK_POINTS, point);
    for (; *kind; kind++, name++)
        if (*name != *kind) return false;
    return *name == '\0' || *name == '_';
}

static entity standing_at(int point, int asset, int health) {
    hmk_point feet = {0, 0};
    hmk_get_point(&game_sets[LEVEL], 0, point, 0, &feet);
    const hmk_shape shape = hmk_frame(&game_sets[asset], 0);
    return new_entity(asset, feet.x - hmk_width(shape) / 2, feet.y - hmk_height(shape), health);
}

void place_everyone(game_state *game) {
    game->hero = standing_at(VALLEY_HIT_POINT_SPAWN, HERO, HERO_HEALTH);
    game->hero_walker = new_walker(layer_of(&game->hero, HERO_HIT_LAYER_WALKER));

    int count = 0;
    for (int point = 0; point < VALLEY_HIT_NUM_POINTS; point++) {
        for (size_t k = 0; k < sizeof kinds / sizeof kinds[0] && count < SHIP_SLOT; k++) {
            if (!is_named(point, kinds[k].name)) continue;
            game->things[count] = standing_at(point, kinds[k].asset, kinds[k].health);
            if (kinds[k].asset == SLIME) game->walkers[count] = new_walker(hmk_frame(&game_sets[SLIME], 1));
            if (kinds[k].asset == GEM) game->all_gems++;
            count++;
        }
    }
}
