#include "hitmask/core/map_source.hpp"

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

namespace hitmask {
namespace {

using Pick = MapSource::Pick;

struct Form {
    std::string_view kind;
    Pick pick;
    std::string_view example;
};

constexpr std::array<Form, 7> forms = {{
    {"class", Pick::classes, "class:spikes,lava"},
    {"property", Pick::property, "property:solid or property:kind=ladder"},
    {"tile", Pick::tiles, "tile:3,7-9"},
    {"intgrid", Pick::intgrid, "intgrid:1-2,water"},
    {"enum", Pick::enum_tags, "enum:Spikes,Lava"},
    {"object", Pick::objects, "object:spawn"},
    {"entity", Pick::objects, "entity:Door"},
}};

// "3" or "7-9".
std::optional<std::pair<int, int>> range_of(std::string_view text) {
    const std::vector<std::string_view> ends = split(text, '-');
    const std::optional<int> first = parse_int(ends.front());
    const std::optional<int> last = parse_int(ends.back());
    if (ends.size() > 2 || !first || !last || *last < *first) return std::nullopt;
    return std::pair(*first, *last);
}

// False if a part is empty, or is a name where only numbers count.
bool take_list(MapSource &source, std::string_view text) {
    if (source.pick == Pick::property) {
        const std::size_t equals = text.find('=');
        source.names.emplace_back(trimmed(text.substr(0, equals)));
        if (equals != std::string_view::npos)
            for (const std::string_view value : split(text.substr(equals + 1), ','))
                source.names.emplace_back(value);
        return !source.names[0].empty();
    }
    const bool takes_numbers = source.pick == Pick::tiles || source.pick == Pick::intgrid;
    for (const std::string_view part : split(text, ',')) {
        if (const auto range = range_of(part); range && takes_numbers)
            source.ranges.push_back(*range);
        else if (!part.empty() && source.pick != Pick::tiles)
            source.names.emplace_back(part);
        else
            return false;
    }
    return true;
}

} // namespace

bool set_map_source(MapSource &source, std::string_view option, std::string_view kind,
                    std::string_view text) {
    const auto form =
        std::find_if(forms.begin(), forms.end(), [kind](const Form &f) { return f.kind == kind; });
    if (form == forms.end()) return false;
    source.pick = form->pick;
    if (!take_list(source, text))
        fail_usage(fmt::format("{} cannot take {} after {}:; write it like {}", option, in_quotes(text), kind,
                               form->example));
    return true;
}

bool set_map_modifier(MapSource &source, std::string_view option, std::string_view name,
                      std::string_view text) {
    if (name != "in" && name != "tileset" && name != "as") return false;
    if (text.empty())
        fail_usage(fmt::format("{} has nothing after {}=; complete it or remove it", option, name));
    if (name == "in") {
        source.within.emplace_back(text);
    } else if (name == "tileset") {
        source.tilesets.emplace_back(text);
    } else {
        constexpr std::array<std::string_view, 3> ways = {"pixels", "cells", "shapes"}; // as in TileAs
        const auto way = std::find(ways.begin(), ways.end(), lower_case(text));
        if (way == ways.end())
            fail_usage(
                fmt::format("{} cannot take as={}; give pixels, cells or shapes", option, in_quotes(text)));
        source.as = static_cast<MapSource::TileAs>(way - ways.begin());
    }
    return true;
}

} // namespace hitmask
