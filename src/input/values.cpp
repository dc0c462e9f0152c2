#include "hitmask/input/values.hpp"

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/limits.hpp"
#include "hitmask/input/paths.hpp"
#include "hitmask/input/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <span>
#include <utility>

namespace hitmask {
namespace {

using Kind = PixelSource::Kind;

[[noreturn]] void refuse(std::string_view option, std::string_view text, std::string_view wanted) {
    fail_usage(fmt::format("{} cannot take {}; give {}", option, in_quotes(text), wanted));
}

// The trimmed text before and after the first separator.
std::pair<std::string_view, std::string_view> cut(std::string_view text, char separator) {
    const std::size_t at = text.find(separator);
    if (at == std::string_view::npos) return {trimmed(text), {}};
    return {trimmed(text.substr(0, at)), trimmed(text.substr(at + 1))};
}

template <typename Enum>
Enum parse_choice(std::string_view option, std::string_view text, std::span<const std::string_view> names) {
    const auto found = std::find(names.begin(), names.end(), lower_case(trimmed(text)));
    if (found != names.end()) return static_cast<Enum>(found - names.begin());
    std::string list;
    for (const std::string_view name : names)
        list += fmt::format("{}{}", list.empty() ? "one of " : ", ", name);
    refuse(option, text, list);
}

// Numbers between commas or, as in 32x32, an x. Nothing if any is amiss or outside least to max_side.
std::vector<int> numbers(std::string_view text, int least) {
    std::string plain = lower_case(text);
    constexpr std::string_view times_sign = "\xC3\x97";
    if (const std::size_t at = plain.find(times_sign); at != std::string::npos) plain.erase(at, 1)[at] = 'x';
    std::replace(plain.begin(), plain.end(), 'x', ',');
    std::vector<int> found;
    for (const std::string_view part : split(plain, ',')) {
        const std::optional<int> number = parse_int(part);
        if (!number || *number < least || *number > max_side) return {};
        found.push_back(*number);
    }
    return found;
}

Rgba parse_color(std::string_view option, std::string_view text) {
    std::string_view digits = text;
    if (digits.starts_with('#')) digits.remove_prefix(1);
    if (digits.starts_with("0x") || digits.starts_with("0X")) digits.remove_prefix(2);
    std::uint32_t rgb = 0;
    const char *end = digits.data() + digits.size();
    if (digits.size() != 6 || std::from_chars(digits.data(), end, rgb, 16).ptr != end)
        refuse(option, text, "a color as six hex digits, such as FF00FF");
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
            static_cast<std::uint8_t>(rgb), 255};
}

// "3" or "3-7", inclusive.
std::pair<int, int> parse_range(std::string_view option, std::string_view text, int most) {
    const auto [from, to] = cut(text, '-');
    const std::optional<int> first = parse_int(from);
    const std::optional<int> last = from == text ? first : parse_int(to);
    if (!first || !last || *last < *first || *last > most)
        refuse(option, text, fmt::format("a number or a rising range such as 1-3, from 0 to {}", most));
    return {*first, *last};
}

// NAME=SOURCE,MODIFIER,... A source may hold commas too, so it runs up to the first modifier.
struct Definition {
    std::string name;
    std::string source;
    std::vector<std::pair<std::string, std::string>> modifiers;
};

Definition parse_definition(std::string_view option, std::string_view text, std::string_view example) {
    const auto [name, rest] = cut(text, '=');
    if (name.empty() || rest.empty() || name.find_first_of(":,") != std::string_view::npos)
        refuse(option, text, fmt::format("a name, = and what it stands for, such as {}", example));
    Definition definition{std::string(name), {}, {}};
    const std::vector<std::string_view> parts = split(rest, ',');
    definition.source = parts[0];
    for (const std::string_view part : std::span(parts).subspan(1)) {
        const auto [key, value] = cut(part, '=');
        if (key != part || lower_case(key) == "fill-holes" || !definition.modifiers.empty())
            definition.modifiers.emplace_back(lower_case(key), value);
        else
            definition.source += fmt::format(",{}", part);
    }
    return definition;
}

std::string parse_image_path(std::string_view option, std::string_view text, const std::string &base) {
    return parse_path(option, text, text.starts_with(input_placeholder) ? "" : base);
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
    } else {
        return false;
    }
    return true;
}

void set_image(PixelSource &source, std::string_view option, std::string_view text, const std::string &base) {
    if (source.kind != Kind::art && source.kind != Kind::colors && source.kind != Kind::indices)
        fail_usage(fmt::format("{} takes image= only after art, color: or index:; remove it", option));
    source.image = parse_image_path(option, text, base);
}

} // namespace

