// The C++ header only forwards, so each call is compared with its C twin.
#include "specimens.hpp"

#include <doctest/doctest.h>
#include <hitmask.hpp>

#include <array>
#include <type_traits>

using namespace hitmask;
using namespace hitmask::testing;

namespace {

std::array<int, 4> fields(const hmk_hit &hit) {
    return {hit.x, hit.y, hit.normal.x, hit.normal.y};
}

Point point(hmk_point p) {
    return {p.x, p.y};
}

} // namespace

static_assert(sizeof(hmk::Shape) == sizeof(hmk_shape) && std::is_trivially_copyable_v<hmk::Shape>);
static_assert(!std::is_move_constructible_v<hmk::Box> && !std::is_move_assignable_v<hmk::Canvas<8, 8>>);

TEST_CASE("C++: a placed shape answers as the C functions do") {
    Random random(40);
    for (int i = 0; i < 400; ++i) {
        const Specimen first = any_specimen(random, 40);
        const Specimen second = any_specimen(random, 40);
        const hmk_shape s = first.shape;
        const hmk_shape t = second.shape;
        const auto [x, y] = telling_offsets(first, second, random).front();
        const auto [dx, dy] = Point{random.between(-30, 30), random.between(-30, 30)};
        hmk::Placed a = hmk::Shape(s).at(3, -5);
        const hmk::Placed b = hmk::Shape(t).at(x, y);
        const hmk_affine m = hmk_rotate_scale(i * 200, 256, 300, true);

        REQUIRE(a.overlaps(b) == hmk_overlap(s, 3, -5, t, x, y));
        REQUIRE(a.overlaps_point(dx, dy) == hmk_overlap_point(s, 3, -5, dx, dy));
        REQUIRE(a.overlaps_rect(dx, dy, 2, 9) == hmk_overlap_rect(s, 3, -5, dx, dy, 2, 9));
        REQUIRE(a.overlaps_circle(dx, dy, 4) == hmk_overlap_circle(s, 3, -5, dx, dy, 4));
        REQUIRE(a.overlaps_affine(&m, b, nullptr) == hmk_overlap_affine(s, 3, -5, &m, t, x, y, nullptr));
        REQUIRE(a.overlaps_turned(&m, b, nullptr) == hmk_overlap_turned(s, 3, -5, &m, t, x, y, nullptr));
        REQUIRE(point(hmk::Shape(s).turned_origin(m)) == point(hmk_turned_origin(s, &m)));
        REQUIRE(point(hmk::Shape(s).mirror_offset(i % 4)) == point(hmk_mirror_offset(s, i % 4)));
        REQUIRE(a.mirrored(HMK_FLIP_X).overlaps_point(2 - dx, dy) == a.overlaps_point(3 + dx, dy));
        REQUIRE(a.overlap_area(b) == hmk_overlap_area(s, 3, -5, t, x, y));
        REQUIRE(a.probe(HMK_DOWN, 20, b) == hmk_probe(s, 3, -5, HMK_DOWN, 20, t, x, y));

        hmk_contact contact;
        REQUIRE(a.contact(b).found == hmk_get_contact(s, 3, -5, t, x, y, &contact));
        REQUIRE(a.contact(b).normal.x == contact.normal.x);
        hmk_point push;
        REQUIRE(a.separate(b, 4).found == hmk_separate(s, 3, -5, t, x, y, 4, &push));
        REQUIRE(a.separate(b, 4).y == push.y);
        hmk_hit hit;
        REQUIRE(static_cast<bool>(a.sweep(dx, dy, b)) == hmk_sweep(s, 3, -5, dx, dy, t, x, y, &hit));
        REQUIRE(fields(a.sweep(dx, dy, b)) == fields(hit));
        REQUIRE(point(a.sweep_normal(hit, b)) == point(hmk_sweep_normal(&hit, s, t, x, y)));
        REQUIRE(b.raycast(1, 2, dx, dy).found == hmk_raycast(1, 2, dx, dy, t, x, y, &hit));
        REQUIRE(fields(b.raycast(1, 2, dx, dy)) == fields(hit));
        REQUIRE(point(b.raycast_normal(hit)) == point(hmk_raycast_normal(&hit, t, x, y)));

        const hmk_terrain terrain{t, hmk::Shape(), x, y, 1, 1};
        hmk_point position{3, -5};
        REQUIRE(a.move(dx, dy, terrain) == hmk_move(s, &position, dx, dy, &terrain));
        REQUIRE(Point{a.x, a.y} == Point{position.x, position.y});
    }
}

TEST_CASE("C++: an actor rides a solid, and jumps through a one-way one") {
    const hmk::Box crate(4, 4);
    const hmk::Box plank(20, 2);
    const hmk_solid solids[] = {plank.shape().at(3, 3).solid(3, -1), plank.shape().at(0, -8).one_way()};
    hmk::Actor actor(crate.shape().at(5, 0));
    CHECK(actor.ground == -1);
    CHECK(actor.step(0, 256, solids) == HMK_DOWN);
    CHECK(actor.blocker(HMK_DOWN, solids) == 0);
    CHECK(Point{actor.placed().x, actor.placed().y} == Point{8, -1});
    CHECK(point(actor.ground_normal(solids)) == Point{0, -256});
    CHECK(actor.step(0, -11 * 256, solids + 1, 1) == 0);
    CHECK(actor.step(0, 256, solids + 1, 1) == (HMK_DOWN | HMK_ON_ONE_WAY));
    CHECK_FALSE(hmk::Actor().placed().overlaps(crate.shape().at(0, 0)));
}

