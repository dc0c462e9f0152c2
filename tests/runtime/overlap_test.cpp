#include "specimens.hpp"

#include "hitmask/core/figures.hpp"

#include <doctest/doctest.h>

using namespace hitmask;
using namespace hitmask::testing;

constexpr int far = 1 << 29;

TEST_CASE("every shape, in every flip, has its model's pixels") {
    for (const auto &family : families()) {
        for (const Specimen &plain : family) {
            for (unsigned flips = 0; flips < 4; ++flips) {
                const Specimen s = plain.flipped(flips);
                INFO(s.name);
                REQUIRE(matches(s.shape, s.model));
                REQUIRE(hmk_flip(s.shape, flips).view == plain.shape.view);
            }
        }
    }
}

TEST_CASE("every pair of shapes, in every flip, overlaps as its pixels do") {
    Random random(3);
    int hits = 0;
    int misses = 0;
    for (const auto &a_family : families()) {
        for (const auto &b_family : families()) {
            for (unsigned flips = 0; flips < 16 * 4; ++flips) {
                const Specimen a = random.pick(a_family).flipped(flips & 3);
                const Specimen b = random.pick(b_family).flipped(flips >> 2 & 3);
                const Point base{random.between(-1000, 1000), random.between(-1000, 1000)};
                for (const Point at : telling_offsets(a, b, random)) {
                    INFO(a.name, " against ", b.name, " at ", at.x, ", ", at.y);
                    const bool expected = collide(a.model, b.model, at);
                    REQUIRE(hmk_overlap(a.shape, base.x, base.y, b.shape, base.x + at.x, base.y + at.y) ==
                            expected);
                    ++(expected ? hits : misses);
                }
            }
        }
    }
    CHECK(hits > 5000);
    CHECK(misses > 5000);
}

TEST_CASE("the fast paths find a single shared pixel at every offset") {
    Random random(4);
    const Specimen shapes[] = {specimen_of(draw(Style::dust, {30, 37}, random)),
                               specimen_of(draw(Style::dust, {70, 21}, random)),
                               specimen_of(draw(Style::diagonal, {12, 70}, random)),
                               specimen_of(draw(Style::dust, {45, 270}, random))};
    for (const Specimen &a : shapes) {
        for (const Specimen &plain : shapes) {
            const Specimen b = plain.flipped(&a == shapes + 2 ? random.between(1, 3) : 0);
            for (int y = -b.model.frame.h; y <= a.model.frame.h; y += &a == &plain ? 7 : 1) {
                for (int x = -b.model.frame.w; x <= a.model.frame.w; ++x) {
                    const auto area = static_cast<int>(shared_pixels(a.model, b.model, {x, y}).size());
                    if (hmk_overlap(a.shape, 0, 0, b.shape, x, y) != (area > 0) ||
                        hmk_overlap_area(a.shape, 0, 0, b.shape, x, y) != area)
                        FAIL(a.name, " against ", b.name, " at ", x, ", ", y);
                }
            }
        }
    }
    CHECK(hmk_overlap(shapes[0].shape, 5, 5, shapes[0].shape, 5, 5));
}

TEST_CASE("diagonal neighbours and touching edges do not collide") {
    for (const ShapeKind kind : {ShapeKind::automatic, ShapeKind::rows, ShapeKind::spans, ShapeKind::rects}) {
        const Specimen down = specimen_of(Mask::from_text("#.\n.#\n"), kind);
        CHECK_FALSE(hmk_overlap(down.shape, 0, 0, hmk_flip(down.shape, HMK_FLIP_X), 0, 0));
        CHECK_FALSE(hmk_overlap(down.shape, 0, 0, down.shape, 2, 2));
        CHECK(hmk_overlap(down.shape, 0, 0, down.shape, 1, 1));
    }
}

