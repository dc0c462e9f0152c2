// The actor in a platformer whose solids stand still. Stage plays each scene to the left as well.
#include "stage.hpp"
#include "tile_maps.hpp"

#include <array>
#include <cmath>
#include <numbers>

using namespace hitmask;
using namespace hitmask::testing;

namespace {

const Body &hero() {
    static const Body body(block({8, 16}));
    return body;
}

double tangent(int degrees) {
    return std::tan(degrees * std::numbers::pi / 180) + 1e-9;
}

// A floor at y = 400, from which a slope rises at x = 40.
struct Hill {
    explicit Hill(double slope, int thickness = 9999)
        : slope(slope), specimen(specimen_of(ground_of(
                            {200, 410}, [&](int x) { return surface(x); }, thickness))) {}

    int surface(int x) const { return std::max(400 - static_cast<int>(std::max(x - 39, 0) * slope), 0); }
    int resting(int x) const { return surface(x + 7) - 16; } // the hero's y
    int step() const { return std::max(static_cast<int>(std::ceil(slope - 1e-6)), 1); }

    double slope;
    Specimen specimen;
};

constexpr double walkable_slopes[] = {0.125, 0.25, 0.5, 0.75, 1, 1.5, 2, 3};

} // namespace

TEST_CASE("an actor keeps the fractions of its velocity") {
    for (const int v : {0, 1, 77, 128, 255, 256, 300, 1000, 1 << 21}) {
        for (const int sign : {1, -1}) {
            Stage stage(hero(), {});
            for (int frame = 1; frame <= 256; ++frame) {
                REQUIRE(stage.step(v, sign * v / 2) == 0);
                REQUIRE(stage.at() == Point{v * frame / pixel, sign * v / 2 * frame / pixel});
            }
        }
        Stage walk(hero(), {.y = -16, .step_up = 2, .step_down = 2});
        walk.add(block({1100, 4}));
        CHECK(walk.play(256, v % 1024, 40) == HMK_DOWN);
        CHECK(walk.at() == Point{v % 1024, -16});
    }
}

TEST_CASE("an actor goes wherever a sweep is free to") {
    Random random(21);
    int free = 0;
    for (int i = 0; i < 300; ++i) {
        const Specimen rocks = specimen_of(draw(i % 2 == 0 ? Style::dust : Style::blocks, {80, 80}, random));
        const Body body(oval({random.between(1, 6), random.between(1, 6)}));
        for (int j = 0; j < 20; ++j) {
            const Point from{random.between(-10, 80), random.between(-10, 80)};
            const Point by{random.between(-9, 9), random.between(-9, 9)};
            if (hmk_sweep(body.specimen.shape, from.x, from.y, by.x, by.y, rocks.shape, 0, 0, nullptr))
                continue;
            Stage stage(body, {.x = from.x, .y = from.y, .top_down = j % 2 == 0});
            stage.add(rocks);
            INFO("scene ", i, ", move ", j);
            CHECK((stage.step(by.x * pixel, by.y * pixel) & ~HMK_DOWN) == 0);
            CHECK(stage.at() == Point{from.x + by.x, from.y + by.y});
            ++free;
        }
    }
    CHECK(free > 1000);
}

TEST_CASE("an actor walks up and down every slope that its steps allow, at full speed") {
    for (const double slope : walkable_slopes) {
        for (const bool one_way : {false, true}) {
            const Hill hill(slope, one_way ? 3 : 9999);
            for (const int speed : {50, pixel, 400, 4 * pixel}) {
                for (const int fall : {0, 60, 3 * pixel}) {
                    INFO("slope ", slope, " speed ", speed, " fall ", fall, " one-way ", one_way);
                    Stage stage(hero(),
                                {.x = 20, .y = 384, .step_up = hill.step(), .step_down = hill.step()});
                    stage.add(hill.specimen, {}, one_way);
                    const int frames = 50 * pixel / speed;
                    for (int frame = 1; frame <= 2 * frames; ++frame) {
                        REQUIRE(stage.step(frame <= frames ? speed : -speed, fall) ==
                                (HMK_DOWN | (one_way ? HMK_ON_ONE_WAY : 0)));
                        REQUIRE(stage.actor.y == hill.resting(stage.actor.x));
                        const int travel = std::min(frame, 2 * frames - frame) * speed;
                        REQUIRE(std::abs((stage.actor.x - 20) * pixel - travel) < pixel);
                    }
                }
            }
        }
    }
}

