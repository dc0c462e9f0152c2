// --rotations: turned copies of every frame, made in advance.
#pragma once

#include "hitmask/core/input_options.hpp"
#include "hitmask/core/parallel.hpp"
#include "hitmask/core/sprites.hpp"

namespace hitmask {

// Frame f becomes frames f * count + k: what the DS draws in double-size mode for the matrix
// hmk_rotate_scale(32768 * k / count, 256, 256, true). Tags and points follow. A count of 1 changes nothing.
Sprites bake_rotations(Sprites sprites, int count, const InputOptions &input, Threads threads);

} // namespace hitmask
