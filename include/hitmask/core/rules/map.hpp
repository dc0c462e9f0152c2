// The rules about maps.
#pragma once

#include "hitmask/core/rule.hpp"

#include <array>

namespace hitmask::rules {

inline constexpr Rule map_points{"map-points", "Some of a map's objects cannot become points."};
inline constexpr Rule map_unread{"map-unread", "A map uses something that is left out of its mask."};

inline constexpr std::array map_rules = {map_points, map_unread};

} // namespace hitmask::rules
