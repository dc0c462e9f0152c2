// The encoding for levels in little memory: a grid of squares, each cut into slabs of equal rows.
#include "hitmask/encode/payload.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace hitmask {
namespace {

using Cell = std::array<std::uint32_t, HMKI_CELL_SIDE>;

Cell cell_at(const Mask &mask, int x, int y) {
    Cell cell{};
    for (std::uint32_t &row : cell)
        row = static_cast<std::uint32_t>(mask.bits(x, y++));
    return cell;
}

// Appends the slabs' pixels, last first, and then their bottoms. Returns the word at which those start.
std::size_t append_slabs(Words &body, const Cell &cell) {
    std::vector<int> bottoms;
    for (std::size_t y = 1; y <= cell.size(); ++y)
        if (y == cell.size() || cell[y] != cell[y - 1]) bottoms.push_back(static_cast<int>(y));
    for (auto bottom = bottoms.rbegin(); bottom != bottoms.rend(); ++bottom)
        body.push_back(cell[static_cast<std::size_t>(*bottom - 1)]);
    const std::size_t start = body.size();
    ListWriter list(body, 8);
    for (const int bottom : bottoms)
        list.add(bottom);
    return start;
}

} // namespace

std::optional<Payload> encode_cells(const Mask &mask) {
    const auto cells = static_cast<std::size_t>(hmki_cell_count(mask.width(), mask.height()));
    Payload payload{HMKI_CELLS, Words((cells + 1) / 2)};
    Words grid;
    ListWriter entries(grid, 16);
    std::map<Cell, std::size_t> starts{{Cell{}, 0}};
    for (int y = 0; y < mask.height(); y += HMKI_CELL_SIDE) {
        for (int x = 0; x < mask.width(); x += HMKI_CELL_SIDE) {
            const auto [known, is_new] = starts.try_emplace(cell_at(mask, x, y));
            if (is_new) known->second = append_slabs(payload.body, known->first);
            if (known->second > HMKI_MAX_CELL_WORD) return std::nullopt;
            entries.add(static_cast<int>(known->second));
        }
    }
    std::ranges::copy(grid, payload.body.begin());
    return payload;
}

} // namespace hitmask
