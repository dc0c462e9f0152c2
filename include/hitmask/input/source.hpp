// One input, with the files that it brings in.
#pragma once

#include "hitmask/core/input_options.hpp"
#include "hitmask/core/parallel.hpp"
#include "hitmask/mask/report.hpp"

#include <string>
#include <vector>

namespace hitmask {

// Reads the image or sheet `report.file`, and adds the path of each file that it reads to `files_read`.
Sprites read_source(const InputOptions &options, Threads threads, const FileReport &report,
                    std::vector<std::string> &files_read);

} // namespace hitmask
