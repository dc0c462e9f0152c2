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

// About what docs/libnds.md and docs/butano.md say that HMK_HOT takes, whatever the flags.
constexpr std::uint32_t hot_bytes = 2200;

void check_hashes_in_itcm(const std::string &rom) {
    CHECK(memory_of_overlap(rom) == itcm);
    CHECK(address_of(rom, "itcm_size") <= hot_bytes);
    check_hashes<Ds>(rom);
}

#ifdef HAS_MGBA
void check_hashes_in_iwram(const std::string &rom) {
    CHECK(memory_of_overlap(rom) == iwram);
    CHECK(address_of(rom, "iwram_size") <= hot_bytes);
    check_hashes<Gba>(rom);
}
#endif

} // namespace

TEST_CASE("hashes.arm") {
    check_hashes<Ds>(ROMS "/hashes_arm.nds");
}

TEST_CASE("hashes.thumb") {
    CHECK(memory_of_overlap(ROMS "/hashes_thumb.nds") == main_ram);
    check_hashes<Ds>(ROMS "/hashes_thumb.nds");
}

TEST_CASE("hashes.itcm") {
    check_hashes_in_itcm(ROMS "/hashes_itcm.nds");
}

TEST_CASE("hashes.lto") {
    check_hashes_in_itcm(ROMS "/hashes_lto.nds");
}

TEST_CASE("hashes.instrumented") {
    check_hashes_in_itcm(ROMS "/hashes_instrumented.nds");
}

#ifdef HAS_MGBA
TEST_CASE("hashes.gba") {
    CHECK(memory_of_overlap(ROMS "/hashes_gba.gba") == cartridge);
    check_hashes<Gba>(ROMS "/hashes_gba.gba");
}

TEST_CASE("hashes.iwram") {
    check_hashes_in_iwram(ROMS "/hashes_iwram.gba");
}

TEST_CASE("hashes.iwram_lto") {
    check_hashes_in_iwram(ROMS "/hashes_iwram_lto.gba");
}

TEST_CASE("hashes.iwram_debug") {
    check_hashes_in_iwram(ROMS "/hashes_iwram_debug.gba");
}
#endif
