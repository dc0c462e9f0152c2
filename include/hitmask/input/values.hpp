// The values of the input options, parsed strictly. Each function throws a usage failure that names the fix.
#pragma once

#include "hitmask/core/input_options.hpp"

#include <array>
#include <string>
#include <string_view>

namespace hitmask {

// In the order of their enums.
inline constexpr std::array<std::string_view, 6> shape_names = {"auto", "box",   "circle",
                                                                "rows", "spans", "rects"};
inline constexpr std::array<std::string_view, 3> union_names = {"none", "tag", "all"};
inline constexpr std::array<std::string_view, 2> dialect_names = {"devkitpro", "blocksds"};

// `option` is what the message calls the value, such as "--grow".
bool parse_switch(std::string_view option, std::string_view text);
int parse_number(std::string_view option, std::string_view text, int least, int most);
std::string parse_path(std::string_view option, std::string_view text, const std::string &base);
Size parse_frame_size(std::string_view text);
Size parse_gap(std::string_view option, std::string_view text);
Rect parse_rect(std::string_view option, std::string_view text, int least_corner);
Transparency parse_transparency(std::string_view text);
GritDialect parse_dialect(std::string_view text);
Origin parse_origin(std::string_view text);
Tag parse_tag(std::string_view text);
LayerOptions parse_layer(std::string_view text, const std::string &base);
PointOptions parse_point(std::string_view text, const std::string &base);

// Sets the part of a style that is called `name`, such as "grow". False if no part is.
bool set_style(LayerStyle &style, std::string_view name, std::string_view text);

} // namespace hitmask
