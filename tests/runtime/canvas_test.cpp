#include "specimens.hpp"

#include <doctest/doctest.h>

using namespace hitmask;
using namespace hitmask::testing;

namespace {

std::vector<std::uint32_t> canvas_of(hmk_shape shape) {
    std::vector<std::uint32_t> memory(hmk_canvas_size(shape) / 4);
    hmk_canvas canvas;
    REQUIRE(hmk_canvas_init(&canvas, shape, memory.data(), 4 * memory.size()) == HMK_OK);
    return memory;
}

} // namespace

// A profile that is too wide gives right answers, only more slowly, so no test of the queries would notice
// it.
TEST_CASE("a canvas that was drawn into is word for word a new one with its pixels") {
    Random random(15);
    for (const Size size : {Size{20, 9}, {70, 255}, {97, 256}, {64, 330}}) {
        for (const Style style : {Style::empty, Style::full, Style::blob, Style::dust}) {
            Mask pixels = draw(style, size, random);
            std::vector<std::uint32_t> memory = canvas_of(specimen_of(pixels).shape);
            hmk_canvas canvas{memory.data()};
            for (int stroke = 0; stroke < 25; ++stroke) {
                const Specimen brush = any_specimen(random, 130);
                const Point at{random.between(-30, size.w), random.between(-30, size.h)};
                const bool solid = random.chance(40);
                (solid ? hmk_canvas_draw : hmk_canvas_erase)(&canvas, brush.shape, at.x, at.y);
                const Rect area =
                    intersection(pixels.frame(), {at.x + brush.model.reach().x, at.y + brush.model.reach().y,
                                                  brush.model.reach().w, brush.model.reach().h});
                for (int y = area.y; y < area.bottom(); ++y)
                    for (int x = area.x; x < area.right(); ++x)
                        if (brush.model.at(x - at.x, y - at.y)) pixels.set(x, y, solid);
                INFO(size.w, "x", size.h, ", stroke ", stroke, " with ", brush.name);
                REQUIRE(memory == canvas_of(hmk_canvas_shape(&canvas)));
            }
            CHECK(matches(hmk_canvas_shape(&canvas), model_of(pixels)));
        }
    }
}
