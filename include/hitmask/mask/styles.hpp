// The last steps, which see the frames of all inputs: each layer's style, and the origin.
#pragma once

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/input_options.hpp"
#include "hitmask/core/parallel.hpp"

namespace hitmask {

void set_origins(Sprites &sprites, const InputOptions &options);
// Needs the origins, at which a union lays its frames on one another.
void apply_styles(Sprites &sprites, const InputOptions &options, Threads threads, Diagnostics &diagnostics);

} // namespace hitmask
