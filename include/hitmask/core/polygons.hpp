// A mask as outlines and convex pieces, for physics engines.
#pragma once

#include "hitmask/core/geometry.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace hitmask {

// Pixel corners, counted from the untrimmed frame's corner. The first is not repeated at the end.
// The solid lies to the right of each edge as the screen shows it, so its shoelace area is positive.
using Ring = std::vector<Point>;

// Solid pixels that are joined by their sides.
struct Island {
    Ring outer;
    std::vector<Ring> holes; // their shoelace areas are negative
    bool operator==(const Island &) const = default;
};

// Visits the outer ring, and then the holes.
template <typename AnyIsland, typename Visit>
void for_each_ring(AnyIsland &island, Visit visit) {
    visit(island.outer);
    for (auto &hole : island.holes)
        visit(hole);
}

struct Polygons {
    // The centroid is in thousandths of a pixel, and (0, 0) where there is no area.
    struct Mass {
        std::int64_t twice_area = 0;
        Point centroid;
    };

    std::vector<Island> islands;
    std::optional<std::vector<Ring>> pieces; // convex, and together exactly the islands
    Mass mass;
};

// How far an outline may stray from the exact one.
struct Tolerance {
    static constexpr int per_pixel = 100;
    int hundredths = 0;
};

struct PolygonOptions {
    static constexpr int max_tolerance = 256; // in pixels
    static constexpr int max_piece_points = 255;

    std::optional<Tolerance> outline;
    std::optional<int> convex; // the most points that a piece has

    bool wanted() const { return outline || convex; }
};

inline constexpr int max_boxes = 1024;

} // namespace hitmask
