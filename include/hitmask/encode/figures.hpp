// Finds the masks that are equal or mirror images once trimmed, and encodes each such figure once.
#pragma once

#include "hitmask/core/encode_options.hpp"
#include "hitmask/core/figures.hpp"
#include "hitmask/core/parallel.hpp"

namespace hitmask {

Figures find_figures(const Sprites &sprites, const EncodeOptions &asked, Threads threads);

} // namespace hitmask
