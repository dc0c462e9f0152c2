// The points that a map's objects become.
#pragma once

#include "hitmask/core/document.hpp"
#include "hitmask/input/map/strokes.hpp"

#include <vector>

namespace hitmask::maps {

// What each --point picks, and every named point object and entity. Where a level has several of one name,
// the second is NAME_2, and so on.
std::vector<PagePoint> points_of(const Map &map, const Input &input, TileArtStore &store);

} // namespace hitmask::maps
