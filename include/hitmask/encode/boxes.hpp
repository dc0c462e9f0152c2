// A mask as a few rectangles that hold it.
#pragma once

#include "hitmask/core/mask.hpp"

#include <vector>

namespace hitmask {

// At most `most` rectangles that cover every solid pixel, sorted by y and then x. They may overlap, and stay
// within the mask's tight box. Their union is never larger than that of best_strips, in either direction.
std::vector<Rect> few_boxes(const Mask &mask, int most);

enum class Strips { across, down };

// The tight boxes of at most `most` runs of rows (across) or columns (down), with the least area in all.
std::vector<Rect> best_strips(const Mask &mask, int most, Strips direction);

} // namespace hitmask
