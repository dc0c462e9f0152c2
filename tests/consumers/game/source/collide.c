/* The part of the game that needs no C library, and so builds for the DS too. */
#include "enemy_hit.h"
#include "hero_hit.h"

bool collides(int hero_x, int hero_y) {
    return hmk_overlap(hmk_frame(&hero_hit, 0), hero_x, hero_y, hmk_frame(&enemy_hit, 0), 0, 0);
}
