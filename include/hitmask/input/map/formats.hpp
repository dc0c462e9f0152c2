// The two editors' files, read into one model.
#pragma once

#include "hitmask/input/input.hpp"
#include "hitmask/input/map/budget.hpp"
#include "hitmask/input/map/tiled_node.hpp"

namespace hitmask::maps {

// One level. A map that is sound but not orthogonal fails with the rule "unsupported".
Map read_tiled(const Node &root, const Input &input, Budget &budget);

// The levels of all worlds, in the file's order.
Map read_ldtk(const Json &root, const Input &input, Budget &budget);

} // namespace hitmask::maps
