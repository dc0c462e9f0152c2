// The last check before anything is written.
#pragma once

#include "hitmask/core/figures.hpp"
#include "hitmask/core/parallel.hpp"

namespace hitmask {

// Opens the blob with the runtime and compares it with the masks. A difference is a fault in hitmask.
void verify(const Words &blob, const Sprites &sprites, const Figures &figures, Threads threads);

} // namespace hitmask
