#include "hitmask/input/map/shapes.hpp"

#include <utility>

namespace hitmask::maps {
namespace {

using Kind = Shape::Kind;

// More than rounding moves an edge, and less than an editor can.
constexpr double hair = 1e-6;

std::vector<Vec> placed_corners(const Shape &shape, const Affine &place) {
    const Vec size = shape.size;
    std::vector<Vec> corners = shape.kind == Kind::polygon || shape.kind == Kind::polyline
                                   ? shape.corners
                                   : std::vector<Vec>{{}, {size.x, 0}, size, {0, size.y}};
    std::transform(corners.begin(), corners.end(), corners.begin(), place);
    return corners;
}

// The pixels [begin, end) of a row or column whose centers lie from `low` to `high`.
Span centers_between(double low, double high) {
    return {pixel_at(low + 0.5 - hair), pixel_at(high + 0.5 + hair)};
}

// The pixels whose centers are at most `reach` outside the box around the corners.
Rect bounds_of(const std::vector<Vec> &corners, double reach = 2 * hair) {
    if (corners.empty()) return {};
    Vec low = corners[0];
    Vec high = low;
    for (const Vec corner : corners) {
        low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
        high = {std::max(high.x, corner.x), std::max(high.y, corner.y)};
    }
    const Span across = centers_between(low.x - reach, high.x + reach);
    const Span down = centers_between(low.y - reach, high.y + reach);
    return {across.begin, down.begin, across.end - across.begin, down.end - down.begin};
}

void fill_between(Mask &mask, int y, double left, double right) {
    const Span span = centers_between(left, right);
    mask.fill({span.begin, y, span.end - span.begin, 1});
}

void fill_polygon(Mask &mask, const std::vector<Vec> &corners) {
    const Rect rows = intersection(bounds_of(corners), mask.frame());
    std::vector<double> crossings;
    for (int y = rows.y; y < rows.bottom(); ++y) {
        // Of a line just above the centers and one just below, one is inside any edge that runs through them.
        for (const double line : {y + 0.5 - hair, y + 0.5 + hair}) {
            crossings.clear();
            Vec from = corners.back();
            for (const Vec to : corners) {
                if ((from.y < line) != (to.y < line))
                    crossings.push_back(from.x + (line - from.y) * (to.x - from.x) / (to.y - from.y));
                from = to;
            }
            std::sort(crossings.begin(), crossings.end());
            for (std::size_t i = 0; i + 1 < crossings.size(); i += 2)
                fill_between(mask, y, crossings[i], crossings[i + 1]);
        }
    }
}

// The ellipse inside the box from (0, 0) to `size`.
void fill_ellipse(Mask &mask, Vec size, const Affine &place) {
    const Affine from_disc = place * scaled({size.x / 2, size.y / 2}) * moved({1, 1});
    if (from_disc.is_flat()) return;
    const Affine to_disc = from_disc.inverse();
    const Rect rows = intersection(shape_bounds({Kind::ellipse, size}, place), mask.frame());
    const Vec step = to_disc.across;
    const double step_squared = step.x * step.x + step.y * step.y;
    for (int y = rows.y; y < rows.bottom(); ++y) {
        // A row is a chord of the unit disc, whose middle is its point nearest to the center.
        const Vec start = to_disc({0, y + 0.5});
        const double middle = -(start.x * step.x + start.y * step.y) / step_squared;
        const Vec nearest = to_disc({middle, y + 0.5});
        const double room = 1 - nearest.x * nearest.x - nearest.y * nearest.y;
        if (room < -hair * hair) continue;
        const double reach = std::sqrt(std::max(room, 0.0) / step_squared);
        fill_between(mask, y, middle - reach, middle + reach);
    }
}

void fill_capsule(Mask &mask, Vec size, const Affine &place) {
    const double width = std::min(size.x, size.y);
    const Vec length{size.x - width, size.y - width}; // from one disc to the other
    fill_ellipse(mask, {width, width}, place);
    fill_ellipse(mask, {width, width}, place * moved(length));
    if (size.x > size.y)
        fill_shape(mask, {Kind::rectangle, {length.x, width}}, place * moved({width / 2, 0}));
    else
        fill_shape(mask, {Kind::rectangle, {width, length.y}}, place * moved({0, width / 2}));
}

// One pixel in each column that the line crosses, or in each row if it is steep.
void draw_line(Mask &mask, Vec from, Vec to) {
    const bool steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    if (steep) {
        std::swap(from.x, from.y);
        std::swap(to.x, to.y);
    }
    if (from.x == to.x) return;
    const Span span = centers_between(std::min(from.x, to.x), std::max(from.x, to.x));
    const int end = std::min(span.end, steep ? mask.height() : mask.width());
    for (int along = std::max(span.begin, 0); along < end; ++along) {
        const int aside =
            pixel_at(from.y + (along + 0.5 - from.x) * (to.y - from.y) / (to.x - from.x) + hair);
        const Point pixel = steep ? Point{aside, along} : Point{along, aside};
        if (mask.frame().contains(pixel)) mask.set(pixel.x, pixel.y);
    }
}

} // namespace

Rect shape_bounds(const Shape &shape, const Affine &place) {
    if (shape.kind == Kind::none) return {};
    const std::vector<Vec> corners = placed_corners(shape, place);
    return shape.kind == Kind::polyline ? bounds_of(corners, 1) : bounds_of(corners);
}

void fill_shape(Mask &mask, const Shape &shape, const Affine &place) {
    switch (shape.kind) {
    case Kind::none: break;
    case Kind::rectangle:
        if (shape.size.x != 0 && shape.size.y != 0) fill_polygon(mask, placed_corners(shape, place));
        break;
    case Kind::ellipse: fill_ellipse(mask, shape.size, place); break;
    case Kind::capsule: fill_capsule(mask, shape.size, place); break;
    case Kind::polygon: fill_polygon(mask, placed_corners(shape, place)); break;
    case Kind::polyline: {
        const std::vector<Vec> corners = placed_corners(shape, place);
        for (std::size_t i = 1; i < corners.size(); ++i)
            draw_line(mask, corners[i - 1], corners[i]);
    }
    }
}

} // namespace hitmask::maps
