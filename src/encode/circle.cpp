// The smallest enclosing circle. Lengths are in half pixels, so pixel x has its centre at 2x + 1.
#include "hitmask/encode/payload.hpp"

#include <algorithm>
#include <cstdlib>

namespace hitmask {
namespace {

struct Circle {
    Point centre;
    std::int64_t radius_squared = 0;
};

std::int64_t square(std::int64_t n) {
    return n * n;
}

// The centres of the pixels on the convex hull: no other can be the furthest from a point.
std::vector<Point> hull_of(const Mask &mask) {
    std::vector<Point> sides[2];
    for (int y = 0; y < mask.height(); ++y) {
        const std::vector<Span> spans = mask.spans(y);
        if (spans.empty()) continue;
        for (const int side : {0, 1}) {
            const Point p{side == 0 ? 2 * spans.front().begin + 1 : 2 * spans.back().end - 1, 2 * y + 1};
            std::vector<Point> &chain = sides[side];
            while (chain.size() >= 2) {
                const Point a = chain[chain.size() - 2];
                const Point b = chain.back();
                const std::int64_t bulge =
                    std::int64_t{b.x - a.x} * (p.y - a.y) - std::int64_t{p.x - a.x} * (b.y - a.y);
                if (side == 0 ? bulge < 0 : bulge > 0) break;
                chain.pop_back();
            }
            chain.push_back(p);
        }
    }
    sides[0].insert(sides[0].end(), sides[1].begin(), sides[1].end());
    return sides[0];
}

Circle circle_about(const std::vector<Point> &hull, Point centre) {
    Circle circle{centre};
    for (const Point p : hull)
        circle.radius_squared =
            std::max(circle.radius_squared, square(p.x - centre.x) + square(p.y - centre.y));
    return circle;
}

// The squared radius is convex in the centre, so a column's best can be found by bisection.
Circle best_in_column(const std::vector<Point> &hull, int x, int height) {
    int low = 0;
    for (int high = 2 * height; low < high;) {
        const int middle = (low + high) / 2;
        if (circle_about(hull, {x, middle}).radius_squared <=
            circle_about(hull, {x, middle + 1}).radius_squared)
            high = middle;
        else
            low = middle + 1;
    }
    return circle_about(hull, {x, low});
}

Circle smallest_circle(const Mask &mask) {
    const std::vector<Point> hull = hull_of(mask);
    // Rounding y can hide this much of a column's true least, so the search goes on until it is surely past
    // the best.
    const std::int64_t rounding = 2 * mask.height() + 1;
    Circle best = best_in_column(hull, mask.width(), mask.height());
    for (const int step : {-1, 1}) {
        for (int x = mask.width() + step;; x += step) {
            const Circle circle = best_in_column(hull, x, mask.height());
            if (circle.radius_squared - rounding > best.radius_squared) break;
            if (circle.radius_squared < best.radius_squared) best = circle;
        }
    }
    return best;
}

// The number of pixels across a circle, `away` from its centre, on an axis where that centre is at `centre`.
int chord(std::int64_t radius_squared, int centre, int away, int estimate) {
    int length = estimate + ((estimate ^ centre) & 1);
    while (square(length + 1) + square(away) <= radius_squared)
        length += 2;
    while (length > 0 && square(length - 1) + square(away) > radius_squared)
        length -= 2;
    return std::max(length, 0);
}

} // namespace

Silhouette enclosing_circle(const Mask &mask) {
    const auto [centre, radius_squared] = smallest_circle(mask);
    const Size size{chord(radius_squared, centre.x, 1 - centre.y % 2, 0),
                    chord(radius_squared, centre.y, 1 - centre.x % 2, 0)};
    Silhouette silhouette{{(centre.x - size.w) / 2, (centre.y - size.h) / 2}, Mask(size)};
    int length = 0;
    for (int y = 0; y < size.h; ++y) {
        length = chord(radius_squared, centre.x, 2 * y + 1 - size.h, length);
        silhouette.pixels.fill({(size.w - length) / 2, y, length, 1});
    }
    return silhouette;
}

Payload encode_circle(const Mask &circle) {
    const Circle found = circle_about(hull_of(circle), {circle.width(), circle.height()});
    return {HMKI_CIRCLE, {static_cast<std::uint32_t>(found.radius_squared)}};
}

} // namespace hitmask
