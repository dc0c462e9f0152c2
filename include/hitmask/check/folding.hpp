// Says once what would be said many times. The reports keep every finding.
#pragma once

#include "hitmask/core/diagnostic.hpp"

#include <functional>
#include <optional>
#include <string>

namespace hitmask {

// Findings that repeat within a file, or across many files, become one line in the place of the first.
Diagnostics folded(const Diagnostics &diagnostics);

// The value for --grit-dialect that a picture's surroundings suggest.
using GuessDialect = std::function<std::optional<std::string>(const std::string &picture)>;

// Leaves one error for all the pictures on which the two grits differ, which says what to pass.
Diagnostics with_one_dialect_error(Diagnostics diagnostics, const GuessDialect &guess);

} // namespace hitmask
