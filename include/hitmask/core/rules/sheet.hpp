// The rules about sheets.
#pragma once

#include "hitmask/core/rule.hpp"

#include <array>

namespace hitmask::rules {

inline constexpr Rule sheet_size{"sheet-size", "A sheet's picture has another size than its JSON says."};
inline constexpr Rule frame_order{"frame-order", "A sheet's frames are not in the order of their numbers."};
inline constexpr Rule tag_range{"tag-range", "A sheet's tag names frames that the sheet does not have."};
inline constexpr Rule repeated_tag{"repeated-tag", "Two tags have one name, so the second gets a number."};
inline constexpr Rule sheet_numbering{"sheet-numbering",
                                      "A sheet does not say which of its frames its tags or slices mean."};
inline constexpr Rule sheet_path{"sheet-path",
                                 "A sheet names a file that is missing, or that would not move with it."};
inline constexpr Rule butano_frames{"butano-frames",
                                    "A BMP is read as one frame, and Butano's JSON beside it gives several."};

inline constexpr std::array sheet_rules = {sheet_size,      frame_order, tag_range,    repeated_tag,
                                           sheet_numbering, sheet_path,  butano_frames};

} // namespace hitmask::rules
