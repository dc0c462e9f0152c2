// Takes one frame out of a picture.
#pragma once

#include "hitmask/core/document.hpp"

#include <vector>

namespace hitmask {

// The frame's part of a mask of the whole picture. What lies outside the picture is `outside`.
Mask cut_mask(const Mask &whole, const Cut &cut, bool outside = false);
// The frame's colors, with alpha 0 where `drawn`, a mask of the frame, is clear.
std::vector<Rgba> cut_art(const Image &image, const Cut &cut, const Mask &drawn);

} // namespace hitmask
