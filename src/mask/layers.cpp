#include "hitmask/mask/layers.hpp"

#include "hitmask/core/limits.hpp"
#include "hitmask/core/rules/layer.hpp"
#include "hitmask/mask/cut.hpp"
#include "hitmask/mask/operations.hpp"
#include "hitmask/mask/transparency.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace hitmask {
namespace {

using Kind = PixelSource::Kind;

constexpr const char *pivot_name = "pivot";

template <typename Named>
bool has_name(const std::vector<Named> &list, const std::string &name) {
    return std::any_of(list.begin(), list.end(), [&name](const Named &item) { return item.name == name; });
}

PixelSource slice_source(const std::string &name) {
    PixelSource source;
    source.kind = Kind::slice;
    source.slice = name;
    return source;
}

bool comes_from_pixels(const PixelSource &source) {
    return source.kind == Kind::art || source.kind == Kind::colors || source.kind == Kind::indices;
}

// The options' layers or, where they give none, the art and the slices.
std::vector<LayerOptions> layers_of(const Layout &layout, const InputOptions &options) {
    if (!options.layers.empty()) return options.layers;
    std::vector<LayerOptions> layers{{Layer{}.name, {}, {}}};
    for (const Slice &slice : layout.slices) {
        // A slice with the art's name would hide the art, or be hidden by it.
        const std::string name = slice.name == layers[0].name ? slice.name + "_slice" : slice.name;
        if (!has_name(layers, name)) layers.push_back({name, slice_source(slice.name), {}});
    }
    return layers;
}

// The options' points, then the pivots of the slices.
std::vector<PointOptions> points_of(const Layout &layout, const InputOptions &options) {
    std::vector<PointOptions> points = options.points;
    for (const Slice &slice : layout.slices) {
        const bool has_pivot = std::any_of(slice.keys.begin(), slice.keys.end(),
                                           [](const SliceKey &key) { return key.pivot.has_value(); });
        if (has_pivot && !has_name(points, slice.name))
            points.push_back({slice.name, slice_source(slice.name)});
    }
    return points;
}

Mask select_source(const PixelSource &source, const Image &image, const FileReport &report) {
    if (source.kind == Kind::art) return drawn_pixels(image, {}, report);
    if (source.kind == Kind::indices) {
        require_palette(image, "index:", report);
        return select_indices(image, source.indices);
    }
    return select_colors(image, [&source](Rgba color) {
        return color.a >= half_alpha && std::any_of(source.colors.begin(), source.colors.end(),
                                                    [color](Rgba wanted) { return same_rgb(color, wanted); });
    });
}

class FrameMaker {
public:
    FrameMaker(Layout layout, const InputOptions &options, Threads threads, const FileReport &report)
        : layout_(std::move(layout)), options_(options), threads_(threads), report_(report),
          layers_(layers_of(layout_, options)), points_(points_of(layout_, options)) {}

    Sprites make(const std::function<Art(std::size_t)> &draw_page, const ReadMaskImage &read_mask_image) {
        start_frames();
        std::map<std::size_t, std::vector<std::size_t>> frames_of_page;
        for (std::size_t i = 0; i < layout_.cuts.size(); ++i)
            frames_of_page[layout_.cuts[i].page].push_back(i);
        for (const auto &[page, frames] : frames_of_page)
            cut_page(draw_page(page), frames, read_mask_image);
        for (std::size_t i = 0; i < layers_.size(); ++i)
            if (!comes_from_pixels(layers_[i].source)) draw_layer(i);
        for (std::size_t i = 0; i < points_.size(); ++i)
            if (!comes_from_pixels(points_[i].source)) place_point(i);
        add_pivots();
        sprites_.tags = std::move(layout_.tags);
        return std::move(sprites_);
    }

private:
    Point padded(Point point) const { return {point.x + options_.pad, point.y + options_.pad}; }

