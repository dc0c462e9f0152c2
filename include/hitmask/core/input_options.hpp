// How input files become masks.
#pragma once

#include "hitmask/core/geometry.hpp"
#include "hitmask/core/grit_options.hpp"
#include "hitmask/core/layer_style.hpp"
#include "hitmask/core/map_source.hpp"
#include "hitmask/core/sprites.hpp"

#include <algorithm>
#include <bitset>
#include <optional>
#include <string>
#include <vector>

namespace hitmask {

// Which pixels of a picture are not drawn.
struct Transparency {
    enum class Rule { automatic, alpha, key, index, corner, none };
    Rule rule = Rule::automatic;
    int least_alpha = 128; // the lowest solid alpha
    Rgba key = {};
    int index = 0;
};

// Where the pixels of a layer or a point come from.
struct PixelSource {
    enum class Kind { art, colors, indices, slice, rect, circle, layers, map };
    Kind kind = Kind::art;
    std::string image; // a picture laid out like the input, to look at instead of it
    std::vector<Rgba> colors;
    std::bitset<256> indices;
    std::string slice;
    std::vector<std::string> names; // patterns of an editor's layers and groups
    MapSource map;
    Rect rect;
    Point center;
    int radius = 0;

    // Whether it names layers, tiles or objects, which only an editor's file has.
    bool names_things() const { return kind == Kind::layers || kind == Kind::map; }
};

// In PixelSource::image, this stands for the input's path without its ending.
inline constexpr const char *input_placeholder = "{input}";

struct LayerOptions {
    std::string name;
    PixelSource source;
    LayerStyle style;
};

// A point given in numbers is a rectangle of one pixel.
struct PointOptions {
    std::string name;
    PixelSource source;
};

// The named point if there is one, or else `halves` of the frame's size plus `offset`.
struct Origin {
    Point halves;
    Point offset;
    std::string point;
};

// The frames whose names match the pattern, and the tag that they get, if any.
struct FramePick {
    std::string tag;
    std::string pattern;
};

// Whether the frames are a tile map's tiles.
enum class Tileset { none, by_size, grit };

struct InputOptions {
    std::optional<Size> frame;
    Tileset tileset = Tileset::none; // by_size also sets `frame`
    Size margin;
    Size spacing;
    std::optional<Rect> crop;
    std::string sheet_image;
    std::vector<FramePick> picks;
    std::vector<Tag> tags;
    std::vector<std::string> hidden; // patterns of an editor's layers and groups

    Transparency transparent;
    GritOptions grit;

    LayerStyle style;
    std::vector<LayerOptions> layers; // empty: the art, then a sheet's slices
    std::vector<PointOptions> points;
    Origin origin;
    int pad = 0;

    bool keep_art = false; // fill Frame::art, for checks and previews
};

// Whether the source of any layer or point passes the test.
template <typename Test>
bool any_source(const InputOptions &options, const Test &test) {
    return std::ranges::any_of(options.layers, test, &LayerOptions::source) ||
           std::ranges::any_of(options.points, test, &PointOptions::source);
}

} // namespace hitmask
