// Which files an asset becomes.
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

} // namespace hitmask
