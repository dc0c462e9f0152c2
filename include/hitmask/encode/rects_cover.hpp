// Fewer rectangles, by letting them overlap.
#pragma once

#include "hitmask/core/geometry.hpp"

#include <vector>

namespace hitmask::rects {

// Rectangles with the same union as the partition's, and never more of them, sorted by y and then x.
std::vector<Rect> cover(std::vector<Rect> partition);

} // namespace hitmask::rects
