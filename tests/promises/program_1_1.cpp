// A program written against what release 1.1 added to hitmask.hpp. It must never change, and exits with 0.
#include "hero_hit.h"
#include "hill_hit.h"
#include "hitmask.hpp"
#include "level_hit.h"

namespace {

bool walks(hmk::Shape body, hmk::Set hill) {
    const hmk_solid solids[] = {hill.layer(0, HILL_HIT_LAYER_GROUND).at(0, 0).solid(),
                                hill.layer(0, HILL_HIT_LAYER_PLATFORMS).at(0, 0).one_way(0, 0)};
    hmk::Actor nobody;
    hmk::Actor hero(body.at(200, 20));
    hero.step_up = 2;
    return nobody.step(256, 0, nullptr, 0) == 0 && nobody.x == 1 &&
           hero.step(0, 20 * 256, solids) == (HMK_DOWN | HMK_ON_ONE_WAY) && hero.placed().y == 32 &&
           hero.ground == 1 && hero.blocker(HMK_DOWN, solids) == 1 && hero.blocker(HMK_UP, solids, 2) == -1 &&
           hero.ground_normal(solids).y == -256 && hero.ground_normal(solids, 2).x == 0;
}

bool bounces(hmk::Shape body, hmk::Placed ground) {
    const hmk::Placed ball = body.at(4, 0);
    return ball.sweep_normal(ball.sweep(0, 200, ground), ground).y == -256 &&
           ground.raycast_normal(ground.raycast(64, 0, 0, 200)).x == -181;
}

bool turns(hmk::Shape hero) {
    const hmk_affine same = {256, 0, 0, 256, true};
    const hmk::Placed here = hero.at(0, 0);
    hmk::Transformed<64, 64> turned;
    return turned.set_turned(hero, same) == HMK_OK &&
           turned.shape().at(0, 0).overlap_area(here) == here.overlap_area(here) &&
           hero.turned_origin(same).x == 26 && here.overlaps_turned(&same, here, nullptr) &&
           hero.mirror_offset(HMK_FLIP_X).x == -12 && here.mirrored(HMK_FLIP_X).x == -12;
}

bool maps(hmk::Shape body) {
    const uint8_t entries[] = {2, 8};
    hmk::Tilemap map;
    return map.init8(level_hit, LEVEL_HIT_LAYER_GROUND, entries, 2, 1) == HMK_OK &&
           map.layers_at(0, 0, 12, 4) == 2 && map.layers_touching(0, 0, body.at(4, 0)) == 3;
}

} // namespace

int main() {
    const hmk::Box box(8, 16);
    const hmk::Set hero = hero_hit;
    const hmk::Set hill = hill_hit;
    const bool all = walks(box.shape(), hill) && bounces(box.shape(), hill.frame(0).at(0, 0)) &&
                     turns(hero.frame(1)) && maps(box.shape()) && hero.weight() == 32 * 32;
    return all ? 0 : 1;
}
