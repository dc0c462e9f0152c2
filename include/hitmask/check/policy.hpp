// Which rules run, and what their findings count as.
#pragma once

#include "hitmask/core/check_options.hpp"
#include "hitmask/core/diagnostic.hpp"

namespace hitmask {

// Decides what each finding counts as.
class Policy {
public:
    Policy(CheckOptions options, Scrutiny scrutiny);

    Level level_of(const Rule &rule) const;
    bool wants(const Rule &rule) const { return level_of(rule) != Level::off; }
    // Whether a wanted rule needs the loader to look at the picture itself.
    bool wants_art() const;
    // Drops what is off, and sets the severity of the rest. Errors that stop a build are not for it to judge.
    void judge(Diagnostics &diagnostics) const;

private:
    CheckOptions options_;
    Scrutiny scrutiny_;
};

bool has_errors(const Diagnostics &diagnostics);

} // namespace hitmask
