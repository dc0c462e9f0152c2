// The fewest points that stand for one ring, with no regard for what else is near it.
#pragma once

#include "hitmask/core/polygons.hpp"

#include <cstddef>
#include <vector>

namespace hitmask {

// Box2D 3 takes no shorter loop, and a lone pixel stays a square.
inline constexpr std::size_t least_ring_points = 4;

// A ring whose indices may run on past its end, for up to two more laps.
struct Loop {
    const Ring &points;
    std::vector<bool> is_shared; // with another ring

    std::size_t size() const { return points.size(); }
    std::size_t wrapped(std::size_t i) const {
        while (i >= size())
            i -= size();
        return i;
    }
    Point operator[](std::size_t i) const { return points[wrapped(i)]; }
    bool shares(std::size_t i) const { return is_shared[wrapped(i)]; }
};

// Whether the points between `first` and `last` are near enough to the straight edge between those two. If
// so, every part of that edge is as near to the ring.
bool is_close(const Loop &loop, std::size_t first, std::size_t last, Tolerance tolerance);

// Rising indices, whose last is a lap after the first. They include the shared points, and the ring is close
// to the edge between each two.
std::vector<std::size_t> plan_shortcuts(const Loop &loop, Tolerance tolerance);

} // namespace hitmask
