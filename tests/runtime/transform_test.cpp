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

// The frame's middle pixel stays where it was.
Specimen turned(const Specimen &source, const hmk_affine &m) {
    const auto memory = std::make_shared<std::vector<std::uint32_t>>(hmk_turn_size(source.shape, &m) / 4);
    hmk_shape shape;
    REQUIRE(hmk_turn(&shape, source.shape, &m, memory->data(), 4 * memory->size()) == HMK_OK);
    Model model = as_drawn(source.model, m);
    model.origin = {source.model.origin.x + model.frame.w / 2 - source.model.frame.w / 2,
                    source.model.origin.y + model.frame.h / 2 - source.model.frame.h / 2};
    const hmk_point origin = hmk_turned_origin(source.shape, &m);
    REQUIRE(Point{origin.x, origin.y} == model.origin);
    return {shape, model, "turned " + source.name, memory};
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
    CHECK_FALSE(hmk_overlap_affine(box, 16384, 0, nullptr, huge, 0, 0, &doubled));
    CHECK_FALSE(hmk_overlap_affine(hmk_empty(), 4, 4, &doubled, box, 0, 0, nullptr));
    const hmk_shape tall = hmk_box(&huge_storage, 2, 16384);
    CHECK(hmk_transform_size(tall, &doubled) == 0);
    CHECK_FALSE(hmk_overlap_affine(tall, 0, 0, &doubled, box, 0, 16384, nullptr));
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

TEST_CASE("with the identity, a turned shape is where it was, whatever its origin") {
    Random random(23);
    for (int i = 0; i < 200; ++i) {
        const Mask mask = draw(Style::noise, {random.between(1, 40), random.between(1, 40)}, random);
        const Point origin{random.between(-20, 50), random.between(-20, 50)};
        const Specimen plain =
            specimen_of(mask, ShapeKind::automatic, {}, origin).flipped(random.between(0, 3));
        const hmk_affine identity{256, 0, 0, 256, i % 2 == 0};
        const Specimen result = turned(plain, identity);
        const auto area = static_cast<int>(mask.count());
        REQUIRE(hmk_overlap_area(result.shape, 7, 9, plain.shape, 7, 9) == area);
        REQUIRE(hmk_overlap_area(result.shape, 0, 0, result.shape, 0, 0) == area);
    }
}

TEST_CASE("hmk_turn and hmk_overlap_turned give the hardware's pixels, placed by the origin") {
    Random random(24);
    for (int i = 0; i < 500; ++i) {
        const Specimen a = any_specimen(random, 70);
        const Specimen b = any_specimen(random, 70);
        const hmk_affine am = any_matrix(random);
        const hmk_affine bm = any_matrix(random);
        const Specimen a_drawn = i % 3 == 0 ? a : turned(a, am);
        const Specimen b_drawn = i % 4 == 0 ? b : turned(b, bm);
        REQUIRE(matches(a_drawn.shape, a_drawn.model));
        for (const Point at : telling_offsets(a_drawn, b_drawn, random))
            REQUIRE(hmk_overlap_turned(a.shape, 5, -(1 << 29), i % 3 == 0 ? nullptr : &am, b.shape, at.x + 5,
                                       at.y - (1 << 29), i % 4 == 0 ? nullptr : &bm) ==
                    collide(a_drawn.model, b_drawn.model, at));
    }
}

TEST_CASE("a shape too far from its origin to be turned is refused") {
    const Specimen far = specimen_of(Mask::from_text("####\n"), ShapeKind::automatic, {}, {16384, 0});
    const hmk_affine doubled{128, 0, 0, 128, true};
    std::uint32_t scratch[HMK_SCRATCH_SIZE(8, 2) / 4];
    hmk_shape out;
    CHECK(hmk_turn(&out, far.shape, &doubled, scratch, sizeof scratch) == HMK_ERROR_RANGE);
    CHECK(hmk_width(out) == 0);
}

TEST_CASE("every pixel of a turned shape is found by the direct test, at any size") {
    Random random(25);
    hmk_shape_storage storage;
    const hmk_shape dot = hmk_box(&storage, 1, 1);
    for (int i = 0; i < 120; ++i) {
        // The corners of a thin frame are the first to be cut off by a reach that is too short.
        Mask corners({random.between(1, i % 4 == 0 ? 1200 : 32), random.between(1, i % 4 == 0 ? 4 : 200)});
        for (const Point p : {Point{0, 0},
                              {corners.width() - 1, 0},
                              {0, corners.height() - 1},
                              {corners.width() - 1, corners.height() - 1}})
            corners.set(p.x, p.y);
        const Specimen source = specimen_of(corners).flipped(random.between(0, 3));
        const hmk_affine m = any_matrix(random);
        const Model drawn = as_drawn(source.model, m);
        hmk_shape_storage bar_storage;
        const hmk_shape bar = hmk_box(&bar_storage, 600, 1);
        for (int y = 0; y < drawn.frame.h; ++y) {
            for (const Span span : drawn.pixels.spans(y)) {
                REQUIRE(hmk_overlap_affine(source.shape, 0, 0, &m, dot, span.begin, y, nullptr));
                REQUIRE(hmk_overlap_affine(bar, span.end - 1, y, nullptr, source.shape, 0, 0, &m));
                REQUIRE(hmk_overlap_affine(bar, span.begin - 599, y, nullptr, source.shape, 0, 0, &m));
            }
        }
    }
}

TEST_CASE("a flip and its offset mirror a shape about its origin") {
    Mask sword({64, 9});
    sword.fill({10, 1, 42, 3});
    const Specimen specimen = specimen_of(sword, ShapeKind::automatic, {}, {20, 9});
    for (unsigned flips = 0; flips < 4; ++flips) {
        const hmk_point offset = hmk_mirror_offset(specimen.shape, flips);
        const hmk_rect bounds = hmk_bounds(hmk_flip(specimen.shape, flips));
        CHECK(offset.x + bounds.x == ((flips & HMK_FLIP_X) != 0 ? -32 : -10));
        CHECK(offset.y + bounds.y == ((flips & HMK_FLIP_Y) != 0 ? 5 : -8));
    }
}
