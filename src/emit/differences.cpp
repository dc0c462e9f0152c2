#include "hitmask/blob/unpack.hpp"
#include "hitmask/emit/describe.hpp"
#include "hitmask/emit/escape.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hitmask {
namespace {

std::string point_text(std::optional<Point> point) {
    return point ? fmt::format("({}, {})", point->x, point->y) : "none";
}

// The changed part with a rim around it: + is new, - is gone. Nothing if it would not fit a terminal.
std::string picture(const Mask &before, const Mask &after, Rect changed) {
    constexpr int rim = 2;
    constexpr int largest = 68;
    const Rect area = intersection(grown(changed, rim), before.frame());
    if (area.w > largest || area.h > largest) return "";
    std::string text;
    for (int y = area.y; y < area.bottom(); ++y) {
        text += "    ";
        for (int x = area.x; x < area.right(); ++x)
            text += before.at(x, y) ? (after.at(x, y) ? '#' : '-') : (after.at(x, y) ? '+' : '.');
        text += '\n';
    }
    return text;
}

std::string pixel_changes(hmk_shape old_shape, hmk_shape new_shape) {
    const Rect area = enclosing(shape_bounds(old_shape), shape_bounds(new_shape));
    const Mask before = shape_pixels(old_shape, area);
    const Mask after = shape_pixels(new_shape, area);
    if (before == after) return "";
    const Mask added = without(after, before);
    const Mask removed = without(before, after);
    const Rect box = enclosing(added.bounds(), removed.bounds());
    return fmt::format("{} added and {} removed, in {}x{} at ({}, {})\n{}", counted(added.count(), "pixel"),
                       removed.count(), box.w, box.h, area.x + box.x, area.y + box.y,
                       picture(before, after, box));
}

class Comparison {
public:
    Comparison(const BlobView &before, const BlobView &after) : before_(before), after_(after) {}

    std::string run() {
        compare_list(HMK_FRAMES, "frame");
        compare_list(HMK_LAYERS, "layer");
        compare_list(HMK_POINTS, "point");
        compare_list(HMK_PAIRS, "pair");
        compare_list(HMK_TAGS, "tag");
        for (int i = 0; i < common(HMK_TAGS); ++i)
            compare("tag " + after_.label(HMK_TAGS, i), [&](const BlobView &blob) {
                const Tag tag = blob.tag(i);
                return fmt::format("frames {} to {} {}", tag.first, tag.first + tag.count - 1,
                                   to_string(tag.playback));
            });
        for (int frame = 0; frame < common(HMK_FRAMES); ++frame)
            compare_frame(frame);
        return text_;
    }

private:
    int common(hmk_list list) const { return std::min(before_.count(list), after_.count(list)); }

    template <typename Describe>
    void compare(const std::string &what, Describe describe) {
        const std::string was = describe(before_);
        const std::string is = describe(after_);
        if (was != is) text_ += printable(fmt::format("{}: was {}, is {}", what, was, is)) + '\n';
    }

    void compare_list(hmk_list list, const char *noun) {
        compare(fmt::format("number of {}s", noun),
                [&](const BlobView &blob) { return std::to_string(blob.count(list)); });
        // A picture's frame takes the file's name, and old.png against new.png is what people compare.
        for (int i = 0; list != HMK_FRAMES && list != HMK_TAGS && i < common(list); ++i)
            compare(fmt::format("name of {} {}", noun, i),
                    [&](const BlobView &blob) { return fmt::format("'{}'", blob.name(list, i)); });
    }

    void compare_frame(int frame) {
        const std::string place = fmt::format("frame {}", frame);
        compare(place + ", size", [&](const BlobView &blob) {
            return fmt::format("{}x{}", blob.frame_size(frame).w, blob.frame_size(frame).h);
        });
        compare(place + ", origin", [&](const BlobView &blob) { return point_text(blob.origin(frame)); });
        compare(place + ", duration",
                [&](const BlobView &blob) { return fmt::format("{} ms", blob.duration(frame)); });
        for (int i = 0; i < common(HMK_POINTS); ++i)
            compare(fmt::format("{}, point {}", place, after_.label(HMK_POINTS, i)),
                    [&](const BlobView &blob) { return point_text(blob.point(frame, i)); });
        for (int layer = 0; layer < common(HMK_LAYERS); ++layer) {
            const std::string changes =
                pixel_changes(before_.shape(frame, layer), after_.shape(frame, layer));
            if (!changes.empty())
                text_ += fmt::format("{}, layer {}: {}", place, printable(after_.label(HMK_LAYERS, layer)),
                                     changes);
        }
    }

    const BlobView &before_;
    const BlobView &after_;
    std::string text_;
};

} // namespace

std::string describe_differences(const BlobView &before, const BlobView &after) {
    return Comparison(before, after).run();
}

} // namespace hitmask
