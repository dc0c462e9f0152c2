#include "hitmask/mask/frames.hpp"

#include "hitmask/core/limits.hpp"
#include "hitmask/mask/layers.hpp"
#include "hitmask/mask/pick.hpp"
#include "hitmask/mask/points.hpp"
#include "hitmask/mask/tiles.hpp"

#include <fmt/format.h>

#include <unordered_map>
#include <utility>

namespace hitmask {
namespace {

// A name that several frames share names none of them.
void drop_shared_names(std::vector<Cut> &cuts) {
    std::unordered_map<std::string, int> uses;
    for (const Cut &cut : cuts)
        ++uses[cut.name];
    for (Cut &cut : cuts)
        if (uses[cut.name] > 1) cut.name.clear();
}

void pad_cuts(Draft &draft) {
    const int pad = draft.options.pad;
    for (Cut &cut : draft.document.layout.cuts) {
        cut.offset = draft.padded(cut.offset);
        cut.size = {cut.size.w + 2 * pad, cut.size.h + 2 * pad};
    }
}

void check_limits(const Draft &draft) {
    std::vector<Size> sizes;
    std::int64_t area = 0;
    for (const Cut &cut : draft.cuts()) {
        sizes.push_back(cut.size);
        area += cut.size.area();
    }
    check_frame_sizes(sizes, draft.layers.size(), draft.report);
    check_point_count(draft.points.size(), draft.report);
    if (draft.options.keep_art && area > 2 * max_pixels)
        draft.report.fail(
            fmt::format(
                "the untrimmed frames have {} pixels, and checks and previews take {}; split the sheet", area,
                2 * max_pixels),
            "limit");
}

// Their masks and points are still empty.
void start_frames(Draft &draft) {
    Sprites &sprites = draft.sprites;
    for (const LayerOptions &layer : draft.layers)
        sprites.layers.push_back({layer.name});
    for (const PointOptions &point : draft.points)
        sprites.point_names.push_back(point.name);
    sprites.frames.reserve(draft.cuts().size());
    for (const Cut &cut : draft.cuts()) {
        draft.frames_of_page[cut.page].push_back(sprites.frames.size());
        Frame &frame = sprites.frames.emplace_back();
        frame.name = cut.name;
        frame.file = draft.report.file;
        frame.index_in_file = static_cast<int>(sprites.frames.size()) - 1;
        frame.size = cut.size;
        frame.duration_ms = cut.duration_ms;
        frame.is_from_map = draft.document.layout.is_editors_map;
        frame.masks.resize(draft.layers.size());
        frame.points.resize(draft.points.size());
    }
}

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

Sprites make_frames(Document document, const InputOptions &options, Threads threads,
                    const FileReport &report) {
    check_sources(document, options, report);
    pick_frames(document.layout, options.picks, report);
    prepare_tiles(document.layout, options, report);
    drop_shared_names(document.layout.cuts);

    Draft draft{std::move(document), options, threads, report};
    draft.layers = layers_of(draft.document.layout, options, report);
    draft.points = points_of(draft.document.layout, options);
    pad_cuts(draft);
    check_limits(draft);
    start_frames(draft);
    for (const auto &[page, frames] : draft.frames_of_page) {
        PageSources sources(draft.document, page, options, report);
        cut_layers(draft, sources, page);
        find_points(draft, sources, page);
    }
    draw_layers(draft);
    place_points(draft);
    draft.sprites.tags = std::move(draft.document.layout.tags);
    draft.sprites.arrangement = std::move(draft.document.layout.arrangement);
    return std::move(draft.sprites);
}

} // namespace hitmask
