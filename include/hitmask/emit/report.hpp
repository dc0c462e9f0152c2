// The findings of `check`, for people and for CI services.
#pragma once

#include "hitmask/core/check_options.hpp"
#include "hitmask/core/diagnostic.hpp"

#include <string>
#include <vector>

namespace hitmask {

struct Findings {
    std::string asset;
    Diagnostics diagnostics;
};

// One printable line, without its end.
std::string message_line(const Diagnostic &diagnostic);

// "hitmask: checked 206 assets: 0 errors, 3 warnings (2 stray-pixel, 1 cut-off), 12 notes", with its end.
std::string totals_line(const std::vector<Findings> &findings);

std::string report_text(const std::vector<Findings> &findings, ReportFormat format);

} // namespace hitmask
