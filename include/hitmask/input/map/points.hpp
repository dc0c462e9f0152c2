// The points that a map's objects become.
#pragma once

#include "hitmask/core/document.hpp"
#include "hitmask/input/map/strokes.hpp"

#include <optional>
#include <vector>

namespace hitmask::maps {

// Every named point object and entity. Where a level repeats a name, the second is NAME_2, and so on.
std::vector<PagePoint> named_points(const Map &map, const Input &input);

// The one thing in the level that the selection picks. It is an error if there are several.
std::optional<Point> locate(const Map &map, const Level &level, const Selection &selection,
                            TileArtStore &store);

} // namespace hitmask::maps
