// What an output may replace. Nobody's work is lost to a slip on the command line.
#pragma once

#include "hitmask/io/files.hpp"
#include "hitmask/pipeline/outputs.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace hitmask {

// Throws if an output is an input or another output. --force does not lift this.
void protect_inputs(const std::vector<OutputFile> &outputs, const std::vector<std::string> &inputs);

// These throw if the file holds something that hitmask did not write.
void protect_foreign_file(const std::string &path);
void protect_foreign_files(const OutputPlan &plan);
void protect_from_depfile(const std::string &path);

// Whether a PNG that starts so is one of hitmask's previews. Those of release 1.0 have no mark.
bool has_preview_mark(std::string_view start);

} // namespace hitmask
