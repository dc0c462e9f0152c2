// The rules about layers, points and options.
#pragma once

#include "hitmask/core/rule.hpp"

#include <array>

namespace hitmask::rules {

inline constexpr Rule absent_source{"absent-source", "What a layer, a point or --hide names is in no frame."};
inline constexpr Rule unused_option{"unused-option", "An option does not apply to this kind of input."};
inline constexpr Rule clipped{"clipped", "Part of a layer lies outside its frame and is cut off."};
inline constexpr Rule stale_mask{"stale-mask", "A mask image has pixels where its art has none.",
                                 Scrutiny::check, Level::warning, true};
inline constexpr Rule dropped_slices{"dropped-slices", "A file has too many slices for each to be a layer."};
inline constexpr Rule visible_hitbox{"visible-hitbox",
                                     "A visible layer is named like a hit box, and has joined the art."};

inline constexpr std::array layer_rules = {absent_source, unused_option,  clipped,
                                           stale_mask,    dropped_slices, visible_hitbox};

} // namespace hitmask::rules
