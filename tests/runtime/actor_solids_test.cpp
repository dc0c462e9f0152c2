// What solids do to an actor: they carry it, push it, crush it and ease it out.
#include "stage.hpp"

using namespace hitmask;
using namespace hitmask::testing;

namespace {

const Body &crate() {
    static const Body body(block({8, 16}));
    return body;
}

} // namespace

TEST_CASE("a moving solid carries the actor that stands on it") {
    for (const bool one_way : {false, true}) {
        for (const int thickness : {1, 8}) {
            const Specimen lift = specimen_of(block({60, thickness}));
            for (const int dx : {0, 1, 3, 50}) {
                for (const int dy : {-100, -7, -2, -1, 0, 1, 2, 9, 100}) {
                    for (const int walk : {0, pixel, -pixel}) {
                        INFO("by ", dx, ", ", dy, " walking ", walk, " one-way ", one_way);
                        Stage stage(crate(), {.x = 26, .y = -16, .step_up = thickness / 4, .corner = 2});
                        stage.add(lift, {}, one_way);
                        for (int frame = 1; frame <= 10; ++frame) {
                            stage.move(0, {dx, dy});
                            REQUIRE(stage.step(walk, 60) == (one_way ? HMK_DOWN | HMK_ON_ONE_WAY : HMK_DOWN));
                            REQUIRE(stage.at() == Point{26 + frame * (dx + walk / pixel), frame * dy - 16});
                        }
                    }
                }
            }
        }
    }
}

TEST_CASE("a rising platform picks up an actor that falls towards it, or stands on the floor") {
    for (const bool one_way : {false, true}) {
        for (const int rise : {1, 2, 5, 30}) {
            for (int fall = 0; fall <= 9; ++fall) {
                Stage stage(crate(), {.x = 5, .y = -40});
                stage.add(block({20, 1}), {0, 10}, one_way);
                stage.add(block({fall % 2 == 0 ? 20 : 1, 1}));
                for (int frame = 0; frame < 40; ++frame) {
                    stage.move(0, {0, -rise});
                    stage.step(0, fall * pixel);
                }
                CHECK(stage.at() == Point{5, stage.solids[0].y - 16});
                CHECK(stage.actor.ground == 0);
            }
        }
    }
}

TEST_CASE("a carried actor is left behind by a wall or a ledge, and rides only one of two platforms") {
    Stage wall(crate(), {.y = -16});
    wall.add(block({40, 4}), {-30, 0});
    wall.add(block({1, 10}), {10, -12});
    wall.move(0, {6, 0});
    CHECK(wall.step(0, pixel) == HMK_DOWN);
    CHECK(wall.at() == Point{2, -16});

    Stage two(crate(), {.x = -4, .y = -16});
    two.add(block({20, 4}), {-20, 0});
    two.add(block({20, 4}));
    two.move(0, {3, 0});
    two.move(1, {3, 0});
    CHECK(two.step(0, pixel) == HMK_DOWN);
    CHECK(two.at() == Point{-1, -16});
    two.move(0, {0, 5});
    CHECK(two.step(0, pixel) == HMK_DOWN);
    CHECK(two.at() == Point{-1, -16});
    CHECK(two.actor.ground == 1);
}

TEST_CASE("a solid pushes the actor in its way, however thin and fast it is, until it crushes it") {
    for (const Point way : {Point{1, 0}, {0, 1}, {0, -1}}) {
        const Specimen sheet = specimen_of(block({way.x != 0 ? 1 : 41, way.x != 0 ? 41 : 1}));
        const Point corner{-20 * std::abs(way.y), -20 * way.x};
        for (const int side : {1, 7}) {
            const Body body(block({side, side}), {-side / 2, -side / 2});
            for (const int speed : {1, 2, 5, 33, 500}) {
                Stage stage(body, {.step_up = 2, .corner = 2});
                stage.add(sheet, {corner.x - 10 * way.x, corner.y - 10 * way.y});
                stage.add(sheet, {corner.x + 100 * way.x, corner.y + 100 * way.y});
                const int last = 99 - side / 2; // against the second sheet
                for (int pushed_to = -9 + side / 2; pushed_to <= last;) {
                    pushed_to += speed;
                    stage.move(0, {speed * way.x, speed * way.y});
                    INFO("way ", way.x, ", ", way.y, " speed ", speed, " side ", side);
                    REQUIRE((stage.step(0, 0) & trapped) == (pushed_to > last ? HMK_CRUSHED : 0));
                    const int end = std::clamp(pushed_to, 0, last);
                    REQUIRE(stage.at() == Point{end * way.x, end * way.y});
                }
            }
        }
    }
}

