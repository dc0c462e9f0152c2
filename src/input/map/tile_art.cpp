#include "hitmask/input/map/tile_art.hpp"

#include "hitmask/core/paths.hpp"
#include "hitmask/core/rules/transparency.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/input/image/image_file.hpp"
#include "hitmask/input/map/named_files.hpp"
#include "hitmask/input/picture.hpp"

#include <fmt/format.h>

namespace hitmask::maps {
namespace {

// Tiled goes by the picture, even where the file states another number of columns.
Size grid_of(const Tileset &tileset, Size picture) {
    const auto count = [&](int length, int side) {
        return std::max(length - tileset.margin + tileset.spacing, 0) / (side + tileset.spacing);
    };
    return {count(picture.w, tileset.tile_size.w), count(picture.h, tileset.tile_size.h)};
}

Rect whole(const Image &image) {
    return {0, 0, image.size.w, image.size.h};
}

// The editors also take JPEG and GIF, so a map that uses one is sound.
Image read_tileset_image(const std::string &path, const Input &input) {
    try {
        return read_image(path, input);
    } catch (const Failure &failure) {
        const Diagnostic &cause = failure.diagnostic();
        if (cause.rule != "unknown-format" || has_ending(path, {".png", ".bmp"})) throw;
        fail_asset(cause.file, cause.message, "unsupported");
    }
}

} // namespace

TilePicture &TileArtStore::decoded(std::size_t picture) {
    std::optional<TilePicture> &slot = pictures_[picture];
    if (slot) return *slot;
    const PictureFile &file = map_.pictures[picture];
    if (!file.embedded.empty()) {
        slot = {file.spot.file, decode_image(file.embedded, file.spot.file), {}};
    } else {
        const std::string path = find_named_file(file.path, "picture", file.spot, input_);
        slot = {path, read_tileset_image(path, input_), {}};
    }
    budget_.pictures.spend(slot->image.size.area(), file.spot);
    return *slot;
}

// The tile's own pixels, whether or not it is animated.
std::optional<TileArt> TileArtStore::still_art(const Tileset &tileset, int id) {
    if (tileset.picture) {
        const Size grid = grid_of(tileset, decoded(*tileset.picture).image.size);
        if (id >= grid.area()) return std::nullopt;
        const Size size = tileset.tile_size;
        const Point corner{tileset.margin + id % grid.w * (size.w + tileset.spacing),
                           tileset.margin + id / grid.w * (size.h + tileset.spacing)};
        return TileArt{*tileset.picture, {corner.x, corner.y, size.w, size.h}, size};
    }
    const TileNotes *notes = tileset.notes_on(id);
    if (notes == nullptr || !notes->picture) return std::nullopt;
    const Rect all = whole(decoded(*notes->picture).image);
    const Rect source = notes->part && !notes->part->empty() ? *notes->part : all;
    return TileArt{*notes->picture, source, source.size()};
}

const TileArt &TileArtStore::art_of(std::uint32_t tile, const Spot &spot,
                                    const std::function<Place()> &place) {
    std::optional<TileArt> &slot = tiles_[tile];
    if (slot) return *slot;
    const Tileset &tileset = map_.tileset_of(tile);
    if (tileset.is_built_in)
        spot.fail(
            fmt::format("the tileset {} is built into the editor, or has no picture; give it one, or leave "
                        "this layer out with --hide",
                        in_quotes(tileset.name)),
            "unsupported", place());
    const auto checked = [&](const std::optional<TileArt> &art, int id) {
        if (!art || intersection(art->source, whole(decoded(art->picture).image)).empty())
            spot.fail(fmt::format("the tileset {} has no tile {}; restore its picture if that has shrunk, or "
                                  "erase the tile",
                                  in_quotes(tileset.name), id),
                      "bad-tile", place());
        return *art;
    };
    const int id = map_.tiles[tile].id;
    const Size size = tileset.tile_size;
    const std::optional<Point> corner = map_.tiles[tile].corner;
    TileArt art = checked(corner && tileset.picture
                              ? TileArt{*tileset.picture, {corner->x, corner->y, size.w, size.h}, size}
                              : still_art(tileset, id),
                          id);
    if (const TileNotes *notes = tileset.notes_on(id); notes != nullptr && notes->first_frame) {
        const TileArt frame = checked(still_art(tileset, *notes->first_frame), *notes->first_frame);
        art = {frame.picture, frame.source, art.size};
    }
    return slot.emplace(art);
}

// The editor draws such a picture solid, and a console likely does not.
void TileArtStore::warn_if_opaque(const TilePicture &picture) const {
    const Backdrop backdrop = backdrop_of(picture.image);
    if (backdrop == Backdrop::magenta || backdrop == Backdrop::first_index)
        input_.report.about(picture.file)
            .warn("this tileset has no transparency, so its magenta or its palette index 0 is solid, as the "
                  "editor "
                  "draws it; clear it with --transparent key:FF00FF or index:0, or confirm with "
                  "--transparent alpha",
                  rules::no_transparency);
}

std::vector<std::uint8_t> TileArtStore::alpha_of(TilePicture &picture, const PictureFile &file) const {
    using Rule = Transparency::Rule;
    const Rule rule = input_.options.transparent.rule;
    const std::optional<GritFlags> grit = grit_flags_for(file.embedded.empty() ? picture.file : "-", input_);
    const bool as_editor = rule == Rule::automatic && !grit && !picture.image.alpha_guessed;

    // Alpha stays soft until the layers have been laid on one another. The other rules say yes or no.
    std::optional<Mask> drawn;
    if (as_editor || rule == Rule::alpha) {
        if (as_editor && !file.clear_color && file.is_sheet) warn_if_opaque(picture);
        if (input_.options.keep_art) check_soft_edges(picture.image, input_.report.about(picture.file));
    } else {
        Art art{picture.file, std::move(picture.image), {}};
        find_drawn(art, whole(art.image), grit, input_);
        picture.image = std::move(art.image);
        drawn = std::move(art.drawn);
    }

    const Image &image = picture.image;
    std::vector<std::uint8_t> alpha(static_cast<std::size_t>(image.size.area()));
    for (int y = 0; y < image.size.h; ++y) {
        for (int x = 0; x < image.size.w; ++x) {
            const Rgba color = image.at(x, y);
            if (file.clear_color && same_rgb(color, *file.clear_color)) continue;
            alpha[image.offset(x, y)] = !drawn ? color.a : drawn->at(x, y) ? 255 : 0;
        }
    }
    return alpha;
}

const TilePicture &TileArtStore::pixels_of(const TileArt &art) {
    TilePicture &picture = decoded(art.picture);
    if (picture.alpha.empty()) picture.alpha = alpha_of(picture, map_.pictures[art.picture]);
    return picture;
}

} // namespace hitmask::maps
