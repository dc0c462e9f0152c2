// What an input file says, whatever its format: its frames, tags and slices, and the pictures behind them.
#pragma once

#include "hitmask/core/image.hpp"
#include "hitmask/core/input_options.hpp"
#include "hitmask/core/mask.hpp"
#include "hitmask/core/sprites.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace hitmask {

inline constexpr std::size_t max_tags = 4096;
inline constexpr std::size_t max_slices = 1024;

// Where a frame was in the artist's own file, in whose frames and pixels the slices count.
struct EditorPlace {
    std::size_t file = 0; // a sheet may hold several
    int frame = 0;
    std::optional<Point> corner = {}; // if the frame is only a part of the canvas
};

// One frame. All but `source` counts from the untrimmed frame's corner.
struct Cut {
    Rect source;           // in the picture; only grit's frames reach outside it
    Size size;             // untrimmed
    Point offset = {};     // of the part that the picture holds
    int quarter_turns = 0; // the picture holds it turned clockwise, 0 to 3 times
    std::size_t page = 0;  // which picture of the input
    std::string name = {};
    int duration_ms = 0;
    std::optional<Point> pivot = {};
    EditorPlace in_editor = {};
};

// Holds from its frame up to the next key.
struct SliceKey {
    int frame = 0;
    Rect bounds; // empty while the slice is hidden
    std::optional<Point> pivot;
};

struct Slice {
    std::string name;
    std::vector<SliceKey> keys;           // in the order of their frames
    std::optional<std::size_t> file = {}; // none: it is in all files of the sheet

    // Null where the slice is hidden.
    const SliceKey *key_at(const EditorPlace &place) const;
};

// A point of a map: one that the file names, such as a spawn, or one that --point picks.
struct PagePoint {
    std::string name;
    std::size_t page = 0;
    Point at;
    std::string family; // the name that it shares in the file: coin, for coin and coin_2
};

struct Layout {
    std::vector<Cut> cuts;
    std::vector<Tag> tags = {};
    std::vector<Slice> slices = {};
    std::vector<PagePoint> points = {}; // of one name on one page, the first counts
    TileGrid arrangement = {};
    // Set where the picture is a whole map, with the arrangement's first cell here. Each cut then stands for
    // all the cells of its frame.
    std::optional<Point> map_corner = {};
    bool is_editors_map = false; // Tiled's or LDtk's
};

// A picture and the pixels of it that reach the screen.
struct Art {
    std::string file;
    Image image;
    Mask drawn;
    bool padding_drawn = false; // what grit adds around it
};

// Every reader gives one, so an option works on every format.
struct Document {
    Layout layout;
    // Draws the page that a Cut names. Pages are asked for in rising order, and once each, so that a file of
    // any length fits in memory.
    std::function<Art(std::size_t page)> page;

    // A format has only some of the following. Each is asked about the page that was drawn last, and answers
    // in that page's pixels.

    // The editor's layers of these names, alone. Whatever is painted on them is opaque.
    std::function<Image(const std::vector<std::string> &names, std::size_t page)> draw_layers = {};
    // The pixels of a source that the reader knows better than a picture does. Nothing: look at the picture.
    std::function<std::optional<Mask>(const PixelSource &, std::size_t page)> select = {};
    // What a mask image has for the page. Where a reader leaves this out, read_document takes the whole file.
    std::function<Image(const std::string &file, const Art &art, std::size_t page)> mask_image = {};
};

} // namespace hitmask
