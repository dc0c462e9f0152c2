// The masks of one output file: what the input stages make and the encoders take.
#pragma once

#include "hitmask/core/geometry.hpp"
#include "hitmask/core/mask.hpp"
#include "hitmask/core/polygons.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hitmask {

// What --shape asks for.
enum class ShapeKind { automatic, box, circle, rows, spans, rects };

struct Layer {
    std::string name = "body";
    ShapeKind shape = ShapeKind::automatic;
    int boxes = 0; // with rects: cover the mask with at most this many
};

struct Rgba {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;
    bool operator==(const Rgba &) const = default;
};

struct Frame {
    std::string name; // may be empty
    std::string file; // the input that it came from, for messages
    int index_in_file = 0;
    Size size;    // untrimmed
    Point origin; // the point of the frame that a position names
    int duration_ms = 0;
    std::vector<Mask> masks;                  // one for each layer, all of the frame's size
    std::vector<std::optional<Point>> points; // one for each point name: a pixel, from the frame's corner
    // The picture, row by row, with alpha 0 where it is not drawn. Kept only for checks and previews.
    std::vector<Rgba> art;
    std::vector<Polygons> polygons = {}; // one for each layer, or none
    bool is_from_map = false;
};

enum class Playback { forward, reverse, ping_pong, ping_pong_reverse };

// A named run of frames: an animation, or all the frames of one input.
struct Tag {
    std::string name;
    int first = 0;
    int count = 0;
    Playback playback = Playback::forward;
};

struct TileCell {
    int frame = 0;
    bool flip_x = false;
    bool flip_y = false;
    bool operator==(const TileCell &) const = default;
};

// Where a tileset's picture shows which tile, row after row. Empty unless one picture was cut into tiles.
struct TileGrid {
    int columns = 0;
    std::vector<TileCell> cells;
};

struct Sprites {
    std::vector<Layer> layers; // at least one
    std::vector<std::string> point_names;
    std::vector<Frame> frames;
    std::vector<Tag> tags;
    bool tileset = false; // the frames are a tile map's tiles
    TileGrid arrangement = {};
    // For each of a map's points the first of its name: coin, for coin and coin_2. Games loop over a family,
    // so its points follow one another.
    std::map<std::string, std::string> point_families = {};
};

} // namespace hitmask
