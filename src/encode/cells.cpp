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

// Appends cells to a body. Each row of pixels is stored once, until it is too far back for a slab to reach.
class CellWriter {
public:
    explicit CellWriter(Words &body) : body_(body) {}

    // Returns the word at which the cell starts.
    std::size_t add(const Cell &cell) {
        std::vector<std::size_t> last_rows;
        for (std::size_t y = 0; y < cell.size(); ++y)
            if (y + 1 == cell.size() || cell[y] != cell[y + 1]) last_rows.push_back(y);
        const std::size_t latest_start = body_.size() + last_rows.size();
        for (const std::size_t y : last_rows) {
            const auto [known, is_new] = word_of_.try_emplace(cell[y]);
            if (!is_new && latest_start - known->second <= HMKI_MAX_SLAB_DISTANCE) continue;
            known->second = body_.size();
            body_.push_back(cell[y]);
        }
        const std::size_t start = body_.size();
        ListWriter slabs(body_, 16);
        for (const std::size_t y : last_rows)
            slabs.add(static_cast<int>(y << HMKI_SLAB_ROW_SHIFT | (start - word_of_.at(cell[y]))));
        return start;
    }

private:
    Words &body_;
    std::map<std::uint32_t, std::size_t> word_of_;
};

} // namespace

std::optional<Payload> encode_cells(const Mask &mask) {
    const auto cells = static_cast<std::size_t>(hmki_cell_count(mask.width(), mask.height()));
    Payload payload{HMKI_CELLS, Words((cells + 1) / 2)};
    CellWriter writer(payload.body);
    Words grid;
    ListWriter entries(grid, 16);
    std::map<Cell, std::size_t> starts{{Cell{}, 0}};
    for (int y = 0; y < mask.height(); y += HMKI_CELL_SIDE) {
        for (int x = 0; x < mask.width(); x += HMKI_CELL_SIDE) {
            const auto [known, is_new] = starts.try_emplace(cell_at(mask, x, y));
            if (is_new) known->second = writer.add(known->first);
            if (known->second > HMKI_MAX_CELL_WORD) return std::nullopt;
            entries.add(static_cast<int>(known->second));
        }
    }
    std::ranges::copy(grid, payload.body.begin());
    return payload;
}

} // namespace hitmask
