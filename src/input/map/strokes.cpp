#include "hitmask/input/map/strokes.hpp"

#include "hitmask/core/limits.hpp"

namespace hitmask::maps {
namespace {

using TileAs = MapSource::TileAs;

const Shape unit_square{Shape::Kind::rectangle, {1, 1}};

Affine place_in_parent(const Object &object, Vec size) {
    return moved(object.at) * rotated(object.degrees) *
           moved({-object.anchor.x * size.x, -object.anchor.y * size.y});
}

// From a picture of `natural` size to a box of `size`. It turns about its center, and then keeps the box's
// bottom left corner. The tileset's offset is never mirrored.
Affine place_in_box(const Tileset &tileset, std::uint8_t flips, Size natural, Vec size) {
    Vec scale{size.x / natural.w, size.y / natural.h};
    if (tileset.keeps_aspect) scale.x = scale.y = std::min(scale.x, scale.y);
    const bool swapped = (flips & swap_axes) != 0;
    const double slide = swapped ? (size.y - size.x) / 2 : 0;
    const Vec center{size.x / 2 + tileset.offset.x * scale.x + slide,
                     size.y / 2 + tileset.offset.y * scale.y + slide};
    const Affine flip = scaled({(flips & flip_x) != 0 ? -1.0 : 1.0, (flips & flip_y) != 0 ? -1.0 : 1.0});
    const Affine swap = swapped ? Affine{{0, 1}, {1, 0}, {}} : Affine{};
    return moved(center) * flip * swap * scaled(scale) * moved({-natural.w / 2.0, -natural.h / 2.0});
}

} // namespace

Rect Stroke::bounds() const {
    if (shape != nullptr) return shape_bounds(*shape, place);
    const Rect once = shape_bounds({Shape::Kind::rectangle, vec_of(art->source.size())}, place);
    return {repeats_x ? 0 : once.x, repeats_y ? 0 : once.y, repeats_x ? max_side : once.w,
            repeats_y ? max_side : once.h};
}

Point Stroker::corner_of(const Item &cell) const {
    const Vec offset = level_.layers[cell.layer].offset;
    return {cell.cell->corner.x + pixel_at(offset.x + 0.5), cell.cell->corner.y + pixel_at(offset.y + 0.5)};
}

const TileArt &Stroker::art_of(const Item &item) {
    return store_.art_of(item.tile()->tile, level_.layers[item.layer].spot, [this, &item] {
        const Point pixel = item.cell != nullptr ? corner_of(item) : pixel_at(place_of(item, {}).origin);
        return map_.place_of(level_, item.layer, pixel);
    });
}

Affine Stroker::place_of(const Item &object, Vec size) const {
    return moved(level_.layers[object.layer].offset) * place_in_parent(*object.object, size);
}

Vec Stroker::size_of(const Item &object) {
    const Vec size = object.object->shape.size;
    if (!object.object->tile) return size;
    const Size natural = art_of(object).size;
    return {size.x != 0 ? size.x : natural.w, size.y != 0 ? size.y : natural.h};
}

Vec Stroker::point_of(const Item &item) {
    if (item.cell != nullptr) {
        const Size cell = level_.layers[item.layer].cell_size;
        return moved(vec_of(corner_of(item)))({cell.w / 2.0, cell.h / 2.0});
    }
    if (item.object->is_point || !item.object->shape.corners.empty()) return place_of(item, {}).origin;
    const Vec size = size_of(item);
    return place_of(item, size)({size.x / 2, size.y / 2});
}

// `box` leads from the corner of the box of this size that the tile is drawn into.
void Stroker::add_tile(const Item &item, Vec size, const Affine &box) {
    const TileUse use = *item.tile();
    const Tileset &tileset = map_.tileset_of(use.tile);
    const TileArt &art = art_of(item);
    if (selection_.tiles_as() == TileAs::pixels) {
        const Layer &layer = level_.layers[item.layer];
        strokes_.push_back({box * place_in_box(tileset, use.flips, art.source.size(), size), nullptr, &art,
                            layer.repeats_x, layer.repeats_y});
    } else if (const TileNotes *notes = map_.notes_on(use.tile)) {
        const Affine place = box * place_in_box(tileset, use.flips, art.size, size);
        for (const Object &shape : notes->shapes)
            if (item.whole || selection_.picks_shape(shape))
                strokes_.push_back({place * place_in_parent(shape, shape.shape.size), &shape.shape});
    }
}

const std::vector<Stroke> &Stroker::strokes_of(const Item &item) {
    strokes_.clear();
    const bool as_cell = selection_.tiles_as() == TileAs::cells;
    if (item.object != nullptr) {
        const Vec size = size_of(item);
        if (!item.object->tile)
            strokes_.push_back({place_of(item, size), &item.object->shape});
        else if (as_cell)
            strokes_.push_back({place_of(item, size) * scaled(size), &unit_square});
        else
            add_tile(item, size, place_of(item, size));
        return strokes_;
    }

    const Layer &layer = level_.layers[item.layer];
    const Tileset &tileset = map_.tileset_of(item.cell->use.tile);
    const Vec cell = vec_of(layer.cell_size);
    const Affine corner = moved(vec_of(corner_of(item)));
    // Also where only the cell counts, a tile that its tileset lacks is a sign of damage.
    const Vec natural = tileset.is_intgrid ? cell : vec_of(art_of(item).size);
    if (as_cell || tileset.is_intgrid) {
        strokes_.push_back({corner * scaled(cell), &unit_square});
        return strokes_;
    }
    const Vec size = tileset.fills_cell ? cell : natural;
    const auto slack = [&](double room, double anchor, Flip flip) {
        const bool mirrored = layer.anchor_flips && (item.cell->use.flips & flip) != 0;
        return room * (mirrored ? 1 - anchor : anchor);
    };
    add_tile(item, size,
             corner * moved({slack(cell.x - size.x, layer.anchor.x, flip_x),
                             slack(cell.y - size.y, layer.anchor.y, flip_y)}));
    return strokes_;
}

} // namespace hitmask::maps
