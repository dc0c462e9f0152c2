// What an .aseprite file holds. Its pixels stay compressed until they are drawn.
#pragma once

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/document.hpp"
#include "hitmask/core/layer_tree.hpp"
#include "hitmask/core/limits.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace hitmask::aseprite {

inline constexpr std::size_t max_file_layers = 4096;
inline constexpr std::size_t max_group_depth = 32;
inline constexpr std::size_t max_cels = std::size_t{1} << 20;
inline constexpr std::int64_t max_tileset_pixels = std::int64_t{1} << 24; // of all tilesets together

// The value is the number of bytes in a pixel.
enum class Depth { indexed = 1, gray = 2, rgba = 4 };

// Pixels or tile numbers, row by row, as they lie in the file.
struct Packed {
    Size size;
    std::span<const std::uint8_t> bytes;
    bool compressed = true;
};

struct Tileset {
    Size tile;
    int count = 0;
    Packed pixels;         // one column of tiles
    bool external = false; // then it has no pixels
    bool zero_is_empty = true;
};

// The parts of a tilemap's entry.
struct TileBits {
    std::uint32_t id = 0;
    std::uint32_t flip_x = 0;
    std::uint32_t flip_y = 0;
    std::uint32_t swap_axes = 0;
};

struct FileLayer : EditorLayer {
    bool is_group = false;
    bool is_background = false;
    int opacity = 255;
    int blend_mode = 0;
    std::optional<std::uint32_t> tileset; // of a tilemap layer
};

// One layer's picture in one frame. A linked cel has the same `content` as the one that it links to.
struct Cel {
    std::size_t layer = 0;
    Point position;
    int opacity = 255;
    int z_index = 0;
    Packed content;
    TileBits tile_bits;  // on a tilemap layer
    bool scaled = false; // only on a reference layer
};

struct FileFrame {
    int duration_ms = 0;
    std::size_t palette = 0;
    std::vector<Cel> cels; // in the order of their layers
};

struct File {
    std::string name; // for messages
    Size canvas;
    Depth depth = Depth::rgba;
    std::uint8_t clear_index = 0;
    bool groups_blend = false;     // a group is drawn apart, and then with its own opacity and blend mode
    std::vector<FileLayer> layers; // from the bottom up, with a group before its children
    std::vector<FileFrame> frames;
    std::vector<std::vector<Rgba>> palettes; // only of an indexed file; one for each change
    std::map<std::uint32_t, Tileset> tilesets;
    std::vector<Tag> tags;
    std::vector<Slice> slices;
};

// The result points into `bytes`. Throws an asset failure if the file is damaged or past a limit.
File parse_file(std::span<const std::uint8_t> bytes, const std::string &name);

// Exactly `element_bytes` for each element of `packed`, or an asset failure at `place`.
std::vector<std::uint8_t> unpack(const File &file, const Packed &packed, int element_bytes,
                                 const Place &place);

[[noreturn]] void fail_damaged(const File &file, const std::string &cause, const Place &place = {});

} // namespace hitmask::aseprite
