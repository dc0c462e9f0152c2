// The options that each layer may also have for itself.
#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/limits.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/settings/table.hpp"
#include "hitmask/settings/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

namespace hitmask {
namespace {

using Text = std::string_view;
using Base = const std::string &;

// In the order of their enums.
constexpr std::array<Text, 6> shape_names = {"auto", "box", "circle", "rows", "spans", "rects"};
constexpr std::array<Text, 3> union_names = {"none", "tag", "all"};

template <typename Enum>
Enum parse_choice(std::string_view option, std::string_view text, std::span<const std::string_view> names) {
    const auto found = std::find(names.begin(), names.end(), lower_case(trimmed(text)));
    if (found != names.end()) return static_cast<Enum>(found - names.begin());
    std::string list;
    for (const std::string_view name : names)
        list += fmt::format("{}{}", list.empty() ? "one of " : ", ", name);
    refuse(option, text, list);
}

// The option that sets one part of every layer's style.
Setting &add_style(Table &table, Text name, Text value_name, Text help, std::span<const Text> names = {}) {
    const std::vector<std::string> choices(names.begin(), names.end());
    Setting &setting = table.add(name, value_name, help, [=](Options &o, Text text, Base) {
        if (!choices.empty())
            index_in(choices, text, fmt::format("value of --{}", name)); // for its suggestion
        set_style(o.input.style, name, text);
    });
    setting.choices = choices;
    if (value_name.empty()) setting.type = Setting::Type::boolean;
    if (value_name == "N") setting.type = Setting::Type::integer;
    return setting;
}

// A decimal such as 1 or 0.75. Further digits are dropped, which only keeps the outline closer.
Tolerance parse_tolerance(Text text) {
    const auto [whole, fraction] = cut(text, '.');
    const std::string digits = std::string(whole) + std::string(fraction);
    if (!digits.empty() && whole.size() <= 6 && digits.find_first_not_of("0123456789") == std::string::npos) {
        const int hundredths = std::stoi((digits + "00").substr(0, whole.size() + 2));
        if (hundredths <= PolygonOptions::max_tolerance * Tolerance::per_pixel) return {hundredths};
    }
    refuse("--outline", text,
           fmt::format("a distance from 0 to {} pixels, such as 1 or 0.5", PolygonOptions::max_tolerance));
}

// These two hold for all layers.
void add_polygon_options(Table &table) {
    table.group = Group::encoding;
    table
        .add("outline", "PIXELS", "Trace each island and its holes, within this distance; 0 is exact",
             [](Options &o, Text text, Base) { o.polygons.outline = parse_tolerance(text); })
        .type = Setting::Type::number;
    table.integer("convex", "Split the outline into convex pieces of at most N points; Box2D takes 8", 3,
                  PolygonOptions::max_piece_points, [](Options &o, int n) { o.polygons.convex = n; });
}

} // namespace

bool set_style(LayerStyle &style, std::string_view name, std::string_view text) {
    const std::string option = fmt::format("--{}", name);
    if (name == "shape")
        style.shape = parse_choice<ShapeKind>(option, text, shape_names);
    else if (name == "boxes")
        style.boxes = parse_number(option, text, 1, max_boxes);
    else if (name == "drop-specks")
        style.drop_specks = parse_number(option, text, 0, static_cast<int>(max_pixels));
    else if (name == "fill-holes")
        style.fill_holes = parse_switch(option, text);
    else if (name == "union")
        style.union_of = parse_choice<UnionOf>(option, text, union_names);
    else if (name == "shrink")
        style.shrink = parse_number(option, text, 0, max_side);
    else if (name == "grow")
        style.grow = parse_number(option, text, 0, max_side);
    else
        return false;
    if (style.boxes && style.shape && style.shape != ShapeKind::rects && style.shape != ShapeKind::automatic)
        fail_usage("--boxes makes a rects shape; leave out --shape, or give one layer the boxes, as in "
                   "--layer hurt=art,boxes=3");
    return true;
}

std::string_view style_names() {
    return "shape=, boxes=, drop-specks=, fill-holes, union=, shrink= or grow=";
}

void add_style_options(Table &table) {
    table.group = Group::input;
    add_style(table, "shape", "SHAPE", "How masks are stored; auto (default), spans and rects are exact",
              shape_names);
    add_style(table, "boxes", "N", "Cover each mask with at most N rectangles, which add few pixels");
    add_style(table, "drop-specks", "N", "Remove islands of up to N pixels");
    add_style(table, "fill-holes", "", "Make enclosed gaps solid");
    add_style(table, "union", "FRAMES", "Give each frame the union of its tag's frames, or of all frames",
              union_names);
    add_style(table, "shrink", "N", "Take N pixels off every edge of a mask");
    add_style(table, "grow", "N", "Add N pixels to every edge of a mask");
    add_polygon_options(table);
}

} // namespace hitmask
