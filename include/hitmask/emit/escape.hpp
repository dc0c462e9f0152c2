// Keeps users' text as text, wherever it is written. The input may be any bytes.
#pragma once

#include "hitmask/core/text.hpp"

#include <string>
#include <string_view>

namespace hitmask {

// One line of valid UTF-8: control characters and stray bytes become \xNN.
std::string printable(std::string_view text);

// For the inside of /* */.
std::string c_comment(std::string_view text);
// For XML and HTML, as content or as a quoted attribute.
std::string markup(std::string_view text);
// With its quotes.
std::string json_string(std::string_view text);

// "1 frame", "2 frames".
std::string counted(long long count, std::string_view noun);

} // namespace hitmask
