// What an input file says, whatever its format: its frames, tags and slices, and the pictures behind them.
#pragma once

#include "hitmask/core/image.hpp"
#include "hitmask/core/mask.hpp"
#include "hitmask/core/sprites.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace hitmask {

// One frame. All but `source` counts from the untrimmed frame's corner.
struct Cut {
    Rect source;          // in the picture; only grit's frames reach outside it
    Size size;            // untrimmed
    Point offset = {};    // of the part that the picture holds
    bool rotated = false; // the picture holds it turned a quarter clockwise
    std::size_t page = 0; // which picture of the input
    std::string name = {};
    int duration_ms = 0;
    std::optional<Point> pivot = {};
};

// Holds from its frame up to the next key.
struct SliceKey {
    int frame = 0;
    Rect bounds; // empty while the slice is hidden
    std::optional<Point> pivot;
};

struct Slice {
    std::string name;
    std::vector<SliceKey> keys; // in the order of their frames

    // Null where the slice is hidden.
    const SliceKey *key_at(int frame) const;
};

struct Layout {
    std::vector<Cut> cuts;
    std::vector<Tag> tags = {};
    std::vector<Slice> slices = {};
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
    // Draws the page that a Cut names. Pages are asked for one at a time, and once each, so that a file of
    // any length fits in memory.
    std::function<Art(std::size_t page)> page;
};

} // namespace hitmask
