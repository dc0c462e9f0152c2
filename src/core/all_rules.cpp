#include "hitmask/core/all_rules.hpp"

#include "hitmask/core/rules/art.hpp"
#include "hitmask/core/rules/grit.hpp"
#include "hitmask/core/rules/layer.hpp"
#include "hitmask/core/rules/map.hpp"
#include "hitmask/core/rules/sheet.hpp"
#include "hitmask/core/rules/transparency.hpp"

#include <algorithm>
#include <span>

namespace hitmask {
namespace {

std::vector<Rule> join_rules() {
    using namespace rules;
    std::vector<Rule> all;
    for (const std::span<const Rule> family : std::initializer_list<std::span<const Rule>>{
             art_rules, transparency_rules, grit_rules, sheet_rules, map_rules, layer_rules})
        all.insert(all.end(), family.begin(), family.end());
    return all;
}

} // namespace

const std::vector<Rule> &all_rules() {
    static const std::vector<Rule> rules = join_rules();
    return rules;
}

const Rule *find_rule(std::string_view name) {
    const auto found = std::ranges::find(all_rules(), name, &Rule::name);
    return found != all_rules().end() ? &*found : nullptr;
}

std::vector<std::string> rule_names() {
    std::vector<std::string> names;
    for (const Rule &rule : all_rules())
        names.emplace_back(rule.name);
    return names;
}

const std::vector<std::string> &retired_rule_names() {
    static const std::vector<std::string> names = {"grit-rare-color"};
    return names;
}

const std::vector<std::string> &level_names() {
    static const std::vector<std::string> names = {"off", "note", "warning", "error"};
    return names;
}

} // namespace hitmask
