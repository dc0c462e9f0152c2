// From input files to masks.
#pragma once

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/input_options.hpp"
#include "hitmask/core/parallel.hpp"
#include "hitmask/core/sprites.hpp"

#include <string>
#include <vector>

namespace hitmask {

// Reads images and sheets' JSON files; "-" is standard input. Throws the first input's Failure, after
// adding the warnings up to it. Warnings are not yet judged, so those of rules that are off are among them.
// `files_read` gains every file that the result depends on, each once, standard input apart.
Sprites load_sprites(const std::vector<std::string> &inputs, const InputOptions &options, Threads threads,
                     Diagnostics &diagnostics, std::vector<std::string> *files_read = nullptr);

} // namespace hitmask
