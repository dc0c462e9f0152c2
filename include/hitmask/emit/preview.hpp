// The compiled shapes drawn over the art.
#pragma once

#include "hitmask/blob/blob_view.hpp"
#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/sprites.hpp"

#include <string>
#include <vector>

namespace hitmask {

struct PreviewAsset {
    std::string title;
    BlobView blob;             // with its names
    std::size_t bytes = 0;     // of the blob that is shipped
    std::vector<Frame> frames; // what the blob was made from; none if it came ready
    Diagnostics diagnostics;
    bool is_rotated = false; // the diagnostics' pixels are those of the frames before they were turned
    bool is_tileset = false;
    TileGrid arrangement = {};
    std::map<std::string, std::string> point_families = {}; // as in Sprites
};

// A scale of 0 suits the art. The PNG throws a usage failure where it would be too large to open.
std::string preview_png(const std::vector<PreviewAsset> &assets, int scale);
// One page that loads nothing.
std::string preview_html(const std::vector<PreviewAsset> &assets, int scale);

} // namespace hitmask
