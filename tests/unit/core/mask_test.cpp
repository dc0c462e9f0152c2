#include "hitmask/core/mask.hpp"

#include <doctest/doctest.h>

#include <random>

using namespace hitmask;

TEST_CASE("a mask's word-wide operations agree with its pixels") {
    std::mt19937 random(1);
    for (const int width : {1, 63, 64, 65, 128, 130}) {
        Mask mask({width, 5});
        for (int i = 0; i < width * 3; ++i)
            mask.set(static_cast<int>(random() % width), static_cast<int>(random() % 5));
        const Mask mirror = mask.flipped_x().flipped_y();
        const Mask part = mask.cropped({-3, 1, width + 1, 6});
        Mask from_spans(mask.size());
        for (int y = 0; y < 5; ++y) {
            for (const Span span : mask.spans(y))
                from_spans.fill({span.begin, y, span.end - span.begin, 1});
            for (int x = 0; x < width; ++x) {
                REQUIRE(mirror.at(width - 1 - x, 4 - y) == mask.at(x, y));
                REQUIRE(part.at(x, y) == mask.at(x - 3, y + 1));
            }
        }
        CHECK(from_spans == mask);
        CHECK(Mask::from_text(mask.to_text()) == mask);
        CHECK(mirror.count() == mask.count());
    }
}

TEST_CASE("a mask's bounds are tight") {
    CHECK(Mask::from_text("....\n.#..\n..#.\n").bounds() == Rect{1, 1, 2, 2});
    CHECK(Mask({70, 3}).bounds() == Rect{});
}