TEST_CASE("C++: a set gives its frames and what is known about them") {
    Random random(41);
    const std::vector masks{draw(Style::diagonal, {8, 6}, random), draw(Style::full, {8, 6}, random)};
    Sprites sprites = sprites_of(masks, ShapeKind::automatic, {1, 2});
    sprites.tags = {{"both", 0, 2}};
    sprites.point_names = {"tip"};
    sprites.frames[0].points = {std::nullopt};
    sprites.frames[1].points = {Point{7, 0}};
    sprites.frames[1].duration_ms = 90;
    const auto compiled = compile(sprites, {.pairs = {{"0", "1"}}});

    hmk::Set set;
    CHECK(set.frame_count() == 0);
    REQUIRE(set.open(compiled->words.data(), 4 * compiled->words.size()) == HMK_OK);
    CHECK(matches(set.frame(0).flipped(HMK_FLIP_Y), model_of(masks[0], {1, 2}).flipped(HMK_FLIP_Y)));
    const hmk::Shape full = set.layer(1, 0);
    CHECK(std::array{full.width(), full.height(), full.origin().y, full.bounds().x} ==
          std::array{8, 6, 2, -1});
    CHECK(set.weight() == hmk_weight(&set));
    CHECK(set.count(HMK_TAGS) == 1);
    CHECK(set.tag(set.find(HMK_TAGS, set.name(HMK_TAGS, 0))).count == 2);
    CHECK(set.duration(1) == 90);
    CHECK_FALSE(set.point(0, 0));
    CHECK(set.point(1, 0, HMK_FLIP_X).x == -1);
    CHECK(hmk_pair_overlap(set.pair(0), 0, 0, 0, 0));
    CHECK(set.layers_at(1, 10, 20, 16, 23) == 1);
    CHECK(set.layers_touching(1, 10, 20, full.at(17, 25)) == 1);
    CHECK(set.layers_touching(1, 10, 20, full.at(18, 25)) == 0);
}

TEST_CASE("C++: the classes that hold memory hold enough, and refuse more") {
    const hmk::Box wall(33, 300);
    const hmk::Box dot(1, 1);
    hmk::Canvas<33, 300> ground;
    CHECK(ground.shape().width() == 0);
    REQUIRE(ground.init(wall.shape()) == HMK_OK);
    ground.erase(wall.shape().at(0, 1));
    ground.draw(dot.shape().at(5, 7));
    CHECK(ground.shape().at(0, 0).overlap_area(wall.shape().at(0, 0)) == 34);

    const hmk_affine quarter = hmk_rotate_scale(8192, 256, 256, false);
    hmk::Transformed<300, 33> turned;
    REQUIRE(turned.set_about(wall.shape(), quarter, {0, 0}) == HMK_OK);
    CHECK(turned.shape().bounds().w == 300);
    CHECK(turned.set(wall.shape(), quarter) == HMK_ERROR_SCRATCH);
    REQUIRE(turned.set_turned(dot.shape(), hmk_rotate_scale(0, 256, 256, true)) == HMK_OK);
    CHECK(turned.shape().at(0, 0).overlaps_point(0, 0));

    Random random(42);
    const auto tiles = compile(sprites_of({Mask({8, 8}), draw(Style::full, {8, 8}, random)}));
    const std::uint16_t entries[] = {0, 0, 0, 0, 0, 1};
    hmk::Tilemap map;
    CHECK(map.shape().width() == 0);
    REQUIRE(map.init(tiles->set, 0, entries, 3, 2) == HMK_OK);
    hmk_tile tile;
    REQUIRE(map.hits(100, 0, wall.shape().at(100, 0), &tile, 1) == 1);
    CHECK(tile.index == 5);
    const std::uint8_t bytes[] = {0, 1};
    REQUIRE(map.init8(tiles->set, 0, bytes, 2, 1) == HMK_OK);
    CHECK(std::array{map.layers_at(100, 0, 107, 3), map.layers_at(100, 0, 108, 3)} == std::array{0U, 1U});
    CHECK(map.layers_touching(100, 0, dot.shape().at(115, 7)) == 1);
    CHECK(map.layers_touching(100, 0, dot.shape().at(115, 8)) == 0);

    const hmk_body body = dot.shape().at(0, 0).body(1, 1);
    const std::vector bodies(9, body);
    hmk::Collisions<4, 5> collisions;
    REQUIRE(collisions.find(bodies.data(), 4) == HMK_OK);
    CHECK(collisions.found() == 6);
    CHECK(collisions.end() - collisions.begin() == 5);
    CHECK(collisions.find(bodies.data(), 9) == HMK_ERROR_SCRATCH);
}

TEST_CASE("HMK_SCRATCH_SIZE is enough for a canvas and for a transform") {
    const hmk_affine identity{256, 0, 0, 256, false};
    for (const int w : {1, 31, 32, 33, 255, 256, 16384}) {
        for (const int h : {1, 32, 33, 255, 256, 257, 16384}) {
            const hmk::Box box(w, h);
            CHECK(hmk_canvas_size(box.shape()) <= HMK_SCRATCH_SIZE(w, h));
            CHECK(hmk_transform_size(box.shape(), &identity) <= HMK_SCRATCH_SIZE(w, h));
        }
    }
}
