// Where a tile or an object is drawn: as its pixels, its cell or its collision shapes.
#pragma once

#include "hitmask/input/map/selection.hpp"
#include "hitmask/input/map/tile_art.hpp"

#include <vector>

namespace hitmask::maps {

// A shape or a tile's pixels, and the way from its own coordinates to the level's.
struct Stroke {
    Affine place;
    const Shape *shape = nullptr; // or
    const TileArt *art = nullptr;
    bool repeats_x = false;
    bool repeats_y = false;

    // Holds all the pixels that it touches.
    Rect bounds() const;
};

// Turns the items of one level into strokes.
class Stroker {
public:
    Stroker(const Map &map, const Level &level, const Selection &selection, TileArtStore &store)
        : map_(map), level_(level), selection_(selection), store_(store) {}

    // Valid until the next call.
    const std::vector<Stroke> &strokes_of(const Item &item);
    // In the level. Layers of tiles lie on whole pixels.
    Point corner_of(const Item &cell) const;
    // Where a point goes that is made of it.
    Vec point_of(const Item &item);

private:
    const TileArt &art_of(const Item &item);
    // From the top left corner of an object's box of this size.
    Affine place_of(const Item &object, Vec size) const;
    Vec size_of(const Item &object);
    void add_tile(const Item &item, Vec size, const Affine &box);

    const Map &map_;
    const Level &level_;
    const Selection &selection_;
    TileArtStore &store_;
    std::vector<Stroke> strokes_;
};

// Calls put(x, y, offset) for each pixel of `clip` that shows a pixel of the stroke's tile, with that one's
// offset in the image. It takes the nearest, as Tiled does without smoothing.
template <typename Put>
void for_each_pixel(const Stroke &stroke, const Image &image, Rect clip, Put put) {
    if (stroke.place.is_flat()) return;
    // The nudge makes a tile that lies halfway between two pixels go right and down, flipped or not.
    const Affine back = (moved({1e-6, 1e-6}) * stroke.place).inverse();
    const Rect source = stroke.art->source;
    const Rect shown = intersection(source, {0, 0, image.size.w, image.size.h});
    const Rect area = intersection(stroke.bounds(), clip);
    for (int y = area.y; y < area.bottom(); ++y) {
        Vec at = back({area.x + 0.5, y + 0.5});
        for (int x = area.x; x < area.right(); ++x, at = {at.x + back.across.x, at.y + back.across.y}) {
            if (stroke.repeats_x) at.x -= std::floor(at.x / source.w) * source.w;
            if (stroke.repeats_y) at.y -= std::floor(at.y / source.h) * source.h;
            const Vec from{source.x + at.x, source.y + at.y};
            if (from.x >= shown.x && from.x < shown.right() && from.y >= shown.y && from.y < shown.bottom())
                put(x, y, image.offset(static_cast<int>(from.x), static_cast<int>(from.y)));
        }
    }
}

} // namespace hitmask::maps
