#include "hitmask/encode/rotations.hpp"

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/limits.hpp"

#include <fmt/core.h>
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

Frame turned(const Frame &frame, const hmk_affine &m) {
    const auto [w, h] = frame.size;
    Frame result{{}, frame.file, frame.index_in_file, {2 * w, 2 * h}, {}, frame.duration_ms, {}, {}, {}};
    result.masks.assign(frame.masks.size(), Mask(result.size));
    if (!frame.art.empty()) result.art.resize(static_cast<std::size_t>(result.size.area()));
    for (int y = 0; y < 2 * h; ++y) {
        for (int x = 0; x < 2 * w; ++x) {
            const Point texel{((m.pa * (x - w) + m.pb * (y - h)) >> 8) + w / 2,
                              ((m.pc * (x - w) + m.pd * (y - h)) >> 8) + h / 2};
            if (!Rect{0, 0, w, h}.contains(texel)) continue;
            for (std::size_t layer = 0; layer < frame.masks.size(); ++layer)
                if (frame.masks[layer].at(texel.x, texel.y)) result.masks[layer].set(x, y);
            if (frame.art.empty()) continue;
            const int to = y * 2 * w + x;
            const int from = texel.y * w + texel.x;
            result.art[static_cast<std::size_t>(to)] = frame.art[static_cast<std::size_t>(from)];
        }
    }
    // A rotation's inverse is its transpose. A point goes to the pixel that samples nearest to its middle.
    for (std::optional<Point> point : frame.points) {
        if (point) {
            const Point from{2 * (point->x - w / 2) + 1, 2 * (point->y - h / 2) + 1};
            point = Point{w + ((m.pa * from.x + m.pc * from.y + 255) >> 9),
                          h + ((m.pb * from.x + m.pd * from.y + 255) >> 9)};
        }
        result.points.push_back(point);
    }
    return result;
}

} // namespace

Sprites bake_rotations(Sprites sprites, int count, Threads threads) {
    if (count <= 1) return sprites;
    check_limits(sprites, count);
    const auto turns = static_cast<std::size_t>(count);
    std::vector<Frame> frames(sprites.frames.size() * turns);
    parallel_for(frames.size(), threads, [&](std::size_t i) {
        const Frame &source = sprites.frames[i / turns];
        frames[i] =
            turned(source, hmk_rotate_scale(static_cast<int>(32768 * (i % turns) / turns), 256, 256, true));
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
