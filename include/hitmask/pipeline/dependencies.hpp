// The depfile, fitted to the tool that reads it.
#pragma once

#include "hitmask/core/output_options.hpp"
#include "hitmask/emit/depfile.hpp"

#include <optional>
#include <string>
#include <vector>

namespace hitmask {

// With no reader given it suits both as far as their syntaxes agree, and else errs towards a needless run.
std::string make_depfile(std::vector<Dependencies> rules, std::optional<DepfileReader> reader);

} // namespace hitmask
