// Frames that are a tile map's tiles.
#pragma once

#include "hitmask/core/document.hpp"
#include "hitmask/core/input_options.hpp"
#include "hitmask/core/report.hpp"

#include <string>

namespace hitmask {

// Refuses what cannot be a tileset, and notes the tiles' arrangement where the reader has not.
void prepare_tiles(Layout &layout, const InputOptions &options, const FileReport &report);

// Fails where tiles that grit merges differ in `whole`, the mask of the layer or point of that name.
void require_equal_tiles(const Mask &whole, bool outside, const Layout &layout, const std::string &name,
                         const FileReport &report);

// Warns if a map's entries could not name them all.
void check_tile_count(std::size_t tiles, const FileReport &report);

} // namespace hitmask
