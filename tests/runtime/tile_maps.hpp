// Cuts a level into a tileset and map entries, as a game's tools would.
#pragma once

#include "specimens.hpp"

#include <stdexcept>

namespace hitmask::testing {

struct CutLevel {
    std::vector<Mask> tiles; // each once, whatever its flips; tile 0 is blank
    std::vector<std::uint16_t> entries;
    Size cells;
};

// Without `flips`, a mirror image is a tile of its own.
inline CutLevel cut_into_tiles(const Mask &level, Size tile, bool flips = true) {
    CutLevel cut{
        {Mask(tile)}, {}, {(level.width() + tile.w - 1) / tile.w, (level.height() + tile.h - 1) / tile.h}};
    std::vector<std::pair<Mask, int>> known{{Mask(tile), 0}};
    for (int cell = 0; cell < cut.cells.area(); ++cell) {
        const Mask pixels =
            level.cropped({cell % cut.cells.w * tile.w, cell / cut.cells.w * tile.h, tile.w, tile.h});
        std::size_t match = 0;
        while (match < known.size() && known[match].first != pixels)
            ++match;
        if (match == known.size()) {
            for (int flip = 0; flip < (flips ? 4 : 1); ++flip)
                known.emplace_back(model_of(pixels).flipped(flip).pixels,
                                   static_cast<int>(cut.tiles.size()) | flip << 10);
            cut.tiles.push_back(pixels);
        }
        cut.entries.push_back(static_cast<std::uint16_t>(known[match].second));
    }
    return cut;
}

// The entries as HMK_MAP_BLOCKS has them.
inline std::vector<std::uint16_t> entries_in_blocks(const CutLevel &cut) {
    const int across = (cut.cells.w + 31) / 32;
    std::vector<std::uint16_t> entries(1024 * across * ((cut.cells.h + 31) / 32));
    for (int row = 0; row < cut.cells.h; ++row)
        for (int column = 0; column < cut.cells.w; ++column)
            entries[(row / 32 * across + column / 32) * 1024 + row % 32 * 32 + column % 32] =
                cut.entries[row * cut.cells.w + column];
    return entries;
}

// A level as a tile map of its own, whose frame is rounded up to whole tiles.
inline Specimen tiled_level(const Mask &level, Size tile, Random &random) {
    struct Memory {
        std::shared_ptr<const Compiled> tiles;
        std::vector<std::uint16_t> entries;
        std::vector<std::uint8_t> bytes;
        hmk_tilemap map;
    };
    enum { rows, blocks, bytes };
    int layout = random.between(rows, bytes);
    CutLevel cut = cut_into_tiles(level, tile, layout != bytes);
    if (cut.tiles.size() > 256 && layout == bytes) layout = rows;
    Sprites tiles = sprites_of(cut.tiles, random.chance(80) ? ShapeKind::automatic : ShapeKind::spans,
                               {random.between(0, 3), random.between(0, 3)});
    tiles.tileset = random.chance(60);
    const auto memory =
        std::make_shared<Memory>(Memory{compile(tiles),
                                        layout == blocks ? entries_in_blocks(cut) : cut.entries,
                                        {cut.entries.begin(), cut.entries.end()},
                                        {}});
    for (std::uint16_t &entry : memory->entries)
        entry |= static_cast<std::uint16_t>(random.between(0, 15) << 12); // a palette
    const hmk_set *set = &memory->tiles->set;
    const hmk_status status =
        layout == bytes
            ? hmk_tilemap_init8(&memory->map, set, 0, memory->bytes.data(), cut.cells.w, cut.cells.h)
            : hmk_tilemap_init(&memory->map, set, 0, memory->entries.data(), cut.cells.w, cut.cells.h,
                               layout == blocks ? HMK_MAP_BLOCKS : HMK_MAP_ROWS);
    if (status != HMK_OK || cut.tiles.size() > 1024) throw std::runtime_error("the level is no tile map");
    return {hmk_tilemap_shape(&memory->map),
            model_of(level.cropped({0, 0, cut.cells.w * tile.w, cut.cells.h * tile.h})),
            "map " + std::to_string(layout) + " of " + std::to_string(tile.w) + "x" + std::to_string(tile.h),
            memory};
}

// The same pixels, stored in any of the ways that a level can be.
inline Specimen level_in_any_form(const Mask &level, Random &random) {
    static const Size tiles[] = {{8, 8}, {8, 8}, {16, 16}, {10, 10}, {3, 4}, {32, 7}, {40, 20}};
    switch (random.between(0, 7)) {
    case 0: return specimen_of(level, ShapeKind::spans);
    case 1: return specimen_of(level, ShapeKind::automatic, {.optimize = Optimize::balanced});
    case 2: return specimen_of(model_of(level).flipped(HMK_FLIP_X).pixels).flipped(HMK_FLIP_X);
    case 3:
    case 4: return specimen_of(level);
    default: return tiled_level(level, random.pick(tiles), random);
    }
}

} // namespace hitmask::testing
