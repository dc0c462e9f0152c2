// A map that grit made is its own collision map: the runtime's answers against the pixels on DeSmuME's
// screen.
#include "host/machine.hpp"
#include "roms/backgrounds.h"

#include <doctest/doctest.h>

#include <memory>

namespace {

void run_until_page(Ds &ds, std::uint32_t address, int page) {
    constexpr int frames_a_look = 10; // reading the memory is slow
    for (int looks = 0; ds.read_as<std::int32_t>(address) != page; looks++) {
        REQUIRE(looks < 200);
        ds.hold({.keys = looks == 0 && page > 1 ? 1U : 0U});
        for (int frame = 0; frame < frames_a_look; frame++)
            ds.run_frame();
    }
}

bool is_drawn(const std::uint16_t *screen, int x, int y) {
    return screen[y * Ds::width + x] != 0;
}

bool box_covers_a_pixel(const std::uint16_t *screen, int left, int top) {
    for (int y = top; y < top + BACKGROUND_BOX; y++)
        for (int x = left; x < left + BACKGROUND_BOX; x++)
            if (is_drawn(screen, x, y)) return true;
    return false;
}

} // namespace

TEST_CASE("backgrounds") {
    const std::string rom = ROMS "/backgrounds.nds";
    Ds ds(rom);
    ds.run_frame();
    const auto answers = std::make_unique<background_answers>();
    for (int page = 1; page <= BACKGROUND_PAGES; page++) {
        run_until_page(ds, address_of(rom, "background_page"), page);
        ds.read(address_of(rom, "background"), answers.get(), sizeof *answers);
        ds.save_png(SCREENSHOTS "/background" + std::to_string(page) + ".png", Ds::bottom, Ds::bottom, 2);
        const std::uint16_t *screen = ds.pixels(Ds::bottom);
        int drawn = 0;
        int wrong_points = 0;
        int wrong_boxes = 0;
        for (int y = 0; y < Ds::height; y++) {
            for (int x = 0; x < Ds::width; x++) {
                const int answer = answers->pixels[y][x];
                drawn += is_drawn(screen, x, y) ? 1 : 0;
                wrong_points += is_drawn(screen, x, y) != ((answer & BACKGROUND_SOLID) != 0) ? 1 : 0;
                if (x + BACKGROUND_BOX <= Ds::width && y + BACKGROUND_BOX <= Ds::height)
                    wrong_boxes +=
                        box_covers_a_pixel(screen, x, y) != ((answer & BACKGROUND_TOUCHED) != 0) ? 1 : 0;
            }
        }
        INFO("page ", page);
        CHECK(wrong_points == 0);
        CHECK(wrong_boxes == 0);
        CHECK(drawn > 1000);
        CHECK(drawn < Ds::width * Ds::height * 9 / 10);
    }
}