TEST_CASE("positions at the ends of the range neither overflow nor wrap") {
    Random random(5);
    for (int i = 0; i < 300; ++i) {
        const Specimen s = any_specimen(random, 80);
        const bool solid = !s.model.pixels.empty();
        const int x = random.chance(50) ? far : -far;
        const int y = random.chance(50) ? far : -far;
        INFO(s.name);
        CHECK(hmk_overlap(s.shape, x, y, s.shape, x, y) == solid);
        CHECK_FALSE(hmk_overlap(s.shape, x, y, s.shape, -x, y));
        CHECK_FALSE(hmk_overlap(s.shape, 0, 0, s.shape, 1 << 16, 0));
        CHECK_FALSE(hmk_overlap(s.shape, 0, 0, s.shape, 0, -(1 << 16)));
        CHECK(hmk_overlap_area(s.shape, x, y, s.shape, x, -y) == 0);
        CHECK_FALSE(hmk_overlap_point(s.shape, x, y, -x, -y));
        CHECK(hmk_overlap_rect(s.shape, -far / 2, -far / 2, -far, -far, far, far) == solid);
        CHECK_FALSE(hmk_overlap_rect(s.shape, -far, -far, far, far, far, far));
        CHECK_FALSE(hmk_overlap_rect(s.shape, far, far, -far, -far, -far, -far));
        CHECK(hmk_overlap_circle(s.shape, 0, 0, x / 2, y / 2, far) == solid);
        CHECK_FALSE(hmk_overlap_circle(s.shape, x, y, -x, -y, far));
    }
}

TEST_CASE("points, rectangles and circles hit the pixels that they hold") {
    Random random(6);
    for (int i = 0; i < 2500; ++i) {
        const Specimen s = any_specimen(random);
        const Rect reach = s.model.reach();
        const Point at{random.between(-500, 500), random.between(-500, 500)};
        for (int query = 0; query < 6; ++query) {
            const Point p{random.between(reach.x - 9, reach.right() + 4),
                          random.between(reach.y - 9, reach.bottom() + 4)};
            const int most = query == 0 ? 90 : 12;
            const Size size{random.between(-1, most), random.between(-1, most)};
            const int r = random.between(-1, most / 2);
            bool in_rect = false;
            bool in_circle = false;
            for (int y = -most / 2; y <= most; ++y) {
                for (int x = -most / 2; x <= most; ++x) {
                    if (!s.model.at(p.x + x, p.y + y)) continue;
                    in_rect = in_rect || Rect{0, 0, size.w, size.h}.contains({x, y});
                    in_circle = in_circle || (r >= 0 && x * x + y * y <= r * r);
                }
            }
            INFO(s.name, " at ", p.x, ", ", p.y, ", size ", size.w, "x", size.h, ", radius ", r);
            const Point q{at.x + p.x, at.y + p.y};
            REQUIRE(hmk_overlap_point(s.shape, at.x, at.y, q.x, q.y) == s.model.at(p.x, p.y));
            REQUIRE(hmk_overlap_rect(s.shape, at.x, at.y, q.x, q.y, size.w, size.h) == in_rect);
            REQUIRE(hmk_overlap_circle(s.shape, at.x, at.y, q.x, q.y, r) == in_circle);
        }
    }
}

TEST_CASE("plain geometry agrees with its pixels") {
    Random random(7);
    const auto any_rect = [&] {
        return Rect{random.between(-8, 8), random.between(-8, 8), random.between(-1, 9),
                    random.between(-1, 9)};
    };
    for (int i = 0; i < 4000; ++i) {
        const Rect a = any_rect();
        const Rect b = any_rect();
        const auto in_circle = [&](int x, int y, int r) {
            return b.w >= 0 && (x - b.x) * (x - b.x) + (y - b.y) * (y - b.y) <= r * r;
        };
        bool rects_meet = false;
        bool circle_meets = false;
        for (int y = a.y; y < a.bottom(); ++y) {
            for (int x = a.x; x < a.right(); ++x) {
                rects_meet = rects_meet || b.contains({x, y});
                circle_meets = circle_meets || in_circle(x, y, b.w);
            }
        }
        REQUIRE(hmk_rect_overlap_rect(a.x, a.y, a.w, a.h, b.x, b.y, b.w, b.h) == rects_meet);
        REQUIRE(hmk_circle_overlap_rect(b.x, b.y, b.w, a.x, a.y, a.w, a.h) == circle_meets);
        REQUIRE(hmk_circle_overlap_point(b.x, b.y, b.w, a.x, a.y) == in_circle(a.x, a.y, b.w));
        REQUIRE(hmk_circle_overlap_circle(a.x, a.y, a.w, b.x, b.y, b.w) ==
                (a.w >= 0 && in_circle(a.x, a.y, a.w + b.w)));
    }
    CHECK(hmk_circle_overlap_circle(-far, 0, far, far, 0, far));
    CHECK_FALSE(hmk_circle_overlap_circle(-far, 0, far, far, 1, far));
    CHECK_FALSE(hmk_circle_overlap_rect(far, far, far, -far, -far, far, far));
}