    void start_frames() {
        std::vector<Size> sizes;
        std::int64_t area = 0;
        for (Cut &cut : layout_.cuts) {
            cut.offset = padded(cut.offset);
            cut.size = {cut.size.w + 2 * options_.pad, cut.size.h + 2 * options_.pad};
            sizes.push_back(cut.size);
            area += cut.size.area();
        }
        check_frame_sizes(sizes, layers_.size(), report_);
        check_point_count(points_.size(), report_);
        if (options_.keep_art && area > 2 * max_pixels)
            report_.fail(
                fmt::format(
                    "the untrimmed frames have {} pixels, and checks and previews take {}; split the sheet",
                    area, 2 * max_pixels),
                "limit");

        for (const LayerOptions &layer : layers_)
            sprites_.layers.push_back({layer.name});
        for (const PointOptions &point : points_)
            sprites_.point_names.push_back(point.name);
        sprites_.frames.reserve(layout_.cuts.size());
        for (const Cut &cut : layout_.cuts) {
            Frame &frame = sprites_.frames.emplace_back();
            frame.name = cut.name;
            frame.file = report_.file;
            frame.index_in_file = static_cast<int>(sprites_.frames.size()) - 1;
            frame.size = cut.size;
            frame.duration_ms = cut.duration_ms;
            frame.masks.resize(layers_.size());
            frame.points.resize(points_.size());
        }
    }

    void cut_page(const Art &art, const std::vector<std::size_t> &frames,
                  const ReadMaskImage &read_mask_image) {
        const auto for_each_frame = [&](const auto &job) {
            parallel_for(frames.size(), threads_,
                         [&](std::size_t i) { job(sprites_.frames[frames[i]], layout_.cuts[frames[i]]); });
        };
        // Layers and points mostly share one mask image, so the last one is kept.
        std::string loaded_name;
        std::pair<std::string, Image> loaded;
        const auto select = [&](const PixelSource &source) {
            if (source.image.empty())
                return source.kind == Kind::art
                           ? art.drawn
                           : select_source(source, art.image, {art.file, report_.diagnostics});
            if (source.image != loaded_name) {
                loaded = {};
                loaded = read_mask_image(source.image, art);
                loaded_name = source.image;
            }
            return select_source(source, loaded.second, {loaded.first, report_.diagnostics});
        };

        for (std::size_t i = 0; i < layers_.size(); ++i) {
            const PixelSource &source = layers_[i].source;
            if (!comes_from_pixels(source)) continue;
            const Mask whole = select(source);
            const bool outside = art.padding_drawn && source.kind == Kind::art && source.image.empty();
            for_each_frame(
                [&](Frame &frame, const Cut &cut) { frame.masks[i] = cut_mask(whole, cut, outside); });
            if (options_.keep_art && !source.image.empty())
                check_against_art(whole, art, layers_[i].name, loaded.first);
        }
        for (std::size_t i = 0; i < points_.size(); ++i) {
            if (!comes_from_pixels(points_[i].source)) continue;
            const Mask whole = select(points_[i].source);
            for_each_frame([&](Frame &frame, const Cut &cut) {
                frame.points[i] = marker(cut_mask(whole, cut), points_[i].name, frame);
            });
        }
        if (options_.keep_art)
            for_each_frame([&](Frame &frame, const Cut &cut) {
                frame.art = cut_art(art.image, cut, cut_mask(art.drawn, cut, art.padding_drawn));
            });
    }

    void check_against_art(const Mask &layer, const Art &art, const std::string &name,
                           const std::string &file) const {
        const Mask unseen = without(layer, art.drawn);
        if (const std::optional<Point> pixel = first_pixel(unseen))
            FileReport{file, report_.diagnostics}.warn(
                fmt::format("{} of the mask's pixels lie where {} draws nothing; redraw the mask if the art "
                            "has changed",
                            unseen.count(), art.file),
                rules::stale_mask, {.layer = name, .pixel = pixel});
    }

    std::optional<Point> marker(const Mask &markers, const std::string &name, const Frame &frame) const {
        const std::optional<Point> pixel = first_pixel(markers);
        if (markers.count() > 1)
            report_.fail(
                fmt::format("{} pixels mark the point {}; keep one in each frame", markers.count(), name),
                "several-markers", {.frame = frame.index_in_file, .pixel = pixel});
        return pixel;
    }

    std::vector<const Slice *> slices_named(const PixelSource &source) const {
        std::vector<const Slice *> slices;
        for (const Slice &slice : layout_.slices)
            if (source.kind == Kind::slice && slice.name == source.slice) slices.push_back(&slice);
        return slices;
    }