TEST_CASE("an actor takes a step of up to step_up, and follows a drop of up to step_down") {
    for (int height = 1; height <= 6; ++height) {
        const Specimen kerb =
            specimen_of(ground_of({80, 20}, [&](int x) { return x < 40 ? 10 : 10 - height; }));
        for (int limit = 0; limit <= 4; ++limit) {
            for (const int fall : {0, 64, pixel}) {
                INFO("height ", height, " limit ", limit, " fall ", fall);
                Stage up(hero(), {.x = 20, .y = -6, .step_up = limit, .corner = limit == 0 ? 0 : 5});
                up.add(kerb);
                CHECK(up.play(20, 2 * pixel, fall) == (height <= limit ? HMK_DOWN : HMK_DOWN | HMK_RIGHT));
                CHECK(up.at() == (height <= limit ? Point{60, -6 - height} : Point{32, -6}));
            }
            Stage down(hero(), {.x = 36, .y = -6 - height, .step_down = limit});
            down.add(kerb);
            CHECK(down.step(-6 * pixel, 0) == (height <= limit ? HMK_DOWN : 0));
            CHECK(down.at() == Point{30, height <= limit ? -6 : -6 - height});
        }
    }
}

TEST_CASE("an actor doesn't step up through a ceiling") {
    Mask tunnel = ground_of({40, 30}, [](int x) { return x < 20 ? 19 : 17; });
    tunnel.fill({0, 2, 13, 1});
    Stage stage(hero(), {.x = 11, .y = 3, .step_up = 4});
    stage.add(tunnel);
    CHECK(stage.step(2 * pixel, pixel) == (HMK_DOWN | HMK_RIGHT));
    CHECK(stage.at() == Point{12, 3});
}

TEST_CASE("an actor that comes down on a ramp lands, from any side and at any speed") {
    for (const double slope : walkable_slopes) {
        for (const bool one_way : {false, true}) {
            const Hill hill(slope, static_cast<int>(std::ceil(slope)));
            Stage stage(hero(), {.step_up = hill.step()});
            stage.add(hill.specimen, {}, one_way);
            for (int i = 0; i < 3 * 5 * 9 * 13; ++i) {
                const Point start{70 + i % 3, hill.resting(70 + i % 3) - 1 - i / 3 % 5};
                const Point by{i / 15 % 9 * 2 - 8, i / 15 / 9 - 4};
                stage.actor.x = start.x;
                stage.actor.y = start.y;
                const unsigned result = stage.step(by.x * pixel, by.y * pixel);
                const int ground = hill.resting(start.x + by.x);
                const bool lands = by.y >= 0 && start.y + by.y >= ground;
                INFO("slope ", slope, " one-way ", one_way, " by ", by.x, ", ", by.y, " case ", i);
                REQUIRE(stage.at() == Point{start.x + by.x, std::min(start.y + by.y, ground)});
                REQUIRE(result == (lands ? HMK_DOWN | (one_way ? HMK_ON_ONE_WAY : 0) : 0));
            }
        }
    }
}

