// The rules, their reasons and their levels.
#pragma once

#include "hitmask/core/check_options.hpp"
#include "hitmask/core/diagnostic.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace hitmask {

// `build` speaks only of what makes a mask wrong. `check` and `preview` also judge the art.
enum class Scrutiny { build, check };

struct Rule {
    std::string_view name;
    Level level;   // by default
    Scrutiny from; // a rule whose level the user sets always runs
    std::string_view reason;
};

const std::vector<Rule> &all_rules();
std::vector<std::string> rule_names();
// In the order of the enum.
const std::vector<std::string> &level_names();

// Decides what each finding counts as.
class Policy {
public:
    Policy(CheckOptions options, Scrutiny scrutiny);

    bool wants(std::string_view rule) const;
    // Whether a wanted rule needs the loader to look at the picture itself.
    bool wants_art() const;
    // Drops what is off, and sets the severity of the rest. Errors that stop a build are not for it to judge.
    void judge(Diagnostics &diagnostics) const;

private:
    Level level_of(std::string_view rule, Level otherwise) const;

    CheckOptions options_;
    Scrutiny scrutiny_;
};

bool has_errors(const Diagnostics &diagnostics);

} // namespace hitmask
