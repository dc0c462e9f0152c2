// The ROMs that people run: the game, the benchmark and the tutorial's.
#include "host/machine.hpp"
#include "roms/bench.h"

extern "C" {
#include "recording.h"
}

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>

namespace {

using File = std::unique_ptr<FILE, int (*)(FILE *)>;

File open_file(const char *path) {
    File file(std::fopen(path, "rb"), std::fclose);
    REQUIRE_MESSAGE(file.get() != nullptr, std::string(path));
    return file;
}

// What the recording must show for the comparison to mean something.
struct Events {
    int losses = 0;
    int taps_that_hit = 0;
    int beams_to_the_left = 0;
    int frames_with_shapes = 0;
    int most_bullets = 0;
    int frames_up_the_ramp = 0;
    int frames_carried = 0;
    int broken_blocks = 0;

    void note(const game_state &before, const game_state &now) {
        losses += now.phase == LOST && before.phase == PLAYING ? 1 : 0;
        taps_that_hit += now.pressed & KEY_STYLUS && now.foes > before.foes ? 1 : 0;
        beams_to_the_left += now.beam.health > before.beam.health && now.beam.flips == HMK_FLIP_X ? 1 : 0;
        frames_with_shapes += now.show_shapes;
        note_footing(before, now);
        for (int i = 0; i < MAX_THINGS; i++)
            if (now.things[i].asset == BLOCK && now.things[i].health < before.things[i].health)
                broken_blocks++;
        int bullets = 0;
        for (const entity &bullet : now.bullets)
            bullets += bullet.health;
        if (bullets > most_bullets) most_bullets = bullets;
    }

    void note_footing(const game_state &before, const game_state &now) {
        const entity &hero = now.hero;
        if (hero.speed.y != 0 || now.time == 0) return;
        // The ramp is the only slope that is higher than the hills.
        constexpr int hill_tops = 176;
        constexpr int hero_height = 32;
        if (hero.at.y < before.hero.at.y && hero.at.y + hero_height < hill_tops - 8) frames_up_the_ramp++;
        if (hero.speed.x == 0 && hero.at.x != before.hero.at.x) frames_carried++;
    }
};

// The screen is a frame behind the state.
void save_screenshots(const Ds &ds, const game_state &before, const game_state &now, const Events &events) {
    if (now.clock == 100) ds.save_png(SCREENSHOTS "/game_screens.png", Ds::top, Ds::bottom, 2);
    if (now.show_shapes != 0 && events.frames_with_shapes == 40)
        ds.save_png(SCREENSHOTS "/game_shapes.png", Ds::bottom, Ds::bottom, 2);
    const auto is_boss_shown = [](const entity &e) {
        return e.asset == BOSS && e.health > 4 && e.hurt % 4 == 0;
    };
    if (before.swing == 7 && std::ranges::any_of(before.things, is_boss_shown))
        ds.save_png(SCREENSHOTS "/game.png", Ds::bottom, Ds::bottom, 2);
}

} // namespace

TEST_CASE("game") {
    const File trace = open_file(ROMS "/game.trace");
    const File inputs = open_file(RECORDING);
    recording replay{};
    replay.file = inputs.get();

    Ds ds(GAME_ROM);
    const std::uint32_t address = address_of(GAME_ROM, "game");
    game_state on_ds{};

    Events events;
    game_state on_pc{};
    for (game_input input; recording_read(&replay, &input);) {
        const game_state before = on_pc;
        REQUIRE(std::fread(&on_pc, GAME_PORTABLE_BYTES, 1, trace.get()) == 1);
        ds.hold({input.keys & 0xFF, (input.keys & KEY_STYLUS) != 0, input.stylus.x, input.stylus.y});
        // Only starting up and drawing the shapes may take more than one of the DS's frames.
        const int patience = before.clock == 0 || before.show_shapes ? 60 : 1;
        for (int frame = 0; frame < patience && on_ds.clock == before.clock; frame++) {
            ds.run_frame();
            ds.read(address, &on_ds, GAME_PORTABLE_BYTES);
        }
        INFO("frame ", on_pc.clock);
        REQUIRE(on_ds.clock == on_pc.clock);
        REQUIRE(std::memcmp(&on_ds, &on_pc, GAME_PORTABLE_BYTES) == 0);
        events.note(before, on_pc);
        save_screenshots(ds, before, on_pc, events);
    }

    CHECK(on_ds.phase == WON);
    CHECK(on_ds.gems == on_ds.all_gems);
    CHECK(events.losses == 1);
    CHECK(events.taps_that_hit > 0);
    CHECK(events.beams_to_the_left > 0);
    CHECK(events.frames_with_shapes > 100);
    CHECK(events.most_bullets > 24);
    CHECK(events.frames_up_the_ramp > 30);
    CHECK(events.frames_carried > 30);
    CHECK(events.broken_blocks > 0);
}

TEST_CASE("bench") {
    const std::string rom = ROMS "/bench.nds";
    Ds ds(rom);
    REQUIRE(ds.run_until_set(address_of(rom, "bench_done")));
    ds.run_frame();
    ds.save_png(SCREENSHOTS "/bench.png", Ds::top, Ds::top, 2);

    const auto rows = ds.read_as<std::array<bench_result, BENCH_ROWS>>(address_of(rom, "bench_results"));
    CHECK(rows[0].cycles > 0);
    CHECK(rows[1].percent_hit == 0);
    for (std::size_t row = 2; row < rows.size(); row++) {
        CAPTURE(row);
        CHECK(rows[row].cycles > rows[0].cycles);
        CHECK(rows[row].percent_hit > 0);
    }
}

TEST_CASE("tutorial") {
    Ds ds(ROMS "/tutorial/build/tutorial/build/first.nds");
    const auto turns_red_at = [&ds](int x, int y) {
        ds.hold({0, true, x, y});
        for (int frame = 0; frame < 5; frame++)
            ds.run_frame();
        const int backdrop = ds.pixels(Ds::bottom)[0];
        return backdrop >> 11 > (backdrop & 31);
    };
    CHECK_FALSE(turns_red_at(128, 20));
    CHECK(turns_red_at(72, 96));        // on the monster
    CHECK(turns_red_at(192, 96));       // on the rotor
    CHECK_FALSE(turns_red_at(30, 136)); // well inside the monster's box, below its wing
    ds.save_png(SCREENSHOTS "/tutorial.png", Ds::bottom, Ds::bottom, 2);
}
