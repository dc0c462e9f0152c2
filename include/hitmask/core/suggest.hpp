// "Did you mean".
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hitmask {

// The known word that `typed` is most likely a slip for, or "" if none is close.
std::string closest(std::string_view typed, const std::vector<std::string> &known);

// The fix for a message: `did you mean "frame"?`, or `use a, b or c` if nothing is close.
std::string suggest(std::string_view typed, const std::vector<std::string> &known);
// The same for the names in a user's file, which may be many: `the file has "a", "b" and more`.
std::string suggest_from_file(std::string_view typed, const std::vector<std::string> &names);

} // namespace hitmask
