// What is held against an asset.
#pragma once

#include "hitmask/core/rule.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace hitmask {

enum class ReportFormat { text, json, junit, github };

struct CheckOptions {
    std::map<std::string, Level> levels; // by rule, where it is not the rule's default
    bool werror = false;
    std::optional<std::int64_t> max_bytes; // of the whole blob
    std::optional<std::int64_t> max_rects; // of any one shape
    std::optional<std::int64_t> max_spans; // of any one shape
};

} // namespace hitmask
