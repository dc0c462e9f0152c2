#include "hitmask/blob/unpack.hpp"
#include "hitmask/emit/describe.hpp"
#include "hitmask/emit/escape.hpp"

#include <fmt/format.h>

namespace hitmask {
namespace {

std::string shape_text(hmk_shape shape, Size frame_size, Detail detail) {
    const Rect bounds = shape_bounds(shape);
    std::string text = fmt::format("{}, {}, {}", encoding_name(shape),
                                   counted(static_cast<long long>(shape_bytes(shape)), "byte"),
                                   counted(pixel_count(shape), "pixel"));
    if (bounds.empty()) return text + '\n';
    text += fmt::format(" in {}x{} at ({}, {})\n", bounds.w, bounds.h, bounds.x, bounds.y);
    if (detail == Detail::summary) return text;
    const Rect frame{0, 0, frame_size.w, frame_size.h};
    const Rect area = enclosing(frame, bounds);
    if (area != frame)
        text += fmt::format("  it reaches outside the frame; drawn from ({}, {})\n", area.x, area.y);
    return text + shape_pixels(shape, area).to_text();
}

std::string frame_text(const BlobView &blob, int frame, Detail detail) {
    const std::string name = printable(blob.name(HMK_FRAMES, frame));
    const Size size = blob.frame_size(frame);
    std::string text =
        fmt::format("frame {}{}: {}x{}", frame, name.empty() ? "" : " (" + name + ')', size.w, size.h);
    if (const Point origin = blob.origin(frame); origin != Point{})
        text += fmt::format(", origin ({}, {})", origin.x, origin.y);
    if (blob.duration(frame) != 0) text += fmt::format(", {} ms", blob.duration(frame));
    text += '\n';
    for (int i = 0; i < blob.count(HMK_POINTS); ++i)
        if (const std::optional<Point> point = blob.point(frame, i))
            text += fmt::format("  point {}: ({}, {})\n", printable(blob.label(HMK_POINTS, i)), point->x,
                                point->y);
    for (int layer = 0; layer < blob.count(HMK_LAYERS); ++layer)
        text += fmt::format("  layer {}: {}", printable(blob.label(HMK_LAYERS, layer)),
                            shape_text(blob.shape(frame, layer), size, detail));
    return text;
}

} // namespace

std::string describe_as_text(const BlobView &blob, Detail detail) {
    std::string text =
        fmt::format("{} bytes, {}, {}\n", blob.size(), counted(blob.count(HMK_FRAMES), "frame"),
                    counted(blob.count(HMK_LAYERS), "layer"));
    for (int i = 0; i < blob.count(HMK_TAGS); ++i) {
        const Tag tag = blob.tag(i);
        text += fmt::format("tag {}: frames {} to {}, {}\n", printable(blob.label(HMK_TAGS, i)), tag.first,
                            tag.first + tag.count - 1, to_string(tag.playback));
    }
    for (int i = 0; i < blob.count(HMK_PAIRS); ++i)
        text += fmt::format("pair {}: {}\n", i, printable(blob.name(HMK_PAIRS, i)));
    for (int frame = 0; frame < blob.count(HMK_FRAMES); ++frame)
        text.append(detail == Detail::pixels ? "\n" : "").append(frame_text(blob, frame, detail));
    return text;
}

} // namespace hitmask
