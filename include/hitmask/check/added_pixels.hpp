// What inexact shapes add.
#pragma once

#include "hitmask/check/policy.hpp"
#include "hitmask/core/figures.hpp"

namespace hitmask {

// A finding for each inexact shape. While these are only notes, a file with several gets one, with their sum.
void check_added_pixels(const Sprites &sprites, const Figures &figures, const Policy &policy,
                        Diagnostics &diagnostics);

} // namespace hitmask
