#include "specimens.hpp"

#include "hitmask/mask/rotations.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <numbers>

using namespace hitmask;
using namespace hitmask::testing;

namespace {

// The hardware's rule, a pixel at a time.
Model as_drawn(const Model &sprite, const hmk_affine &m) {
    const auto [w, h] = sprite.frame;
    Mask drawn({m.double_size ? 2 * w : w, m.double_size ? 2 * h : h});
    for (int j = 0; j < drawn.height(); ++j) {
        for (int i = 0; i < drawn.width(); ++i) {
            const Point d{i - drawn.width() / 2, j - drawn.height() / 2};
            const Point texel{((m.pa * d.x + m.pb * d.y) >> 8) + w / 2,
                              ((m.pc * d.x + m.pd * d.y) >> 8) + h / 2};
            drawn.set(i, j,
                      Rect{0, 0, w, h}.contains(texel) &&
                          sprite.at(texel.x - sprite.origin.x, texel.y - sprite.origin.y));
        }
    }
    return model_of(drawn);
}

hmk_affine any_matrix(Random &random) {
    const auto entry = [&] {
        const int special[] = {0, 256, -256, 1, -32768, 32767, 128};
        return static_cast<std::int16_t>(random.chance(50) ? random.pick(special)
                                                           : random.between(-900, 900));
    };
    if (random.chance(30)) return {entry(), entry(), entry(), entry(), random.chance(50)};
    return hmk_rotate_scale(random.between(0, 32767), random.between(100, 600), random.between(100, 600),
                            random.chance(50));
}

Specimen transformed(const Specimen &source, const hmk_affine &m) {
    const auto memory =
        std::make_shared<std::vector<std::uint32_t>>(hmk_transform_size(source.shape, &m) / 4, 0xDEADBEEF);
    hmk_shape shape;
    REQUIRE(hmk_transform(&shape, source.shape, &m, memory->data(), 4 * memory->size()) == HMK_OK);
    return {shape, as_drawn(source.model, m), "transformed " + source.name, memory};
}

} // namespace

TEST_CASE("hmk_transform gives the pixels that the hardware draws") {
    Random random(16);
    for (int i = 0; i < 900; ++i) {
        const Specimen source = any_specimen(random, i % 20 == 0 ? 310 : 80);
        const hmk_affine m = any_matrix(random);
        INFO(source.name, " by ", m.pa, " ", m.pb, " ", m.pc, " ", m.pd, " ", m.double_size);
        const Specimen result = transformed(source, m).flipped(random.between(0, 3));
        REQUIRE(matches(result.shape, result.model));
        const Specimen other = any_specimen(random, 80);
        for (const Point at : telling_offsets(result, other, random))
            REQUIRE(hmk_overlap(result.shape, 0, 0, other.shape, at.x, at.y) ==
                    collide(result.model, other.model, at));
    }
}

TEST_CASE("the direct test of transformed shapes agrees with their pixels") {
    Random random(17);
    for (int i = 0; i < 900; ++i) {
        const Specimen a = any_specimen(random, 70);
        const Specimen b = any_specimen(random, 70);
        const hmk_affine am = any_matrix(random);
        const hmk_affine bm = any_matrix(random);
        const Specimen a_drawn = i % 3 == 0 ? a : transformed(a, am);
        const Specimen b_drawn = i % 4 == 0 ? b : transformed(b, bm);
        for (const Point at : telling_offsets(a_drawn, b_drawn, random)) {
            INFO(a_drawn.name, " against ", b_drawn.name, " at ", at.x, ", ", at.y);
            REQUIRE(hmk_overlap_affine(a.shape, -40, 9, i % 3 == 0 ? nullptr : &am, b.shape, at.x - 40,
                                       at.y + 9, i % 4 == 0 ? nullptr : &bm) ==
                    collide(a_drawn.model, b_drawn.model, at));
        }
    }
}

TEST_CASE("a transform about a pivot samples pixel centres and clips nothing") {
    Random random(18);
    for (int i = 0; i < 150; ++i) {
        const Specimen source = any_specimen(random, 34);
        const hmk_affine m = hmk_rotate_scale(random.between(0, 32767), random.between(-400, 400) | 64,
                                              random.between(90, 400), false);
        const hmk_point pivot{source.model.reach().x + random.between(-5, 40),
                              source.model.reach().y + random.between(-5, 40)};
        std::vector<std::uint32_t> memory(hmk_transform_about_size(source.shape, &m, pivot) / 4);
        hmk_shape shape;
        REQUIRE(hmk_transform_about(&shape, source.shape, &m, pivot, memory.data(), 4 * memory.size()) ==
                HMK_OK);
        for (int y = -120; y < 120; ++y)
            for (int x = -120; x < 120; ++x)
                if (hmk_overlap_point(shape, 0, 0, x, y) !=
                    source.model.at(pivot.x + ((m.pa * (2 * x + 1) + m.pb * (2 * y + 1)) >> 9),
                                    pivot.y + ((m.pc * (2 * x + 1) + m.pd * (2 * y + 1)) >> 9)))
                    FAIL(source.name, " at ", x, ", ", y);
    }
}

