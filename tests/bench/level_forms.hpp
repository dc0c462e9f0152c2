// A level in the emulator's memory, in each form that a game may keep it in.
#pragma once

#include "measures.hpp"

namespace hitmask::bench {

struct LevelForm {
    enum class Kind { compiled, balanced, canvas, rows, blocks, bytes };
    Kind kind = Kind::compiled;
    int tile = 8;
    bool is_tileset = true; // compiled with --tileset, and not with --frame
};

struct PlacedLevel {
    std::uint32_t shape = 0;
    std::uint32_t map = 0; // its hmk_tilemap, if it is one
};

PlacedLevel place_level(Arm9 &cpu, const Mask &level, LevelForm form);

// For arm/tile_peers.c. A tile is solid if at least half of its pixels are.
std::uint32_t place_hand_level(Arm9 &cpu, const Mask &level);

} // namespace hitmask::bench
