// The actor with no gravity, both with `top_down` and with its members left at zero.
#include "stage.hpp"

#include <array>
#include <cmath>
#include <numbers>
#include <span>

using namespace hitmask;
using namespace hitmask::testing;

namespace {

constexpr Point headings[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

const std::vector<Body> &bodies() {
    static const std::vector<Body> centred = {{block({8, 8}), {-4, -4}}, {oval({12, 12}), {-6, -6}}};
    return centred;
}

// Whether a pixel of a 200 by 200 picture is further than `radius` from its middle.
bool is_beyond(int x, int y, int radius) {
    return std::hypot(x - 99.5, y - 99.5) > radius;
}

} // namespace

TEST_CASE("an actor slides along a slanted wall, at about its velocity's part along that") {
    for (int degrees = 5; degrees < 360; degrees += 10) {
        const double nx = std::cos(degrees * std::numbers::pi / 180); // into the wall
        const double ny = std::sin(degrees * std::numbers::pi / 180);
        const Specimen wall = specimen_of(
            mask_where({200, 200}, [&](int x, int y) { return (x - 100) * nx + (y - 100) * ny > 8.001; }));
        for (const Point heading : headings) {
            const double along = (heading.y * nx - heading.x * ny) / std::hypot(heading.x, heading.y);
            if (heading.x * nx + heading.y * ny < 0.3 || std::abs(along) < 0.3) continue;
            for (int i = 0; i < 2 * 2 * 3; ++i) {
                const bool top_down = i / 2 % 2 == 0;
                const int speed = std::array{100, pixel, 3 * pixel}[i / 4];
                Stage stage(bodies()[i % 2],
                            {.x = 100, .y = 100, .corner = top_down ? 0 : 2, .top_down = top_down});
                stage.add(wall);
                stage.play(60 * pixel / speed, heading.x * speed, heading.y * speed);
                const double slid = (stage.actor.y - 100) * nx - (stage.actor.x - 100) * ny;
                const double part = slid / (60 * (heading.y * nx - heading.x * ny));
                INFO(degrees, " degrees, heading ", heading.x, ", ", heading.y, ", case ", i);
                CHECK(part > 0.65);
                CHECK(part < 1.6);
            }
        }
    }
}

TEST_CASE("an actor gets round a round pillar") {
    for (const int radius : {8, 20, 40}) {
        const Specimen pillar =
            specimen_of(mask_where({200, 200}, [&](int x, int y) { return !is_beyond(x, y, radius); }));
        for (const Point heading : headings) {
            for (int i = 0; i < 2 * 2 * 2; ++i) {
                // A box has a flat side, which must miss the pillar's own.
                const int aside =
                    (i / 2 % 2 == 0 ? 1 : -1) * (heading.x * heading.y != 0 ? radius / 2 : radius / 2 + 4);
                const Point start{100 - 60 * heading.x - aside * heading.y,
                                  100 - 60 * heading.y + aside * heading.x};
                Stage stage(bodies()[i % 2], {.x = start.x, .y = start.y, .top_down = i / 4 == 0});
                stage.add(pillar);
                stage.play(100, 2 * pixel * heading.x, 2 * pixel * heading.y);
                INFO("radius ", radius, ", heading ", heading.x, ", ", heading.y, ", case ", i);
                CHECK((stage.actor.x - 100) * heading.x + (stage.actor.y - 100) * heading.y > 60);
            }
        }
    }
}

TEST_CASE("in a round room an actor comes to rest at the far side") {
    const Specimen room =
        specimen_of(mask_where({200, 200}, [](int x, int y) { return is_beyond(x, y, 70); }));
    for (const Point heading : headings) {
        for (int i = 0; i < 2 * 2 * 2; ++i) {
            const int aside = (i / 2 % 2 == 0 ? 1 : -1) * (heading.x * heading.y != 0 ? 40 : 56);
            const bool top_down = i / 4 == 0;
            Stage stage(bodies()[i % 2], {.x = 100 - aside * heading.y,
                                          .y = 100 + aside * heading.x,
                                          .corner = top_down ? 0 : 2,
                                          .top_down = top_down});
            stage.add(room);
            stage.play(300, 2 * pixel * heading.x, 2 * pixel * heading.y);
            INFO("heading ", heading.x, ", ", heading.y, ", case ", i);
            const Point rest = stage.at();
            CHECK(((rest.x - 100) * heading.x + (rest.y - 100) * heading.y) /
                      std::hypot(heading.x, heading.y) >
                  61);
            for (int frame = 0; frame < 20; ++frame) {
                stage.step(2 * pixel * heading.x, 2 * pixel * heading.y);
                REQUIRE(stage.at() == rest);
            }
        }
    }
}

TEST_CASE("an actor finds a doorway on every side, and only from above is it nudged round a lone corner") {
    Mask walls = block({68, 68});
    walls.fill({10, 10, 48, 48}, false);
    walls.fill({30, 0, 8, 68}, false);
    walls.fill({0, 30, 68, 8}, false);
    const Specimen room = specimen_of(walls);
    for (const Point heading : std::span(headings).first(4)) {
        for (const bool top_down : {false, true}) {
            for (int off = -5; off <= 5; ++off) {
                INFO("heading ", heading.x, ", ", heading.y, " off by ", off, " top_down ", top_down);
                const Point start{34 + off * heading.y, 34 + off * heading.x};
                Stage stage(bodies()[0], {.x = start.x, .y = start.y, .corner = 3, .top_down = top_down});
                stage.add(room);
                stage.play(25, 2 * pixel * heading.x, 2 * pixel * heading.y);
                CHECK(stage.at() == (std::abs(off) <= 3
                                         ? Point{34 + 50 * heading.x, 34 + 50 * heading.y}
                                         : Point{start.x + 20 * heading.x, start.y + 20 * heading.y}));
            }
            Stage stage(bodies()[0], {.x = -20 * heading.x + 12 * heading.y,
                                      .y = -20 * heading.y + 12 * heading.x,
                                      .corner = 3,
                                      .top_down = top_down});
            stage.add(block({20, 20}), {-10, -10});
            CHECK((stage.step(40 * pixel * heading.x, 40 * pixel * heading.y) == 0) ==
                  (top_down || heading.y <= 0));
        }
    }
}

TEST_CASE("from above, a wall to the south is a wall like the others") {
    Stage stage(bodies()[0], {.y = -4, .step_up = 3, .step_down = 3, .top_down = true});
    stage.add(block({100, 4}), {-50, 0});
    stage.add(block({4, 3}), {10, -3});
    CHECK(stage.step(0, 0) == 0);
    CHECK(stage.step(0, 10) == HMK_DOWN);
    stage.move(0, {5, 0});
    CHECK(stage.step(0, 0) == 0);
    CHECK(stage.at() == Point{0, -4});
    CHECK(stage.step(20 * pixel, 0) == HMK_RIGHT);
}
