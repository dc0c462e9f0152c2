// What Tiled's layers refer to: tilesets and templates, in the map or in files of their own, and the
// objects that all three hold.
#pragma once

#include "hitmask/input/input.hpp"
#include "hitmask/input/map/budget.hpp"
#include "hitmask/input/map/tiled_node.hpp"

#include <functional>
#include <map>
#include <unordered_map>

namespace hitmask::maps {

// A map's or a template's tilesets in Map::tilesets, by the number of their first tile.
using GidRanges = std::map<std::uint32_t, std::size_t>;

// The properties and the class, which is "class" in a layer and "type" elsewhere.
Labels read_labels(const Node &node, std::string_view class_key);
void add_properties(Labels &labels, const Json &properties);

// Adds tilesets, their pictures and the tiles in use to a Map. Each file is read once.
class TiledLibrary {
public:
    TiledLibrary(Map &map, const Input &input, Budget &budget) : map_(map), input_(input), budget_(budget) {}

    GidRanges read_tilesets(const std::vector<Node> &references);
    // Nothing for an empty cell.
    std::optional<TileUse> tile_of(std::uint32_t gid, const GidRanges &ranges, const Node &where);
    // With all that its template supplies.
    Object read_object(const Node &node, const GidRanges &ranges);
    // An image layer's picture, as an object. Nothing if it has none.
    std::optional<Object> read_backdrop(const Node &layer);

private:
    void with_file(const std::string &path, std::string_view kind, const Node &named_at,
                   const std::function<void(const Node &)> &read);
    std::size_t external_tileset(const Node &reference);
    std::size_t read_tileset(const Node &node);
    void read_tile_notes(const Node &node, Tileset &tileset);
    std::optional<std::size_t> read_picture(const Node &owner);
    const Object &template_of(const Node &instance);

    Map &map_;
    const Input &input_;
    Budget &budget_;
    std::map<std::string, std::size_t> tileset_files_;
    std::map<std::pair<std::string, std::string>, std::size_t> picture_files_; // by path and clear color
    std::map<std::string, Object> templates_;
    int open_files_ = 0;
    std::unordered_map<std::uint64_t, std::uint32_t> tiles_; // by tileset and id
};

} // namespace hitmask::maps
