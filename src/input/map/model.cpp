#include "hitmask/input/map/model.hpp"

#include <fmt/format.h>

namespace hitmask::maps {

std::string property_text(const Json &value) {
    switch (value.kind()) {
    case Json::Kind::boolean: return value.boolean() ? "true" : "false";
    case Json::Kind::number: return fmt::format("{}", value.number());
    case Json::Kind::string: return value.string();
    default: return {};
    }
}

const TileNotes *Tileset::notes_on(int id) const {
    const auto found = notes.find(id);
    return found == notes.end() ? nullptr : &found->second;
}

Place Map::place_of(const Level &level, std::size_t layer, Point pixel) const {
    Place place{.layer = level.outline[layer].name, .pixel = pixel};
    if (levels.size() > 1) place.frame = static_cast<int>(&level - levels.data());
    return place;
}

} // namespace hitmask::maps