TEST_CASE("solids that move together don't crush what fits between them") {
    for (const Point by : {Point{3, 0}, {0, 4}, {0, -4}, {7, -2}, {-40, 90}}) {
        Stage cage(crate(), {});
        cage.add(block({8, 2}), {0, -2});
        cage.add(block({2, 16}), {8, 0});
        cage.add(block({8, 2}), {0, 16});
        cage.add(block({2, 16}), {-2, 0});
        for (std::size_t i = 0; i < 4; ++i)
            cage.move(i, by);
        CHECK(cage.step(0, pixel) == HMK_DOWN);
        CHECK(cage.at() == by);
    }
}

TEST_CASE("a pushed actor goes up a slope or round a corner before it is crushed") {
    Stage slope(crate(), {.x = -8, .y = 24, .step_up = 1});
    slope.add(ground_of({80, 50}, [](int x) { return std::min(40, 60 - x); }), {-20, 0});
    slope.add(block({4, 100}), {-12, -50});
    slope.move(1, {20, 0});
    CHECK(slope.step(0, pixel) == HMK_DOWN);
    CHECK(slope.at() == Point{12, 5});

    for (int overlap = 1; overlap <= 4; ++overlap) {
        Stage lift(crate(), {.x = -overlap, .y = 6, .corner = 2});
        lift.add(block({20, 4}), {-20, 0});
        lift.add(block({20, 4}), {-10, 22});
        lift.move(1, {0, -4});
        CHECK(lift.step(0, pixel) == (overlap <= 2 ? HMK_DOWN : HMK_CRUSHED));
        CHECK(lift.at() == (overlap <= 2 ? Point{0, 2} : Point{-overlap, 4}));
    }
}

TEST_CASE("a one-way lift passes through an actor that a ceiling holds, and crushes nothing") {
    Stage stage(crate(), {.y = 6});
    stage.add(block({40, 4}), {-20, 0});
    stage.add(block({40, 4}), {-20, 22}, true);
    stage.move(1, {0, -9});
    CHECK(stage.step(0, 0) == 0);
    CHECK(stage.at() == Point{0, 4});
}

TEST_CASE("an actor whose feet rise by up to step_down keeps its ground, and its lift") {
    for (int rise = 1; rise <= 5; ++rise) {
        const Body lifted(block({8, 16 - rise}));
        for (const int step_down : {0, 2, 4}) {
            for (const bool one_way : {false, true}) {
                for (const int lift : {0, 1}) {
                    INFO("rise ", rise, ", step_down ", step_down);
                    Stage stage(crate(), {.y = -16, .step_up = 2, .step_down = step_down});
                    stage.add(block({200, 8}), {-100, 0}, one_way);
                    REQUIRE((stage.step(pixel, 1) & HMK_DOWN) != 0);
                    stage.wear(lifted);
                    stage.move(0, {lift, 0});
                    const bool follows = rise <= step_down;
                    CHECK(((stage.step(pixel, 1) & HMK_DOWN) != 0) == follows);
                    CHECK(stage.at() == (follows ? Point{2 + lift, rise - 16} : Point{2, -16}));
                }
            }
        }
    }
}

TEST_CASE("a box that is made anew in its storage keeps its ground too") {
    hmk_shape_storage slab;
    hmk_shape_storage body;
    const hmk_solid ground{.shape = hmk_box(&slab, 200, 8)};
    hmk_actor actor{.shape = hmk_box(&body, 8, 16), .y = -16, .step_up = 2, .step_down = 2};
    REQUIRE(hmk_actor_step(&actor, 0, 0, &ground, 1) == HMK_DOWN);
    actor.shape = hmk_box(&body, 8, 14);
    CHECK(hmk_actor_step(&actor, 0, 0, &ground, 1) == HMK_DOWN);
    CHECK(actor.y == -14);
}

