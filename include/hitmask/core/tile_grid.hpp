// A tileset's own arrangement.
#pragma once

#include "hitmask/core/document.hpp"

#include <vector>

namespace hitmask {

// Where the picture has each of the cuts. Empty unless they fill the rows and columns of one picture.
TileGrid arrange_tiles(const std::vector<Cut> &cuts);

} // namespace hitmask
