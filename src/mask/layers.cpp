#include "hitmask/mask/layers.hpp"

#include "hitmask/core/cut.hpp"
#include "hitmask/core/limits.hpp"
#include "hitmask/core/rules/layer.hpp"
#include "hitmask/mask/operations.hpp"
#include "hitmask/mask/pick.hpp"
#include "hitmask/mask/sources.hpp"
#include "hitmask/mask/tiles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>

namespace hitmask {
namespace {

using Kind = PixelSource::Kind;

constexpr const char *pivot_name = "pivot";

template <typename Named>
bool has_name(const std::vector<Named> &list, const std::string &name) {
    return std::ranges::find(list, name, &Named::name) != list.end();
}

PixelSource slice_source(const std::string &name) {
    PixelSource source;
    source.kind = Kind::slice;
    source.slice = name;
    return source;
}

// The options' layers or, where they give none, the art and the slices.
std::vector<LayerOptions> layers_of(const Layout &layout, const InputOptions &options,
                                    const FileReport &report) {
    if (!options.layers.empty()) return options.layers;
    std::vector<LayerOptions> layers{{Layer{}.name, {}, {}}};
    for (const Slice &slice : layout.slices) {
        // A slice with the art's name would hide the art, or be hidden by it.
        const std::string name = slice.name == layers[0].name ? slice.name + "_slice" : slice.name;
        if (!has_name(layers, name)) layers.push_back({name, slice_source(slice.name), {}});
    }
    if (layers.size() > static_cast<std::size_t>(max_layers)) {
        report.warn(
            fmt::format("the slices have {} names, and only {} can be layers, so none is; choose some "
                        "with --layer NAME=slice:NAME",
                        layers.size() - 1, max_layers - 1),
            rules::dropped_slices);
        layers.resize(1);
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

// A name that several frames share names none of them.
void drop_shared_names(std::vector<Cut> &cuts) {
    std::unordered_map<std::string, int> uses;
    for (const Cut &cut : cuts)
        ++uses[cut.name];
    for (Cut &cut : cuts)
        if (uses[cut.name] > 1) cut.name.clear();
}

class FrameMaker {
public:
    FrameMaker(Document document, const InputOptions &options, Threads threads, const FileReport &report)
        : document_(std::move(document)), cuts_(document_.layout.cuts), options_(options), threads_(threads),
          report_(report), layers_(layers_of(document_.layout, options, report)),
          points_(points_of(document_.layout, options)) {}

    Sprites make() {
        start_frames();
        for (const auto &[page, frames] : frames_of_page_) {
            PageSources sources(document_, page, options_, report_);
            cut_layers(sources, frames);
            find_points(sources, page, frames);
        }
        for (std::size_t i = 0; i < layers_.size(); ++i)
            if (!comes_from_pixels(layers_[i].source)) draw_layer(i);
        for (std::size_t i = 0; i < points_.size(); ++i)
            if (!comes_from_pixels(points_[i].source)) place_point(i);
        add_page_points();
        add_pivots();
        sprites_.tags = std::move(document_.layout.tags);
        sprites_.arrangement = std::move(document_.layout.arrangement);
        return std::move(sprites_);
    }

private:
    using Frames = std::vector<std::size_t>;

    Point padded(Point point) const { return {point.x + options_.pad, point.y + options_.pad}; }

    void start_frames() {
        std::vector<Size> sizes;
        std::int64_t area = 0;
        for (Cut &cut : cuts_) {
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
        sprites_.frames.reserve(cuts_.size());
        for (const Cut &cut : cuts_) {
            frames_of_page_[cut.page].push_back(sprites_.frames.size());
            Frame &frame = sprites_.frames.emplace_back();
            frame.name = cut.name;
            frame.file = report_.file;
            frame.index_in_file = static_cast<int>(sprites_.frames.size()) - 1;
            frame.size = cut.size;
            frame.duration_ms = cut.duration_ms;
            frame.is_from_map = document_.layout.is_editors_map;
            frame.masks.resize(layers_.size());
            frame.points.resize(points_.size());
        }
    }

    template <typename Job>
    void for_each_frame(const Frames &frames, const Job &job) {
        parallel_for(frames.size(), threads_,
                     [&](std::size_t i) { job(sprites_.frames[frames[i]], cuts_[frames[i]]); });
    }

    void cut_layers(PageSources &sources, const Frames &frames) {
        const Art &art = sources.art();
        for (std::size_t i = 0; i < layers_.size(); ++i) {
            const PixelSource &source = layers_[i].source;
            if (!comes_from_pixels(source)) continue;
            const Mask whole = sources.select(source);
            const bool is_art = source.kind == Kind::art && source.image.empty();
            const bool outside = art.padding_drawn && is_art;
            if (is_art && options_.transparent.rule == Transparency::Rule::automatic)
                warn_of_wrong_tiles(art, document_.layout, report_);
            else
                require_equal_tiles(whole, outside, document_.layout, layers_[i].name, report_);
            for_each_frame(frames, [&](Frame &frame, const Cut &cut) {
                frame.masks[i] = cut_mask(whole, cut, outside);
            });
            if (options_.keep_art && !source.image.empty()) sources.check_against_art(whole, layers_[i].name);
        }
        if (options_.keep_art)
            for_each_frame(frames, [&](Frame &frame, const Cut &cut) {
                frame.art = cut_art(art.image, cut, cut_mask(art.drawn, cut, art.padding_drawn));
            });
    }

    void find_points(PageSources &sources, std::size_t page, const Frames &frames) {
        for (std::size_t i = 0; i < points_.size(); ++i) {
            const PixelSource &source = points_[i].source;
            if (document_.locate && (source.kind == Kind::layers || source.kind == Kind::map)) {
                if (const std::optional<Point> at = document_.locate(source, page)) set_point(i, *at, frames);
            } else if (comes_from_pixels(source)) {
                const Mask whole = sources.select(source);
                require_equal_tiles(whole, false, document_.layout, points_[i].name, report_);
                for_each_frame(frames, [&](Frame &frame, const Cut &cut) {
                    frame.points[i] = marker(cut_mask(whole, cut), points_[i].name, frame);
                });
            }
        }
    }

    std::optional<Point> marker(const Mask &markers, const std::string &name, const Frame &frame) const {
        const std::optional<Point> pixel = first_pixel(markers);
        if (markers.count() > 1)
            report_.fail(
                fmt::format("{} pixels mark the point {}; keep one in each frame", markers.count(), name),
                "several-markers", {.frame = frame.index_in_file, .pixel = pixel});
        return pixel;
    }

    // `at` is in the page of `frames`. Among several it belongs to the one that it lies in.
    void set_point(std::size_t point, Point at, const Frames &frames) {
        // On the far edge, as feet on a level's floor are, it goes with the pixel before it.
        Rect all;
        for (const std::size_t frame : frames)
            all = enclosing(all, cuts_[frame].source);
        const Point pixel{at.x == all.right() ? at.x - 1 : at.x, at.y == all.bottom() ? at.y - 1 : at.y};
        for (const std::size_t frame : frames) {
            const Cut &cut = cuts_[frame];
            std::optional<Point> &found = sprites_.frames[frame].points[point];
            if (!found && (frames.size() == 1 || cut.source.contains(pixel)))
                found = {at.x - cut.source.x + cut.offset.x, at.y - cut.source.y + cut.offset.y};
        }
    }

    std::vector<const Slice *> slices_named(const PixelSource &source) const {
        std::vector<const Slice *> slices;
        for (const Slice &slice : document_.layout.slices)
            if (source.kind == Kind::slice && slice.name == source.slice) slices.push_back(&slice);
        return slices;
    }

    // The part of the editor's canvas that a frame shows, if that is not all of it.
    std::optional<Rect> window_of(const Cut &cut) const {
        const std::optional<Point> &corner = cut.in_editor.corner;
        if (!corner) return std::nullopt;
        return Rect{corner->x, corner->y, cut.size.w - 2 * options_.pad, cut.size.h - 2 * options_.pad};
    }

    // A layer given in numbers: by the options, or by all the slices of one name.
    void draw_layer(std::size_t layer) {
        const PixelSource &source = layers_[layer].source;
        const std::vector<const Slice *> slices = slices_named(source);
        bool warned = false;
        for (std::size_t i = 0; i < cuts_.size(); ++i) {
            Frame &frame = sprites_.frames[i];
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
            const std::optional<Rect> window = window_of(cuts_[i]);
            for (const Slice *slice : slices) {
                const SliceKey *key = slice->key_at(cuts_[i].in_editor);
                if (key == nullptr) continue;
                if (!window)
                    mask.fill(place(key->bounds));
                else if (const Rect part = intersection(key->bounds, *window); !part.empty())
                    mask.fill(place({part.x - window->x, part.y - window->y, part.w, part.h}));
            }
        }
    }

    // A slice without a pivot gives its center.
    void place_point(std::size_t point) {
        const PixelSource &source = points_[point].source;
        const std::vector<const Slice *> slices = slices_named(source);
        for (std::size_t i = 0; i < cuts_.size(); ++i) {
            std::optional<Point> &found = sprites_.frames[i].points[point];
            if (source.kind == Kind::rect) found = padded({source.rect.x, source.rect.y});
            const std::optional<Rect> window = window_of(cuts_[i]);
            for (const Slice *slice : slices) {
                const SliceKey *key = slice->key_at(cuts_[i].in_editor);
                if (key == nullptr || found) continue;
                const Rect box = key->bounds;
                const Point center{box.x + box.w / 2, box.y + box.h / 2};
                const Point at = key->pivot.value_or(center);
                if (!window)
                    found = padded(at);
                else if (window->contains(center))
                    found = padded({at.x - window->x, at.y - window->y});
            }
        }
    }

    // The number of the point of that name, which is added if it is new.
    std::size_t point_named(const std::string &name) {
        std::vector<std::string> &names = sprites_.point_names;
        const auto number = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
        if (number < names.size()) return number;
        names.push_back(name);
        check_point_count(names.size(), report_);
        for (Frame &frame : sprites_.frames)
            frame.points.emplace_back();
        return number;
    }

    // A --point of the same name takes the place of one of these.
    void add_page_points() {
        for (const PagePoint &point : document_.layout.points) {
            const auto frames = frames_of_page_.find(point.page);
            if (frames == frames_of_page_.end() || has_name(points_, point.name)) continue;
            set_point(point_named(point.name), point.at, frames->second);
            sprites_.point_families[point.name] = point.family;
        }
    }

    void add_pivots() {
        if (has_name(points_, pivot_name)) return;
        for (std::size_t i = 0; i < cuts_.size(); ++i) {
            const std::optional<Point> &pivot = cuts_[i].pivot;
            if (!pivot) continue;
            const std::size_t point = point_named(pivot_name);
            sprites_.frames[i].points[point] = padded(*pivot);
        }
    }

    Document document_;
    std::vector<Cut> &cuts_; // the document's, grown by --pad
    const InputOptions &options_;
    Threads threads_;
    const FileReport &report_;
    std::vector<LayerOptions> layers_;
    std::vector<PointOptions> points_;
    std::map<std::size_t, Frames> frames_of_page_;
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
        report.fail(fmt::format("there are {} points, and the limit is {}; remove some slices' pivots, or "
                                "leave a map's objects out with --hide",
                                points, max_points),
                    "limit");
}

Sprites make_frames(Document document, const InputOptions &options, Threads threads,
                    const FileReport &report) {
    check_sources(document, options, report);
    pick_frames(document.layout, options.picks, report);
    prepare_tiles(document.layout, options, report);
    drop_shared_names(document.layout.cuts);
    return FrameMaker(std::move(document), options, threads, report).make();
}

} // namespace hitmask
