#include "tile_maps.hpp"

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

// Checks a sweep, a probe and a ray from `start`, with b at `at`. True if the sweep moved and was stopped.
bool check_motion(const Specimen &a, const Specimen &b, Point at, Point start, Point move) {
    INFO(a.name, " against ", b.name, " from ", start.x, ", ", start.y, " by ", move.x, ", ", move.y);

    const Outcome sweep = walk_line(start, move, [&](Point p) { return collide(b.model, a.model, p); });
    const Point from{at.x + start.x, at.y + start.y};
    hmk_hit hit;
    REQUIRE(hmk_sweep(a.shape, from.x, from.y, move.x, move.y, b.shape, at.x, at.y, &hit) == sweep.stopped);
    REQUIRE(hmk_sweep(a.shape, from.x, from.y, move.x, move.y, b.shape, at.x, at.y, nullptr) ==
            sweep.stopped);
    REQUIRE(Point{hit.x - at.x, hit.y - at.y} == sweep.end);
    REQUIRE(Point{sweep.blocked.x + hit.normal.x, sweep.blocked.y + hit.normal.y} == sweep.end);

    if (move.x == 0 || move.y == 0) {
        const unsigned side = move.x < 0 ? HMK_LEFT : move.x > 0 ? HMK_RIGHT : move.y < 0 ? HMK_UP : HMK_DOWN;
        const int distance = std::abs(sweep.end.x - start.x) + std::abs(sweep.end.y - start.y);
        REQUIRE(hmk_probe(a.shape, from.x, from.y, side, std::abs(move.x + move.y), b.shape, at.x, at.y) ==
                (collide(b.model, a.model, start) ? -1 : distance));
    }

    const Outcome ray = walk_line(start, move, [&](Point p) { return b.model.at(p.x, p.y); });
    REQUIRE(hmk_raycast(from.x, from.y, move.x, move.y, b.shape, at.x, at.y, &hit) == ray.stopped);
    REQUIRE(hmk_raycast(from.x, from.y, move.x, move.y, b.shape, at.x, at.y, nullptr) == ray.stopped);
    REQUIRE(Point{hit.x - at.x, hit.y - at.y} == ray.blocked);
    return sweep.end != sweep.blocked;
}

// Walls, floors and round things with room between them.
Mask rooms(Size size, Random &random) {
    Mask level(size);
    for (int i = 0; i < size.area() / 9000; ++i) {
        level.fill({random.between(0, size.w / 8) * 8, random.between(0, size.h / 8) * 8,
                    8 * random.between(1, 9), 8 * random.between(1, 5)});
        level.draw(draw(i % 2 == 0 ? Style::blob : Style::diagonal, {20, 14}, random),
                   {random.between(0, size.w - 20), random.between(0, size.h - 14)});
    }
    return level;
}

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
        stops += check_motion(a, b, at, start, move);
    }
    CHECK(stops > 500);
}

TEST_CASE("every query on a level gives the per-pixel answer, however the level is stored") {
    Random random(16);
    int stops = 0;
    int hits = 0;
    for (int form = 0; form < 40; ++form) {
        const Size size = form % 2 == 0 ? Size{530, 150} : Size{280, 290};
        const Specimen level =
            level_in_any_form(rooms(size, random), random).flipped(form % 8 == 7 ? random.between(1, 3) : 0);
        REQUIRE(matches(level.shape, level.model));
        for (int i = 0; i < 150; ++i) {
            const Specimen a = any_specimen(random, i % 10 == 0 ? 70 : 24);
            const Point p{random.between(-40, size.w + 20), random.between(-40, size.h + 20)};
            const int span = i % 5 == 0 ? 400 : 40;
            Point move{random.between(-span, span), random.between(-span, span)};
            if (i % 2 == 0) (random.chance(50) ? move.x : move.y) = 0;
            stops += check_motion(a, level, {5, -9}, p, i % 50 == 1 ? Point{} : move);

            INFO(a.name, " on ", level.name, " at ", p.x, ", ", p.y);
            const bool hit = collide(level.model, a.model, p);
            hits += hit;
            REQUIRE(hmk_overlap(level.shape, 0, 0, a.shape, p.x, p.y) == hit);
            REQUIRE(hmk_overlap(a.shape, p.x, p.y, level.shape, 0, 0) == hit);
            REQUIRE(hmk_overlap_point(level.shape, 0, 0, p.x, p.y) == level.model.at(p.x, p.y));
            const int r = random.between(0, 30);
            bool in_rect = false;
            bool in_circle = false;
            for (int y = -r; y <= r; ++y) {
                for (int x = -r; x <= r; ++x) {
                    if (!level.model.at(p.x + x, p.y + y)) continue;
                    in_rect = in_rect || (x < r / 2 && y < r);
                    in_circle = in_circle || x * x + y * y <= r * r;
                }
            }
            REQUIRE(hmk_overlap_rect(level.shape, 0, 0, p.x - r, p.y - r, r + r / 2, 2 * r) == in_rect);
            REQUIRE(hmk_overlap_circle(level.shape, 0, 0, p.x, p.y, r) == in_circle);
        }
    }
    CHECK(stops > 500);
    CHECK(hits > 300);
}

TEST_CASE("a ray of any length stops at the same pixel as a short one in its direction") {
    Random random(17);
    const Mask level = rooms({530, 200}, random);
    int stops = 0;
    for (const Specimen &ground : {specimen_of(level), tiled_level(level, {8, 8}, random)}) {
        for (int i = 0; i < 200; ++i) {
            const Point start{random.between(-20, 540), random.between(-20, 220)};
            const Point way{random.between(-7, 7), random.between(1, 7) * (i % 2 == 0 ? 1 : -1)};
            const Outcome ray = walk_line(start, {way.x * 600, way.y * 600},
                                          [&](Point p) { return ground.model.at(p.x, p.y); });
            hmk_hit hit;
            REQUIRE(hmk_raycast(start.x, start.y, way.x * (far / 8), way.y * (far / 8), ground.shape, 0, 0,
                                &hit) == ray.stopped);
            if (ray.stopped) REQUIRE(Point{hit.x, hit.y} == ray.blocked);
            stops += ray.stopped;
        }
    }
    CHECK(stops > 100);
}

TEST_CASE("a probe passes the pixels of a tile that lie beside its way") {
    Random random(18);
    Mask level({16, 24});
    level.set(0, 10);
    level.set(5, 20);
    hmk_shape_storage storage;
    for (int i = 0; i < 8; ++i)
        CHECK(hmk_probe(hmk_box(&storage, 3, 3), 4, 0, HMK_DOWN, 99, tiled_level(level, {8, 8}, random).shape,
                        0, 0) == 17);
}

TEST_CASE("a probe with no direction, or no limit, stays where it is") {
    hmk_shape_storage storage;
    const hmk_shape box = hmk_box(&storage, 4, 4);
    CHECK(hmk_probe(box, 0, 0, HMK_LEFT | HMK_DOWN, 9, box, 0, 20) == 0);
    CHECK(hmk_probe(box, 0, 0, 0, 9, box, 0, 3) == -1);
    CHECK(hmk_probe(box, 0, 0, HMK_DOWN, -5, box, 0, 20) == 0);
    CHECK(hmk_probe(box, -far, 0, HMK_RIGHT, far, box, far, 0) == far);
    CHECK(hmk_probe(box, far, far, HMK_UP, far, box, far, 100) == far - 104);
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
