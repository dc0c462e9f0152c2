// The pixels of a map's tiles. Each picture is read when a tile first needs it.
#pragma once

#include "hitmask/core/document.hpp"
#include "hitmask/input/input.hpp"
#include "hitmask/input/map/budget.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace hitmask::maps {

struct TileArt {
    std::size_t picture = 0; // in Map::pictures
    Rect source;             // of what it shows, which may reach outside the picture
    Size size;               // its own, which differs only where it is animated with tiles of another size
};

struct TilePicture {
    std::string file;
    Image image;
    std::vector<std::uint8_t>
        alpha; // of each pixel, once --transparent, grit and the clear color have had their say
};

class TileArtStore {
public:
    TileArtStore(const Map &map, const Input &input, Budget &budget)
        : map_(map), input_(input), budget_(budget), pictures_(map.pictures.size()),
          tiles_(map.tiles.size()) {}

    // Fails if the tileset has no such tile. The message names `place` in the layer at `spot`.
    const TileArt &art_of(std::uint32_t tile, const Spot &spot, const std::function<Place()> &place);
    const TilePicture &pixels_of(const TileArt &art);
    // The lowest alpha that is solid.
    int least_alpha() const { return input_.options.transparent.least_alpha; }

private:
    TilePicture &decoded(std::size_t picture);
    std::optional<TileArt> still_art(const Tileset &tileset, int id);
    std::vector<std::uint8_t> alpha_of(TilePicture &picture, const PictureFile &file) const;
    void warn_if_opaque(const TilePicture &picture) const;

    const Map &map_;
    const Input &input_;
    Budget &budget_;
    std::vector<std::optional<TilePicture>> pictures_;
    std::vector<std::optional<TileArt>> tiles_;
};

} // namespace hitmask::maps