TEST_CASE("a jump uphill meets no wall") {
    for (const double slope : walkable_slopes) {
        const Hill hill(slope);
        for (const int run : {100, pixel, 2 * pixel, 4 * pixel}) {
            for (const int jump : {2 * pixel, 5 * pixel, 9 * pixel}) {
                Stage stage(hero(), {.x = 36, .y = hill.resting(36), .step_up = hill.step(), .step_down = 2});
                stage.add(hill.specimen);
                INFO("slope ", slope, " run ", run, " jump ", jump);
                for (int frame = 1; frame <= 25; ++frame) {
                    REQUIRE((stage.run(run, jump) & ~HMK_DOWN) == 0);
                    REQUIRE(std::abs((stage.actor.x - 36) * pixel - frame * run) < pixel);
                }
            }
        }
    }
}

TEST_CASE("ground that is steeper than step_up gives no footing") {
    for (const int step_up : {1, 2, 3}) {
        for (const int degrees : {55, 60, 65, 70, 75, 80, 85}) {
            if (tangent(degrees) < step_up + 0.25) continue;
            const Hill hill(tangent(degrees));
            for (const int corner : {0, 4}) {
                for (const int run : {0, 100, 2 * pixel, 5 * pixel}) {
                    INFO(degrees, " degrees, step_up ", step_up, " corner ", corner, " run ", run);
                    // A jump of 6 px a frame is 39 px high, and the foot of the slope may be a few steps.
                    Stage climber(hero(),
                                  {.x = 25, .y = 384, .step_up = step_up, .step_down = 2, .corner = corner});
                    climber.add(hill.specimen);
                    for (int frame = 0; frame < 150; ++frame) {
                        const bool stands = climber.run(run, 6 * pixel) & HMK_DOWN;
                        REQUIRE(climber.actor.y >= 384 - 4 * step_up - (stands ? 0 : 39));
                    }

                    const int x = 32 + static_cast<int>(150 / hill.slope);
                    Stage slider(hero(),
                                 {.x = x, .y = hill.resting(x), .step_up = step_up, .corner = corner});
                    slider.add(hill.specimen);
                    int frames = 0;
                    for (int y = slider.actor.y; !(slider.run(run) & HMK_DOWN); y = slider.actor.y) {
                        REQUIRE(slider.actor.y >= y);
                        REQUIRE(++frames < 45);
                    }
                    CHECK(slider.actor.y >= 384 - 4 * step_up);
                }
            }
        }
    }
}

TEST_CASE("with no step_up, an actor climbs no slope and stands on none, but it does stand on stairs") {
    for (const double slope : {0.25, 0.5, 1.0, 3.0}) {
        const Hill hill(slope);
        Stage stage(hero(), {.x = 70, .y = hill.resting(70)});
        stage.add(hill.specimen);
        for (int frame = 0; frame < 100; ++frame)
            stage.run(0);
        CHECK(stage.actor.y == 384);
        CHECK(stage.play(50, 2 * pixel, 60) == (HMK_DOWN | HMK_RIGHT));
        CHECK(stage.actor.y == 384);
    }
    Stage stairs(hero(), {.x = 30, .y = 24});
    stairs.add(ground_of({80, 80}, [](int x) { return 72 - x / 8 * 8; }));
    CHECK(stairs.play(20, 0, 4 * pixel) == HMK_DOWN);
    CHECK(stairs.at() == Point{30, 24});
}

TEST_CASE("an actor stands at the bottom of a steep crack, and where a slope meets a wall or a cliff") {
    Stage crack(hero(), {.x = 20, .y = -20, .step_up = 1});
    crack.add(ground_of({60, 200}, [](int x) { return 150 - 5 * std::abs(x - 30); }));
    CHECK(crack.play(100, 0, 3 * pixel) == HMK_DOWN);
    CHECK(crack.step(0, pixel) == HMK_DOWN);

    Stage ramp(hero(), {.x = -7, .y = 64, .step_up = 1, .step_down = 1});
    ramp.add(ground_of({60, 100}, [](int x) { return x < 40 ? 80 - x : 0; }));
    for (int frame = 0; frame < 60; ++frame)
        REQUIRE(ramp.step(pixel, pixel) == (frame < 39 ? HMK_DOWN : HMK_DOWN | HMK_RIGHT));
    CHECK(ramp.at() == Point{32, 25});
}

