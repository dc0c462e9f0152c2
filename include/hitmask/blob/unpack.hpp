// Reads a blob back through the runtime, so that every output shows what a game will get.
#pragma once

#include "hitmask/core/figures.hpp"
#include "hitmask/core/mask.hpp"

#include <hitmask_format.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace hitmask {

// The tight box, from the frame's corner. A circle's may reach outside the frame.
Rect shape_bounds(hmk_shape shape);
// The shape's pixels inside `area`, which counts from the frame's corner.
Mask shape_pixels(hmk_shape shape, Rect area);
// The spans of row y and the rectangles, both from the frame's corner.
std::vector<Span> shape_spans(hmk_shape shape, int y);
std::vector<Rect> shape_rects(hmk_shape shape);
// The spans of all rows, as rectangles one pixel high.
std::vector<Rect> all_spans(hmk_shape shape);
std::int64_t pixel_count(hmk_shape shape);

// A circle shape's centre, from the frame's corner, and its squared radius, both in half pixels.
struct StoredCircle {
    Point centre;
    std::uint32_t radius_squared = 0;
};
std::optional<StoredCircle> shape_circle(hmk_shape shape);

// "bits", "rects" and so on: the name that docs/format.md gives to the shape's encoding.
const char *encoding_name(hmk_shape shape);
// The bytes that the shape would take if it shared nothing.
std::size_t shape_bytes(hmk_shape shape);

} // namespace hitmask
