// What a Tiled map or an LDtk project says, in terms that both share. Nothing is drawn yet.
#pragma once

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/json.hpp"
#include "hitmask/core/layer_tree.hpp"
#include "hitmask/core/sprites.hpp"
#include "hitmask/input/map/shapes.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hitmask::maps {

// Where something is written, for messages that come after its file has been read.
struct Spot {
    std::string file;
    int line = 1;

    [[noreturn]] void fail(std::string message, std::string rule, Place place = {}) const {
        place.line = line;
        fail_asset(file, std::move(message), std::move(rule), std::move(place));
    }
};

// What a tile, an object or a layer can be picked by.
struct Labels {
    std::vector<std::string> classes;   // in LDtk, an entity's tags or the names of an IntGrid value
    std::vector<std::string> enum_tags; // of LDtk's tiles
    std::map<std::string, std::string> properties;
};

// A property's or a field's value, as Tiled would write it in XML. Empty for a list or an object.
std::string property_text(const Json &value);

// The product of two alphas or channels, where 255 stands for 1.
inline std::uint8_t times(int a, int b) {
    return static_cast<std::uint8_t>((a * b + 127) / 255);
}

// The axes are swapped first.
enum Flip : std::uint8_t { flip_x = 1, flip_y = 2, swap_axes = 4 };

struct TileUse {
    std::uint32_t tile = 0; // in Map::tiles
    std::uint8_t flips = 0;
    std::uint8_t alpha = 255;
};

struct Object {
    std::string name;
    Labels labels;
    Vec at;
    Vec anchor;         // the part of its size that lies left of and above `at`
    double degrees = 0; // clockwise around `at`
    Shape shape;
    std::optional<TileUse> tile; // stretched to the shape's size, if that has one
    bool is_point = false;       // `at` is what matters
    bool visible = true;
};

// Read only when something is drawn from it, so a missing backdrop does no harm.
struct PictureFile {
    Spot spot;
    std::string path;                   // as the file names it
    std::vector<std::uint8_t> embedded; // in place of the path
    std::optional<Rgba> clear_color;
    bool is_sheet = false; // of many tiles
};

// What a tileset says about one of its tiles.
struct TileNotes {
    Labels labels;
    std::vector<Object> shapes;
    std::optional<int> first_frame;     // of its animation
    std::optional<std::size_t> picture; // in a collection; in Map::pictures
    std::optional<Rect> part;           // of that picture
};

struct Tileset {
    std::string name;
    std::optional<std::size_t> picture; // none in a collection
    Size tile_size;
    int margin = 0;
    int spacing = 0;
    Vec offset;
    Vec object_anchor{0, 1};
    bool fills_cell = false; // its tiles are stretched to the map's grid
    bool keeps_aspect = false;
    bool is_built_in = false; // its picture is inside the editor
    bool is_intgrid = false;  // its tiles are the values of the LDtk layer `name`, and have no pixels
    std::map<int, TileNotes> notes;

    // Null if it says nothing about that tile.
    const TileNotes *notes_on(int id) const;
};

// Of an image layer's picture, which no range of ids picks.
inline constexpr int no_tile_id = -1;

// A tile that the map uses.
struct Tile {
    std::size_t tileset = 0;
    int id = 0;
    std::optional<Point> corner = {}; // in the picture, where the file says so itself
};

struct Cell {
    Point corner; // in pixels
    TileUse use;
};

struct Layer {
    Spot spot;
    Labels labels;

    // These include its groups'.
    Vec offset;
    std::uint8_t opacity = 255;
    Rgba tint{255, 255, 255, 255};

    Size cell_size;
    Vec anchor;                // where a tile of another size sits in its cell: (0, 1) is the bottom left
    bool anchor_flips = false; // with the tile
    std::vector<Cell> tiles;   // in the order of drawing
    std::vector<Cell> intgrid;
    bool has_tileset = true; // without one, an IntGrid layer shows its cells

    std::vector<Object> objects; // an image layer has one, whose tile is the picture
    bool repeats_x = false;
    bool repeats_y = false;
};

struct Level {
    std::string name;
    Size size;
    std::optional<Point> zero;        // where the editor counts from, in a map that has no fixed corner
    std::vector<Layer> layers;        // the lowest first, and a group before its members
    std::vector<EditorLayer> outline; // one for each of `layers`
};

struct Map {
    std::vector<PictureFile> pictures;
    std::vector<Tileset> tilesets;
    std::vector<Tile> tiles;
    std::vector<Level> levels;
    std::vector<Tag> worlds;

    // For messages.
    Place place_of(const Level &level, std::size_t layer, Point pixel) const;
    const Tileset &tileset_of(std::uint32_t tile) const { return tilesets[tiles[tile].tileset]; }
    const TileNotes *notes_on(std::uint32_t tile) const { return tileset_of(tile).notes_on(tiles[tile].id); }
};

} // namespace hitmask::maps
