#include "specimens.hpp"

#include <doctest/doctest.h>

#include <array>

using namespace hitmask;
using namespace hitmask::testing;

namespace {

Sprites walk_cycle() {
    const Mask step = Mask::from_text("##...\n#....\n.....\n");
    Sprites sprites = sprites_of({step, step.flipped_x(), Mask({5, 3})}, ShapeKind::automatic, {2, 3});
    sprites.frames[0].name = "été";
    sprites.frames[1].name = "é";
    sprites.frames[1].duration_ms = 120;
    sprites.tags = {{"all", 0, 3, Playback::ping_pong}, {"walk", 1, 2, Playback::reverse}};
    sprites.point_names = {"hand", "foot"};
    sprites.frames[0].points = {Point{1, 0}, Point{-4, 9}};
    sprites.frames[1].points = {std::nullopt, Point{0, 0}};
    sprites.frames[2].points.resize(2);
    return sprites;
}

bool is_empty(hmk_shape s) {
    return hmk_bounds(s).w == 0 && !hmk_overlap(s, 0, 0, s, 0, 0);
}

} // namespace

TEST_CASE("names are found whole, and only where they are") {
    const auto compiled = compile(walk_cycle());
    const hmk_set *set = &compiled->set;
    CHECK(hmk_find(set, HMK_FRAMES, "é") == 1);
    CHECK(hmk_find(set, HMK_TAGS, "walk") == 1);
    CHECK(hmk_find(set, HMK_LAYERS, "body") == 0);
    CHECK(hmk_find(set, HMK_POINTS, "foot") == 1);
    for (const char *name : {"wal", "walks", "foot", "", static_cast<const char *>(nullptr)})
        CHECK(hmk_find(set, HMK_TAGS, name) == -1);
    CHECK(hmk_find(set, HMK_PAIRS, "0,1") == -1);
    CHECK(hmk_name(set, HMK_FRAMES, 0) == std::string("été"));
    for (const int frame : {-1, 2, 3})
        CHECK(*hmk_name(set, HMK_FRAMES, frame) == '\0');

    const auto no_list = static_cast<hmk_list>(HMK_PAIRS + 1);
    CHECK(hmk_count(set, no_list) == 0);
    CHECK(hmk_find(set, no_list, "walk") == -1);

    const auto stripped = compile(walk_cycle(), {.strip_names = true});
    CHECK(hmk_find(&stripped->set, HMK_TAGS, "walk") == -1);
    CHECK(hmk_count(&stripped->set, HMK_TAGS) == 2);
}

TEST_CASE("tags and durations come back, and are empty out of range") {
    const auto compiled = compile(walk_cycle());
    const hmk_set *set = &compiled->set;
    const hmk_tag walk = hmk_get_tag(set, 1);
    CHECK(std::array<int, 3>{walk.first, walk.count, walk.playback} ==
          std::array<int, 3>{1, 2, HMK_PLAY_REVERSE});
    CHECK(hmk_get_tag(set, 0).playback == HMK_PLAY_PING_PONG);
    CHECK(hmk_get_duration(set, 1) == 120);
    for (const int index : {-1, 3}) {
        CHECK(hmk_get_tag(set, index).count == 0);
        CHECK(hmk_get_duration(set, index) == 0);
        CHECK(is_empty(hmk_frame(set, index)));
        CHECK(is_empty(hmk_layer(set, 0, index)));
    }
}

TEST_CASE("a point stays on its pixel in every flip") {
    const auto compiled = compile(walk_cycle());
    const hmk_set *set = &compiled->set;
    const Point expected[] = {{-1, -3}, {1, -3}, {-1, -1}, {1, -1}};
    hmk_point point;
    for (unsigned flips = 0; flips < 4; ++flips) {
        REQUIRE(hmk_get_point(set, 0, 0, flips, &point));
        CHECK(Point{point.x, point.y} == expected[flips]);
        CHECK(hmk_overlap_point(hmk_flip(hmk_frame(set, 0), flips), 0, 0, point.x, point.y));
    }
    REQUIRE(hmk_get_point(set, 0, 1, 0, &point));
    CHECK(Point{point.x, point.y} == Point{-6, 6});
    for (const auto &[frame, index] : {Point{1, 0}, Point{3, 0}, Point{-1, 0}, Point{0, 2}, Point{0, -1}})
        CHECK_FALSE(hmk_get_point(set, frame, index, 0, &point));
}

TEST_CASE("a zeroed set holds nothing") {
    const hmk_set set{};
    for (const hmk_list list : {HMK_FRAMES, HMK_LAYERS, HMK_TAGS, HMK_POINTS, HMK_PAIRS})
        CHECK(hmk_count(&set, list) == 0);
    CHECK(is_empty(hmk_frame(&set, 0)));
    CHECK(hmk_layers_at(&set, 0, 0, 0, 0, 0) == 0);
    CHECK_FALSE(hmk_pair_overlap(hmk_get_pair(&set, 0), 0, 0, 0, 0));
}
