// Holds the options against a map, so that a slip does not quietly give an empty or a wrong layer.
#pragma once

#include "hitmask/input/input.hpp"
#include "hitmask/input/map/model.hpp"

namespace hitmask::maps {

// Warns of names that the map does not have, and fails on numbers that could mean several things.
void review_options(const Map &map, const Input &input);

} // namespace hitmask::maps
