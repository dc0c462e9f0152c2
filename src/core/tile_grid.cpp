#include "hitmask/core/tile_grid.hpp"

#include "hitmask/core/cut.hpp"

#include <fmt/format.h>

#include <iterator>
#include <map>
#include <set>
#include <utility>

namespace hitmask {
namespace {

std::string tile_at(const Cut &cut) {
    return cut.source.empty() ? "the blank tile"
                              : fmt::format("the tile at ({}, {})", cut.source.x, cut.source.y);
}

} // namespace

TileGrid arrange_tiles(const std::vector<Cut> &cuts) {
    std::set<int> columns;
    std::set<int> rows;
    std::map<std::pair<int, int>, int> frames; // by y and x, which is the reading order
    for (const Cut &cut : cuts) {
        if (cut.page != cuts[0].page) return {};
        columns.insert(cut.source.x);
        rows.insert(cut.source.y);
        frames.emplace(std::pair(cut.source.y, cut.source.x), static_cast<int>(&cut - cuts.data()));
    }
    if (frames.size() != cuts.size() || columns.size() * rows.size() != cuts.size()) return {};
    TileGrid grid{static_cast<int>(columns.size()), {}};
    for (const auto &[place, frame] : frames)
        grid.cells.push_back({frame});
    return grid;
}

std::optional<TileMismatch> first_mismatch(const Mask &whole, bool outside, const Layout &layout) {
    if (!layout.map_corner) return std::nullopt;
    const TileGrid &grid = layout.arrangement;
    for (int i = 0; i < std::ssize(grid.cells); ++i) {
        const TileCell cell = grid.cells[static_cast<std::size_t>(i)];
        const Cut &kept = layout.cuts[static_cast<std::size_t>(cell.frame)];
        const Cut here{{layout.map_corner->x + i % grid.columns * kept.size.w,
                        layout.map_corner->y + i / grid.columns * kept.size.h, kept.size.w, kept.size.h},
                       kept.size};
        Mask expected = cut_mask(whole, kept, outside);
        if (cell.flip_x) expected = expected.flipped_x();
        if (cell.flip_y) expected = expected.flipped_y();
        const Mask found = cut_mask(whole, here, outside);
        if (found == expected) continue;
        Mask differences = without(found, expected);
        differences.draw(without(expected, found), {});
        const Point pixel = first_pixel(differences).value_or(Point{});
        return TileMismatch{{here.source.x + pixel.x, here.source.y + pixel.y}, tile_at(here), tile_at(kept)};
    }
    return std::nullopt;
}

} // namespace hitmask
