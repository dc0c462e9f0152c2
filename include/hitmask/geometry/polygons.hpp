// The stage that gives masks their outlines and convex pieces.
#pragma once

#include "hitmask/core/parallel.hpp"
#include "hitmask/core/polygons.hpp"
#include "hitmask/core/sprites.hpp"

namespace hitmask {

// The points of the exact outlines of all the masks of one output. It bounds the time and the memory.
inline constexpr std::int64_t max_outline_points = 1'000'000;

// Without a tolerance, the pieces are those of the exact outline.
Polygons polygons_of(const Mask &mask, const PolygonOptions &options);

// Fills Frame::polygons, if the options want any. Throws an asset failure past max_outline_points.
void add_polygons(Sprites &sprites, const PolygonOptions &options, Threads threads);

} // namespace hitmask
