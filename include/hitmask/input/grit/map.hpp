// The tiles that grit keeps of a picture, and the map that it writes of them.
#pragma once

#include "hitmask/core/image.hpp"
#include "hitmask/core/sprites.hpp"
#include "hitmask/input/grit/flags.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace hitmask {

// What the -m flags ask for. With -Mw or -Mh a tile is a whole metatile, and the map is grit's MetaMap.
struct GritMapPlan {
    Size tile;
    bool merges_repeats = true;
    bool merges_flips = true;
    bool merges_banks = false; // tiles that differ only in the top four bits of their indices
    bool in_blocks = false;    // of 256x256 pixels, which grit takes one after another
    bool has_byte_entries = false;
    int first_frame = 0; // what is added to every entry

    int most_frames() const { return has_byte_entries ? 256 : 1024; }
    // A byte has no room for flips, and only 4-bit tiles have banks.
    bool may_merge_unlike_tiles() const { return (has_byte_entries && merges_flips) || merges_banks; }
};

// Nothing where the flags ask for no map. Fails for a map that the runtime could not read in place.
std::optional<GritMapPlan> plan_grit_map(const GritFlags &flags, Rect area);

using IndexTable = std::array<std::uint8_t, 256>;

// The picture as grit compares its tiles: the transparent index is 0, and no bits are dropped yet.
struct GritIndices {
    const Image &image;
    IndexTable index_of; // for each of the picture's own

    // The padding has the picture's index 0.
    std::uint8_t at(int x, int y) const {
        const bool inside = Rect{0, 0, image.size.w, image.size.h}.contains({x, y});
        return index_of[inside ? image.indices[image.offset(x, y)] : 0];
    }
};

struct GritMap {
    // For each frame, where the picture has it. A frame that only fills a gap in the numbers has no place.
    std::vector<std::optional<Point>> places;
    TileGrid grid;
    std::optional<Point> overflow; // the first tile that an entry cannot name; the map ends there
};

GritMap reduce_tiles(const GritIndices &picture, Rect area, const GritMapPlan &plan);

} // namespace hitmask
