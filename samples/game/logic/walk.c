/* Walking on the level, for the hero and the slimes. hmk_actor_step does the work. */
#include "world.h"

enum { GRAVITY = 60, MAX_FALL = 5 * 256 };

hmk_actor new_walker(hmk_shape shape) {
    return (hmk_actor){.shape = shape, .step_up = 2, .step_down = 2, .corner = 3};
}

/* All that can be stood on. A block that has been broken is simply left out. */
static int list_solids(const game_state *game, hmk_solid *solids) {
    int count = 0;
    solids[count++] = (hmk_solid){.shape = level_layer(VALLEY_HIT_LAYER_GROUND)};
    solids[count++] = (hmk_solid){.shape = level_layer(VALLEY_HIT_LAYER_PLATFORMS), .one_way = true};
    for (const entity *thing = game->things; thing < game->things + MAX_THINGS; thing++) {
        if (!thing->health || !is_solid(thing)) continue;
        solids[count++] = (hmk_solid){
            .shape = shape_of(thing), .x = thing->at.x, .y = thing->at.y, .dx = thing->speed.x / 256};
    }
    return count;
}

unsigned walk(const game_state *game, entity *e, hmk_actor *walker) {
    hmk_solid solids[2 + MAX_THINGS];
    const int count = list_solids(game, solids);
    if (e->speed.y < MAX_FALL) e->speed.y += GRAVITY;

    walker->x = e->at.x;
    walker->y = e->at.y;
    const unsigned stopped = hmk_actor_step(walker, e->speed.x, e->speed.y, solids, count);
    e->at = (hmk_point){walker->x, walker->y};
    if (stopped & (e->speed.y < 0 ? HMK_UP : HMK_DOWN)) e->speed.y = 0;
    return stopped;
}
