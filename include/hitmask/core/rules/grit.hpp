// The rules about what grit makes of a picture.
#pragma once

#include "hitmask/core/rule.hpp"

#include <array>

namespace hitmask::rules {

inline constexpr Rule grit_syntax{"grit-syntax",
                                  "grit reads a flag differently from how it was surely meant."};
inline constexpr Rule grit_ignores_alpha{"grit-ignores-alpha",
                                         "grit draws pixels that are transparent in the picture."};
inline constexpr Rule grit_solid_padding{"grit-solid-padding",
                                         "grit pads the picture to whole frames, and draws the padding."};
inline constexpr Rule grit_holes{"grit-holes",
                                 "Colors lose their high index bits in grit and turn transparent."};
inline constexpr Rule grit_hidden_color{
    "grit-hidden-color", "grit's quantizer makes other colors transparent along with the background's."};
inline constexpr Rule grit_wrong_tile{"grit-wrong-tile",
                                      "grit's map shows another tile than the picture has."};
inline constexpr Rule grit_draws_nothing{"grit-draws-nothing",
                                         "A 16-bit bitmap without -gT is invisible on the DS."};
inline constexpr Rule grit_tile_order{"grit-tile-order", "-tc also transposes the tiles inside each frame."};

inline constexpr std::array grit_rules = {grit_syntax,        grit_ignores_alpha, grit_solid_padding,
                                          grit_holes,         grit_hidden_color,  grit_wrong_tile,
                                          grit_draws_nothing, grit_tile_order};

} // namespace hitmask::rules
