// A mask as rectangles whose union is exactly its pixels.
#pragma once

#include "hitmask/core/encode_options.hpp"
#include "hitmask/core/mask.hpp"

#include <vector>

namespace hitmask {

// In the mask's coordinates, sorted by y and then x. Only `cover` lets them overlap.
std::vector<Rect> to_rects(const Mask &mask, RectMethod method);

} // namespace hitmask
