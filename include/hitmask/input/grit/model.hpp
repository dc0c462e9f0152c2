// What one fork of grit does to a picture's transparency.
#pragma once

#include "hitmask/core/image.hpp"
#include "hitmask/input/grit/flags.hpp"

#include <string>

namespace hitmask {

struct GritResult {
    std::string obstacle; // why it cannot be foreseen, and the fix; the rest is set only without one
    Mask drawn;           // of the whole picture
    bool padding_drawn = false;
    Diagnostics warnings; // without their file
};

GritResult model_grit(const Image &image, const GritFlags &flags, Rect area, GritDialect dialect);

} // namespace hitmask
