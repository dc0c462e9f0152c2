// Integer pixels, y down, half-open ranges.
#pragma once

#include <algorithm>
#include <cstdint>

namespace hitmask {

struct Point {
    int x = 0;
    int y = 0;
    bool operator==(const Point &) const = default;
};

struct Size {
    int w = 0;
    int h = 0;
    bool operator==(const Size &) const = default;
    std::int64_t area() const { return std::int64_t{w} * h; }
};

struct Rect {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;
    bool operator==(const Rect &) const = default;
    int right() const { return x + w; }
    int bottom() const { return y + h; }
    Size size() const { return {w, h}; }
    bool empty() const { return w <= 0 || h <= 0; }
    bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
};

// The solid pixels [begin, end) of one row.
struct Span {
    int begin = 0;
    int end = 0;
    bool operator==(const Span &) const = default;
};

inline Rect grown(Rect r, int by) {
    return {r.x - by, r.y - by, r.w + 2 * by, r.h + 2 * by};
}

// The common part, or Rect{} where there is none.
inline Rect intersection(Rect a, Rect b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    const Rect common{x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
    return common.empty() ? Rect{} : common;
}

// The smallest rectangle around both. An empty one does not count.
inline Rect enclosing(Rect a, Rect b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    const int x = std::min(a.x, b.x);
    const int y = std::min(a.y, b.y);
    return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

} // namespace hitmask
