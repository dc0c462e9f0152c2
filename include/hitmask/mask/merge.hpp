// Joins the frames of several inputs into one set.
#pragma once

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/input_options.hpp"

#include <string>
#include <vector>

namespace hitmask {

// Fails, before any file is read, if two inputs, layers, points or tags would share a name.
void check_request(const std::vector<std::string> &inputs, const InputOptions &options);

// `parts` has the frames of each input. The options' tags are added.
Sprites merge_inputs(std::vector<Sprites> parts, const std::vector<std::string> &inputs,
                     const InputOptions &options, Diagnostics &diagnostics);

} // namespace hitmask
