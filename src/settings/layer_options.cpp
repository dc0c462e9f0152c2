// The options that choose frames and layers by name, and define layers, points and the origin.
#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/limits.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/settings/table.hpp"
#include "hitmask/settings/values.hpp"

#include <fmt/format.h>

#include <array>

namespace hitmask {
namespace {

using Text = std::string_view;
using Base = const std::string &;

using Kind = PixelSource::Kind;

std::string parse_image_path(std::string_view option, std::string_view text, const std::string &base) {
    return parse_path(option, text, text.starts_with(input_placeholder) ? "" : base);
}

std::vector<std::string> parse_layer_names(std::string_view option, std::string_view text) {
    const std::vector<std::string_view> names = split(text, ',');
    if (std::ranges::any_of(names, &std::string_view::empty))
        refuse(option, text, "the names of layers or groups, with commas between them");
    return {names.begin(), names.end()};
}

// The sources that layers and points share. False if `kind` is none of them.
bool set_source(PixelSource &source, std::string_view option, std::string_view kind, std::string_view text) {
    if (kind == "color" || kind == "colour") {
        source.kind = Kind::colors;
        for (const std::string_view part : split(text, ','))
            source.colors.push_back(parse_color(option, part));
    } else if (kind == "index") {
        source.kind = Kind::indices;
        for (const std::string_view part : split(text, ','))
            for (auto [index, last] = parse_range(option, part, 255); index <= last; ++index)
                source.indices.set(static_cast<std::size_t>(index));
    } else if (kind == "slice" && !text.empty()) {
        source.kind = Kind::slice;
        source.slice = text;
    } else if (kind == "layer") {
        source.kind = Kind::layers;
        source.names = parse_layer_names(option, text);
    } else if (set_map_source(source.map, option, kind, text)) {
        source.kind = Kind::map;
    } else {
        return false;
    }
    return true;
}

// The modifiers that say where a source looks. False if `name` is none of them.
bool set_modifier(PixelSource &source, std::string_view option, std::string_view name, std::string_view text,
                  const std::string &base) {
    const bool in_picture =
        source.kind == Kind::art || source.kind == Kind::colors || source.kind == Kind::indices;
    if (name == "image") {
        if (!in_picture)
            fail_usage(fmt::format("{} takes image= only after art, color: or index:; remove it", option));
        source.image = parse_image_path(option, text, base);
    } else if (!set_map_modifier(source.map, option, name, text)) {
        return false;
    }
    if (source.map.pick == MapSource::Pick::intgrid && source.map.as == MapSource::TileAs::shapes)
        fail_usage(fmt::format("{} takes an IntGrid's cells whole; remove as=shapes", option));
    const bool in_editor = (in_picture && source.image.empty()) || source.kind == Kind::map ||
                           (source.kind == Kind::layers && source.map.within.empty());
    if (source.map.has_modifiers() && !in_editor)
        fail_usage(fmt::format("{} cannot take {}= with this source; remove it", option, name));
    return true;
}

LayerOptions parse_layer(std::string_view text, const std::string &base) {
    const Definition definition = parse_definition("--layer", text, "hurt=art,shrink=2");
    LayerOptions layer{definition.name, {}, {}};
    PixelSource &source = layer.source;
    const auto [word, value] = cut(definition.source, ':');
    const std::string kind = lower_case(word);
    if (kind == "image") {
        source.image = parse_image_path("--layer", value, base);
    } else if (kind == "rect") {
        source.kind = Kind::rect;
        source.rect = parse_rect("--layer", value, -max_side);
    } else if (kind == "circle") {
        const std::vector<int> n = numbers(value, -max_side);
        if (n.size() != 3 || n[2] < 0)
            refuse("--layer", value, "a center and a radius as X,Y,R, such as 8,8,5");
        source.kind = Kind::circle;
        source.center = {n[0], n[1]};
        source.radius = n[2];
    } else if (lower_case(definition.source) != "art" && !set_source(source, "--layer", kind, value)) {
        if (definition.source.find(':') == std::string::npos)
            refuse("--layer", definition.source,
                   "art, or a kind and what it names, such as layer:Ground or color:FF0000");
        refuse("--layer", definition.source,
               fmt::format("art, color:RRGGBB, index:N, image:FILE, layer:NAME, slice:NAME, rect:X,Y,W,H or "
                           "circle:X,Y,R; for a map also {}",
                           map_source_forms));
    }
    for (const auto &[name, setting] : definition.modifiers)
        if (!set_modifier(source, "--layer", name, setting, base) && !set_style(layer.style, name, setting))
            refuse("--layer", name, fmt::format("image=, {}, {}", map_modifier_forms, style_names()));
    return layer;
}

PointOptions parse_point(std::string_view text, const std::string &base) {
    const Definition definition = parse_definition("--point", text, "muzzle=color:00FFFF");
    PointOptions point{definition.name, {}};
    const auto [kind, value] = cut(definition.source, ':');
    if (!set_source(point.source, "--point", lower_case(kind), value)) {
        const std::vector<int> n = numbers(definition.source, -max_side);
        if (n.size() != 2)
            refuse("--point", definition.source,
                   "color:RRGGBB, index:N, layer:NAME, slice:NAME, object:NAME or X,Y");
        point.source.kind = Kind::rect;
        point.source.rect = {n[0], n[1], 1, 1};
    }
    for (const auto &[name, setting] : definition.modifiers)
        if (!set_modifier(point.source, "--point", name, setting, base))
            refuse("--point", name, fmt::format("image=, {} or nothing", map_modifier_forms));
    return point;
}

FramePick parse_pick(std::string_view text) {
    const auto [tag, pattern] = cut(text, '=');
    const bool tagged = text.find('=') != std::string_view::npos;
    if (tag.empty() || (tagged && pattern.empty()))
        refuse("--pick", text,
               "a pattern of names such as walk*, or a tag and a pattern such as walk=hero_w*");
    return tagged ? FramePick{std::string(tag), std::string(pattern)} : FramePick{{}, std::string(tag)};
}

Origin parse_origin(std::string_view text) {
    constexpr std::array<std::string_view, 9> anchors = {"top-left",    "top-center",    "top-right",
                                                         "center-left", "center",        "center-right",
                                                         "bottom-left", "bottom-center", "bottom-right"};
    std::string lower = lower_case(trimmed(text));
    if (const std::size_t at = lower.find("centre"); at != std::string::npos)
        std::swap(lower[at + 4], lower[at + 5]);
    for (int i = 0; i < 9; ++i)
        if (lower == anchors[static_cast<std::size_t>(i)]) return {{i % 3, i / 3}, {}, {}};
    if (lower == "pivot") return {{}, {}, lower};
    if (const auto [kind, name] = cut(text, ':'); lower_case(kind) == "point" && !name.empty())
        return {{}, {}, std::string(name)};
    const std::vector<int> n = numbers(text, -max_side);
    if (n.size() != 2)
        refuse("--origin", text,
               "center, bottom-center, top-left or the like, X,Y within 16384, pivot or point:NAME");
    return {{}, {n[0], n[1]}, {}};
}

} // namespace

void add_layer_options(Table &table) {
    table.group = Group::input;
    table
        .add("layer", "NAME=SOURCE",
             "A named shape of each frame, from art, color:RRGGBB, index:N, image:FILE, layer:NAME, "
             "slice:NAME, "
             "rect:X,Y,W,H, circle:X,Y,R or a map's class:NAME and the like; options of its own follow, as "
             "in hurt=art,shrink=2,shape=box",
             [](Options &o, Text text, Base base) { o.input.layers.push_back(parse_layer(text, base)); })
        .repeat = Setting::Repeat::list;
    table
        .add("point", "NAME=SOURCE",
             "A named point of each frame, from color:RRGGBB, index:N, layer:NAME, slice:NAME, object:NAME "
             "or X,Y",
             [](Options &o, Text text, Base base) { o.input.points.push_back(parse_point(text, base)); })
        .repeat = Setting::Repeat::list;
    table
        .add("hide", "NAMES", "Leave these layers or groups of an editor's file out of the art",
             [](Options &o, Text text, Base) {
                 for (std::string &name : parse_layer_names("--hide", text))
                     o.input.hidden.push_back(std::move(name));
             })
        .repeat = Setting::Repeat::list;
    table
        .add("pick", "[TAG=]PATTERN",
             "Take only the frames whose names match, as in walk*, in the order of their numbers",
             [](Options &o, Text text, Base) { o.input.picks.push_back(parse_pick(text)); })
        .repeat = Setting::Repeat::list;
    table
        .add("origin", "WHERE",
             "The point that a position names: top-left (default), center, bottom-center and so on, X,Y, "
             "pivot or point:NAME",
             [](Options &o, Text text, Base) { o.input.origin = parse_origin(text); })
        .hints = {"top-left", "center", "bottom-center", "pivot"};
    table.integer("pad", "Make room for N more pixels around each frame; positions keep their meaning", 0,
                  max_side / 2, [](Options &o, int n) { o.input.pad = n; });
}

} // namespace hitmask
