// The rectangles, ellipses and polygons of a map, as pixels.
#pragma once

#include "hitmask/core/mask.hpp"
#include "hitmask/input/map/affine.hpp"

#include <vector>

namespace hitmask::maps {

struct Shape {
    enum class Kind { none, rectangle, ellipse, capsule, polygon, polyline };
    Kind kind = Kind::none;
    Vec size = {};                 // of the first three, whose boxes start at (0, 0)
    std::vector<Vec> corners = {}; // of the other two
};

// A rectangle of pixels that holds all that fill_shape would set.
Rect shape_bounds(const Shape &shape, const Affine &place);

// Sets the pixels whose centers lie inside the shape or on its edge, so that a mirrored slope is the
// slope's mirror image. Where a polygon covers itself twice it is open. A polyline is one pixel thick.
void fill_shape(Mask &mask, const Shape &shape, const Affine &place);

} // namespace hitmask::maps
