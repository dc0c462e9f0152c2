// The warnings that reading the input can give.
#pragma once

#include <span>
#include <string_view>

namespace hitmask {

struct InputRule {
    std::string_view name;
    std::string_view reason;
    // The loader looks for what is off by default only with InputOptions::keep_art, and callers filter it.
    bool on_by_default = true;
};

std::span<const InputRule> input_rules();

} // namespace hitmask
