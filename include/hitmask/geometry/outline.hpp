// From a mask to its outlines.
#pragma once

#include "hitmask/core/mask.hpp"
#include "hitmask/core/polygons.hpp"

#include <cstdint>
#include <vector>

namespace hitmask {

// The number of points in exact_outline's rings, found far more quickly.
std::int64_t count_outline_points(const Mask &mask);

// The islands in reading order, along the pixels' edges. No ring meets itself. Where two pixels touch only
// at a corner, two rings share that point.
std::vector<Island> exact_outline(const Mask &mask);

// Leaves out points of an exact outline, which lies in a frame of that size. Each ring keeps at least four,
// and all that it shares; rings meet nowhere else.
void simplify_outline(std::vector<Island> &islands, Size frame, Tolerance tolerance);

} // namespace hitmask
