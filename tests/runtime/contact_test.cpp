#include "specimens.hpp"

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

TEST_CASE("a shape sunk into a floor gets a normal that points up") {
    hmk_shape_storage floor;
    hmk_shape_storage crate;
    hmk_contact contact;
    REQUIRE(hmk_get_contact(hmk_box(&crate, 8, 8), 20, -6, hmk_box(&floor, 100, 20), 0, 0, &contact));
    CHECK(Point{contact.normal.x, contact.normal.y} == Point{0, -256});
    REQUIRE(hmk_get_contact(hmk_box(&crate, 16384, 8), 0, -6, hmk_box(&floor, 16384, 20), 0, 0, &contact));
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

TEST_CASE("crowds find the pairs that a double loop finds") {
    Random random(12);
    for (const int count : {0, 1, 2, 9, 16, 17, 60, 200, 200, 400}) {
        const int spread = random.between(2, 9) * (3 + count / 4);
        const Point centre = random.chance(50) ? Point{} : Point{-(1 << 29) + spread, (1 << 29) - spread};
        std::vector<Specimen> specimens;
        std::vector<hmk_body> bodies;
        for (int i = 0; i < count; ++i) {
            specimens.push_back(any_specimen(random, random.chance(4) ? 300 : count == 400 ? 2 : 31));
            bodies.push_back({specimens.back().shape, centre.x + random.between(-spread, spread),
                              centre.y + random.between(-spread, spread) / 4,
                              static_cast<std::uint16_t>(random.between(0, 7)),
                              static_cast<std::uint16_t>(random.between(0, 7))});
        }
        const auto touch = [&](int a, int b) {
            return collide(specimens[a].model, specimens[b].model,
                           {bodies[b].x - bodies[a].x, bodies[b].y - bodies[a].y});
        };
        std::vector<std::pair<int, int>> expected;
        for (int a = 0; a < count; ++a)
            for (int b = a + 1; b < count; ++b)
                if (((bodies[a].hits & bodies[b].groups) != 0 || (bodies[b].hits & bodies[a].groups) != 0) &&
                    touch(a, b))
                    expected.emplace_back(a, b);

        std::vector<std::uint32_t> scratch(HMK_OVERLAP_ALL_SIZE(count) / 4, 0xDEADBEEF);
        std::vector<hmk_collision> collisions(expected.size());
        for (const std::size_t capacity : {expected.size() / 2, expected.size()}) {
            int found = -1;
            REQUIRE(hmk_overlap_all(bodies.data(), count, collisions.data() + (expected.size() - capacity),
                                    static_cast<int>(capacity), &found, scratch.data(),
                                    4 * scratch.size()) == HMK_OK);
            REQUIRE(found == std::ssize(expected));
        }
        std::vector<std::pair<int, int>> pairs;
        pairs.reserve(collisions.size());
        for (const hmk_collision &collision : collisions)
            pairs.emplace_back(collision.a, collision.b);
        std::ranges::sort(pairs);
        CHECK(pairs == expected);

        for (int one = 0; one < std::min(count, 20); ++one) {
            std::vector<int> touched;
            for (int i = 0; i < count; ++i)
                if ((bodies[i].groups & 5) != 0 && touch(one, i)) touched.push_back(i);
            std::vector<int> indices(std::min<std::size_t>(touched.size(), 2));
            CHECK(hmk_overlap_bodies(bodies[one].shape, bodies[one].x, bodies[one].y, 5, bodies.data(), count,
                                     indices.data(),
                                     static_cast<int>(indices.size())) == std::ssize(touched));
            CHECK(std::equal(indices.begin(), indices.end(), touched.begin()));
        }
    }
}

TEST_CASE("a crowd may have unused slots, and bodies of very different sizes") {
    hmk_shape_storage storage[3];
    const hmk_shape shapes[] = {hmk_box(&storage[0], 4, 4), hmk_box(&storage[1], 8, 8),
                                hmk_box(&storage[2], 4000, 1)};
    std::vector<hmk_body> bodies(400);
    for (int i = 0; i < 200; ++i) {
        const int kind = i < 150 ? 0 : i < 190 ? 1 : 2;
        bodies[2 * i] = {shapes[kind], kind == 2 ? 0 : 10 * i, kind == 2 ? i - 190 : 0, 1, 1};
    }
    std::vector<std::uint32_t> scratch(HMK_OVERLAP_ALL_SIZE(400) / 4);
    int found = 0;
    REQUIRE(hmk_overlap_all(bodies.data(), 400, nullptr, 0, &found, scratch.data(), 4 * scratch.size()) ==
            HMK_OK);
    CHECK(found == 150 * 4 + 40 * 8); // each square meets a line for each of its rows
}

TEST_CASE("hmk_overlap_all names what is wrong with its arguments") {
    std::uint32_t scratch[32];
    const hmk_body body{hmk_empty(), 0, 0, 1, 1};
    int found = 0;
    CHECK(hmk_overlap_all(&body, 1, nullptr, 0, &found, scratch, HMK_OVERLAP_ALL_SIZE(1) - 1) ==
          HMK_ERROR_SCRATCH);
    CHECK(hmk_overlap_all(&body, 1, nullptr, 0, &found, reinterpret_cast<char *>(scratch) + 1, 99) ==
          HMK_ERROR_ALIGNMENT);
    CHECK(hmk_overlap_all(&body, -1, nullptr, 0, &found, scratch, sizeof scratch) == HMK_ERROR_RANGE);
    CHECK(hmk_overlap_all(&body, 65536, nullptr, 0, &found, scratch, sizeof scratch) == HMK_ERROR_RANGE);
}
