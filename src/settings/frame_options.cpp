// The options that say where the frames are.
#include "hitmask/core/limits.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/settings/table.hpp"
#include "hitmask/settings/values.hpp"

#include <fmt/format.h>

namespace hitmask {
namespace {

using Text = std::string_view;
using Base = const std::string &;

Size parse_frame_size(std::string_view text) {
    const std::vector<int> n = numbers(text, 1);
    if (n.size() != 2)
        refuse("--frame", text, fmt::format("a width and a height from 1 to {}, such as 32x32", max_side));
    return {n[0], n[1]};
}

void set_tileset(InputOptions &options, std::string_view text) {
    const std::vector<int> n = numbers(text, 1);
    const bool is_grit = lower_case(trimmed(text)) == "grit";
    if (!is_grit && n.size() != 2) refuse("--tileset", text, "grit, or a tile's size such as 8x8");
    options.tileset = is_grit ? Tileset::grit : Tileset::by_size;
    if (!is_grit) options.frame = Size{n[0], n[1]};
}

Size parse_gap(std::string_view option, std::string_view text) {
    const std::vector<int> n = numbers(text, 0);
    if (n.empty() || n.size() > 2)
        refuse(option, text, "a number of pixels, or two as in 2,1 for across and down");
    return {n.front(), n.back()};
}

Tag parse_tag(std::string_view text) {
    const Definition definition = parse_definition("--tag", text, "walk=0-3");
    if (!definition.modifiers.empty()) refuse("--tag", text, "one name and its frames, such as walk=0-3");
    const auto [first, last] = parse_range("--tag", definition.source, max_frames - 1);
    return {definition.name, first, last - first + 1};
}

} // namespace

void add_frame_options(Table &table) {
    table.group = Group::input;
    table.add("frame", "WxH", "Cut each image into frames of this size, left to right, then down",
              [](Options &o, Text text, Base) { o.input.frame = parse_frame_size(text); });
    Setting &tileset =
        table.add("tileset", "WxH|grit",
                  "The frames are a tile map's tiles: cut by size, or those that grit keeps, in its order",
                  [](Options &o, Text text, Base) { set_tileset(o.input, text); });
    tileset.hints = {"grit"};
    tileset.excludes = "frame";
    table.add("margin", "N|X,Y", "Pixels between the image's edge and the frames",
              [](Options &o, Text text, Base) { o.input.margin = parse_gap("--margin", text); });
    table.add("spacing", "N|X,Y", "Pixels between one frame and the next",
              [](Options &o, Text text, Base) { o.input.spacing = parse_gap("--spacing", text); });
    table.add("crop", "X,Y,W,H", "Read only this part of each image",
              [](Options &o, Text text, Base) { o.input.crop = parse_rect("--crop", text, 0); });
    table.path("image", "FILE", "The picture of a sheet's JSON, in place of the one that it names",
               [](Options &o) -> std::string & { return o.input.sheet_image; });
    table
        .add("tag", "NAME=FIRST-LAST", "Name a run of frames, such as an animation",
             [](Options &o, Text text, Base) { o.input.tags.push_back(parse_tag(text)); })
        .repeat = Setting::Repeat::list;
}

} // namespace hitmask
