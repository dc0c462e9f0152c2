// Frames in rows and columns.
#pragma once

#include "hitmask/core/document.hpp"
#include "hitmask/core/report.hpp"

#include <optional>
#include <vector>

namespace hitmask {

struct Grid {
    Rect area;
    std::optional<Size> frame; // none: all that the margin leaves
    Size margin = {};
    Size spacing = {};
    bool down_first = false;
};

bool divides(const Grid &grid);
// Fails, suggesting other sizes, unless the frames divide the area.
std::vector<Cut> cut_grid(const Grid &grid, const FileReport &report);

} // namespace hitmask