TEST_CASE("any shape can be read as spans and as rectangles") {
    Random random(8);
    for (int i = 0; i < 400; ++i) {
        const Specimen s = any_specimen(random, i % 8 == 0 ? 300 : 100);
        const Rect reach = s.model.reach();
        INFO(s.name);
        Mask drawn(reach.size());
        std::vector<hmk_rect> rects(hmk_get_rects(s.shape, nullptr, 0));
        REQUIRE(hmk_get_rects(s.shape, rects.data(), static_cast<int>(rects.size())) == std::ssize(rects));
        for (const hmk_rect &r : rects) {
            REQUIRE(intersection({r.x, r.y, r.w, r.h}, reach) == Rect{r.x, r.y, r.w, r.h});
            drawn.fill({r.x - reach.x, r.y - reach.y, r.w, r.h});
        }
        REQUIRE(drawn == s.model.pixels);

        for (int y = 0; y < reach.h; ++y) {
            const std::vector<Span> expected = s.model.pixels.spans(y);
            std::vector<hmk_span> spans(std::min<std::size_t>(expected.size(), 5));
            REQUIRE(hmk_get_spans(s.shape, reach.y + y, spans.data(), static_cast<int>(spans.size())) ==
                    std::ssize(expected));
            for (std::size_t n = 0; n < spans.size(); ++n)
                REQUIRE(Span{spans[n].begin - reach.x, spans[n].end - reach.x} == expected[n]);
        }
        REQUIRE(hmk_get_spans(s.shape, random.chance(50) ? far : -far, nullptr, 0) == 0);
    }
}

TEST_CASE("a compiled shape's bounds are tight") {
    for (std::size_t family = 0; family + 2 < families().size(); ++family) {
        for (const Specimen &plain : families()[family]) {
            const Specimen s = plain.flipped(HMK_FLIP_X);
            Rect tight = s.model.pixels.bounds();
            if (!tight.empty())
                tight = {tight.x + s.model.reach().x, tight.y + s.model.reach().y, tight.w, tight.h};
            const hmk_rect bounds = hmk_bounds(s.shape);
            CHECK(Rect{bounds.x, bounds.y, bounds.w, bounds.h} == tight);
        }
    }
}

TEST_CASE("a pair table answers as hmk_overlap does") {
    Random random(9);
    for (const ShapeKind kind : {ShapeKind::automatic, ShapeKind::circle}) {
        const Mask ring = draw(Style::ring, {45, 30}, random).cropped({-2, -1, 50, 33});
        const auto compiled = compile(
            sprites_of({ring, draw(Style::dust, {20, 24}, random), Mask({4, 4}), flipped(ring, HMK_FLIP_X)},
                       kind, {3, 9}),
            {.pairs = {{"0", "1"}, {"1", "3"}, {"0", "0"}, {"0", "2"}}});
        const int frames[][2] = {{0, 1}, {1, 3}, {0, 0}, {0, 2}, {2, 2}}; // the last has no table
        for (int i = 0; i < 5; ++i) {
            const hmk_pair pair = hmk_get_pair(&compiled->set, i);
            const hmk_shape a = hmk_frame(&compiled->set, frames[i][0]);
            const hmk_shape b = hmk_frame(&compiled->set, frames[i][1]);
            for (int y = -60; y < 60; ++y)
                for (int x = -60; x < 60; ++x)
                    if (hmk_pair_overlap(pair, 7, -4, x, y) != hmk_overlap(a, 7, -4, b, x, y))
                        FAIL("pair ", i, " at ", x, ", ", y);
            CHECK_FALSE(hmk_pair_overlap(pair, far, far, -far, -far));
        }
    }
}

TEST_CASE("very large circles that share one pixel collide") {
    Mask line({8201, 1});
    line.fill(line.frame());
    const auto compiled = compile(sprites_of({line}, ShapeKind::circle));
    const hmk_shape circle = hmk_frame(&compiled->set, 0);
    CHECK(hmk_overlap(circle, 0, 0, circle, 8200, 0));
    CHECK_FALSE(hmk_overlap(circle, 0, 0, circle, 8200, 1));
}
