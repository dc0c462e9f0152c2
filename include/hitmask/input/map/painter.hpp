// Draws what a selection picks from one level.
#pragma once

#include "hitmask/input/map/strokes.hpp"

#include <functional>
#include <unordered_map>

namespace hitmask::maps {

// Each way of drawing first spends its whole cost, so a map that asks too much is refused at once.
class Painter {
public:
    Painter(const Map &map, const Level &level, const Selection &selection, TileArtStore &store,
            Budget &budget)
        : map_(map), level_(level), selection_(selection), store_(store), budget_(budget),
          stroker_(map, level, selection, store) {}

    // Each tile counts for itself, and opacity does not.
    Mask solid();
    // These two lay the tiles on one another with their opacity, as the editor does.
    Mask blended();
    Image picture();
    // Where the topmost solid pixel of any tile is one that `wanted` picks from its tileset.
    Mask topmost(const std::function<Mask(const TilePicture &)> &wanted);

private:
    // A small tile, drawn once for all the cells that hold it with the same flips.
    struct Stamp {
        Mask mask;
        Point offset;      // from the cell's corner
        bool soft = false; // some of its pixels are half transparent
    };

    Rect frame() const { return {0, 0, level_.size.w, level_.size.h}; }
    void for_each_item(const std::function<void(const Item &)> &visit);
    std::uint8_t opacity_of(const Item &item) const;
    bool draw(Mask &mask, const Stroke &stroke);
    const Stamp *stamp_of(const Item &item);
    void press(Mask &mask, const Stamp &stamp, const Item &item) const;

    const Map &map_;
    const Level &level_;
    const Selection &selection_;
    TileArtStore &store_;
    Budget &budget_;
    Stroker stroker_;
    std::unordered_map<std::uint64_t, Stamp> stamps_;
    std::size_t stamp_bytes_ = 0;
};

} // namespace hitmask::maps
