// What the compiler makes of a mask, as the runtime reads it.
#include "specimens.hpp"

#include "hitmask/blob/unpack.hpp"
#include "hitmask/check/added_pixels.hpp"
#include "hitmask/encode/figures.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace hitmask;
using namespace hitmask::testing;

namespace {

const Mask cup = Mask::from_text(".......\n.#...#.\n.#...#.\n.......\n.#####.\n");

const EncodeOptions balanced{.optimize = Optimize::balanced};

std::string text_of(const Specimen &s) {
    return shape_pixels(s.shape, {0, 0, s.model.frame.w, s.model.frame.h}).to_text();
}

std::size_t words_of(const std::vector<Mask> &masks, const EncodeOptions &options = {}) {
    return compile(sprites_of(masks), options)->words.size();
}

// In half pixels, as a circle is stored.
std::uint32_t furthest_pixel(const Mask &mask, Point centre) {
    int furthest = 0;
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) {
            const Point d{2 * x + 1 - centre.x, 2 * y + 1 - centre.y};
            if (mask.at(x, y)) furthest = std::max(furthest, d.x * d.x + d.y * d.y);
        }
    }
    return furthest;
}

} // namespace

TEST_CASE("box and rows fill what they must, and say how many pixels that is") {
    CHECK(text_of(specimen_of(cup, ShapeKind::box)) == ".......\n.#####.\n.#####.\n.#####.\n.#####.\n");
    CHECK(text_of(specimen_of(cup, ShapeKind::rows)) == ".......\n.#####.\n.#####.\n.......\n.#####.\n");
    for (const auto &[kind, added] :
         {std::pair{ShapeKind::box, "adds 11 pixels"}, std::pair{ShapeKind::rows, "adds 6 pixels"}}) {
        Diagnostics diagnostics;
        const Sprites sprites = sprites_of({cup}, kind);
        check_added_pixels(sprites, find_figures(sprites, {}, {1}), Policy({}, Scrutiny::build), diagnostics);
        REQUIRE(diagnostics.size() == 1);
        CHECK(diagnostics[0].message.find(added) != std::string::npos);
    }
}

TEST_CASE("spans and rects are exact, and are stored as what they are called") {
    for (const auto &[kind, name] :
         {std::pair{ShapeKind::spans, "spans"}, std::pair{ShapeKind::rects, "rects"}}) {
        const Specimen s = specimen_of(cup, kind);
        CHECK(text_of(s) == cup.to_text());
        CHECK(encoding_name(s.shape) == std::string(name));
    }
    CHECK(shape_rects(specimen_of(cup, ShapeKind::rects).shape).size() == 3);
}

TEST_CASE("no circle around a mask is smaller than the compiler's") {
    Random random(60);
    for (int i = 0; i < 300; ++i) {
        const Style style = random.pick(std::array{Style::dust, Style::blob, Style::diagonal, Style::blocks});
        Mask mask = draw(style, {random.between(1, 18), random.between(1, 18)}, random);
        mask.set(random.between(0, mask.width() - 1), random.between(0, mask.height() - 1));
        std::uint32_t least = UINT32_MAX;
        for (int y = 0; y <= 2 * mask.height(); ++y)
            for (int x = 0; x <= 2 * mask.width(); ++x)
                least = std::min(least, furthest_pixel(mask, {x, y}));
        const Specimen s = specimen_of(mask, ShapeKind::circle);
        const StoredCircle circle = shape_circle(s.shape).value_or(StoredCircle{{}, UINT32_MAX});
        REQUIRE(circle.radius_squared == least);
        REQUIRE(furthest_pixel(mask, circle.centre) == least);
    }
}

TEST_CASE("auto picks an encoding that suits the mask") {
    Random random(61);
    const auto choice = [&](Style style, Size size, Optimize aim) {
        return std::string(encoding_name(
            specimen_of(draw(style, size, random), ShapeKind::automatic, {.optimize = aim}).shape));
    };
    CHECK(choice(Style::full, {511, 255}, Optimize::speed) == "bits");
    CHECK(choice(Style::full, {512, 8}, Optimize::speed) == "tiles");
    CHECK(choice(Style::full, {8, 256}, Optimize::speed) == "tiles");
    CHECK(choice(Style::full, {40, 40}, Optimize::size) == "box");
    CHECK(choice(Style::blob, {90, 40}, Optimize::size) == "rows");
    CHECK(choice(Style::comb, {90, 40}, Optimize::size) == "rects");
    CHECK(choice(Style::noise, {90, 40}, Optimize::size) == "bits");
    CHECK(choice(Style::empty, {90, 40}, Optimize::size) == "empty");
}

