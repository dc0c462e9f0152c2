#include "hitmask/input/grid.hpp"

#include "hitmask/core/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace hitmask {
namespace {

struct Axis {
    int length;
    int margin;
    int spacing;

    // How many frames fill it, or 0. Packers end a row with the margin, the spacing, both or neither.
    int frames(int side) const {
        for (const int end : {margin, 0, spacing, margin + spacing}) {
            const int room = length - margin - end + spacing;
            if (room > 0 && room % (side + spacing) == 0) return room / (side + spacing);
        }
        return 0;
    }

    // The two sides nearest to `side` that fill it, the nearer first.
    std::vector<int> suggestions(int side) const {
        if (frames(side) != 0) return {side};
        std::vector<int> sides;
        for (int other = length; other >= 1; --other)
            if (frames(other) != 0) sides.push_back(other);
        std::stable_sort(sides.begin(), sides.end(),
                         [side](int a, int b) { return std::abs(a - side) < std::abs(b - side); });
        if (sides.size() > 2) sides.erase(sides.begin() + 2, sides.end());
        return sides;
    }
};

Axis across(const Grid &grid) {
    return {grid.area.w, grid.margin.w, grid.spacing.w};
}

Axis down(const Grid &grid) {
    return {grid.area.h, grid.margin.h, grid.spacing.h};
}

Size frame_size(const Grid &grid) {
    return grid.frame.value_or(Size{grid.area.w - 2 * grid.margin.w, grid.area.h - 2 * grid.margin.h});
}

[[noreturn]] void fail_to_divide(const Grid &grid, const FileReport &report) {
    const Size frame = frame_size(grid);
    std::string sizes;
    for (const int w : across(grid).suggestions(frame.w))
        for (const int h : down(grid).suggestions(frame.h))
            sizes += fmt::format("{}{}x{}", sizes.empty() ? "" : " or ", w, h);
    if (sizes.empty() || !grid.frame)
        report.fail(fmt::format("the margin leaves nothing of {}x{} pixels; lower --margin", grid.area.w,
                                grid.area.h),
                    "frame-size");
    const bool gaps = grid.margin != Size{} || grid.spacing != Size{};
    report.fail(fmt::format("frames of {}x{} do not divide {}x{} pixels{}; try --frame {}, or set --margin, "
                            "--spacing or --crop",
                            frame.w, frame.h, grid.area.w, grid.area.h,
                            gaps ? " with this margin and spacing" : "", sizes),
                "frame-size");
}

} // namespace

bool divides(const Grid &grid) {
    const Size frame = frame_size(grid);
    return frame.w > 0 && frame.h > 0 && across(grid).frames(frame.w) != 0 && down(grid).frames(frame.h) != 0;
}

std::vector<Cut> cut_grid(const Grid &grid, const FileReport &report) {
    if (!divides(grid)) fail_to_divide(grid, report);
    const Size frame = frame_size(grid);
    const int columns = across(grid).frames(frame.w);
    const int rows = down(grid).frames(frame.h);
    const std::int64_t count = std::int64_t{columns} * rows;
    if (count > max_frames)
        report.fail(
            fmt::format(
                "the picture has {} frames of {}x{}, and the limit is {}; use larger frames, or split it",
                count, frame.w, frame.h, max_frames),
            "limit");
    std::vector<Cut> cuts;
    cuts.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) {
        const Point cell = grid.down_first ? Point{i / rows, i % rows} : Point{i % columns, i / columns};
        cuts.push_back({{grid.area.x + grid.margin.w + cell.x * (frame.w + grid.spacing.w),
                         grid.area.y + grid.margin.h + cell.y * (frame.h + grid.spacing.h), frame.w, frame.h},
                        frame});
    }
    return cuts;
}

} // namespace hitmask
