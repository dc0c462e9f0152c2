// The rules about maps.
#pragma once

#include "hitmask/core/rule.hpp"

#include <array>

namespace hitmask::rules {

inline constexpr Rule dropped_points{"dropped-points", "Some of a map's objects cannot become points."};
inline constexpr Rule unused_intgrid{"unused-intgrid",
                                     "An IntGrid layer looks like the walls, and is not in the mask."};
inline constexpr Rule solid_level{"solid-level",
                                  "A map's mask has no clear pixel: it likely includes the background."};
inline constexpr Rule tile_count{"tile-count", "A tileset has more tiles than a map's entries can name."};

inline constexpr std::array map_rules = {dropped_points, unused_intgrid, solid_level, tile_count};

} // namespace hitmask::rules