TEST_CASE("one frame of drop_through is enough for an actor that draws up its feet") {
    for (int rise = 0; rise <= 6; ++rise) {
        Stage stage(crate(), {.y = -16, .step_up = 2, .step_down = 2});
        stage.add(block({200, 8}), {-100, 0}, true);
        REQUIRE(stage.step(0, 1) == (HMK_DOWN | HMK_ON_ONE_WAY));
        stage.wear(Body(block({8, 16 - rise})));
        stage.actor.drop_through = true;
        stage.step(0, 1);
        stage.actor.drop_through = false;
        CHECK(stage.play(20, 0, pixel) == 0);
    }
}

TEST_CASE("an actor that jumps, or that the game lifts, is not pulled back to its ground") {
    Stage stage(crate(), {.y = -16, .step_up = 2, .step_down = 2});
    stage.add(block({200, 8}), {-100, 0});
    REQUIRE(stage.step(0, 0) == HMK_DOWN);
    stage.actor.y -= 1;
    CHECK(stage.step(0, 0) == 0);
    REQUIRE(stage.step(0, pixel) == HMK_DOWN);
    stage.wear(Body(block({8, 15})));
    CHECK(stage.step(0, -pixel) == 0);
    CHECK(stage.at() == Point{0, -17});
}

TEST_CASE("a solid that jumps across the world neither carries nor pushes") {
    Stage stage(crate(), {.y = -16});
    stage.add(block({40, 4}));
    stage.move(0, {0, -40000});
    CHECK(stage.step(0, 0) == 0);
    CHECK(stage.at() == Point{0, -16});
    stage.add(block({64, 64}), {39970, -40});
    stage.move(1, {-40000, 0});
    CHECK(stage.step(0, 0) == HMK_STUCK);
}

TEST_CASE("the blocker is the first solid that a loop over the pixels finds one pixel further on") {
    Random random(23);
    const std::pair<unsigned, Point> sides[] = {
        {0, {}}, {HMK_LEFT, {-1, 0}}, {HMK_RIGHT, {1, 0}}, {HMK_UP, {0, -1}}, {HMK_DOWN, {0, 1}}};
    int found = 0;
    for (int round = 0; round < 300; ++round) {
        const Specimen body = any_specimen(random, 48);
        const hmk_actor actor{.shape = body.shape};
        std::vector<Specimen> things;
        std::vector<hmk_solid> solids;
        for (int i = 0; i < 3; ++i) {
            const Specimen &thing = things.emplace_back(any_specimen(random, 100));
            const Point at = telling_offsets(body, thing, random).back();
            solids.push_back({.shape = thing.shape, .x = at.x, .y = at.y});
        }
        for (const auto &[side, step] : sides) {
            int first = -1;
            for (int i = 2; i >= 0; --i)
                if (collide(body.model, things[i].model, {solids[i].x - step.x, solids[i].y - step.y}))
                    first = i;
            REQUIRE(hmk_actor_blocker(&actor, side, solids.data(), 3) == first);
            found += first >= 0;
        }
        CHECK(hmk_actor_blocker(&actor, HMK_LEFT | HMK_UP, solids.data(), 3) == -1);
    }
    CHECK(found > 200);
}

TEST_CASE("a game learns which block the actor bumped, and what crushed it") {
    Stage stage(crate(), {.y = -16});
    stage.add(block({40, 4}), {}, true);
    stage.add(block({16, 16}), {-12, -40});
    stage.add(block({40, 4}), {0, 30});
    const auto blocker = [&stage](unsigned side) {
        return hmk_actor_blocker(&stage.actor, side, stage.solids.data(), 3);
    };
    CHECK(stage.step(0, 0) == (HMK_DOWN | HMK_ON_ONE_WAY));
    CHECK(blocker(HMK_DOWN) == 0);
    CHECK(blocker(HMK_UP) == -1);
    CHECK(stage.step(0, -20 * pixel) == HMK_UP);
    CHECK(blocker(HMK_UP) == 1);
    stage.move(2, {0, -50});
    CHECK(stage.step(0, 0) == HMK_CRUSHED);
    CHECK(blocker(0) == 2);
    stage.actor = {};
    CHECK(blocker(0) == -1);
}

