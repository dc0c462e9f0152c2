// Which files an asset becomes, and what may not be overwritten.
#pragma once

#include "hitmask/io/files.hpp"
#include "hitmask/pipeline/compile.hpp"

#include <optional>
#include <string>
#include <vector>

namespace hitmask {

// Absent if neither --format nor the output's ending says.
std::optional<Format> format_of(const Asset &asset);

struct OutputPlan {
    Format format = Format::blob;
    std::string path;
    std::string header_path; // beside a source, unless that goes to a stream
    std::string name;
};

// One for each asset; it has no path where the asset has no output, or `outcome` gains a mistake.
std::vector<OutputPlan> plan_outputs(const std::vector<Asset> &assets, Outcome &outcome);
std::vector<OutputFile> make_outputs(const Asset &asset, const OutputPlan &plan, const Compiled &compiled);

// Throws if an output is an input, another output or grit's.
void protect_files(const std::vector<OutputFile> &outputs, const std::vector<std::string> &inputs);

// The user did not name a source's header, so it replaces only an earlier one.
void protect_header(const OutputPlan &plan);

} // namespace hitmask
