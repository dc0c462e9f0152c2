// Patterns of names, such as walk*.
#pragma once

#include <string_view>

namespace hitmask {

// In `pattern`, * stands for any text and ? for any one character of UTF-8. Case counts.
bool matches_wildcards(std::string_view pattern, std::string_view name);

} // namespace hitmask
