// Masks made from other masks. Each keeps its frame, and all that lies outside a frame is clear.
#pragma once

#include "hitmask/core/mask.hpp"

namespace hitmask {

// The pixels with dx² + dy² <= radius².
Mask disc(Size size, Point center, int radius);

// By a square: a rectangle stays a rectangle.
Mask grown(Mask mask, int pixels);
Mask shrunk(const Mask &mask, int pixels);

// Solid pixels that touch at a corner are connected, so a diagonal outline encloses a hole.
Mask with_holes_filled(const Mask &mask);
Mask without_specks(const Mask &mask, int most_pixels);

} // namespace hitmask
