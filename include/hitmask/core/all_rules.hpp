// The one list of rules.
#pragma once

#include "hitmask/core/rule.hpp"

#include <string>
#include <vector>

namespace hitmask {

const std::vector<Rule> &all_rules();
// Null for a name that is no rule's, such as that of an error which always stops a build.
const Rule *find_rule(std::string_view name);

std::vector<std::string> rule_names();
// Rules of earlier releases that find nothing now. Users may still set their levels.
const std::vector<std::string> &retired_rule_names();
// In the order of the enum.
const std::vector<std::string> &level_names();

} // namespace hitmask
