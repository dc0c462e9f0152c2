// Which tiles, IntGrid cells and objects a source of --layer or --point stands for.
#pragma once

#include "hitmask/core/input_options.hpp"
#include "hitmask/input/map/model.hpp"

#include <functional>
#include <string>
#include <vector>

namespace hitmask::maps {

// One thing in a layer.
struct Item {
    std::size_t layer = 0;
    const Cell *cell = nullptr; // or
    const Object *object = nullptr;
    bool whole = true; // or else only those of its tile's collision shapes that the source picks

    const TileUse *tile() const {
        return cell != nullptr ? &cell->use : object->tile ? &*object->tile : nullptr;
    }
};

// Visible or not, apart from those that --hide names.
LayerSet all_but_hidden(const Level &level, const std::vector<std::string> &hidden);

class Selection {
public:
    // `source` is the art, named layers or a map's own kind. `hidden` is --hide. All must outlive this.
    Selection(const Map &map, const PixelSource &source, const std::vector<std::string> &hidden);

    MapSource::TileAs tiles_as() const;
    // In the order of drawing.
    void for_each(const Level &level, const std::function<void(const Item &)> &visit) const;
    // Whether it picks a collision shape for itself, whatever its tile.
    bool picks_shape(const Object &shape) const;

private:
    enum class Verdict : std::uint8_t {
        unknown,
        barred,   // whatever its layer says
        no,       // unless its layer has the class or the property
        by_shape, // some of its collision shapes
        yes
    };

    bool picks(const Labels &labels) const;
    bool picks_name(const std::string &name) const;
    Verdict judge(std::uint32_t tile) const;
    Verdict verdict_on(std::uint32_t tile) const;
    Verdict verdict_on(const Object &object) const;
    LayerSet layers_of(const Level &level) const;

    const Map &map_;
    const PixelSource &source_;
    const std::vector<std::string> &hidden_;
    mutable std::vector<Verdict> verdicts_; // on Map::tiles, of which one level uses few
};

} // namespace hitmask::maps
