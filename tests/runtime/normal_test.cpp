#include "stage.hpp"

#include <cmath>
#include <numbers>

using namespace hitmask;
using namespace hitmask::testing;

namespace {

// Where a centred ball, or a ray if there is none, stops, and the normal there.
struct Bounce {
    Bounce(const Body *ball, Point from, Point by, hmk_shape level) {
        constexpr Point corner{-30, 50};
        hmk_hit hit;
        hmk_point found;
        if (ball != nullptr) {
            const hmk_shape shape = ball->specimen.shape;
            hmk_sweep(shape, corner.x + from.x, corner.y + from.y, by.x, by.y, level, corner.x, corner.y,
                      &hit);
            found = hmk_sweep_normal(&hit, shape, level, corner.x, corner.y);
        } else {
            hmk_raycast(corner.x + from.x, corner.y + from.y, by.x, by.y, level, corner.x, corner.y, &hit);
            found = hmk_raycast_normal(&hit, level, corner.x, corner.y);
        }
        at = {hit.x - corner.x, hit.y - corner.y};
        normal = {found.x, found.y};
    }

    Point at;
    Point normal;
};

const std::vector<const Body *> &balls() {
    static const Body small(oval({7, 7}), {-3, -3});
    static const Body large(oval({17, 17}), {-8, -8});
    static const std::vector<const Body *> all = {nullptr, &small, &large};
    return all;
}

} // namespace

TEST_CASE("the normal is exact on flat and 45-degree surfaces, from any direction") {
    for (const Point out : {Point{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}) {
        const Specimen wall = specimen_of(
            mask_where({300, 300}, [&](int x, int y) { return (x - 150) * out.x + (y - 150) * out.y < 0; }));
        const int length = out.x * out.y != 0 ? 181 : 256;
        for (const Body *ball : balls()) {
            for (int aside = -150; aside <= 150; aside += 7) {
                const Bounce bounce(ball, {150 + 25 * out.x, 150 + 25 * out.y},
                                    {-60 * out.x - aside * out.y, -60 * out.y + aside * out.x}, wall.shape);
                REQUIRE(bounce.normal == Point{length * out.x, length * out.y});
            }
        }
    }
}

TEST_CASE("a flat floor's normal is exact right up to a wall and a ledge") {
    const Specimen shelf = specimen_of(ground_of({40, 60}, [](int x) { return x < 30 ? 40 : 0; }));
    const Body crate(block({4, 4}));
    for (int x = 0; x < 30; ++x) {
        CHECK(Bounce(nullptr, {x, 10}, {0, 50}, shelf.shape).normal == Point{0, -256});
        CHECK(Bounce(&crate, {x - 3, 10}, {0, 50}, shelf.shape).normal == Point{0, -256});
    }
}

TEST_CASE("the normal in a round bowl, and on a round post, is within 3 degrees on average") {
    Random random(23);
    for (const int radius : {24, 50, 120}) {
        for (const int inwards : {1, -1}) {
            const Specimen round = specimen_of(mask_where({301, 301}, [&](int x, int y) {
                return (std::hypot(x - 150, y - 150) > radius) == (inwards > 0);
            }));
            for (const Body *ball : balls()) {
                double sum = 0;
                double worst = 0;
                for (int degrees = 0; degrees < 360; ++degrees) {
                    const double angle = degrees * std::numbers::pi / 180;
                    const Point rim{static_cast<int>(148 * std::cos(angle)),
                                    static_cast<int>(148 * std::sin(angle))};
                    const Point middle{150 + random.between(-9, 9), 150 + random.between(-9, 9)};
                    const Bounce bounce = inwards > 0 ? Bounce(ball, middle, rim, round.shape)
                                                      : Bounce(ball, {middle.x + rim.x, middle.y + rim.y},
                                                               {-rim.x, -rim.y}, round.shape);
                    const double truth =
                        std::atan2(inwards * (150 - bounce.at.y), inwards * (150 - bounce.at.x));
                    const double error = std::abs(std::remainder(
                        std::atan2(bounce.normal.y, bounce.normal.x) - truth, 2 * std::numbers::pi));
                    sum += error * 180 / std::numbers::pi;
                    worst = std::max(worst, error * 180 / std::numbers::pi);
                    REQUIRE(std::abs(std::hypot(bounce.normal.x, bounce.normal.y) - 256) < 1.5);
                }
                INFO("radius ", radius, " inwards ", inwards, " mean ", sum / 360, " worst ", worst);
                CHECK(sum / 360 < 3);
                CHECK(worst < 6);
            }
        }
    }
}

TEST_CASE("a normal always points back out of the surface, and a miss or a start inside has none") {
    Random random(24);
    int hits = 0;
    for (int i = 0; i < 2000; ++i) {
        const Specimen a = any_specimen(random, 20);
        const Specimen b = any_specimen(random, 100);
        const Point from{random.between(-40, 100), random.between(-40, 100)};
        hmk_hit hit;
        hmk_sweep(a.shape, from.x, from.y, 20 - 2 * from.x, 20 - 2 * from.y, b.shape, 0, 0, &hit);
        const hmk_point normal = hmk_sweep_normal(&hit, a.shape, b.shape, 0, 0);
        if (hit.normal.x == 0 && hit.normal.y == 0) {
            REQUIRE(Point{normal.x, normal.y} == Point{});
        } else {
            REQUIRE(normal.x * hit.normal.x + normal.y * hit.normal.y > 0);
            ++hits;
        }
    }
    CHECK(hits > 300);
}
