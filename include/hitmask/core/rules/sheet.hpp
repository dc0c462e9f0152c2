// The rules about sheets.
#pragma once

#include "hitmask/core/rule.hpp"

#include <array>

namespace hitmask::rules {

inline constexpr Rule sheet_size{"sheet-size", "A sheet's picture has another size than its JSON says."};
inline constexpr Rule frame_order{"frame-order", "A sheet's frames are not in the order of their numbers."};
inline constexpr Rule tag_range{"tag-range", "A sheet's tag names frames that the sheet does not have."};

inline constexpr std::array sheet_rules = {sheet_size, frame_order, tag_range};

} // namespace hitmask::rules