TEST_CASE("an actor stands on the last pixel of a ledge") {
    for (int i = 0; i < 2 * 3 * 2; ++i) {
        Stage stage(hero(),
                    {.x = 19, .y = -40, .step_up = i / 2 % 3, .step_down = i / 2 % 3, .corner = i / 6 * 4});
        stage.add(block({20, 40}), {}, i % 2 == 1);
        CHECK((stage.play(30, 0, 3 * pixel) & ~HMK_ON_ONE_WAY) == HMK_DOWN);
        CHECK(stage.at() == Point{19, -16});
        CHECK(stage.step(pixel, 0) == 0);
    }
}

TEST_CASE("an actor that falls or rises along a wall gets into an opening of its own height") {
    Mask wall = block({12, 300});
    wall.fill({0, 140, 12, 16}, false);
    const Specimen specimen = specimen_of(wall);
    for (const int corner : {0, 3}) {
        for (const int push : {20, pixel, 3 * pixel}) {
            for (const int speed : {-1500, -300, 100, pixel, 3 * pixel, 1400, 12 * pixel}) {
                for (int distance = 1; distance <= 20; ++distance) {
                    Stage stage(hero(), {.x = -8,
                                         .y = 140 + (speed < 0 ? distance : -distance),
                                         .step_up = 2,
                                         .step_down = 2,
                                         .corner = corner});
                    stage.add(specimen);
                    for (int frame = 0; frame < 60 && stage.actor.x == -8; ++frame)
                        stage.step(push, speed);
                    INFO("corner ", corner, " push ", push, " speed ", speed, " distance ", distance);
                    REQUIRE(stage.actor.x > -8);
                    REQUIRE(stage.actor.y == 140);
                }
            }
        }
    }
}

TEST_CASE("an actor is nudged round a corner by up to `corner` pixels") {
    Mask wall = block({12, 60});
    wall.fill({0, 20, 12, 16}, false);
    for (int corner = 0; corner <= 4; ++corner) {
        for (int off = 1; off <= 6; ++off) {
            INFO("corner ", corner, " off by ", off);
            const bool clears = off <= corner;
            for (const int vx : {0, 10, -10}) {
                Stage jump(hero(), {.x = 30 - off, .y = 10, .step_up = 2, .corner = corner});
                jump.add(block({30, 8}));
                CHECK(jump.step(vx, -5 * pixel) == (clears && vx >= 0 ? 0 : HMK_UP));
                CHECK(jump.at() == (clears && vx >= 0 ? Point{30, 5} : Point{30 - off, 8}));
            }
            for (const int y : {20 - off, 20 + off}) {
                Stage dash(hero(), {.x = -10, .y = y, .step_up = 2, .step_down = 2, .corner = corner});
                dash.add(wall);
                CHECK(dash.step(5 * pixel, 0) == (clears ? HMK_DOWN : HMK_RIGHT));
                CHECK(dash.at() == (clears ? Point{-5, 20} : Point{-8, y}));
            }
        }
    }
    Stage pole(hero(), {.x = -3, .y = 10, .corner = 8});
    pole.add(block({2, 8}));
    CHECK(pole.step(0, -5 * pixel) == HMK_UP); // neither way round is the shorter
}

TEST_CASE("a wall and a ceiling are reported in every frame, however slowly the actor pushes") {
    Stage stage(hero(), {.x = -8, .y = 4, .step_up = 2});
    stage.add(block({4, 40}));
    stage.add(block({40, 4}), {-40, 0});
    for (int frame = 0; frame < 20; ++frame)
        REQUIRE(stage.step(10, -10) == (HMK_RIGHT | HMK_UP));
    CHECK(stage.step(-pixel, pixel) == 0);
    CHECK(stage.at() == Point{-9, 5});
}

