#include "hitmask/check/policy.hpp"

#include "hitmask/core/all_rules.hpp"

#include <algorithm>
#include <stdexcept>

namespace hitmask {

Policy::Policy(CheckOptions options, Scrutiny scrutiny) : options_(std::move(options)), scrutiny_(scrutiny) {}

Level Policy::level_of(const Rule &rule) const {
    if (const auto set = options_.levels.find(std::string(rule.name)); set != options_.levels.end())
        return set->second;
    return rule.from <= scrutiny_ ? rule.level : Level::off;
}

bool Policy::wants_art() const {
    return std::ranges::any_of(all_rules(), [&](const Rule &rule) { return rule.needs_art && wants(rule); });
}

void Policy::judge(Diagnostics &diagnostics) const {
    Diagnostics kept;
    for (Diagnostic &diagnostic : diagnostics) {
        if (diagnostic.severity != Severity::error) {
            const Rule *rule = find_rule(diagnostic.rule);
            if (rule == nullptr) throw std::logic_error(diagnostic.rule + " is not in the list of rules");
            const Level level = level_of(*rule);
            if (level == Level::off) continue;
            const bool fails = level == Level::error || (level == Level::warning && options_.werror);
            diagnostic.severity = fails                  ? Severity::error
                                  : level == Level::note ? Severity::note
                                                         : Severity::warning;
        }
        kept.push_back(std::move(diagnostic));
    }
    diagnostics = std::move(kept);
}

bool has_errors(const Diagnostics &diagnostics) {
    return std::any_of(diagnostics.begin(), diagnostics.end(),
                       [](const Diagnostic &diagnostic) { return diagnostic.severity == Severity::error; });
}

} // namespace hitmask
