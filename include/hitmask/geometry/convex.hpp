// From an outline to convex pieces.
#pragma once

#include "hitmask/core/polygons.hpp"

#include <vector>

namespace hitmask {

// Pieces that tile the island, made of its own points and wound like its outer ring. Each has from 3 to
// `most_points` points, and turns at every one.
std::vector<Ring> convex_pieces(const Island &island, int most_points);

} // namespace hitmask
