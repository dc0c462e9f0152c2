#include "hitmask/mask/styles.hpp"

#include "hitmask/core/limits.hpp"
#include "hitmask/core/report.hpp"
#include "hitmask/core/rules/layer.hpp"
#include "hitmask/mask/operations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

namespace hitmask {
namespace {

std::size_t origin_point(const Sprites &sprites, const std::string &name) {
    const std::vector<std::string> &names = sprites.point_names;
    const auto found = std::find(names.begin(), names.end(), name);
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    std::string known;
    for (const std::string &other : names)
        known += fmt::format("{}point:{}", known.empty() ? ", or use " : " or ", other);
    fail_asset(sprites.frames[0].file,
               fmt::format("there is no point {} for --origin; define it with --point{}", name, known),
               "no-origin");
}

LayerStyle style_of(const std::string &layer, const InputOptions &options) {
    LayerStyle style = options.style;
    for (const LayerOptions &given : options.layers) {
        if (given.name != layer) continue;
        const LayerStyle &own = given.style;
        if (own.drop_specks) style.drop_specks = own.drop_specks;
        if (own.fill_holes) style.fill_holes = own.fill_holes;
        if (own.union_of) style.union_of = own.union_of;
        if (own.shrink) style.shrink = own.shrink;
        if (own.grow) style.grow = own.grow;
        if (own.shape) style.shape = own.shape;
        if (own.shape || own.boxes) style.boxes = own.boxes;
    }
    return style;
}

class LayerStyler {
public:
    LayerStyler(Sprites &sprites, std::size_t layer, Threads threads)
        : sprites_(sprites), layer_(layer), threads_(threads), clipped_(sprites.frames.size()) {}

    void apply(const LayerStyle &style, Diagnostics &diagnostics) {
        if (const int most = style.drop_specks.value_or(0); most > 0)
            change_masks([most](const Mask &mask, std::size_t) { return without_specks(mask, most); });
        if (style.fill_holes.value_or(false))
            change_masks([](const Mask &mask, std::size_t) { return with_holes_filled(mask); });
        if (const UnionOf frames = style.union_of.value_or(UnionOf::none); frames != UnionOf::none)
            unite(frames);
        if (const int pixels = style.shrink.value_or(0); pixels > 0)
            change_masks([pixels](const Mask &mask, std::size_t) { return shrunk(mask, pixels); });
        if (const int pixels = style.grow.value_or(0); pixels > 0) grow(pixels);

        const auto first = std::find(clipped_.begin(), clipped_.end(), 1);
        if (first == clipped_.end()) return;
        const Frame &frame = sprites_.frames[static_cast<std::size_t>(first - clipped_.begin())];
        FileReport{frame.file, diagnostics}.warn(
            "the mask has outgrown its frame and is cut off; make room with --pad", rules::clipped,
            {.frame = frame.index_in_file, .layer = sprites_.layers[layer_].name});
    }

private:
    template <typename Change>
    void change_masks(Change change) {
        parallel_for(sprites_.frames.size(), threads_, [&](std::size_t i) {
            Mask &mask = sprites_.frames[i].masks[layer_];
            mask = change(mask, i);
        });
    }

    void grow(int pixels) {
        change_masks([&](const Mask &mask, std::size_t frame) {
            const Rect box = mask.bounds();
            const Rect reach = grown(box, pixels);
            if (!box.empty() && intersection(reach, mask.frame()) != reach) clipped_[frame] = 1;
            return grown(mask, pixels);
        });
    }

