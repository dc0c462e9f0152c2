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

std::string report_text(const std::vector<Findings> &findings, ReportFormat format);

} // namespace hitmask
