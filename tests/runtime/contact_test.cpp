#include "specimens.hpp"
#include "tile_maps.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <optional>

using namespace hitmask;
using namespace hitmask::testing;

TEST_CASE("a contact describes the shared pixels") {
    Random random(10);
    for (int i = 0; i < 1200; ++i) {
        const Specimen a = any_specimen(random);
        const Specimen b = any_specimen(random, 120);
        const Point at = random.pick(telling_offsets(a, b, random));
        const Point base{random.between(-99, 99), random.between(-99, 99)};
        INFO(a.name, " against ", b.name, " at ", at.x, ", ", at.y);
        const std::vector<Point> shared = shared_pixels(a.model, b.model, at);
        hmk_contact contact;
        REQUIRE(hmk_get_contact(a.shape, base.x, base.y, b.shape, base.x + at.x, base.y + at.y, &contact) ==
                !shared.empty());
        REQUIRE(contact.area == std::ssize(shared));
        REQUIRE(hmk_overlap_area(b.shape, at.x, at.y, a.shape, 0, 0) == std::ssize(shared));
        if (shared.empty()) continue;

        const auto [left, right] = std::ranges::minmax(shared, {}, &Point::x);
        const Rect bounds{left.x, shared.front().y, right.x - left.x + 1,
                          shared.back().y - shared.front().y + 1};
        REQUIRE(Rect{contact.bounds.x - base.x, contact.bounds.y - base.y, contact.bounds.w,
                     contact.bounds.h} == bounds);
        const Point middle{bounds.x + (bounds.w - 1) / 2, bounds.y + (bounds.h - 1) / 2};
        const Point nearest = std::ranges::min(shared, {}, [&](Point p) {
            return (p.x - middle.x) * (p.x - middle.x) + (p.y - middle.y) * (p.y - middle.y);
        });
        REQUIRE(Point{contact.point.x - base.x, contact.point.y - base.y} == nearest);

        const auto area_after = [&](int x, int y) {
            return static_cast<double>(shared_pixels(a.model, b.model, {at.x - x, at.y - y}).size());
        };
        const double x = area_after(-1, 0) - area_after(1, 0);
        const double y = area_after(0, -1) - area_after(0, 1);
        const double length = std::max(std::hypot(x, y), 1.0);
        REQUIRE(std::abs(contact.normal.x - 256 * x / length) <= 1);
        REQUIRE(std::abs(contact.normal.y - 256 * y / length) <= 1);
    }
}

TEST_CASE("a level gives the same area, contact and push in any form") {
    Random random(9);
    for (int i = 0; i < 40; ++i) {
        const Mask pixels =
            draw(random.pick(std::vector{Style::blob, Style::blocks, Style::diagonal}), {96, 80}, random);
        const Specimen compiled = specimen_of(pixels);
        const Specimen level = level_in_any_form(pixels, random);
        for (int n = 0; n < 25; ++n) {
            const Specimen body =
                n % 2 == 0
                    ? any_specimen(random, 50)
                    : specimen_of(draw(Style::blob, {random.between(1, 32), random.between(1, 40)}, random));
            const Point at{random.between(-20, 90), random.between(-20, 75)};
            INFO(level.name, " against ", body.name, " at ", at.x, ", ", at.y);
            const auto answers = [&](hmk_shape ground) {
                hmk_contact c;
                hmk_point push;
                hmk_get_contact(body.shape, at.x, at.y, ground, 0, 0, &c);
                hmk_separate(body.shape, at.x, at.y, ground, 0, 0, 20, &push);
                return std::vector{c.area,     c.bounds.x, c.bounds.h, c.point.x, c.point.y,
                                   c.normal.x, c.normal.y, push.x,     push.y};
            };
            REQUIRE(hmk_overlap_area(body.shape, at.x, at.y, level.shape, 0, 0) ==
                    std::ssize(shared_pixels(compiled.model, body.model, at)));
            REQUIRE(answers(level.shape) == answers(compiled.shape));
        }
    }
}