bool parse_switch(std::string_view option, std::string_view text) {
    if (!text.empty() && text != "true" && text != "false") refuse(option, text, "true or false");
    return text != "false";
}

int parse_number(std::string_view option, std::string_view text, int least, int most) {
    const std::optional<int> number = parse_int(trimmed(text));
    if (!number || *number < least || *number > most)
        refuse(option, text, fmt::format("a whole number from {} to {}", least, most));
    return *number;
}

std::string parse_path(std::string_view option, std::string_view text, const std::string &base) {
    if (text.empty()) refuse(option, text, "the name of a file");
    return path_from(base, text);
}

Size parse_frame_size(std::string_view text) {
    const std::vector<int> n = numbers(text, 1);
    if (n.size() != 2)
        refuse("--frame", text, fmt::format("a width and a height from 1 to {}, such as 32x32", max_side));
    return {n[0], n[1]};
}

Size parse_gap(std::string_view option, std::string_view text) {
    const std::vector<int> n = numbers(text, 0);
    if (n.empty() || n.size() > 2)
        refuse(option, text, "a number of pixels, or two as in 2,1 for across and down");
    return {n.front(), n.back()};
}

Rect parse_rect(std::string_view option, std::string_view text, int least_corner) {
    const std::vector<int> n = numbers(text, least_corner);
    if (n.size() != 4 || n[2] < 1 || n[3] < 1)
        refuse(option, text, "a corner and a size as X,Y,W,H, such as 0,8,32,16");
    return {n[0], n[1], n[2], n[3]};
}

Transparency parse_transparency(std::string_view text) {
    using Rule = Transparency::Rule;
    const std::string lower = lower_case(trimmed(text));
    const auto [rule, value] = cut(lower, ':');
    if (lower == "auto") return {};
    if (lower == "alpha") return {.rule = Rule::alpha};
    if (lower == "corner") return {.rule = Rule::corner};
    if (lower == "none") return {.rule = Rule::none};
    if (rule == "alpha")
        return {.rule = Rule::alpha, .least_alpha = parse_number("--transparent alpha:", value, 1, 255)};
    if (rule == "key") return {.rule = Rule::key, .key = parse_color("--transparent key:", value)};
    if (rule == "index")
        return {.rule = Rule::index, .index = parse_number("--transparent index:", value, 0, 255)};
    refuse("--transparent", text, "auto, alpha, alpha:N, key:RRGGBB, index:N, corner or none");
}

GritDialect parse_dialect(std::string_view text) {
    return parse_choice<GritDialect>("--grit-dialect", text, dialect_names);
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

Tag parse_tag(std::string_view text) {
    const Definition definition = parse_definition("--tag", text, "walk=0-3");
    if (!definition.modifiers.empty()) refuse("--tag", text, "one name and its frames, such as walk=0-3");
    const auto [first, last] = parse_range("--tag", definition.source, max_frames - 1);
    return {definition.name, first, last - first + 1};
}

bool set_style(LayerStyle &style, std::string_view name, std::string_view text) {
    const std::string option = fmt::format("--{}", name);
    if (name == "shape")
        style.shape = parse_choice<ShapeKind>(option, text, shape_names);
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
        refuse("--layer", definition.source,
               "art, color:RRGGBB, index:N, image:FILE, slice:NAME, rect:X,Y,W,H or circle:X,Y,R");
    }
    for (const auto &[name, setting] : definition.modifiers) {
        if (name == "image")
            set_image(source, "--layer", setting, base);
        else if (!set_style(layer.style, name, setting))
            refuse("--layer", name, "image=, shape=, drop-specks=, fill-holes, union=, shrink= or grow=");
    }
    return layer;
}

PointOptions parse_point(std::string_view text, const std::string &base) {
    const Definition definition = parse_definition("--point", text, "muzzle=color:00FFFF");
    PointOptions point{definition.name, {}};
    const auto [kind, value] = cut(definition.source, ':');
    if (!set_source(point.source, "--point", lower_case(kind), value)) {
        const std::vector<int> n = numbers(definition.source, -max_side);
        if (n.size() != 2) refuse("--point", definition.source, "color:RRGGBB, index:N, slice:NAME or X,Y");
        point.source.kind = Kind::rect;
        point.source.rect = {n[0], n[1], 1, 1};
    }
    for (const auto &[name, setting] : definition.modifiers) {
        if (name != "image") refuse("--point", name, "image=FILE or nothing");
        set_image(point.source, "--point", setting, base);
    }
    return point;
}

} // namespace hitmask
