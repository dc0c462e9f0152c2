// Exact arithmetic on pixel corners. Sides are at most 2^14, so nothing here overflows.
#pragma once

#include "hitmask/core/polygons.hpp"

#include <cstdint>

namespace hitmask {

inline Point from_to(Point from, Point to) {
    return {to.x - from.x, to.y - from.y};
}

inline std::int64_t dot(Point a, Point b) {
    return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y;
}

// Twice the triangle's area: positive if c is on the solid side of an edge from a to b.
inline std::int64_t turn(Point a, Point b, Point c) {
    return std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{b.y - a.y} * (c.x - a.x);
}

inline std::int64_t squared_distance(Point a, Point b) {
    return dot(from_to(a, b), from_to(a, b));
}

// Whether p is within the tolerance of the edge from a to b.
inline bool is_near(Point p, Point a, Point b, Tolerance tolerance) {
    const std::int64_t limit = std::int64_t{tolerance.hundredths} * tolerance.hundredths;
    constexpr std::int64_t scale = std::int64_t{Tolerance::per_pixel} * Tolerance::per_pixel;
    const std::int64_t along = dot(from_to(a, p), from_to(a, b));
    const std::int64_t length = squared_distance(a, b);
    if (along <= 0 || along >= length) return squared_distance(p, along <= 0 ? a : b) * scale <= limit;
    const std::int64_t across = turn(a, b, p);
    return across * across <= limit * length / scale;
}

inline std::int64_t twice_area(const Ring &ring) {
    std::int64_t sum = 0;
    for (std::size_t i = 2; i < ring.size(); ++i)
        sum += turn(ring[0], ring[i - 1], ring[i]);
    return sum;
}

} // namespace hitmask
