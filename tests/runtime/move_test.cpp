#include "tile_maps.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>

using namespace hitmask;
using namespace hitmask::testing;

namespace {

constexpr int far = 1 << 29;

// hmk_move's contract, a pixel at a time.
class ModelWalker {
public:
    ModelWalker(const Model &body, const Model &solid, const Model &one_way, int step_up, int step_down)
        : body_(body), solid_(solid), one_way_(one_way), step_up_(step_up), step_down_(step_down) {}

    unsigned move(Point &at, Point by) const {
        if (in_solid(at)) return HMK_STUCK;
        unsigned touched = 0;
        bool walking = by.y >= 0;
        int lift = 0;
        bool lift_is_blocked = false;
        for (int i = 0; i < std::abs(by.x) && touched == 0; ++i) {
            const int x = at.x + (by.x < 0 ? -1 : 1);
            walking = walking && standing(at);
            if (walking ? !walk(at, x) : in_solid({x, at.y})) {
                touched = by.x < 0 ? HMK_LEFT : HMK_RIGHT;
                break;
            }
            if (!walking) lift += ramp_rise({at.x, at.y - lift}, x);
            lift_is_blocked = lift_is_blocked || in_solid({x, at.y - lift});
            at.x = x;
        }
        if (!lift_is_blocked && lift > -by.y) {
            at.y -= lift;
            if (by.y < 0) return touched;
        }
        for (int i = 0; i > by.y; --i, --at.y)
            if (in_solid({at.x, at.y - 1})) return touched | HMK_UP;
        for (int i = 0; i < by.y && !standing(at); ++i)
            ++at.y;
        if (by.y < 0 || !standing(at)) return touched;
        return touched | HMK_DOWN | (in_solid({at.x, at.y + 1}) ? 0 : HMK_ON_ONE_WAY);
    }

private:
    bool in_solid(Point at) const { return collide(solid_, body_, at); }
    bool feet_in_platform(Point at) const {
        const Rect reach = body_.reach();
        const int feet = reach.y + body_.pixels.bounds().bottom() - 1;
        for (int x = reach.x; x < reach.right(); ++x)
            if (body_.at(x, feet) && one_way_.at(at.x + x, at.y + feet)) return true;
        return false;
    }
    bool on_platform(Point at) const { return feet_in_platform({at.x, at.y + 1}) && !feet_in_platform(at); }
    bool standing(Point at) const { return in_solid({at.x, at.y + 1}) || on_platform(at); }

    // Where feet fly into a platform, how far above them a walker on it just below would get.
    int ramp_rise(Point at, int x) const {
        if (feet_in_platform(at) || !feet_in_platform({x, at.y})) return 0;
        const int steepest = std::max(step_up_, 1);
        Point below = at;
        while (below.y < at.y + steepest && !standing(below))
            ++below.y;
        for (int rise = 0; on_platform(below) && rise <= steepest && !in_solid({at.x, below.y - rise});
             ++rise)
            if (!in_solid({x, below.y - rise}) && !feet_in_platform({x, below.y - rise}))
                return std::max(at.y - (below.y - rise), 0);
        return 0;
    }

    bool walk(Point &at, int x) const {
        for (const bool over_platforms : {on_platform(at), false}) {
            for (int rise = 0; rise <= step_up_ && !in_solid({at.x, at.y - rise}); ++rise) {
                if (in_solid({x, at.y - rise}) || (over_platforms && feet_in_platform({x, at.y - rise})))
                    continue;
                int drop = 0;
                while (rise == 0 && drop <= step_down_ && !standing({x, at.y + drop}))
                    ++drop;
                at.y += drop <= step_down_ ? drop - rise : 0;
                return true;
            }
        }
        return false;
    }

    const Model &body_;
    const Model &solid_;
    const Model &one_way_;
    int step_up_;
    int step_down_;
};

} // namespace

