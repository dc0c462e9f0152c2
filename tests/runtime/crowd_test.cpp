#include "specimens.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace hitmask;
using namespace hitmask::testing;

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

TEST_CASE("bodies that cannot hit each other hide none that can") {
    hmk_shape_storage storage[2];
    const hmk_shape shapes[] = {hmk_box(&storage[0], 6, 6), hmk_box(&storage[1], 1, 1), hmk_empty()};
    Random random(14);
    for (int round = 0; round < 40; ++round) {
        std::vector<hmk_body> bodies(60);
        for (hmk_body &body : bodies) {
            const bool is_bullet = random.chance(85);
            body = {shapes[random.chance(80) ? 0 : random.between(1, 2)], random.between(0, 12),
                    random.between(0, 12),
                    static_cast<std::uint16_t>(is_bullet ? random.between(1, 2) : 4 << random.between(0, 1)),
                    static_cast<std::uint16_t>(is_bullet ? 4 << random.between(0, 1) : random.between(0, 1))};
        }
        int expected = 0;
        for (const hmk_body &a : bodies)
            for (const hmk_body &b : bodies)
                expected += &a < &b && ((a.hits & b.groups) | (b.hits & a.groups)) != 0 &&
                            hmk_overlap(a.shape, a.x, a.y, b.shape, b.x, b.y);
        std::uint32_t scratch[HMK_OVERLAP_ALL_SIZE(60) / 4];
        int found = 0;
        REQUIRE(hmk_overlap_all(bodies.data(), 60, nullptr, 0, &found, scratch, sizeof scratch) == HMK_OK);
        REQUIRE(found == expected);
    }
}

TEST_CASE("hmk_overlap_bodies takes no bodies, and is not misled by far ones") {
    hmk_shape_storage storage;
    const hmk_shape box = hmk_box(&storage, 8, 8);
    CHECK(hmk_overlap_bodies(box, 0, 0, 1, nullptr, 0, nullptr, 0) == 0);
    const hmk_body bodies[] = {{box, 1 << 16, 0, 1, 0}, {box, -(1 << 29), 1 << 29, 1, 0}, {box, 7, -7, 1, 0}};
    int index = 0;
    CHECK(hmk_overlap_bodies(box, 0, 0, 1, bodies, 3, &index, 1) == 1);
    CHECK(index == 2);
}
