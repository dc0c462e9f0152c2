// A tileset's own arrangement.
#pragma once

#include "hitmask/core/document.hpp"

#include <optional>
#include <string>
#include <vector>

namespace hitmask {

// Where the picture has each of the cuts. Empty unless they fill the rows and columns of one picture.
TileGrid arrange_tiles(const std::vector<Cut> &cuts);

// A place of the picture whose pixels are not those of its frame.
struct TileMismatch {
    Point pixel;      // the first that differs
    std::string tile; // "the tile at (8, 16)"
    std::string kept; // the same for the frame
};

// Where the picture is a whole map, a frame stands for many of its places. This finds the first that differs
// from its frame in `whole`, a mask of the picture with `outside` around it.
std::optional<TileMismatch> first_mismatch(const Mask &whole, bool outside, const Layout &layout);

} // namespace hitmask
