#include "masks.hpp"

#include "hitmask/encode/boxes.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace hitmask;
using namespace hitmask::testing;

namespace {

// The pixels of the boxes, which must hold the mask and stay in its tight box.
std::int64_t checked_area(const Mask &mask, const std::vector<Rect> &boxes, int most) {
    REQUIRE(std::ssize(boxes) <= most);
    Mask covered(mask.size());
    for (const Rect box : boxes) {
        REQUIRE((!box.empty() && intersection(box, mask.bounds()) == box));
        covered.fill(box);
    }
    const std::int64_t area = covered.count();
    covered.draw(mask, {});
    REQUIRE(covered.count() == area);
    return area;
}

// Tries every way to cut the rows from `top` down.
std::int64_t least_strip_area(const Mask &mask, int top, int strips) {
    const auto area_to = [&](int bottom) {
        return mask.cropped({0, top, mask.width(), bottom - top}).bounds().size().area();
    };
    std::int64_t least = area_to(mask.height());
    for (int cut = top + 1; strips > 1 && cut < mask.height(); ++cut)
        least = std::min(least, area_to(cut) + least_strip_area(mask, cut, strips - 1));
    return least;
}

} // namespace

TEST_CASE("the best strips are the best, and a few boxes are no worse") {
    Random random(4);
    for (int i = 0; i < 150; ++i) {
        const Mask mask = awkward_mask(random, i % 10 == 0 ? 90 : 14);
        const int most = random.between(1, i % 10 == 0 ? 2 : 5);
        INFO(most, "\n", mask.to_text());
        const Mask turned =
            mask_where({mask.height(), mask.width()}, [&](int x, int y) { return mask.at(y, x); });
        const std::int64_t across = least_strip_area(mask, 0, most);
        const std::int64_t down = least_strip_area(turned, 0, most);
        REQUIRE(checked_area(mask, best_strips(mask, most, Strips::across), most) == across);
        REQUIRE(checked_area(mask, best_strips(mask, most, Strips::down), most) == down);
        const std::vector<Rect> boxes = few_boxes(mask, most);
        REQUIRE(checked_area(mask, boxes, most) <= std::min(across, down));
        REQUIRE(std::is_sorted(boxes.begin(), boxes.end(),
                               [](Rect a, Rect b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); }));
    }
}

TEST_CASE("boxes overlap where that saves pixels") {
    const Mask cross = Mask::from_text("..##..\n"
                                       "..##..\n"
                                       "######\n"
                                       "#.####\n"
                                       "######\n"
                                       "..##..\n");
    CHECK(few_boxes(cross, 2) == std::vector<Rect>{{2, 0, 2, 6}, {0, 2, 6, 3}});
    CHECK(checked_area(cross, few_boxes(cross, 1024), 1024) == cross.count());
    CHECK(few_boxes(Mask({4, 4}), 3).empty());
}
