// From the pictures of one input to its frames, with their layers and points.
#pragma once

#include "hitmask/core/input_options.hpp"
#include "hitmask/core/parallel.hpp"
#include "hitmask/mask/layout.hpp"
#include "hitmask/mask/report.hpp"

#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace hitmask {

inline constexpr std::int64_t max_mask_bytes = std::int64_t{256} << 20;

// A picture and the pixels of it that reach the screen.
struct Art {
    std::string file;
    Image image;
    Mask drawn;
    bool padding_drawn = false; // what grit adds around it
};

// Loaded one at a time, so that only one or two are ever in memory.
struct Pictures {
    std::function<Art(std::size_t page)> page;
    // The mask image that a PixelSource names, and the name of its file.
    std::function<std::pair<std::string, Image>(const std::string &name, const Art &page)> mask_image;
};

// The masks are as their sources give them; their styles are not yet applied.
Sprites make_frames(Layout layout, const Pictures &pictures, const InputOptions &options, Threads threads,
                    const FileReport &report);

// Refuses frames whose masks would not fit in memory.
void check_frame_sizes(const std::vector<Size> &sizes, std::size_t layers, const FileReport &report);
void check_point_count(std::size_t points, const FileReport &report);

} // namespace hitmask