TEST_CASE("solids may come and go between frames, and any number may be near") {
    hmk_shape_storage storage;
    const hmk_solid plank{.shape = hmk_box(&storage, 20, 1), .y = 16, .one_way = true};
    for (const int count : {0, 1, 40}) {
        std::vector<hmk_solid> solids(40, plank);
        hmk_actor actor{.shape = crate().specimen.shape};
        REQUIRE(hmk_actor_step(&actor, 0, pixel, solids.data(), 40) == (HMK_DOWN | HMK_ON_ONE_WAY));
        for (int i = 0; i < 39; ++i)
            solids[i] = i % 2 == 0 ? hmk_solid{} : hmk_solid{.shape = plank.shape, .y = 30};
        const Body taller(block({8, 18}), {0, -1});
        actor.shape = taller.specimen.shape;
        actor.y = -1;
        CHECK(hmk_actor_step(&actor, 0, pixel, solids.data(), count) ==
              (count == 40 ? HMK_DOWN | HMK_ON_ONE_WAY : 0));
        CHECK(actor.ground == (count == 40 ? 39 : -1));
    }
}

TEST_CASE("an actor that grows beside a wall is eased out, on its own side of it") {
    for (const int thickness : {1, 30}) {
        for (const int growth : {1, 2, 5, 8, 20, 40}) {
            for (const int gap : {0, 1, 4}) {
                for (const int taller : {0, 3}) {
                    INFO("thickness ", thickness, " growth ", growth, " gap ", gap, " taller ", taller);
                    Stage stage(crate(), {.x = -8 - gap, .y = -16, .step_up = 2});
                    stage.add(block({thickness, 100}), {0, -100});
                    stage.add(block({200, 1}), {-100, 0}, gap == 1);
                    stage.step(0, pixel);
                    stage.wear(block({8 + growth, 16 + taller}));
                    CHECK((stage.step(0, pixel) & ~HMK_ON_ONE_WAY) == HMK_DOWN);
                    CHECK(stage.at() == Point{-8 - std::max(gap, growth), -16 - taller});
                }
            }
        }
    }
}

TEST_CASE("an animation that plays against a wall, on a slope, is never stuck") {
    const Body frames[] = {
        {oval({10, 16}), {-5, -16}}, {oval({16, 14}), {-6, -14}}, {block({9, 20}), {-2, -18}}};
    for (const int slope : {0, 1, 2}) {
        Stage stage(frames[0], {.x = 30, .y = 30, .step_up = 2, .step_down = 2});
        stage.add(ground_of({100, 200}, [&](int x) { return x < 60 ? 100 - x * slope / 2 : 0; }));
        for (int frame = 0; frame < 200; ++frame) {
            stage.wear(frames[frame / 4 % 3]);
            REQUIRE((stage.run(pixel) & trapped) == 0);
        }
        CHECK(stage.actor.x >= 50);
        CHECK(stage.actor.x < 60);
    }
}

TEST_CASE("an actor with no room is stuck and stays, until it has some") {
    Stage tunnel(Body(block({8, 8}), {0, -8}), {.x = 50});
    tunnel.add(block({100, 1}), {0, -11});
    tunnel.add(block({100, 1}));
    CHECK(tunnel.step(0, pixel) == HMK_DOWN);
    tunnel.wear({block({8, 16}), {0, -16}});
    CHECK(tunnel.play(3, pixel, pixel) == HMK_STUCK);
    CHECK(tunnel.at() == Point{50, 0});
    tunnel.move(0, {1, 0});
    CHECK(tunnel.step(pixel, pixel) == (HMK_STUCK | HMK_CRUSHED));
    tunnel.move(0, {0, -9});
    CHECK(tunnel.step(pixel, pixel) == HMK_STUCK);
    CHECK(tunnel.step(pixel, pixel) == HMK_DOWN);
    CHECK(tunnel.at() == Point{51, 0});

    // Under a low ceiling, feet that grow into a one-way platform go through it.
    Stage shelf(Body(block({8, 8})), {});
    shelf.add(block({100, 20}), {-50, -20});
    shelf.add(block({100, 20}), {-50, 8}, true);
    CHECK(shelf.step(0, pixel) == (HMK_DOWN | HMK_ON_ONE_WAY));
    shelf.wear(crate());
    CHECK(shelf.step(0, pixel) == 0);
}
