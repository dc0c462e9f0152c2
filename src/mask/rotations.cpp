#include "hitmask/mask/rotations.hpp"

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/limits.hpp"

#include <fmt/format.h>
#include <hitmask.h>

namespace hitmask {
namespace {

// All the turned masks of a file are in memory at once, a bit for each pixel.
constexpr std::int64_t max_total_pixels = 16 * max_pixels;

void check_limits(const Sprites &sprites, int count) {
    std::int64_t total = 0;
    for (const Frame &frame : sprites.frames) {
        const std::int64_t area = 4 * frame.size.area();
        total += area * count * std::ssize(frame.masks);
        if (2 * std::max(frame.size.w, frame.size.h) > max_side || area > max_pixels ||
            total > max_total_pixels || std::ssize(sprites.frames) * count > max_frames)
            fail_asset(
                frame.file,
                fmt::format("{} rotations at double size are past the limits ({} frames, {} px a side, {} "
                            "pixels in all); bake fewer, or use hmk_transform at run time",
                            count, max_frames, max_side, max_total_pixels),
                "limit");
    }
}

// What the DS samples for a pixel of the double-size box.
Point texel_at(Point pixel, Size frame, const hmk_affine &m) {
    const Point from{pixel.x - frame.w, pixel.y - frame.h};
    return {((m.pa * from.x + m.pb * from.y) >> 8) + frame.w / 2,
            ((m.pc * from.x + m.pd * from.y) >> 8) + frame.h / 2};
}

// A pixel that shows the texel, or the nearest one where a turn skips it.
Point pixel_of(Point texel, Size frame, const hmk_affine &m) {
    // A rotation's inverse is its transpose.
    const Point from{2 * (texel.x - frame.w / 2) + 1, 2 * (texel.y - frame.h / 2) + 1};
    const Point nearest{frame.w + ((m.pa * from.x + m.pc * from.y + 255) >> 9),
                        frame.h + ((m.pb * from.x + m.pd * from.y + 255) >> 9)};
    for (const int y : {0, 1, -1})
        for (const int x : {0, 1, -1})
            if (const Point pixel{nearest.x + x, nearest.y + y}; texel_at(pixel, frame, m) == texel)
                return pixel;
    return nearest;
}

// The default is the position of the sprite in OAM, which has no padding.
Point turned_origin(Size frame, const InputOptions &input) {
    const Origin &origin = input.origin;
    const bool is_centre = origin.halves == Point{1, 1};
    if (!origin.point.empty() || origin.offset != Point{} || (origin.halves != Point{} && !is_centre))
        fail_usage("--rotations turns a frame about its center; give --origin center, or top-left for a DS "
                   "sprite's position");
    return is_centre ? Point{frame.w, frame.h} : Point{2 * input.pad, 2 * input.pad};
}

Frame turned(const Frame &frame, const hmk_affine &m) {
    const auto [w, h] = frame.size;
    Frame result{{}, frame.file, frame.index_in_file, {2 * w, 2 * h}, {}, frame.duration_ms, {}, {}, {}};
    result.is_from_map = frame.is_from_map;
    result.masks.assign(frame.masks.size(), Mask(result.size));
    if (!frame.art.empty()) result.art.resize(static_cast<std::size_t>(result.size.area()));
    for (int y = 0; y < 2 * h; ++y) {
        for (int x = 0; x < 2 * w; ++x) {
            const Point texel = texel_at({x, y}, frame.size, m);
            if (!Rect{0, 0, w, h}.contains(texel)) continue;
            for (std::size_t layer = 0; layer < frame.masks.size(); ++layer)
                if (frame.masks[layer].at(texel.x, texel.y)) result.masks[layer].set(x, y);
            if (frame.art.empty()) continue;
            const int to = y * 2 * w + x;
            const int from = texel.y * w + texel.x;
            result.art[static_cast<std::size_t>(to)] = frame.art[static_cast<std::size_t>(from)];
        }
    }
    for (const std::optional<Point> &point : frame.points)
        result.points.push_back(point ? std::optional(pixel_of(*point, frame.size, m)) : std::nullopt);
    return result;
}

} // namespace

Sprites bake_rotations(Sprites sprites, int count, const InputOptions &input, Threads threads) {
    if (count <= 1) return sprites;
    if (sprites.tileset) fail_usage("--rotations would renumber a tileset's tiles; leave it out");
    check_limits(sprites, count);
    const auto turns = static_cast<std::size_t>(count);
    std::vector<Frame> frames(sprites.frames.size() * turns);
    parallel_for(frames.size(), threads, [&](std::size_t i) {
        const Frame &source = sprites.frames[i / turns];
        frames[i] =
            turned(source, hmk_rotate_scale(static_cast<int>(32768 * (i % turns) / turns), 256, 256, true));
        frames[i].origin = turned_origin(source.size, input);
        if (i % turns == 0) frames[i].name = source.name;
    });
    sprites.frames = std::move(frames);
    for (Tag &tag : sprites.tags) {
        tag.first *= count;
        tag.count *= count;
    }
    return sprites;
}

} // namespace hitmask
