// hmk_overlap's paths for lists and cells, at every offset, and the weight of a blob.
#include "specimens.hpp"

#include "hitmask/blob/unpack.hpp"

#include <doctest/doctest.h>

#include <string>
#include <vector>

using namespace hitmask;
using namespace hitmask::testing;

namespace {

const EncodeOptions balanced{.optimize = Optimize::balanced};

// Which of these offsets of b make the two share a pixel: b, turned about, is drawn at each pixel of a.
Mask offsets_that_hit(const Model &a, const Model &b, Rect offsets) {
    const Mask turned = b.pixels.flipped_x().flipped_y();
    Mask hits(offsets.size());
    for (int y = 0; y < a.area.h; ++y)
        for (int x = 0; x < a.area.w; ++x)
            if (a.pixels.at(x, y)) hits.draw(turned, {x + 1, y + 1});
    return hits;
}

// Every offset at which the boxes overlap or touch, or every `stride`th one.
void check_offsets(const Specimen &a, const Specimen &b, int stride = 1) {
    const Rect p = a.model.reach();
    const Rect q = b.model.reach();
    const Rect offsets{p.x - q.right(), p.y - q.bottom(), p.w + q.w + 1, p.h + q.h + 1};
    const Mask hits = offsets_that_hit(a.model, b.model, offsets);
    for (int i = 0; i < offsets.w * offsets.h; i += stride) {
        const Point at{offsets.x + i % offsets.w, offsets.y + i / offsets.w};
        if (hmk_overlap(a.shape, 0, 0, b.shape, at.x, at.y) != hits.at(i % offsets.w, i / offsets.w))
            FAIL(a.name, " against ", b.name, " at ", at.x, ", ", at.y);
    }
}

std::uint32_t weight_of(const std::vector<Mask> &masks, ShapeKind kind = ShapeKind::automatic) {
    return hmk_weight(&compile(sprites_of(masks, kind))->set);
}

} // namespace

TEST_CASE("small shapes of any two kinds find a single shared pixel, at every offset and in every flip") {
    Random random(70);
    std::vector<Specimen> shapes;
    for (const ShapeKind kind : {ShapeKind::automatic, ShapeKind::box, ShapeKind::circle, ShapeKind::rows,
                                 ShapeKind::spans, ShapeKind::rects}) {
        // It has rows with no span and with several.
        Mask mask = draw(Style::dust, {random.between(14, 40), random.between(9, 14)}, random);
        mask.fill({2, 3, 4, 2});
        mask.fill({8, 4, 3, 3});
        shapes.push_back(specimen_of(mask, kind));
    }
    for (const Specimen &a : shapes)
        for (const Specimen &b : shapes)
            for (unsigned flips = 0; flips < 4; ++flips)
                check_offsets(a.flipped(random.between(0, 3)), b.flipped(flips));
}

TEST_CASE("circles of every small size touch as their pixels do") {
    std::vector<Specimen> circles;
    for (int width = 1; width <= 13; width += 3)
        for (const int height : {1, 2, 7})
            circles.push_back(
                specimen_of(mask_where({width, height}, [](int, int) { return true; }), ShapeKind::circle));
    for (const Specimen &a : circles)
        for (const Specimen &b : circles)
            check_offsets(a, b);
}

TEST_CASE("two shapes of many rects miss where they interleave, and hit on the last one") {
    const Mask board = mask_where({24, 24}, [](int x, int y) { return (x + y) % 2 == 0; });
    Mask other = mask_where({24, 24}, [](int x, int y) { return (x + y) % 2 == 1; });
    const Specimen a = specimen_of(board, ShapeKind::rects);
    CHECK_FALSE(hmk_overlap(a.shape, 0, 0, specimen_of(other, ShapeKind::rects).shape, 0, 0));
    other.set(23, 23);
    CHECK(hmk_overlap(a.shape, 0, 0, specimen_of(other, ShapeKind::rects).shape, 0, 0));
}

TEST_CASE("levels of every kind find a single shared pixel with sprites and with each other") {
    Random random(71);
    const Mask level = draw(Style::dust, {70, 260}, random);
    const Mask sprite = draw(Style::dust, {30, 19}, random);
    const std::vector levels{specimen_of(level, ShapeKind::automatic, balanced), specimen_of(level),
                             specimen_of(level, ShapeKind::spans), specimen_of(level, ShapeKind::rects)};
    REQUIRE(encoding_name(levels[0].shape) == std::string("cells"));
    const std::vector sprites{specimen_of(sprite), specimen_of(draw(Style::dust, {45, 9}, random)),
                              specimen_of(sprite, ShapeKind::spans), specimen_of(sprite, ShapeKind::rects),
                              specimen_of(draw(Style::blob, {7, 7}, random), ShapeKind::circle)};
    for (const Specimen &a : levels) {
        for (unsigned flips = 0; flips < 4; ++flips) {
            for (const Specimen &b : sprites)
                check_offsets(a.flipped(random.between(0, 3)), b.flipped(flips), 17);
            for (const Specimen &b : levels)
                check_offsets(a.flipped(random.between(0, 3)), b.flipped(flips), 499);
        }
    }
}

TEST_CASE("a set weighs what its heaviest frame does") {
    const auto dots = [](Size size) {
        return mask_where(size, [](int x, int y) { return x % 2 == 0 && y % 2 == 0; });
    };
    const hmk_set none{};
    CHECK(hmk_weight(&none) == 0);
    CHECK(weight_of({dots({32, 32})}) == 32 * 32);
    CHECK(weight_of({dots({8, 8}), dots({33, 10}), dots({4, 4})}, ShapeKind::spans) == 64 * 10);
    CHECK(weight_of({Mask({1024, 512})}) == 1024 * 512); // a transform's work follows the frame
    CHECK(weight_of({dots({32, 32})}, ShapeKind::rects) == 32 * 32 + 256 * (32 * 32 / 256 + 256 / 16));
    CHECK(weight_of({dots({1100, 1100})}, ShapeKind::rects) == UINT32_MAX);
}