TEST_CASE("a slower encoding has to save more to be picked") {
    // As spans it is over an eighth smaller than as bits, but many times slower.
    Random random(68);
    const Mask dots = mask_where({255, 64}, [&](int, int) { return random.chance(6); });
    REQUIRE(shape_bytes(specimen_of(dots, ShapeKind::spans).shape) * 8 <
            shape_bytes(specimen_of(dots).shape) * 7);
    CHECK(encoding_name(specimen_of(dots, ShapeKind::automatic, {.optimize = Optimize::size}).shape) ==
          std::string("bits"));
}

TEST_CASE("balanced gives sprites lists and levels cells, and only cells need a newer runtime") {
    Random random(65);
    const auto choice = [&](Style style, Size size) {
        const auto compiled = compile(sprites_of({draw(style, size, random)}), balanced);
        std::string name = encoding_name(hmk_frame(&compiled->set, 0));
        CHECK(compiled->words[HMKI_AT_FEATURES] == (name == "cells" ? HMKI_FEATURE_CELLS : 0));
        return name;
    };
    CHECK(choice(Style::blob, {90, 40}) == "rows");
    CHECK(choice(Style::ring, {200, 200}) == "spans");
    CHECK(choice(Style::noise, {90, 40}) == "bits");
    CHECK(choice(Style::blob, {400, 40}) == "cells");
    CHECK(choice(Style::comb, {240, 160}) == "cells");
}

TEST_CASE("cells store a row again where it is out of reach, and give way to tiles past 256 KiB") {
    Random random(66);
    const auto level = [&](int height) {
        // Half of each cell is solid, and that row is the only one that cells share.
        Mask mask = draw(Style::noise, {2048, height}, random);
        for (int y = 0; y < height; y += 32)
            mask.fill({0, y, 2048, 16});
        return specimen_of(mask, ShapeKind::automatic, balanced);
    };
    const Specimen within = level(128);
    CHECK(encoding_name(within.shape) == std::string("cells"));
    CHECK(matches(within.shape, within.model));
    CHECK(encoding_name(level(1408).shape) == std::string("tiles"));
}

TEST_CASE("a tileset is bits with every flip stored, also with balanced") {
    Random random(67);
    Sprites tiles = sprites_of({draw(Style::diagonal, {16, 9}, random)});
    tiles.tileset = true;
    const auto compiled = compile(tiles, balanced);
    for (unsigned flips = 0; flips < 4; ++flips)
        CHECK(hmki_route(hmk_flip(hmk_frame(&compiled->set, 0), flips).view) == HMKI_ROUTE_NARROW);
}

TEST_CASE("a few boxes cover the mask, and flip with it") {
    Sprites sprites = sprites_of({cup}, ShapeKind::rects);
    sprites.layers[0].boxes = 2;
    const auto compiled = compile(sprites);
    const hmk_shape shape = hmk_frame(&compiled->set, 0);
    const Mask pixels = shape_pixels(shape, cup.frame());
    CHECK(shape_rects(shape).size() == 2);
    CHECK(without(cup, pixels).empty());
    CHECK(shape_pixels(hmk_flip(shape, HMK_FLIP_X), cup.frame()) == pixels.flipped_x());
}

TEST_CASE("equal, mirrored and moved frames are stored once") {
    Random random(62);
    const Mask mask = draw(Style::noise, {40, 30}, random).cropped({0, 0, 44, 33});
    const std::size_t alone = words_of({mask});
    CHECK(words_of({mask, mask, mask.flipped_x(), mask.flipped_y().flipped_x()}) == alone + 3);
    CHECK(words_of({mask, mask.cropped({-2, -1, 50, 50})}) == alone + 1 + HMKI_RECORD_WORDS);
}

TEST_CASE("the repeated parts of a level are stored once") {
    Random random(63);
    const Mask part = draw(Style::noise, {64, 64}, random);
    const auto level = [&](int side) {
        Mask mask({side, side});
        for (int i = 0; i < side / 64 * side / 64; ++i)
            mask.draw(part, {i * 64 % side, i * 64 / side * 64});
        return words_of({mask});
    };
    CHECK(level(1024) - level(512) == 32 * 32 - 16 * 16); // a word for each cell
}

TEST_CASE("a baked or symmetric flip is read unmirrored") {
    Random random(64);
    const Mask mask = draw(Style::noise, {40, 30}, random);
    const auto read_as = [](const Specimen &s, unsigned flips) {
        return hmki_payload_flips(hmk_flip(s.shape, flips).view);
    };
    CHECK(read_as(specimen_of(mask), HMK_FLIP_X) == HMK_FLIP_X);
    const Specimen baked = specimen_of(mask, ShapeKind::automatic, {.bake_flip_x = true});
    CHECK(read_as(baked, HMK_FLIP_X) == 0);
    CHECK(read_as(baked, HMK_FLIP_X | HMK_FLIP_Y) == HMK_FLIP_Y);
    CHECK(read_as(specimen_of(cup), HMK_FLIP_X) == 0);
    CHECK(words_of({cup}, {.bake_flip_x = true}) == words_of({cup}));
}