TEST_CASE("a one-way solid stops only feet that come from above, and can be dropped through") {
    for (const int thickness : {1, 8}) {
        Stage stage(hero(), {.x = -20, .y = 24, .step_up = 2, .step_down = 2});
        stage.add(block({30, thickness}), {0, 40 - thickness - 4}, true);
        stage.add(block({30, 40}), {40, 0}, true);
        stage.add(block({200, 4}), {-50, 40});
        CHECK(stage.play(50, 2 * pixel, pixel) == HMK_DOWN);
        CHECK(stage.at() == Point{80, 24});
        stage.actor.x = 10;
        CHECK(stage.step(0, -30 * pixel) == 0);
        CHECK(stage.step(0, 1000 * pixel) == (HMK_DOWN | HMK_ON_ONE_WAY));
        CHECK(stage.actor.ground == 0);
        stage.actor.drop_through = true;
        CHECK(stage.step(0, 10) == 0);
        stage.actor.drop_through = false;
        CHECK(stage.step(0, 1000 * pixel) == HMK_DOWN);
        CHECK(stage.actor.ground == 2);
    }
}

TEST_CASE("an actor walks from the floor onto a one-way ramp, and slides down one that is too steep") {
    Stage stage(hero(), {.x = -20, .y = 24, .step_up = 1, .step_down = 1});
    stage.add(block({200, 4}), {-50, 40});
    stage.add(ground_of(
                  {40, 40}, [](int x) { return 39 - x; }, 1),
              {}, true);
    stage.play(20, 2 * pixel, pixel);
    CHECK(stage.at() == Point{20, 24 - 28});

    const Hill hill(4, 4);
    Stage steep(hero(), {.x = 50, .y = 200, .step_up = 1});
    steep.add(hill.specimen, {}, true);
    while (!(steep.run(pixel) & HMK_DOWN))
        REQUIRE(steep.actor.y <= hill.resting(steep.actor.x));
    CHECK(steep.run(pixel) == (HMK_DOWN | HMK_ON_ONE_WAY | HMK_RIGHT));
    CHECK(steep.at() == Point{32, 384});
}

TEST_CASE("the ground's normal is its slope's, and is flat beside a wall or at a ledge") {
    const auto normal_of = [](const Stage &stage) {
        const hmk_point normal = hmk_actor_ground_normal(&stage.actor, stage.solids.data(), 1);
        return Point{normal.x, normal.y};
    };
    for (const double slope : {0.0, 0.25, 1 / 3.0 + 1e-9, 0.5, 1.0, 2.0}) {
        const Hill hill(slope);
        Stage stage(hero(), {.x = 70, .y = hill.resting(70), .step_up = 2});
        stage.add(hill.specimen, {}, slope == 1);
        stage.step(0, pixel);
        const double scale = -256 / std::hypot(slope, 1);
        CHECK(normal_of(stage) ==
              Point{static_cast<int>(std::lround(slope * scale)), static_cast<int>(std::lround(scale))});
        stage.step(0, -pixel);
        CHECK(normal_of(stage) == Point{});
    }
    Stage shelf(hero(), {.x = 1, .y = 14});
    shelf.add(ground_of({20, 40}, [](int x) { return x < 7 ? 40 : x < 10 ? 30 : 0; }));
    CHECK(shelf.step(0, pixel) == HMK_DOWN);
    CHECK(normal_of(shelf) == Point{0, -256});
    shelf.actor.top_down = true;
    CHECK(normal_of(shelf) == Point{});
    shelf.actor = {.shape = shelf.actor.shape, .x = 12, .y = 10};
    CHECK(normal_of(shelf) == Point{});
}

