// Messages about one file.
#pragma once

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/rule.hpp"

#include <string>
#include <utility>

namespace hitmask {

struct FileReport {
    std::string file;
    Diagnostics &diagnostics;

    void warn(std::string message, const Rule &rule, Place place = {}) const {
        diagnostics.push_back(
            {Severity::warning, file, std::move(message), std::string(rule.name), std::move(place)});
    }
    FileReport about(std::string other_file) const { return {std::move(other_file), diagnostics}; }
    [[noreturn]] void fail(std::string message, std::string rule, Place place = {}) const {
        fail_asset(file, std::move(message), std::move(rule), std::move(place));
    }
};

} // namespace hitmask
