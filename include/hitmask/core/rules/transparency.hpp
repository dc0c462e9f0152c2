// The rules about what is transparent in a picture.
#pragma once

#include "hitmask/core/rule.hpp"

#include <array>

namespace hitmask::rules {

inline constexpr Rule no_transparency{
    "no-transparency", "Nothing in the picture says what is transparent, so all of it is solid."};
inline constexpr Rule ambiguous_transparency{"ambiguous-transparency",
                                             "The picture marks transparency in two ways that disagree."};
inline constexpr Rule absent_key{"absent-key", "The transparent color or index is not in the picture."};
inline constexpr Rule soft_edge{"soft-edge",
                                "Half-transparent pixels are seen but do not collide, or the reverse.",
                                Scrutiny::check, Level::warning, true};
inline constexpr Rule animated_png{"animated-png", "Only the first picture of an animated PNG is read."};
inline constexpr Rule bmp_alpha{"bmp-alpha",
                                "A 32-bit BMP or TGA does not say whether its fourth byte is alpha."};

inline constexpr std::array transparency_rules = {no_transparency, ambiguous_transparency, absent_key,
                                                  soft_edge,       animated_png,           bmp_alpha};

} // namespace hitmask::rules
