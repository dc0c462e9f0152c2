#include "hitmask/core/tile_grid.hpp"

#include <map>
#include <set>
#include <utility>

namespace hitmask {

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

} // namespace hitmask
