#include "hitmask/check/rules.hpp"

#include "hitmask/input/rules.hpp"

#include <algorithm>

namespace hitmask {
namespace {

std::vector<Rule> make_rules() {
    using enum Level;
    using enum Scrutiny;
    std::vector<Rule> rules = {
        {"empty-image", warning, build,
         "A picture with no solid pixel hits nothing: its transparency is likely wrong."},
        {"all-solid", warning, check,
         "A picture with no clear pixel collides as a box: its transparency is likely wrong."},
        {"empty-frame", warning, check,
         "An empty frame among drawn ones lets everything through while it shows."},
        {"stray-pixel", warning, check,
         "A lone pixel far from the art collides, though players hardly see it."},
        {"cut-off", warning, check,
         "Art that runs from one frame into the next means that the grid is wrong."},
        {"touches-edge", off, check, "Art that reaches its frame's edge may have been cut off there."},
        {"hitbox-jump", warning, check,
         "A shape that leaps between two frames of an animation skips what lies between."},
        {"sprite-size", off, check, "The DS draws sprites of twelve sizes, and flips them within that size."},
        {"added-pixels", note, build, "An inexact shape collides where nothing is drawn."},
        {"max-bytes", error, build, "The blob is over its --max-bytes budget."},
        {"max-rects", error, build, "A shape is over its --max-rects budget."},
        {"max-spans", error, build, "A shape is over its --max-spans budget."},
    };
    for (const InputRule &rule : input_rules())
        rules.push_back({rule.name, warning, rule.on_by_default ? build : check, rule.reason});
    return rules;
}

} // namespace

const std::vector<Rule> &all_rules() {
    static const std::vector<Rule> rules = make_rules();
    return rules;
}

std::vector<std::string> rule_names() {
    std::vector<std::string> names;
    for (const Rule &rule : all_rules())
        names.emplace_back(rule.name);
    return names;
}

const std::vector<std::string> &level_names() {
    static const std::vector<std::string> names = {"off", "note", "warning", "error"};
    return names;
}

Policy::Policy(CheckOptions options, Scrutiny scrutiny) : options_(std::move(options)), scrutiny_(scrutiny) {}

Level Policy::level_of(std::string_view rule, Level otherwise) const {
    if (const auto set = options_.levels.find(std::string(rule)); set != options_.levels.end())
        return set->second;
    for (const Rule &known : all_rules())
        if (known.name == rule) return known.from <= scrutiny_ ? known.level : Level::off;
    return otherwise;
}

bool Policy::wants(std::string_view rule) const {
    return level_of(rule, Level::off) != Level::off;
}

bool Policy::wants_art() const {
    return std::any_of(input_rules().begin(), input_rules().end(),
                       [&](const InputRule &rule) { return !rule.on_by_default && wants(rule.name); });
}

void Policy::judge(Diagnostics &diagnostics) const {
    Diagnostics kept;
    for (Diagnostic &diagnostic : diagnostics) {
        if (diagnostic.severity != Severity::error) {
            const Level level = level_of(
                diagnostic.rule, diagnostic.severity == Severity::note ? Level::note : Level::warning);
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