TEST_CASE("a shape sunk into a floor gets a normal that points up") {
    hmk_shape_storage floor;
    hmk_shape_storage crate;
    hmk_contact contact;
    REQUIRE(hmk_get_contact(hmk_box(&crate, 8, 8), 20, -6, hmk_box(&floor, 100, 20), 0, 0, &contact));
    CHECK(Point{contact.normal.x, contact.normal.y} == Point{0, -256});
    REQUIRE(hmk_get_contact(hmk_box(&crate, 16384, 8), 0, -6, hmk_box(&floor, 16384, 20), 0, 0, &contact));
    CHECK(Point{contact.normal.x, contact.normal.y} == Point{0, -256});
    REQUIRE(hmk_get_contact(hmk_box(&crate, 16384, 8), 4, -6, hmk_box(&floor, 16384, 20), 0, 0, &contact));
    CHECK(Point{contact.normal.x, contact.normal.y} == Point{0, -256});
}

TEST_CASE("of two pushes of one length, hmk_separate takes the higher") {
    Mask rock({21, 21});
    rock.fill(rock.frame());
    rock.set(10 + 4, 10 - 3, false);
    rock.set(10, 10 - 5, false);
    hmk_shape_storage dot;
    hmk_point push;
    REQUIRE(hmk_separate(hmk_box(&dot, 1, 1), 10, 10, specimen_of(rock).shape, 0, 0, 9, &push));
    CHECK(Point{push.x, push.y} == Point{0, -5});
}

TEST_CASE("hmk_separate gives the shortest push") {
    Random random(11);
    int pushes = 0;
    for (int i = 0; i < 600; ++i) {
        const Specimen a = any_specimen(random, 45);
        const Specimen b = any_specimen(random, 110);
        const Point at = telling_offsets(a, b, random).front();
        const int limit = random.between(-1, 9);
        std::optional<Point> best;
        const auto length = [](Point p) { return p.x * p.x + p.y * p.y; };
        for (int y = -std::max(limit, 0); y <= std::max(limit, 0); ++y)
            for (int x = -std::max(limit, 0); x <= std::max(limit, 0); ++x)
                if (length({x, y}) <= limit * limit && (!best || length({x, y}) < length(*best)) &&
                    !collide(a.model, b.model, {at.x - x, at.y - y}))
                    best = Point{x, y};
        hmk_point push;
        INFO(a.name, " against ", b.name, " at ", at.x, ", ", at.y, " within ", limit);
        REQUIRE(hmk_separate(a.shape, 0, 0, b.shape, at.x, at.y, limit, &push) == best.has_value());
        REQUIRE(Point{push.x, push.y} == best.value_or(Point{}));
        pushes += push.x != 0 || push.y != 0;
    }
    CHECK(pushes > 50);
}

TEST_CASE("long pushes are the shortest too") {
    Random random(13);
    int long_pushes = 0;
    for (int i = 0; i < 150; ++i) {
        const Specimen a = any_specimen(random, 80);
        const Specimen b = any_specimen(random, 130);
        const Rect p = a.model.reach();
        const Rect q = b.model.reach();
        const Point at{p.x - q.x + (p.w - q.w) / 2 + random.between(-9, 9),
                       p.y - q.y + (p.h - q.h) / 2 + random.between(-9, 9)};
        const int limit = random.between(3, 70);
        // The tests of hmk_overlap hold it to the pixels; so many pushes would take too long with those.
        std::optional<Point> best;
        int least = limit * limit + 1;
        for (int y = -limit; y <= limit; ++y) {
            for (int x = -limit; x <= limit; ++x) {
                if (x * x + y * y >= least || hmk_overlap(a.shape, x, y, b.shape, at.x, at.y)) continue;
                best = Point{x, y};
                least = x * x + y * y;
            }
        }
        hmk_point push;
        INFO(a.name, " against ", b.name, " at ", at.x, ", ", at.y, " within ", limit);
        REQUIRE(hmk_separate(a.shape, 0, 0, b.shape, at.x, at.y, limit, &push) == best.has_value());
        REQUIRE(Point{push.x, push.y} == best.value_or(Point{}));
        long_pushes += best && least > 16 * 16;
    }
    CHECK(long_pushes > 10);
}

TEST_CASE("of two pushes in one row, hmk_separate takes the left, whichever shape is the smaller") {
    hmk_shape_storage storage[2];
    const hmk_shape crate = hmk_box(&storage[0], 8, 8);
    const hmk_shape pillar = hmk_box(&storage[1], 40, 4000);
    hmk_point push;
    REQUIRE(hmk_separate(crate, 16, 2000, pillar, 0, 0, 1 << 29, &push));
    CHECK(Point{push.x, push.y} == Point{-24, 0});
    REQUIRE(hmk_separate(pillar, 0, 0, crate, 16, 2000, 1 << 29, &push));
    CHECK(Point{push.x, push.y} == Point{-24, 0});
}
