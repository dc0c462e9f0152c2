#include "hitmask/mask/points.hpp"

#include "hitmask/core/cut.hpp"
#include "hitmask/core/limits.hpp"
#include "hitmask/mask/tiles.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hitmask {
namespace {

using Kind = PixelSource::Kind;

constexpr const char *pivot_name = "pivot";

std::optional<Point> marker(const Mask &markers, const std::string &name, const Frame &frame,
                            const FileReport &report) {
    const std::optional<Point> pixel = first_pixel(markers);
    if (markers.count() > 1)
        report.fail(fmt::format("{} pixels mark the point {}; keep one in each frame", markers.count(), name),
                    "several-markers", {.frame = frame.index_in_file, .pixel = pixel});
    return pixel;
}

// `at` is in the page. Among several frames it belongs to the one that it lies in.
void set_point(Draft &draft, std::size_t point, Point at, std::size_t page) {
    const std::vector<std::size_t> &frames = draft.frames_of_page.at(page);
    // On the far edge, as feet on a level's floor are, it goes with the pixel before it.
    Rect all;
    for (const std::size_t frame : frames)
        all = enclosing(all, draft.cuts()[frame].source);
    const Point pixel{at.x == all.right() ? at.x - 1 : at.x, at.y == all.bottom() ? at.y - 1 : at.y};
    for (const std::size_t frame : frames) {
        const Cut &cut = draft.cuts()[frame];
        std::optional<Point> &found = draft.sprites.frames[frame].points[point];
        if (!found && (frames.size() == 1 || cut.source.contains(pixel)))
            found = {at.x - cut.source.x + cut.offset.x, at.y - cut.source.y + cut.offset.y};
    }
}

// A slice without a pivot gives its center.
void place_point(Draft &draft, std::size_t point) {
    const PixelSource &source = draft.points[point].source;
    const std::vector<const Slice *> slices = draft.slices_of(source);
    for (std::size_t i = 0; i < draft.cuts().size(); ++i) {
        const Cut &cut = draft.cuts()[i];
        std::optional<Point> &found = draft.sprites.frames[i].points[point];
        if (source.kind == Kind::rect) found = draft.padded({source.rect.x, source.rect.y});
        const std::optional<Rect> window = draft.window_of(cut);
        for (const Slice *slice : slices) {
            const SliceKey *key = slice->key_at(cut.in_editor);
            if (key == nullptr || found) continue;
            const Rect box = key->bounds;
            const Point center{box.x + box.w / 2, box.y + box.h / 2};
            const Point at = key->pivot.value_or(center);
            if (!window)
                found = draft.padded(at);
            else if (window->contains(center))
                found = draft.padded({at.x - window->x, at.y - window->y});
        }
    }
}

// The number of the point of that name, which is added if it is new.
std::size_t point_named(Draft &draft, const std::string &name) {
    std::vector<std::string> &names = draft.sprites.point_names;
    const auto number = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    if (number < names.size()) return number;
    names.push_back(name);
    check_point_count(names.size(), draft.report);
    for (Frame &frame : draft.sprites.frames)
        frame.points.emplace_back();
    return number;
}

void add_page_points(Draft &draft) {
    for (const PagePoint &point : draft.document.layout.points) {
        if (!draft.frames_of_page.contains(point.page)) continue;
        set_point(draft, point_named(draft, point.name), point.at, point.page);
        draft.sprites.point_families[point.name] = point.family;
    }
}

void add_pivots(Draft &draft) {
    if (has_name(draft.points, pivot_name)) return;
    for (std::size_t i = 0; i < draft.cuts().size(); ++i) {
        const std::optional<Point> &pivot = draft.cuts()[i].pivot;
        if (!pivot) continue;
        const std::size_t point = point_named(draft, pivot_name);
        draft.sprites.frames[i].points[point] = draft.padded(*pivot);
    }
}

} // namespace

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

void find_points(Draft &draft, PageSources &sources, std::size_t page) {
    const Layout &layout = draft.document.layout;
    for (std::size_t i = 0; i < draft.points.size(); ++i) {
        const PointOptions &point = draft.points[i];
        const bool is_readers = layout.is_editors_map && point.source.names_things();
        if (is_readers || !comes_from_pixels(point.source)) continue;
        const Mask whole = sources.select(point.source);
        require_equal_tiles(whole, false, layout, point.name, draft.report);
        draft.for_each_frame(page, [&](Frame &frame, const Cut &cut) {
            frame.points[i] = marker(cut_mask(whole, cut), point.name, frame, draft.report);
        });
    }
}

void place_points(Draft &draft) {
    for (std::size_t i = 0; i < draft.points.size(); ++i)
        if (!comes_from_pixels(draft.points[i].source)) place_point(draft, i);
    add_page_points(draft);
    add_pivots(draft);
}

void check_point_count(std::size_t points, const FileReport &report) {
    if (points > static_cast<std::size_t>(max_points))
        report.fail(fmt::format("there are {} points, and the limit is {}; remove some slices' pivots, or "
                                "leave a map's objects out with --hide",
                                points, max_points),
                    "limit");
}

} // namespace hitmask
