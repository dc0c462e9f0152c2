// Keeps users' text as text, wherever it is written. The input may be any bytes.
#pragma once

#include <string>
#include <string_view>

namespace hitmask {

// Takes one character from the front of the text, which must not be empty.
// A byte that is not UTF-8 is taken alone and gives not_utf8.
inline constexpr char32_t not_utf8 = 0xFFFFFFFF;
char32_t take_character(std::string_view &text);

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
