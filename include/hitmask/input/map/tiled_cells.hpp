// The cells of a Tiled layer, in each of its encodings.
#pragma once

#include "hitmask/input/map/tiled_node.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace hitmask::maps {

struct CellFormat {
    std::string encoding;
    std::string compression;
};

// Exactly `count` tile numbers, row by row, or a failure. `holder` is a <data> or <chunk> element, or an
// object with "data".
std::vector<std::uint32_t> read_gids(const Node &holder, const CellFormat &format, std::size_t count);

} // namespace hitmask::maps
