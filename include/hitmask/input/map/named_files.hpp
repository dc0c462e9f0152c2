// The files that a map names.
#pragma once

#include "hitmask/input/input.hpp"
#include "hitmask/input/map/budget.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace hitmask::maps {

// The path of what the file `spot` calls `name`, or an I/O failure. `what` is "tileset" or the like.
std::string find_named_file(const std::string &name, std::string_view what, const Spot &spot,
                            const Input &input);

// A tileset, a template or a level that find_named_file has found.
std::vector<std::uint8_t> read_named_text(const std::string &path, const Spot &spot, const Input &input,
                                          Budget &budget);

} // namespace hitmask::maps
