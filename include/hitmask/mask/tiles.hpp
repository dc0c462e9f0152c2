// Frames that are a tile map's tiles.
#pragma once

#include "hitmask/core/document.hpp"
#include "hitmask/core/input_options.hpp"
#include "hitmask/core/report.hpp"

#include <string>

namespace hitmask {

// Refuses what cannot be a tileset, and notes the tiles' arrangement where the reader has not.
void prepare_tiles(Layout &layout, const InputOptions &options, const FileReport &report);

// Where the picture is a whole map, a frame stands for many of its places. These look at `whole`, a mask of
// the picture with `outside` around it, and report the first place that differs from its frame.
void require_equal_tiles(const Mask &whole, bool outside, const Layout &layout, const std::string &name,
                         const FileReport &report);
// For grit's own pixels, where the screen has the frame's too.
void warn_of_wrong_tiles(const Art &art, const Layout &layout, const FileReport &report);

// Warns if a map's entries could not name them all.
void check_tile_count(std::size_t tiles, const FileReport &report);

} // namespace hitmask
