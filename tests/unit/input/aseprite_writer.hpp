// Writes .aseprite files for the tests, chunk by chunk.
#pragma once

#include "support.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hitmask::input_test::ase {

enum LayerFlag { hidden = 0, visible = 1, background = 8, reference = 64 };
enum TileFlip : std::uint32_t { flip_x = 1U << 31, flip_y = 1U << 30, swap_axes = 1U << 29 };

struct Header {
    Size canvas;
    int depth = 32;
    int flags = 1;
    int clear_index = 0;
};

struct LayerSpec {
    std::string name = "art";
    int flags = visible;
    int level = 0;
    int opacity = 255;
    int blend_mode = 0;
    bool group = false;
    int tileset = -1;
};

struct CelSpec {
    int layer = 0;
    Point at = {};
    int opacity = 255;
    int z_index = 0;
};

// A picture with its size. The text has the letters of rgba_png, or digits for indices.
struct Pixels {
    Size size;
    std::string bytes;
};
Pixels colors(std::string_view text);
Pixels indices(std::string_view text);

std::string little_endian(std::int64_t value, int bytes);
std::string chunk(int type, const std::string &data);

std::string layer(const LayerSpec &spec = {});
std::string cel(const CelSpec &spec, const Pixels &pixels, bool compressed = true);
std::string linked_cel(const CelSpec &spec, int frame);
std::string tilemap_cel(const CelSpec &spec, Size grid, const std::vector<std::uint32_t> &entries);
// `column` has the tiles one below the other. The default flags: it holds its tiles, and tile 0 is empty.
std::string tileset(const Pixels &column, int tile_height, int flags = 6);
std::string palette(std::string_view letters);
std::string old_palette(std::string_view letters);
std::string tags(const std::vector<Tag> &list);

struct Key {
    int frame = 0;
    Rect bounds;
    Point pivot = {};
};
std::string slice(const std::string &name, const std::vector<Key> &keys, bool with_pivot = false);

// Each frame is a list of chunks. Frame n lasts 100 + n ms.
std::string file(const Header &header, const std::vector<Strings> &frames);

} // namespace hitmask::input_test::ase
