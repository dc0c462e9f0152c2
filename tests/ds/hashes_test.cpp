// The runtime gives the PC's answers on both consoles, however it is compiled and wherever it sits.
#include "host/machine.hpp"
#include "scene_data.h"
#include "scenes.h"

#include <doctest/doctest.h>

#include <array>

namespace {

using Hashes = std::array<std::uint32_t, SCENE_COUNT>;

template <typename Console>
void check_hashes(const std::string &rom) {
    Hashes on_pc{};
    scene_hashes(scene_words, sizeof scene_words, on_pc.data());

    Console console(rom);
    REQUIRE(console.run_until_set(address_of(rom, "rom_done")));
    const auto on_console = console.template read_as<Hashes>(address_of(rom, "rom_hashes"));
    for (std::size_t i = 0; i < on_pc.size(); i++) {
        INFO(std::string(scene_names[i]));
        CHECK(on_console[i] == on_pc[i]);
    }
}

// The top byte of an address names the memory.
enum Memory : std::uint32_t { itcm = 1, main_ram = 2, iwram = 3, cartridge = 8 };

std::uint32_t memory_of_overlap(const std::string &rom) {
    return address_of(rom, "hmk_overlap_offset") >> 24;
}

} // namespace

TEST_CASE("hashes.arm") {
    check_hashes<Ds>(ROMS "/hashes_arm.nds");
}

TEST_CASE("hashes.thumb") {
    CHECK(memory_of_overlap(ROMS "/hashes_thumb.nds") == main_ram);
    check_hashes<Ds>(ROMS "/hashes_thumb.nds");
}

TEST_CASE("hashes.itcm") {
    CHECK(memory_of_overlap(ROMS "/hashes_itcm.nds") == itcm);
    check_hashes<Ds>(ROMS "/hashes_itcm.nds");
}

#ifdef HAS_MGBA
TEST_CASE("hashes.gba") {
    CHECK(memory_of_overlap(ROMS "/hashes_gba.gba") == cartridge);
    check_hashes<Gba>(ROMS "/hashes_gba.gba");
}

TEST_CASE("hashes.iwram") {
    CHECK(memory_of_overlap(ROMS "/hashes_iwram.gba") == iwram);
    check_hashes<Gba>(ROMS "/hashes_iwram.gba");
}
#endif
