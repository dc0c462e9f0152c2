#include "specimens.hpp"

#include <doctest/doctest.h>

#include <cstdlib>

using namespace hitmask;
using namespace hitmask::testing;

namespace {

constexpr int far = 1 << 29;

struct Outcome {
    bool stopped = false;
    Point end;
    Point blocked;
};

// Each step goes to whichever neighbour is nearer to the line.
template <typename IsBlocked>
Outcome walk_line(Point start, Point move, IsBlocked is_blocked) {
    if (is_blocked(start)) return {true, start, start};
    const auto off_line = [&](Point p) {
        return std::abs(std::int64_t{p.x - start.x} * move.y - std::int64_t{p.y - start.y} * move.x);
    };
    Point here = start;
    while (here != Point{start.x + move.x, start.y + move.y}) {
        const Point across{here.x + (move.x < 0 ? -1 : 1), here.y};
        const Point down{here.x, here.y + (move.y < 0 ? -1 : 1)};
        const Point next = move.x != 0 && off_line(across) <= off_line(down) ? across : down;
        if (is_blocked(next)) return {true, here, next};
        here = next;
    }
    return {false, here, here};
}

// hmk_move's contract, a pixel at a time.
class ModelWalker {
public:
    ModelWalker(const Model &body, const Model &solid, const Model &one_way, int step_up, int step_down)
        : body_(body), solid_(solid), one_way_(one_way), step_up_(step_up), step_down_(step_down) {}

