#include "hitmask/mask/operations.hpp"

#include <doctest/doctest.h>

#include <random>

using namespace hitmask;

namespace {

std::vector<Mask> random_masks() {
    std::mt19937 random(2);
    std::vector<Mask> masks;
    for (const Size size : {Size{1, 1}, Size{1, 9}, Size{13, 11}, Size{64, 7}, Size{65, 8}, Size{130, 5}}) {
        for (const unsigned percent : {0U, 3U, 30U, 60U, 97U, 100U}) {
            Mask &mask = masks.emplace_back(size);
            for (int i = 0; i < size.area(); ++i)
                mask.set(i % size.w, i / size.w, random() % 100 < percent);
        }
    }
    return masks;
}

template <typename Test>
Mask by_pixel(Size size, Test test) {
    Mask mask(size);
    for (int i = 0; i < size.area(); ++i)
        mask.set(i % size.w, i / size.w, test(i % size.w, i / size.w));
    return mask;
}

// The pixels like `start` that can be reached from it, up to one pixel outside the frame. Their
// coordinates are one too high.
Mask flood(const Mask &mask, Point start, bool diagonally) {
    Mask seen({mask.width() + 2, mask.height() + 2});
    for (std::vector<Point> open{start}; !open.empty();) {
        const Point p = open.back();
        open.pop_back();
        if (!seen.frame().contains({p.x + 1, p.y + 1}) || seen.at(p.x + 1, p.y + 1) ||
            mask.at(p.x, p.y) != mask.at(start.x, start.y))
            continue;
        seen.set(p.x + 1, p.y + 1);
        for (int i = 0; i < 9; ++i)
            if (diagonally || i % 2 == 1) open.push_back({p.x + i % 3 - 1, p.y + i / 3 - 1});
    }
    return seen;
}

} // namespace

TEST_CASE("growing and shrinking agree with a square laid on each pixel") {
    for (const Mask &mask : random_masks()) {
        for (const int n : {0, 1, 2, 5}) {
            const int side = 2 * n + 1;
            const auto under_square = [&](int x, int y) {
                return mask.cropped({x - n, y - n, side, side}).count();
            };
            REQUIRE(grown(mask, n) ==
                    by_pixel(mask.size(), [&](int x, int y) { return under_square(x, y) > 0; }));
            REQUIRE(shrunk(mask, n) ==
                    by_pixel(mask.size(), [&](int x, int y) { return under_square(x, y) == side * side; }));
        }
        CHECK(grown(mask, 16384).count() == (mask.empty() ? 0 : mask.size().area()));
        CHECK(shrunk(mask, 16384).empty());
    }
}

TEST_CASE("holes and specks agree with a flood fill") {
    for (const Mask &mask : random_masks()) {
        const Mask outside = flood(mask, {-1, -1}, false);
        REQUIRE(with_holes_filled(mask) ==
                by_pixel(mask.size(), [&](int x, int y) { return !outside.at(x + 1, y + 1); }));
        if (mask.count() > 200) continue; // a flood for each pixel is slow
        REQUIRE(without_specks(mask, 3) == by_pixel(mask.size(), [&](int x, int y) {
                    return mask.at(x, y) && flood(mask, {x, y}, true).count() > 3;
                }));
    }
}

TEST_CASE("a disc is the pixels within its radius") {
    for (int radius = 0; radius < 30; ++radius) {
        const auto within = [radius](int x, int y) {
            return (x + 2) * (x + 2) + (y - 9) * (y - 9) <= radius * radius;
        };
        REQUIRE(disc({25, 20}, {-2, 9}, radius) == by_pixel({25, 20}, within));
    }
}