    // A layer given in numbers: by the options, or by all the slices of one name.
    void draw_layer(std::size_t layer) {
        const PixelSource &source = layers_[layer].source;
        const std::vector<const Slice *> slices = slices_named(source);
        bool warned = false;
        for (Frame &frame : sprites_.frames) {
            Mask &mask = frame.masks[layer];
            mask = source.kind == Kind::circle ? disc(frame.size, padded(source.center), source.radius)
                                               : Mask(frame.size);
            const auto place = [&](Rect area) {
                area = {area.x + options_.pad, area.y + options_.pad, area.w, area.h};
                if (intersection(area, mask.frame()) != area && !std::exchange(warned, true))
                    report_.warn("the shape reaches outside its frame and is cut off; make room with --pad",
                                 rules::clipped,
                                 {.frame = frame.index_in_file, .layer = layers_[layer].name});
                return area;
            };
            const int r = source.radius;
            if (source.kind == Kind::circle)
                place({source.center.x - r, source.center.y - r, 2 * r + 1, 2 * r + 1});
            if (source.kind == Kind::rect) mask.fill(place(source.rect));
            for (const Slice *slice : slices)
                if (const SliceKey *key = slice->key_at(frame.index_in_file)) mask.fill(place(key->bounds));
        }
    }

    // A slice without a pivot gives its center.
    void place_point(std::size_t point) {
        const PixelSource &source = points_[point].source;
        const std::vector<const Slice *> slices = slices_named(source);
        for (Frame &frame : sprites_.frames) {
            std::optional<Point> &found = frame.points[point];
            if (source.kind == Kind::rect) found = padded({source.rect.x, source.rect.y});
            for (const Slice *slice : slices) {
                const SliceKey *key = slice->key_at(frame.index_in_file);
                if (key == nullptr || found) continue;
                const Rect box = key->bounds;
                found = padded(key->pivot.value_or(Point{box.x + box.w / 2, box.y + box.h / 2}));
            }
        }
    }

    void add_pivots() {
        const std::vector<Cut> &cuts = layout_.cuts;
        if (has_name(points_, pivot_name) ||
            std::none_of(cuts.begin(), cuts.end(), [](const Cut &cut) { return cut.pivot.has_value(); }))
            return;
        sprites_.point_names.emplace_back(pivot_name);
        for (std::size_t i = 0; i < cuts.size(); ++i) {
            const std::optional<Point> &pivot = cuts[i].pivot;
            sprites_.frames[i].points.push_back(pivot ? std::optional(padded(*pivot)) : std::nullopt);
        }
    }

    Layout layout_;
    const InputOptions &options_;
    Threads threads_;
    const FileReport &report_;
    std::vector<LayerOptions> layers_;
    std::vector<PointOptions> points_;
    Sprites sprites_;
};

} // namespace

void check_frame_sizes(const std::vector<Size> &sizes, std::size_t layers, const FileReport &report) {
    if (layers > static_cast<std::size_t>(max_layers))
        report.fail(
            fmt::format(
                "the art and the slices make {} layers, and the limit is {}; choose some with --layer",
                layers, max_layers),
            "limit");
    std::int64_t bytes = 0;
    for (const Size size : sizes) {
        if (size.w > max_side || size.h > max_side || size.area() > max_pixels)
            report.fail(
                fmt::format(
                    "a frame is {}x{}, and the limits are {} pixels a side and {} in all; make it smaller",
                    size.w, size.h, max_side, max_pixels),
                "limit");
        bytes += std::int64_t{size.w + Mask::word_bits - 1} / Mask::word_bits * 8 * size.h *
                 static_cast<std::int64_t>(layers);
    }
    if (bytes > max_mask_bytes)
        report.fail(
            fmt::format(
                "the untrimmed masks would take {} MiB, and the limit is {}; use fewer frames or layers",
                bytes >> 20, max_mask_bytes >> 20),
            "limit");
}

void check_point_count(std::size_t points, const FileReport &report) {
    if (points > static_cast<std::size_t>(max_points))
        report.fail(fmt::format("there are {} points, and the limit is {}; remove some slices' pivots",
                                points, max_points),
                    "limit");
}

Sprites make_frames(Document document, const ReadMaskImage &read_mask_image, const InputOptions &options,
                    Threads threads, const FileReport &report) {
    return FrameMaker(std::move(document.layout), options, threads, report)
        .make(document.page, read_mask_image);
}

} // namespace hitmask