TEST_CASE("hmk_move agrees with a walker that takes single pixels") {
    Random random(15);
    unsigned seen = 0;
    for (int i = 0; i < 300; ++i) {
        Mask hills({140, 90});
        Mask platforms(hills.size());
        for (int x = 0, ground = 70, ledge = 40; x < 140; ++x) {
            ground += random.chance(8) ? random.between(-7, 7) : random.between(-1, 1);
            ledge += random.between(-1, 1) * (i % 3);
            hills.fill({x, ground, 1, 90});
            if (x / 20 % 3 != 2) platforms.fill({x, ledge, 1, 1 + i % 4});
        }
        hills.fill({random.between(0, 120), random.between(20, 60), 25, 1});
        for (int crumbs = i % 7 == 0 ? 30 : 0; crumbs > 0; --crumbs)
            hills.set(random.between(0, 139), random.between(0, 89));
        const Specimen solid = level_in_any_form(hills, random);
        const Specimen one_way = level_in_any_form(i % 5 == 0 ? Mask({1, 1}) : platforms, random);
        const Specimen body = any_specimen(random, i % 4 == 0 ? 80 : 24);
        const hmk_terrain terrain{solid.shape, one_way.shape,        -7,
                                  300,         random.between(0, 4), random.between(0, 4)};
        const ModelWalker walker(body.model, solid.model, one_way.model, terrain.step_up, terrain.step_down);
        Point at;
        for (int step = 0; step < 60; ++step) {
            if (step % 20 == 0)
                at = {random.between(0, 130) - body.model.reach().x,
                      random.between(0, 60) - body.model.reach().y};
            const Point by{random.between(-9, 9),
                           random.chance(15) ? random.between(-20, 0) : random.between(0, 12)};
            hmk_point position{at.x + terrain.x, at.y + terrain.y};
            INFO("level ", i, ", ", body.name, " from ", at.x, ", ", at.y, " by ", by.x, ", ", by.y);
            const unsigned touched = hmk_move(body.shape, &position, by.x, by.y, &terrain);
            REQUIRE(touched == walker.move(at, by));
            REQUIRE(Point{position.x - terrain.x, position.y - terrain.y} == at);
            seen |= touched;
        }
    }
    CHECK(seen == (HMK_LEFT | HMK_RIGHT | HMK_UP | HMK_DOWN | HMK_ON_ONE_WAY | HMK_STUCK));
}

TEST_CASE("a walker climbs a slope, is stopped by a wall, and jumps through a platform") {
    const Specimen solid =
        specimen_of(Mask::from_text("........#\n........#\n........#\n......###\n.....####\n#########\n"));
    const Specimen one_way = specimen_of(Mask::from_text("...\n...\n###\n"));
    const hmk_terrain terrain{solid.shape, one_way.shape, 0, 0, 1, 1};
    hmk_shape_storage storage;
    const hmk_shape dot = hmk_box(&storage, 1, 1);
    hmk_point at{0, 4};
    CHECK(hmk_move(dot, &at, far, 1, &terrain) == (HMK_RIGHT | HMK_DOWN));
    CHECK(Point{at.x, at.y} == Point{7, 2});
    CHECK(hmk_move(dot, &at, -6, 0, &terrain) == HMK_DOWN);
    CHECK(Point{at.x, at.y} == Point{1, 4});
    CHECK(hmk_move(dot, &at, 0, -far, &terrain) == 0);
    CHECK(hmk_move(dot, &at, 0, far, &terrain) == (HMK_DOWN | HMK_ON_ONE_WAY));
    CHECK(Point{at.x, at.y} == Point{1, 1});
}

TEST_CASE("every kind of shape, in every flip, lands on a platform with its lowest row") {
    hmk_shape_storage storage;
    const hmk_solid plank{.shape = hmk_box(&storage, 16000, 1), .x = -8000, .one_way = true};
    const hmk_terrain terrain{.one_way = plank.shape, .x = plank.x};
    for (const std::vector<Specimen> &family : families()) {
        for (const Specimen &plain : family) {
            if (plain.model.pixels.empty()) continue;
            for (unsigned flips = 0; flips < 4; ++flips) {
                const Specimen body = plain.flipped(flips);
                INFO(body.name);
                const int resting = -body.model.reach().y - body.model.pixels.bounds().bottom();
                hmk_point at{0, resting - 3};
                REQUIRE(hmk_move(body.shape, &at, 0, 9, &terrain) == (HMK_DOWN | HMK_ON_ONE_WAY));
                REQUIRE(at.y == resting);
                hmk_actor actor{.shape = body.shape, .y = resting - 3};
                REQUIRE(hmk_actor_step(&actor, 0, 9 * 256, &plank, 1) == (HMK_DOWN | HMK_ON_ONE_WAY));
                REQUIRE(actor.y == resting);
            }
        }
    }
}