TEST_CASE("a transform names what is wrong, and leaves an empty shape") {
    hmk_shape_storage storage;
    hmk_shape_storage huge_storage;
    const hmk_shape box = hmk_box(&storage, 8, 8);
    const hmk_shape huge = hmk_box(&huge_storage, 16384, 2);
    const hmk_affine doubled{256, 0, 0, 256, true};
    const hmk_affine singular{256, 256, 256, 256, false};
    std::uint32_t scratch[64];
    hmk_shape out = box;
    CHECK(hmk_transform(&out, box, &doubled, scratch, hmk_transform_size(box, &doubled) - 1) ==
          HMK_ERROR_SCRATCH);
    CHECK(hmk_width(out) == 0);
    CHECK(hmk_transform(&out, box, &doubled, reinterpret_cast<char *>(scratch) + 2, 200) ==
          HMK_ERROR_ALIGNMENT);
    CHECK(hmk_transform(&out, box, &doubled, nullptr, 200) == HMK_ERROR_ALIGNMENT);
    CHECK(hmk_transform(&out, huge, &doubled, scratch, SIZE_MAX) == HMK_ERROR_RANGE);
    CHECK_FALSE(hmk_overlap_affine(huge, 0, 0, &doubled, box, 16384, 0, nullptr));
    CHECK(hmk_transform_size(hmk_box(&huge_storage, 2, 16384), &doubled) == 0);
    CHECK(hmk_transform_about(&out, box, &singular, {0, 0}, scratch, SIZE_MAX) == HMK_ERROR_RANGE);
    for (const hmk_point pivot : {hmk_point{1 << 29, 0}, {0, -(1 << 29)}, {20000, 0}, {0, -20000}})
        CHECK(hmk_transform_about(&out, box, &doubled, pivot, scratch, SIZE_MAX) == HMK_ERROR_RANGE);
}

TEST_CASE("hmk_rotate_scale is the inverse of the rotation and scale, to the nearest") {
    for (int angle = -40000; angle < 40000; angle += 37) {
        const double radians = angle * std::numbers::pi / 16384;
        const hmk_affine m = hmk_rotate_scale(angle, 128, -512, true);
        REQUIRE(std::abs(m.pa - 512 * std::cos(radians)) < 0.65);
        REQUIRE(std::abs(m.pb + 512 * std::sin(radians)) < 0.65);
        REQUIRE(std::abs(m.pc + 128 * std::sin(radians)) < 0.55);
        REQUIRE(std::abs(m.pd + 128 * std::cos(radians)) < 0.55);
    }
    const hmk_affine quarter = hmk_rotate_scale(8192, 256, 256, false);
    CHECK(std::vector<int>{quarter.pa, quarter.pb, quarter.pc, quarter.pd} == std::vector{0, -256, 256, 0});
    CHECK(hmk_rotate_scale(0, 0, 4, false).pa == 32767);
    CHECK(hmk_rotate_scale(0, 0, 4, false).pd == 16384);
}

TEST_CASE("baked rotations are what hmk_transform gives, and their points stay on the art") {
    Random random(19);
    Mask arrow({15, 12});
    arrow.fill({11, 1, 3, 3});
    Sprites sprites = sprites_of({draw(Style::noise, {9, 9}, random), arrow}, ShapeKind::automatic, {2, 3});
    sprites.point_names = {"tip"};
    sprites.frames[0].points = {std::nullopt};
    sprites.frames[1].points = {Point{12, 2}};
    sprites.tags = {{"second", 1, 1}};
    const auto baked = compile(bake_rotations(sprites, 12, {}, {1}));
    CHECK(hmk_get_tag(&baked->set, 0).first == 12);
    CHECK(hmk_get_tag(&baked->set, 0).count == 12);
    for (int frame = 0; frame < 24; ++frame) {
        const hmk_affine m = hmk_rotate_scale(32768 * (frame % 12) / 12, 256, 256, true);
        const hmk_shape shape = hmk_frame(&baked->set, frame);
        CHECK(matches(shape, as_drawn(model_of(sprites.frames[frame / 12].masks[0]), m)));
        hmk_point tip{};
        REQUIRE(hmk_get_point(&baked->set, frame, 0, 0, &tip) == (frame >= 12));
        if (frame >= 12) CHECK(hmk_overlap_point(shape, 0, 0, tip.x, tip.y));
    }
    CHECK_THROWS_AS(bake_rotations(sprites, 40000, {}, {1}), Failure);
}

TEST_CASE("a point of a baked rotation is on its own pixel whenever that is drawn") {
    Random random(22);
    for (int i = 0; i < 40; ++i) {
        Mask dot({random.between(6, 9), random.between(6, 9)});
        const Point at{random.between(0, dot.width() - 1), random.between(0, dot.height() - 1)};
        dot.set(at.x, at.y);
        Sprites sprites = sprites_of({dot});
        sprites.point_names = {"dot"};
        sprites.frames[0].points = {at};
        for (const Frame &frame : bake_rotations(sprites, 24, {}, {1}).frames) {
            const Point point = frame.points[0].value_or(Point{-1, -1});
            REQUIRE((frame.masks[0].empty() || frame.masks[0].at(point.x, point.y)));
        }
    }
}

TEST_CASE("a shape cannot be transformed or copied into its own memory") {
    hmk_shape_storage storage;
    const hmk_affine same{256, 0, 0, 256, false};
    std::uint32_t scratch[HMK_SCRATCH_SIZE(8, 8) / 4];
    hmk_shape first;
    hmk_shape second;
    hmk_canvas canvas;
    REQUIRE(hmk_transform(&first, hmk_box(&storage, 8, 8), &same, scratch, sizeof scratch) == HMK_OK);
    CHECK(hmk_transform(&second, first, &same, scratch, sizeof scratch) == HMK_ERROR_SCRATCH);
    CHECK(hmk_transform_about(&second, first, &same, {0, 0}, scratch, sizeof scratch) == HMK_ERROR_SCRATCH);
    CHECK(hmk_canvas_init(&canvas, hmk_flip(first, HMK_FLIP_X), scratch, sizeof scratch) ==
          HMK_ERROR_SCRATCH);
    CHECK(hmk_overlap_area(first, 0, 0, first, 0, 0) == 64);
}
