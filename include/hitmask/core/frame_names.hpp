// The names that packers give frames, such as walk_12.png.
#pragma once

#include <string_view>

namespace hitmask {

// "walk_12" for "walk_12.png". Any other ending is a part of the name.
std::string_view without_picture_ending(std::string_view name);

// Whether `a` comes first if numbers count by their value: walk9 is before walk10.
bool counts_before(std::string_view a, std::string_view b);

} // namespace hitmask
