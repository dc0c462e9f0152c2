// Positions between pixels, and the ways in which editors move, turn and stretch things.
#pragma once

#include "hitmask/core/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hitmask::maps {

struct Vec {
    double x = 0;
    double y = 0;
    bool operator==(const Vec &) const = default;
};

inline Vec vec_of(Point point) {
    return {static_cast<double>(point.x), static_cast<double>(point.y)};
}

inline Vec vec_of(Size size) {
    return vec_of(Point{size.w, size.h});
}

// The pixel that a coordinate lies in. What lies far outside any map stays there, and fits an int.
inline int pixel_at(double coordinate) {
    constexpr double farthest = 1 << 29;
    return coordinate > -farthest ? static_cast<int>(std::floor(std::min(coordinate, farthest))) : -(1 << 29);
}

inline Point pixel_at(Vec position) {
    return {pixel_at(position.x), pixel_at(position.y)};
}

struct Affine {
    Vec across{1, 0}; // where a step to the right goes
    Vec down{0, 1};
    Vec origin;

    Vec turned(Vec v) const { return {across.x * v.x + down.x * v.y, across.y * v.x + down.y * v.y}; }
    Vec operator()(Vec v) const { return {turned(v).x + origin.x, turned(v).y + origin.y}; }
    // Applies `first`, then this.
    Affine operator*(const Affine &first) const {
        return {turned(first.across), turned(first.down), (*this)(first.origin)};
    }

    double determinant() const { return across.x * down.y - across.y * down.x; }
    // It squeezes everything into a line, and has no inverse.
    bool is_flat() const { return std::abs(determinant()) < 1e-12; }
    Affine inverse() const {
        const double d = determinant();
        Affine back{{down.y / d, -across.y / d}, {-down.x / d, across.x / d}, {}};
        back.origin = back.turned({-origin.x, -origin.y});
        return back;
    }
};

inline Affine moved(Vec by) {
    return {{1, 0}, {0, 1}, by};
}

inline Affine scaled(Vec by) {
    return {{by.x, 0}, {0, by.y}, {}};
}

// Clockwise on the screen.
inline Affine rotated(double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return {{std::cos(angle), std::sin(angle)}, {-std::sin(angle), std::cos(angle)}, {}};
}

} // namespace hitmask::maps
