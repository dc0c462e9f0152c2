#include "specimens.hpp"

#include <doctest/doctest.h>
#include <hitmask_butano.hpp>
#include <hitmask_libnds.h>

#include <array>
#include <bit>
#include <set>
#include <utility>

using namespace hitmask;
using namespace hitmask::testing;

namespace {

using Pixels = std::set<std::pair<int, int>>;

// A 16x8 frame with a pixel in its top-left corner and one at (12, 5).
std::shared_ptr<const Compiled> two_dots(Point origin) {
    Mask mask({16, 8});
    mask.set(0, 0);
    mask.set(12, 5);
    return compile(sprites_of({mask}, ShapeKind::automatic, origin));
}

// Where a dot touches the sprite.
Pixels pixels_of(const bn::sprite_ptr &sprite, Point origin = {}) {
    const auto blob = two_dots(origin);
    const hmk::ButanoSprite drawn(sprite, hmk_frame(&blob->set, 0));
    const hmk::Box dot(1, 1);
    Pixels pixels;
    for (int y = -24; y < 24; ++y)
        for (int x = -24; x < 24; ++x)
            if (drawn.overlaps(dot.shape().at(x, y))) pixels.insert({x, y});
    return pixels;
}

} // namespace

TEST_CASE("libnds: a matrix goes to OAM in the hardware's order, and comes back") {
    std::array<SpriteRotation, 2> memory{};
    OamState oam{memory.data()};
    const hmk_affine matrix{1, -2, 3, -4, false};
    hmk_oam_set_affine(&oam, 1, &matrix);

    std::array<std::int16_t, 32> expected{};
    expected[19] = 1;
    expected[23] = -2;
    expected[27] = 3;
    expected[31] = -4;
    CHECK(std::bit_cast<std::array<std::int16_t, 32>>(memory) == expected);
    const hmk_affine back = hmk_oam_get_affine(&oam, 1, true);
    CHECK((back.pa == 1 && back.pb == -2 && back.pc == 3 && back.pd == -4 && back.double_size));
}

TEST_CASE("Butano: a sprite is placed by its centre, rounded down, whatever its shape's origin") {
    bn::sprite_ptr sprite;
    sprite.centre = {{-1}, {2 * 4096 + 4095}};
    for (const Point origin : {Point{0, 0}, Point{8, 4}, Point{3, 7}}) {
        sprite.flip_x = sprite.flip_y = false;
        CHECK(pixels_of(sprite, origin) == Pixels{{-9, -2}, {3, 3}});
        sprite.flip_x = true;
        CHECK(pixels_of(sprite, origin) == Pixels{{6, -2}, {-6, 3}});
        sprite.flip_y = true;
        CHECK(pixels_of(sprite, origin) == Pixels{{6, 5}, {-6, 0}});
    }
}

TEST_CASE("Butano: a matrix that only flips counts only if the sprite keeps it") {
    const bn::sprite_affine_mat_ptr mirror{{-256, 0, 0, 256}};
    bn::sprite_ptr sprite;
    sprite.mat.mat = &mirror;
    sprite.flip_x = true;
    CHECK(pixels_of(sprite) == Pixels{{7, -4}, {-5, 1}});
    sprite.drops_identity = false;
    CHECK(pixels_of(sprite) ==
          Pixels{{-4, 1}}); // a pixel further right, which puts the corner outside the box
}

TEST_CASE("Butano: the size is doubled as the next update will double it") {
    const bn::sprite_affine_mat_ptr quarter_turn{{0, 256, -256, 0}};
    bn::sprite_ptr sprite;
    sprite.mat.mat = &quarter_turn;
    sprite.needs_doubling = true;
    for (const Point origin : {Point{0, 0}, Point{8, 4}})
        CHECK(pixels_of(sprite, origin) == Pixels{{4, -8}, {-1, 4}});
    sprite.mode = bn::sprite_double_size_mode::DISABLED;
    CHECK(pixels_of(sprite).empty());
}

TEST_CASE("Butano: two sprites meet where both draw a pixel") {
    const auto blob = two_dots({});
    const bn::sprite_affine_mat_ptr quarter_turn{{0, -256, 256, 0}};
    bn::sprite_ptr turned;
    turned.mat.mat = &quarter_turn;
    const hmk::ButanoSprite blade(turned, hmk_frame(&blob->set, 0));
    for (const int x : {8, 9, 10}) {
        bn::sprite_ptr plain;
        plain.centre.across.data = x * 4096;
        const hmk::ButanoSprite hero(plain, hmk_frame(&blob->set, 0));
        CHECK(hero.overlaps(blade) == (x == 9));
        CHECK(blade.overlaps(hero) == (x == 9));
    }
}
