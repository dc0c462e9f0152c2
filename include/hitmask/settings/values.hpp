// Parsers for the parts of options' values. Each throws a usage failure that names the fix.
#pragma once

#include "hitmask/core/layer_style.hpp"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hitmask {

// `option` is what the message calls the value, such as "--grow".
[[noreturn]] void refuse(std::string_view option, std::string_view text, std::string_view wanted);

bool parse_switch(std::string_view option, std::string_view text);
int parse_number(std::string_view option, std::string_view text, int least, int most);
std::string parse_path(std::string_view option, std::string_view text, const std::string &base);
Rect parse_rect(std::string_view option, std::string_view text, int least_corner);
Rgba parse_color(std::string_view option, std::string_view text);
// "3" or "3-7", inclusive.
std::pair<int, int> parse_range(std::string_view option, std::string_view text, int most);

// The trimmed text before and after the first separator.
std::pair<std::string_view, std::string_view> cut(std::string_view text, char separator);
// Numbers between commas or, as in 32x32, an x. Nothing if any is amiss or outside least to max_side.
std::vector<int> numbers(std::string_view text, int least);

// NAME=SOURCE,MODIFIER,... A source may hold commas too, so it runs up to the first modifier.
struct Definition {
    std::string name;
    std::string source;
    std::vector<std::pair<std::string, std::string>> modifiers;
};

Definition parse_definition(std::string_view option, std::string_view text, std::string_view example);

// Sets the part of a style that is called `name`, such as "grow". False if no part is.
bool set_style(LayerStyle &style, std::string_view name, std::string_view text);
// The names that set_style takes, for a message.
std::string_view style_names();

} // namespace hitmask
