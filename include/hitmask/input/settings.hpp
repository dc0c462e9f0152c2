// The input options as data, for the command line, the project file and their documentation.
#pragma once

#include "hitmask/core/input_options.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace hitmask {

struct InputSetting {
    std::string_view name;       // the flag without its dashes
    std::string_view value_name; // empty for a switch
    std::string_view help;
    // Parses `value` strictly, or throws a usage failure that names the fix. A switch takes "", "true" or
    // "false". Relative paths count from the folder `base`, or from the working folder if that is empty.
    void (*apply)(InputOptions &options, std::string_view value, const std::string &base) = nullptr;
    std::vector<std::string_view> choices = {}; // all that is allowed; empty where the value is free
    std::vector<std::string_view> hints = {};   // common values of a free one, for completion
    bool repeatable = false;
    bool is_path = false;
    bool is_integer = false;
    std::string_view excludes = {}; // a setting that makes no sense beside this one
};

const std::vector<InputSetting> &input_settings();

} // namespace hitmask
