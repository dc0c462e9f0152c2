// One color over another, with Aseprite's rounding.
#pragma once

#include "hitmask/core/sprites.hpp"

namespace hitmask::aseprite {

// a × b / 255, to the nearest.
inline int scaled(int a, int b) {
    const int product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

// `mode` is the file's number for it, with 0 for Normal. It changes the color, and never the alpha.
Rgba blend(Rgba below, Rgba above, int opacity, int mode);

} // namespace hitmask::aseprite