    // A frame in several tags takes the shortest. Where there is no tag, all frames are one animation.
    void unite(UnionOf frames) {
        std::vector<Tag> runs = sprites_.tags;
        if (frames == UnionOf::all || runs.empty())
            runs = {{{}, 0, static_cast<int>(sprites_.frames.size())}};
        std::stable_sort(runs.begin(), runs.end(),
                         [](const Tag &a, const Tag &b) { return a.count < b.count; });
        std::vector<std::optional<Mask>> united(sprites_.frames.size());
        for (const Tag &run : runs)
            unite_run(static_cast<std::size_t>(run.first), static_cast<std::size_t>(run.count), united);
        for (std::size_t i = 0; i < united.size(); ++i)
            if (std::optional<Mask> &mask = united[i]) sprites_.frames[i].masks[layer_] = std::move(*mask);
    }

    void unite_run(std::size_t first, std::size_t count, std::vector<std::optional<Mask>> &united) {
        const std::span<const std::optional<Mask>> done = std::span(united).subspan(first, count);
        if (std::find(done.begin(), done.end(), std::nullopt) == done.end()) return;
        const std::span<const Frame> frames = std::span(sprites_.frames).subspan(first, count);
        Point low{-frames[0].origin.x, -frames[0].origin.y};
        Point high = low;
        for (const Frame &frame : frames) {
            low = {std::min(low.x, -frame.origin.x), std::min(low.y, -frame.origin.y)};
            high = {std::max(high.x, frame.size.w - frame.origin.x),
                    std::max(high.y, frame.size.h - frame.origin.y)};
        }
        const Size size{high.x - low.x, high.y - low.y};
        if (size.area() > 4 * max_pixels)
            fail_asset(frames[0].file, "the frames' origins lie too far apart for --union; bring them closer",
                       "limit");
        const auto corner = [low](const Frame &frame) {
            return Point{-frame.origin.x - low.x, -frame.origin.y - low.y};
        };

        Mask all(size);
        for (const Frame &frame : frames)
            all.draw(frame.masks[layer_], corner(frame));
        const std::int64_t pixels = all.count();
        for (std::size_t i = first; i < first + count; ++i) {
            if (united[i]) continue;
            const Frame &frame = sprites_.frames[i];
            const Mask &part = united[i].emplace(
                all.cropped({corner(frame).x, corner(frame).y, frame.size.w, frame.size.h}));
            if (part.count() != pixels) clipped_[i] = 1;
        }
    }

    Sprites &sprites_;
    std::size_t layer_;
    Threads threads_;
    std::vector<char> clipped_; // for each frame; threads write it, so not bits
};

} // namespace

void set_origins(Sprites &sprites, const InputOptions &options) {
    const Origin &origin = options.origin;
    if (origin.point.empty()) {
        const int pad = options.pad;
        for (Frame &frame : sprites.frames)
            frame.origin = {pad + (frame.size.w - 2 * pad) * origin.halves.x / 2 + origin.offset.x,
                            pad + (frame.size.h - 2 * pad) * origin.halves.y / 2 + origin.offset.y};
        return;
    }
    // An Aseprite pivot has the name of its slice.
    const bool only_pivot =
        origin.point == "pivot" && sprites.point_names.size() == 1 && options.points.empty();
    const std::size_t point = only_pivot ? 0 : origin_point(sprites, origin.point);
    for (Frame &frame : sprites.frames) {
        const std::optional<Point> found = frame.points[point];
        if (!found)
            fail_asset(
                frame.file,
                fmt::format("the point {} is the origin, and this frame lacks it; mark it in every frame",
                            sprites.point_names[point]),
                "no-origin", {.frame = frame.index_in_file});
        frame.origin = *found;
    }
}

void apply_styles(Sprites &sprites, const InputOptions &options, Threads threads, Diagnostics &diagnostics) {
    for (std::size_t i = 0; i < sprites.layers.size(); ++i) {
        const LayerStyle style = style_of(sprites.layers[i].name, options);
        sprites.layers[i].shape = style.boxes ? ShapeKind::rects : style.shape.value_or(ShapeKind::automatic);
        sprites.layers[i].boxes = style.boxes.value_or(0);
        LayerStyler(sprites, i, threads).apply(style, diagnostics);
    }
}

} // namespace hitmask
