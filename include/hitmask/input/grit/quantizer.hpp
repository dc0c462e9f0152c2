// The quantizer with which grit gives a true-color picture a palette: Xiaolin Wu's, from Graphics Gems II.
#pragma once

#include "hitmask/core/image.hpp"

#include <optional>

namespace hitmask {

// The picture with the palette, of at most `most_colors`, that grit finds for `area` of it. What lies outside
// the picture is black, and black always gets index 0. Nothing where grit's 32-bit sums would overflow.
std::optional<Image> quantize_as_grit(const Image &image, Rect area, int most_colors);

} // namespace hitmask
