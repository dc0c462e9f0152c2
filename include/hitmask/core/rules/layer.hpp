// The rules about layers, points and options.
#pragma once

#include "hitmask/core/rule.hpp"

#include <array>

namespace hitmask::rules {

inline constexpr Rule absent_source{"absent-source",
                                    "The color, index or slice of a layer or a point is in no frame."};
inline constexpr Rule unused_option{"unused-option", "An option does not apply to this kind of input."};
inline constexpr Rule clipped{"clipped", "Part of a layer lies outside its frame and is cut off."};
inline constexpr Rule stale_mask{"stale-mask", "A mask image has pixels where its art has none.",
                                 Scrutiny::check, Level::warning, true};

inline constexpr std::array layer_rules = {absent_source, unused_option, clipped, stale_mask};

} // namespace hitmask::rules