// The runtime has a short cut for frames that touch one solid at most, and a copy of each defeats that.
TEST_CASE("a second copy of each solid changes nothing, whatever form the level has") {
    Random random(25);
    for (int round = 0; round < 150; ++round) {
        int height = 60;
        const int roughness = random.between(1, 4);
        const auto wander = [&](int /*x*/) {
            return height += random.chance(50) ? random.between(-roughness, roughness) : 0;
        };
        Mask hills = ground_of({120, 120}, wander);
        hills.fill({random.between(0, 100), random.between(30, 60), 20, 2});
        height = 40;
        const Specimen layers[] = {level_in_any_form(hills, random),
                                   specimen_of(ground_of({120, 120}, wander, 3))};
        const hmk_solid pair[] = {{.shape = layers[0].shape, .x = 3, .y = -7},
                                  {.shape = layers[1].shape, .one_way = true}};
        const hmk_solid doubled[] = {pair[0], pair[1], pair[0], pair[1]};
        const Specimen body = any_specimen(random, 16);
        hmk_actor actor{.shape = body.shape,
                        .step_up = random.between(0, 4),
                        .step_down = random.between(0, 4),
                        .corner = random.between(0, 2)};
        for (int frame = 0; frame < 300; ++frame) {
            if (frame % 50 == 0) {
                actor.x = random.between(20, 90);
                actor.y = 10;
            }
            actor.drop_through = random.chance(5);
            const Point v{random.between(-900, 900), random.chance(5) ? -900 : random.between(0, 900)};
            hmk_actor twin = actor;
            INFO("round ", round, ", frame ", frame);
            REQUIRE(hmk_actor_step(&actor, v.x, v.y, pair, 2) == hmk_actor_step(&twin, v.x, v.y, doubled, 4));
            REQUIRE(std::array{actor.x, actor.y, actor.fraction.x, actor.fraction.y, actor.ground} ==
                    std::array{twin.x, twin.y, twin.fraction.x, twin.fraction.y, twin.ground});
        }
    }
}

TEST_CASE("an actor takes zeroed members, any shape, and the largest numbers") {
    hmk_actor nobody{};
    CHECK(hmk_actor_ground_normal(&nobody, nullptr, 0).y == 0);
    hmk_shape_storage storage;
    const hmk_solid solids[] = {{}, {.shape = hmk_box(&storage, 9, 9), .x = 2}};
    CHECK(hmk_actor_step(&nobody, 20 * pixel, 0, solids, 2) == 0);
    CHECK(hmk_actor_step(&nobody, pixel, pixel, nullptr, 0) == 0);
    CHECK(Point{nobody.x, nobody.y} == Point{21, 1});

    constexpr int far = 1 << 29;
    Stage stage(hero(), {.x = far - 4000, .y = -far, .step_up = far, .step_down = -far, .corner = far});
    stage.add(block({1, 16}), {far, -far + 20});
    stage.add(block({4, 4}), {-far, far});
    stage.move(1, {far, -far});
    CHECK(stage.step(far / 1024, 0) == 0);
    stage.actor = {.x = far - 4000, .y = -far + 20};
    CHECK(stage.step(far, 0) == HMK_RIGHT);
    CHECK(stage.actor.x == far - 8);

    // Two legs, wider apart than a word, in a box that isn't tight.
    Mask table = block({50, 9});
    table.fill({2, 4, 46, 5}, false);
    table.fill({0, 8, 50, 1}, false);
    std::uint32_t memory[HMK_SCRATCH_SIZE(50, 9) / 4];
    hmk_canvas canvas;
    REQUIRE(hmk_canvas_init(&canvas, specimen_of(table).shape, memory, sizeof memory) == HMK_OK);
    for (const int x : {20, 45}) {
        const hmk_solid post{.shape = hmk_box(&storage, 5, 1), .x = x, .y = 20, .one_way = true};
        hmk_actor actor{.shape = hmk_canvas_shape(&canvas)};
        hmk_actor_step(&actor, 0, 30 * pixel, &post, 1);
        CHECK(actor.y == (x == 45 ? 12 : 30));
    }
}