TEST_CASE("a terrain may leave out its platforms") {
    hmk_shape_storage floor;
    hmk_shape_storage crate;
    const hmk_terrain terrain{.solid = hmk_box(&floor, 50, 5), .y = 20};
    hmk_point at{0, 0};
    CHECK(hmk_move(hmk_box(&crate, 4, 4), &at, 3, 30, &terrain) == HMK_DOWN);
    CHECK(Point{at.x, at.y} == Point{3, 16});
}

TEST_CASE(
    "hmk_move lands on a one-way ramp that it flies into, and is not moved by one that it stays above") {
    hmk_shape_storage storage;
    const hmk_shape box = hmk_box(&storage, 8, 16);
    for (const Point slope : {Point{1, 0}, {4, 1}, {2, 1}, {3, 2}, {1, 1}, {2, 3}, {1, 2}, {1, 3}}) {
        const int step = (slope.y + slope.x - 1) / slope.x;
        const auto surface = [&](int x) { return 200 - x * slope.y / slope.x; };
        for (const int thickness : {std::max(step, 1), 40}) {
            const Specimen ramp = specimen_of(mask_where(
                {60, 240}, [&](int x, int y) { return y >= surface(x) && y < surface(x) + thickness; }));
            for (const unsigned flips : {0U, HMK_FLIP_X}) {
                const hmk_terrain terrain{hmk_empty(), hmk_flip(ramp.shape, flips), 0, 0, step, step};
                const auto resting = [&](int x) { return surface(flips != 0 ? 59 - x : x + 7) - 16; };
                for (int i = 0; i < 4 * 6 * 17 * 19; ++i) {
                    const Point start{24 + i % 4, resting(24 + i % 4) - i / 4 % 6};
                    const Point by{i / 24 % 17 - 8, i / 24 / 17 - 9};
                    const int ground = resting(start.x + by.x);
                    const bool walks = start.y == resting(start.x) && by.y >= 0;
                    const bool stands = walks || (by.y >= 0 && start.y + by.y >= ground);
                    hmk_point at{start.x, start.y};
                    const unsigned stopped = hmk_move(box, &at, by.x, by.y, &terrain);
                    INFO("slope ", slope.y, " in ", slope.x, ", case ", i);
                    REQUIRE(Point{at.x, at.y} ==
                            Point{start.x + by.x, stands ? ground : std::min(start.y + by.y, ground)});
                    REQUIRE(stopped == (stands ? HMK_DOWN | HMK_ON_ONE_WAY : 0));
                }
            }
        }
    }
}

TEST_CASE("a one-way ramp does not lift a shape into a wall that it would have passed under") {
    const Specimen ramp = specimen_of(mask_where({8, 20}, [](int x, int y) { return x + y == 19; }));
    const Specimen wall = specimen_of(mask_where({20, 12}, [](int x, int) { return x == 9; }));
    hmk_shape_storage storage;
    const hmk_shape dot = hmk_box(&storage, 1, 1);
    for (const bool has_wall : {false, true}) {
        const hmk_terrain terrain{has_wall ? wall.shape : hmk_empty(), ramp.shape, 0, 0, 1, 1};
        for (const int dx : {6, far}) {
            hmk_point at{4, 13};
            CHECK(hmk_move(dot, &at, dx, 0, &terrain) == 0);
            CHECK(Point{at.x, at.y} == Point{4 + dx, has_wall ? 13 : 11});
        }
    }
}

TEST_CASE("a shape with no step_up still lands on a one-way ramp of 45 degrees") {
    const Specimen ramp = specimen_of(mask_where({200, 220}, [](int x, int y) { return y >= 200 - x; }));
    const hmk_terrain terrain{.solid = hmk_empty(), .one_way = ramp.shape};
    hmk_shape_storage storage;
    hmk_point at{40, 136};
    CHECK(hmk_move(hmk_box(&storage, 8, 16), &at, 2, 5, &terrain) == (HMK_DOWN | HMK_ON_ONE_WAY));
    CHECK(Point{at.x, at.y} == Point{42, 135});
}
