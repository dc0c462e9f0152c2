// A program written against the 1.0 C++ header. It must never change, and exits with 0.
#include "hitmask.hpp"
#include "robot_hit.h"
#include "tiles_hit.h"

namespace {

bool sets(hmk::Set robot) {
    hmk::Set none;
    const hmk::Result<hmk_point> tip = robot.point(1, robot.find(HMK_POINTS, "tip"), HMK_FLIP_X);
    return none.open(nullptr, 0) == HMK_ERROR_ALIGNMENT && robot.frame_count() == robot.count(HMK_FRAMES) &&
           *robot.name(HMK_LAYERS, 1) == 'f' && robot.tag(0).count == 2 && robot.duration(1) == 80 &&
           hmk_pair_overlap(robot.pair(0), 0, 0, 0, 0) && tip.found && tip.x == -6 &&
           robot.layers_at(1, 0, 0, 5, -5) == 3 && robot.layers_touching(1, 0, 0, hmk::Shape().at(0, 0)) == 0;
}

bool queries(hmk::Shape robot) {
    const hmk::Box floor(99, 4);
    const hmk::Placed ground = floor.shape().at(-50, 0);
    hmk::Placed hero = robot.flipped(HMK_FLIP_X).at(0, -5);
    const hmk::Hit hit = hero.sweep(0, 20, ground);
    const hmk::Contact contact = robot.at(0, 1).contact(ground);
    return robot.width() == 12 && robot.height() == 10 && robot.origin().x == 6 && robot.bounds().w == 9 &&
           hit && hit.y == 0 && contact && contact.area == robot.at(0, 1).overlap_area(ground) &&
           robot.at(0, 1).separate(ground, 3).y == -1 && ground.raycast(0, -9, 0, 20).y == 0 &&
           hero.probe(HMK_DOWN, 9, ground) == 5 && !hero.overlaps(ground) &&
           !hero.overlaps_affine(nullptr, ground, nullptr) && ground.overlaps_point(0, 0) &&
           ground.overlaps_rect(0, -1, 1, 2) && ground.overlaps_circle(0, -3, 3) &&
           hero.move(2, 9, {ground.shape, hmk::Shape(), ground.x, ground.y, 1, 1}) == HMK_DOWN && hero.y == 0;
}

bool holders(hmk::Shape robot) {
    const hmk_affine same = {256, 0, 0, 256, false};
    const uint16_t entries[] = {3, 0};
    const hmk_body bodies[] = {robot.at(0, 0).body(1, 1), robot.at(1, 0).body(1, 1)};
    hmk::Transformed<12, 10> turned;
    hmk::Canvas<12, 10> canvas;
    hmk::Tilemap map;
    hmk::Collisions<2, 1> collisions;
    if (turned.set_about(robot, same, {0, 0}) != HMK_OK || turned.set(robot, same) != HMK_OK ||
        canvas.init(robot) != HMK_OK || map.init(tiles_hit, 0, entries, 2, 1) != HMK_OK ||
        collisions.find(bodies, 2) != HMK_OK)
        return false;
    canvas.draw(robot.at(1, 0));
    canvas.erase(robot.at(0, 0));
    return !canvas.shape().at(0, 0).overlaps(robot.at(0, 0)) && map.shape().width() == 24 &&
           map.hits(0, 0, turned.shape().at(12, 0), nullptr, 0) == 1 && collisions.found() == 1 &&
           collisions.begin() + 1 == collisions.end();
}

} // namespace

int main() {
    const hmk::Set robot = robot_hit;
    return sets(robot) && queries(robot.frame(0)) && holders(robot.layer(0, 0)) ? 0 : 1;
}