    unsigned move(Point &at, Point by) const {
        if (in_solid(at)) return HMK_STUCK;
        unsigned touched = 0;
        bool walking = by.y >= 0;
        for (int i = 0; i < std::abs(by.x) && touched == 0; ++i) {
            const int x = at.x + (by.x < 0 ? -1 : 1);
            walking = walking && standing(at);
            if (walking ? walk(at, x) : !in_solid({x, at.y}))
                at.x = x;
            else
                touched = by.x < 0 ? HMK_LEFT : HMK_RIGHT;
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

TEST_CASE("sweeps, rays and probes stop where a walk of single pixels does") {
    Random random(13);
    int stops = 0;
    for (int i = 0; i < 4000; ++i) {
        const Specimen a = any_specimen(random, 40);
        const Specimen b = any_specimen(random);
        const Rect reach = b.model.reach();
        const Point at{random.between(-99, 99), random.between(-99, 99)};
        const Point start{random.between(reach.x - 90, reach.right() + 60),
                          random.between(reach.y - 90, reach.bottom() + 60)};
        const int span = random.chance(30) ? 6 : 100;
        const bool aimed = random.chance(50);
        Point move{random.between(-span, span) + (aimed ? reach.x + reach.w / 2 - start.x : 0),
                   random.between(-span, span) + (aimed ? reach.y + reach.h / 2 - start.y : 0)};
        if (random.chance(15)) move.y = random.chance(50) ? move.x : -move.x; // ties
        if (random.chance(30)) (random.chance(50) ? move.x : move.y) = 0;
        INFO(a.name, " against ", b.name, " from ", start.x, ", ", start.y, " by ", move.x, ", ", move.y);

        const Outcome sweep = walk_line(start, move, [&](Point p) { return collide(b.model, a.model, p); });
        const Point from{at.x + start.x, at.y + start.y};
        hmk_hit hit;
        REQUIRE(hmk_sweep(a.shape, from.x, from.y, move.x, move.y, b.shape, at.x, at.y, &hit) ==
                sweep.stopped);
        REQUIRE(hmk_sweep(a.shape, from.x, from.y, move.x, move.y, b.shape, at.x, at.y, nullptr) ==
                sweep.stopped);
        REQUIRE(Point{hit.x - at.x, hit.y - at.y} == sweep.end);
        REQUIRE(Point{sweep.blocked.x + hit.normal.x, sweep.blocked.y + hit.normal.y} == sweep.end);
        stops += sweep.end != sweep.blocked;

        if (move.x == 0 || move.y == 0) {
            const unsigned side = move.x < 0   ? HMK_LEFT
                                  : move.x > 0 ? HMK_RIGHT
                                  : move.y < 0 ? HMK_UP
                                               : HMK_DOWN;
            const int distance = std::abs(sweep.end.x - start.x) + std::abs(sweep.end.y - start.y);
            REQUIRE(hmk_probe(a.shape, from.x, from.y, side, std::abs(move.x + move.y), b.shape, at.x,
                              at.y) == (collide(b.model, a.model, start) ? -1 : distance));
        }

        const Outcome ray = walk_line(start, move, [&](Point p) { return b.model.at(p.x, p.y); });
        REQUIRE(hmk_raycast(from.x, from.y, move.x, move.y, b.shape, at.x, at.y, &hit) == ray.stopped);
        REQUIRE(hmk_raycast(from.x, from.y, move.x, move.y, b.shape, at.x, at.y, nullptr) == ray.stopped);
        REQUIRE(Point{hit.x - at.x, hit.y - at.y} == ray.blocked);
    }
    CHECK(stops > 500);
}

TEST_CASE("nothing tunnels through a thin or diagonal wall, at any speed") {
    Random random(14);
    Mask diagonal({64, 64});
    for (int i = 0; i < 64; ++i)
        diagonal.set(i, 63 - i);
    const Specimen wall = specimen_of(diagonal);
    hmk_shape_storage dot;
    hmk_shape_storage sheet;
    hmk_hit hit;
    for (const int speed : {70, 1000, far / 2}) {
        REQUIRE(hmk_sweep(hmk_box(&dot, 1, 1), -speed, -speed, 2 * speed, 2 * speed, wall.shape, 0, 0, &hit));
        CHECK(Point{hit.x, hit.y} == Point{31, 31});
        REQUIRE(hmk_raycast(speed, 5, -2 * speed, 1, hmk_box(&sheet, 1, 9), 0, 0, &hit));
        CHECK(hit.x == 0);
    }
    CHECK_FALSE(hmk_sweep(wall.shape, far, far, far, far, wall.shape, -far, -far, &hit));
    CHECK(Point{hit.x, hit.y} == Point{2 * far, 2 * far});
    CHECK_FALSE(hmk_sweep(wall.shape, -far / 2, -far / 2, far, far, wall.shape, 5000, 0, &hit));
    CHECK(Point{hit.x, hit.y} == Point{far / 2, far / 2});
}

TEST_CASE("hmk_move agrees with a walker that takes single pixels") {
    Random random(15);
    unsigned seen = 0;
    for (int i = 0; i < 120; ++i) {
        Mask hills({140, 90});
        Mask platforms(hills.size());
        for (int x = 0, ground = 70, ledge = 40; x < 140; ++x) {
            ground += random.chance(8) ? random.between(-7, 7) : random.between(-1, 1);
            ledge += random.between(-1, 1) * (i % 3);
            hills.fill({x, ground, 1, 90});
            if (x / 20 % 3 != 2) platforms.fill({x, ledge, 1, 1 + i % 4});
        }
        hills.fill({random.between(0, 120), random.between(20, 60), 25, 1});
        const Specimen solid = specimen_of(hills, i % 2 == 0 ? ShapeKind::automatic : ShapeKind::spans);
        const Specimen one_way = specimen_of(i % 5 == 0 ? Mask({1, 1}) : platforms);
        const Specimen body = any_specimen(random, 24);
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

TEST_CASE("a long sweep through a level is stopped by a pixel in any tile that it crosses") {
    hmk_shape_storage storage;
    const hmk_shape dot = hmk_box(&storage, 1, 1);
    for (int x = 6; x < 200; x += 11) {
        Mask level({600, 100});
        for (const Point pixel : {Point{0, 0}, Point{599, 99}, Point{x, 40}})
            level.set(pixel.x, pixel.y);
        const Specimen ground = specimen_of(level);
        hmk_hit hit;
        CHECK_FALSE(hmk_sweep(dot, 5, 41, 200, 0, ground.shape, 0, 0, &hit));
        REQUIRE(hmk_sweep(dot, 5, 40, 200, 0, ground.shape, 0, 0, &hit));
        CHECK(hit.x == x - 1);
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
