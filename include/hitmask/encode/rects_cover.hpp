// Fewer rectangles, by letting them overlap.
#pragma once

#include "hitmask/core/geometry.hpp"

#include <optional>
#include <vector>

namespace hitmask::rects {

// Fewer rectangles with the same union, sorted by y and then x, if any are found.
std::optional<std::vector<Rect>> smaller_cover(std::vector<Rect> partition);

} // namespace hitmask::rects
