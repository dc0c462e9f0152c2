#include "hitmask/geometry/polygons.hpp"

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/geometry/convex.hpp"
#include "hitmask/geometry/outline.hpp"
#include "hitmask/geometry/vectors.hpp"

#include <fmt/format.h>

namespace hitmask {
namespace {

// Each edge makes a triangle with the frame's corner. Its centroid is the sum of the edge's ends over 3.
Polygons::Mass mass_of(const std::vector<Island> &islands) {
    std::int64_t area = 0;
    std::int64_t moment_x = 0;
    std::int64_t moment_y = 0;
    const auto add = [&](const Ring &ring) {
        Point a = ring.back();
        for (const Point b : ring) {
            const std::int64_t weight = turn({}, a, b);
            area += weight;
            moment_x += weight * (a.x + b.x);
            moment_y += weight * (a.y + b.y);
            a = b;
        }
    };
    for (const Island &island : islands)
        for_each_ring(island, add);
    if (area == 0) return {};
    const auto thousandths = [&](std::int64_t moment) {
        return static_cast<int>((2000 * moment + 3 * area) / (6 * area));
    };
    return {area, {thousandths(moment_x), thousandths(moment_y)}};
}

void check_limit(const Sprites &sprites) {
    std::int64_t points = 0;
    for (const Frame &frame : sprites.frames) {
        for (const Mask &mask : frame.masks)
            points += count_outline_points(mask);
        if (points > max_outline_points)
            fail_asset(
                frame.file,
                fmt::format("the exact outlines up to here have {} points, and the limit is {}; clean "
                            "noise or dithering with --drop-specks and --fill-holes, or split the input",
                            points, max_outline_points),
                "limit", {.frame = frame.index_in_file});
    }
}

} // namespace

Polygons polygons_of(const Mask &mask, const PolygonOptions &options) {
    Polygons polygons;
    polygons.islands = exact_outline(mask);
    simplify_outline(polygons.islands, mask.size(), options.outline.value_or(Tolerance{}));
    polygons.mass = mass_of(polygons.islands);
    if (!options.convex) return polygons;
    std::vector<Ring> &pieces = polygons.pieces.emplace();
    for (const Island &island : polygons.islands)
        for (Ring &piece : convex_pieces(island, *options.convex))
            pieces.push_back(std::move(piece));
    return polygons;
}

void add_polygons(Sprites &sprites, const PolygonOptions &options, Threads threads) {
    if (!options.wanted()) return;
    check_limit(sprites);
    const std::size_t layers = sprites.layers.size();
    for (Frame &frame : sprites.frames)
        frame.polygons.resize(layers);
    parallel_for(sprites.frames.size() * layers, threads, [&](std::size_t i) {
        Frame &frame = sprites.frames[i / layers];
        frame.polygons[i % layers] = polygons_of(frame.masks[i % layers], options);
    });
}

} // namespace hitmask
