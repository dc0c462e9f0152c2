// The named points of each frame.
#pragma once

#include "hitmask/mask/draft.hpp"
#include "hitmask/mask/sources.hpp"

#include <vector>

namespace hitmask {

// The options' points, then the pivots of the slices.
std::vector<PointOptions> points_of(const Layout &layout, const InputOptions &options);

// The points that are marked in one page's pixels.
void find_points(Draft &draft, PageSources &sources, std::size_t page);

// The points that are given in numbers: by the options, the slices, a map's objects and a sheet's pivots.
void place_points(Draft &draft);

void check_point_count(std::size_t points, const FileReport &report);

} // namespace hitmask
