#include "hitmask/emit/scene.hpp"

#include "hitmask/blob/unpack.hpp"
#include "hitmask/core/limits.hpp"

#include <algorithm>
#include <array>

namespace hitmask {
namespace {

// Past this, lines would only hide the pixels.
constexpr std::size_t most_parts = 12500;

std::vector<Rect> parts_of(hmk_shape shape) {
    const std::string_view encoding = encoding_name(shape);
    std::vector<Rect> parts;
    if (encoding == "rects") parts = shape_rects(shape);
    if (encoding == "rows" || encoding == "spans") parts = all_spans(shape);
    return parts.size() <= most_parts ? parts : std::vector<Rect>{};
}

std::size_t index_of(Point pixel, Size size) {
    const int index = pixel.y * size.w + pixel.x;
    return static_cast<std::size_t>(index);
}

// Takes a tile's coordinates to those of the arranged picture.
struct Placement {
    Rect place;
    TileCell cell;

    Point corner(Point p) const {
        return {cell.flip_x ? place.right() - p.x : place.x + p.x,
                cell.flip_y ? place.bottom() - p.y : place.y + p.y};
    }
    Rect rect(Rect r) const {
        const Point from = corner({cell.flip_x ? r.right() : r.x, cell.flip_y ? r.bottom() : r.y});
        return {from.x, from.y, r.w, r.h};
    }
    Point pixel(Point p) const {
        const Rect r = rect({p.x, p.y, 1, 1});
        return {r.x, r.y};
    }
};

void place_shape(Scene::Shape &whole, const Scene::Shape &shape, Rect area, const Placement &to) {
    const auto draw = [&](Mask &onto, const Mask &mask) {
        Mask part = mask.cropped({-area.x, -area.y, to.place.w, to.place.h});
        if (to.cell.flip_x) part = part.flipped_x();
        onto.draw(to.cell.flip_y ? part.flipped_y() : part, {to.place.x, to.place.y});
    };
    draw(whole.pixels, shape.pixels);
    draw(whole.added, shape.added);
    for (const Rect part : shape.parts)
        whole.parts.push_back(to.rect(part));
    const auto move = [&](Ring &ring) {
        for (Point &p : ring)
            p = to.corner(p);
    };
    for (const Island &island : shape.polygons.islands)
        for_each_ring(whole.polygons.islands.emplace_back(island), move);
    if (!shape.polygons.pieces) return;
    if (!whole.polygons.pieces) whole.polygons.pieces.emplace();
    for (const Ring &piece : *shape.polygons.pieces)
        move(whole.polygons.pieces->emplace_back(piece));
}

void place_tile(Scene &whole, const Scene &tile, const Placement &to) {
    whole.tiles.push_back({to.place, to.cell.frame});
    for (int y = 0; y < tile.size.h && !tile.art.empty(); ++y)
        for (int x = 0; x < tile.size.w; ++x)
            (*whole.own_art)[index_of(to.pixel({x, y}), whole.size)] = tile.art[index_of({x, y}, tile.size)];
    for (std::size_t layer = 0; layer < tile.shapes.size(); ++layer)
        place_shape(whole.shapes[layer], tile.shapes[layer], tile.area, to);
    for (const Scene::NamedPoint &point : tile.points)
        whole.points.push_back({point.index, to.pixel(point.at)});
    for (const Point pixel : tile.marked_pixels)
        whole.marked_pixels.push_back(to.pixel(pixel));
    whole.has_warning = whole.has_warning || tile.has_warning;
}

} // namespace

Rgba Scene::shown_art(Point pixel) const {
    const Rgba color = art[index_of(pixel, size)];
    const auto holds = [&](const Shape &shape) {
        return shape.pixels.at(pixel.x - area.x, pixel.y - area.y);
    };
    return color.a == 0 || std::ranges::any_of(shapes, holds) ? color : faded(color, color.a / 4);
}

Rgba Scene::tint(std::size_t layer, Point pixel) const {
    const Shape &shape = shapes[layer];
    if (!shape.pixels.at(pixel.x - area.x, pixel.y - area.y)) return {};
    if (shape.added.at(pixel.x - area.x, pixel.y - area.y)) return faded(added_color, 150);
    const bool is_drawn =
        !art.empty() && Rect{0, 0, size.w, size.h}.contains(pixel) && art[index_of(pixel, size)].a != 0;
    return is_drawn && layer == 0 ? Rgba{} : faded(layer_color(static_cast<int>(layer)), 80);
}

void Scene::for_each_edge(std::size_t layer, const std::function<void(Rect)> &visit) const {
    const Mask &mask = shapes[layer].pixels;
    Mask change({mask.width(), 1});
    for (int y = 0; y <= mask.height(); ++y) {
        for (std::size_t i = 0; i < change.row(0).size(); ++i) {
            const int x = static_cast<int>(i) * Mask::word_bits;
            change.row(0)[i] = mask.bits(x, y - 1) ^ mask.bits(x, y);
        }
        for (const Span span : change.spans(0))
            visit({area.x + span.begin, area.y + y, span.end - span.begin, 0});
        if (y == mask.height()) break;
        for (const Span span : mask.spans(y))
            for (const int x : {span.begin, span.end})
                visit({area.x + x, area.y + y, 0, 1});
    }
}

Rect scene_area(const BlobView &blob, int frame) {
    const Rect whole{0, 0, std::max(blob.frame_size(frame).w, 1), std::max(blob.frame_size(frame).h, 1)};
    Rect area = whole;
    for (int layer = 0; layer < blob.count(HMK_LAYERS); ++layer)
        area = enclosing(area, shape_bounds(blob.shape(frame, layer)));
    constexpr int reach = 64; // a point further out than this is not drawn
    const Rect near = grown(whole, reach);
    for (int i = 0; i < blob.count(HMK_POINTS); ++i)
        if (const std::optional<Point> point = blob.point(frame, i); point && near.contains(*point))
            area = enclosing(area, {point->x, point->y, 1, 1});
    return area;
}

std::optional<Size> arranged_size(const PreviewAsset &asset) {
    const TileGrid &grid = asset.arrangement;
    if (grid.cells.empty() || asset.is_rotated) return std::nullopt;
    const Size tile = asset.blob.frame_size(0);
    const std::int64_t width = std::int64_t{grid.columns} * tile.w;
    const std::int64_t height = (std::ssize(grid.cells) + grid.columns - 1) / grid.columns * tile.h;
    if (width * height > max_pixels) return std::nullopt; // only padding can make it so
    return Size{static_cast<int>(width), static_cast<int>(height)};
}

Scenes::Scenes(const PreviewAsset &asset) : asset_(asset) {
    for (const Diagnostic &d : asset.diagnostics)
        if (d.place.frame && d.severity != Severity::note)
            warnings_[{d.file, *d.place.frame}].push_back(d.place.pixel);
}

Scene Scenes::make(int frame) const {
    const BlobView &blob = asset_.blob;
    Scene scene;
    scene.size = blob.frame_size(frame);
    scene.area = scene_area(blob, frame);
    scene.origin = blob.origin(frame);
    for (int layer = 0; layer < blob.count(HMK_LAYERS); ++layer) {
        const hmk_shape shape = blob.shape(frame, layer);
        scene.shapes.push_back({shape_pixels(shape, scene.area), {}, parts_of(shape), {}});
    }
    for (int i = 0; i < blob.count(HMK_POINTS); ++i)
        if (const std::optional<Point> point = blob.point(frame, i); point && scene.area.contains(*point))
            scene.points.push_back({first_of_family(asset_, i), *point});
    if (asset_.frames.empty()) return scene;

    const Frame &source = asset_.frames[static_cast<std::size_t>(frame)];
    scene.art = source.art;
    for (std::size_t layer = 0; layer < scene.shapes.size(); ++layer) {
        Scene::Shape &shape = scene.shapes[layer];
        shape.added = without(shape.pixels, source.masks[layer].cropped(scene.area));
        if (!source.polygons.empty()) shape.polygons = source.polygons[layer];
    }
    const auto found = warnings_.find({source.file, source.index_in_file});
    scene.has_warning = found != warnings_.end();
    if (!scene.has_warning || asset_.is_rotated) return scene;
    for (const std::optional<Point> &pixel : found->second)
        if (pixel) scene.marked_pixels.push_back(*pixel);
    return scene;
}

Scene Scenes::arrange() const {
    Scene whole;
    whole.size = arranged_size(asset_).value_or(Size{});
    whole.area = {0, 0, whole.size.w, whole.size.h};
    whole.own_art = std::make_unique<std::vector<Rgba>>(static_cast<std::size_t>(whole.size.area()));
    whole.art = *whole.own_art;
    for (int layer = 0; layer < asset_.blob.count(HMK_LAYERS); ++layer)
        whole.shapes.push_back({Mask(whole.size), Mask(whole.size), {}, {}});
    const auto [w, h] = asset_.blob.frame_size(0);
    const int columns = asset_.arrangement.columns;
    std::map<int, Scene> tiles;
    int i = 0;
    for (const TileCell &cell : asset_.arrangement.cells) {
        const auto [tile, is_new] = tiles.try_emplace(cell.frame);
        if (is_new) tile->second = make(cell.frame);
        place_tile(whole, tile->second, {{i % columns * w, i / columns * h, w, h}, cell});
        ++i;
    }
    return whole;
}

int natural_scale(Size picture) {
    const int side = std::max(picture.w, picture.h);
    return side <= 32 ? 8 : side <= 64 ? 6 : std::clamp(1100 / side, side <= 4096 ? 2 : 1, 4);
}

int natural_scale(const BlobView &blob) {
    int scale = 8;
    for (int frame = 0; frame < blob.count(HMK_FRAMES); ++frame)
        scale = std::min(scale, natural_scale(blob.frame_size(frame)));
    return scale;
}

// Red and yellow are kept for added pixels and warnings.
Rgba layer_color(int layer) {
    constexpr std::array<Rgba, 6> colors = {{{0, 229, 255, 255},
                                             {118, 255, 3, 255},
                                             {255, 110, 230, 255},
                                             {255, 150, 40, 255},
                                             {150, 140, 255, 255},
                                             {0, 200, 150, 255}}};
    return colors[static_cast<std::size_t>(layer) % colors.size()];
}

int first_of_family(const PreviewAsset &asset, int point) {
    const auto family = asset.point_families.find(asset.blob.label(HMK_POINTS, point));
    while (family != asset.point_families.end() && point > 0 &&
           asset.blob.label(HMK_POINTS, point) != family->second)
        --point;
    return point;
}

Rgba point_color(int point) {
    constexpr std::array<Rgba, 4> colors = {
        {{255, 255, 255, 255}, {255, 190, 200, 255}, {190, 255, 200, 255}, {170, 205, 255, 255}}};
    return colors[static_cast<std::size_t>(point) % colors.size()];
}

} // namespace hitmask
