// The sources of --layer and --point that only maps have.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hitmask {

// Which tiles, cells and objects of a map are meant, and what each counts as.
struct MapSource {
    enum class Pick { all, classes, property, tiles, intgrid, enum_tags, objects };
    enum class TileAs { pixels, cells, shapes };

    Pick pick = Pick::all;
    std::vector<std::string> names;          // for a property: its name, then any values
    std::vector<std::pair<int, int>> ranges; // of tile ids or IntGrid values, inclusive

    std::vector<std::string> within;   // in=: only these layers or groups
    std::vector<std::string> tilesets; // tileset=: only their tiles
    TileAs as = TileAs::pixels;

    bool has_modifiers() const { return !within.empty() || !tilesets.empty() || as != TileAs::pixels; }
};

// For messages that list what an option takes.
inline constexpr std::string_view map_source_forms =
    "class:NAME, property:NAME, tile:N, object:NAME, intgrid:VALUE or enum:VALUE";
inline constexpr std::string_view map_modifier_forms = "in=, tileset=, as=";

// Takes the KIND:TEXT of a source, or the NAME=TEXT of a modifier. False if it is none of a map's.
// Throws a usage failure about `option` if the text is amiss.
bool set_map_source(MapSource &source, std::string_view option, std::string_view kind, std::string_view text);
bool set_map_modifier(MapSource &source, std::string_view option, std::string_view name,
                      std::string_view text);

} // namespace hitmask
