#include "specimens.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace hitmask;
using namespace hitmask::testing;

TEST_CASE("hmk_get_rects merges equal spans of adjacent rows, and gives them in reading order") {
    Random random(16);
    for (int i = 0; i < 60; ++i) {
        const Mask mask = draw(random.pick(std::vector{Style::blocks, Style::ring, Style::comb, Style::full}),
                               {random.between(1, 150), random.between(1, 150)}, random);
        const auto has = [&](int y, Span span) {
            return y >= 0 && y < mask.height() && std::ranges::count(mask.spans(y), span) != 0;
        };
        std::vector<Rect> expected;
        for (int y = 0; y < mask.height(); ++y) {
            for (const Span span : mask.spans(y)) {
                if (has(y - 1, span)) continue;
                Rect &rect = expected.emplace_back(Rect{span.begin, y, span.end - span.begin, 1});
                while (has(rect.bottom(), span))
                    ++rect.h;
            }
        }
        std::vector<hmk_rect> rects(expected.size());
        const Specimen s = specimen_of(mask, i % 2 == 0 ? ShapeKind::automatic : ShapeKind::spans);
        REQUIRE(hmk_get_rects(s.shape, rects.data(), static_cast<int>(rects.size())) == std::ssize(expected));
        for (std::size_t n = 0; n < rects.size(); ++n)
            REQUIRE(Rect{rects[n].x, rects[n].y, rects[n].w, rects[n].h} == expected[n]);
    }
}
