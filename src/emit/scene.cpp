#include "hitmask/emit/scene.hpp"

#include "hitmask/blob/unpack.hpp"

#include <algorithm>
#include <array>

namespace hitmask {
namespace {

// Past this, lines would only hide the pixels.
constexpr std::size_t most_edges = 50000;

std::vector<Rect> edges_of(const std::vector<Rect> &pieces) {
    std::vector<Rect> edges;
    if (pieces.size() * 4 > most_edges) return edges;
    for (const Rect r : pieces)
        edges.insert(
            edges.end(),
            {{r.x, r.y, r.w, 0}, {r.x, r.bottom(), r.w, 0}, {r.x, r.y, 0, r.h}, {r.right(), r.y, 0, r.h}});
    return edges;
}

std::vector<Rect> outline_of(const Mask &mask, Point at) {
    std::vector<Rect> edges;
    Mask change({mask.width(), 1});
    for (int y = 0; y <= mask.height(); ++y) {
        for (std::size_t i = 0; i < change.row(0).size(); ++i) {
            const int x = static_cast<int>(i) * Mask::word_bits;
            change.row(0)[i] = mask.bits(x, y - 1) ^ mask.bits(x, y);
        }
        for (const Span span : change.spans(0))
            edges.push_back({at.x + span.begin, at.y + y, span.end - span.begin, 0});
        if (y == mask.height()) break;
        for (const Span span : mask.spans(y))
            edges.insert(edges.end(),
                         {{at.x + span.begin, at.y + y, 0, 1}, {at.x + span.end, at.y + y, 0, 1}});
        if (edges.size() > most_edges) return {};
    }
    return edges;
}

// Rectangles and spans show as they are stored; other encodings by their outline.
Scene::Shape shape_of(hmk_shape shape, Rect area) {
    Scene::Shape drawn{shape_pixels(shape, area), {}, {}};
    const std::string_view encoding = encoding_name(shape);
    if (encoding == "rects")
        drawn.edges = edges_of(shape_rects(shape));
    else if (encoding == "rows" || encoding == "spans")
        drawn.edges = edges_of(all_spans(shape));
    else
        drawn.edges = outline_of(drawn.pixels, {area.x, area.y});
    return drawn;
}

} // namespace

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

Scenes::Scenes(const PreviewAsset &asset) : asset_(asset) {
    for (const Diagnostic &d : asset.diagnostics)
        if (d.place.frame && d.severity != Severity::note)
            warnings_[{d.file, *d.place.frame}].push_back(d.place.pixel);
}

Scene Scenes::make(int frame) const {
    const BlobView &blob = asset_.blob;
    Scene scene;
    scene.area = scene_area(blob, frame);
    for (int layer = 0; layer < blob.count(HMK_LAYERS); ++layer)
        scene.shapes.push_back(shape_of(blob.shape(frame, layer), scene.area));
    if (asset_.frames.empty()) return scene;

    const Frame &source = asset_.frames[static_cast<std::size_t>(frame)];
    scene.art = source.art;
    for (std::size_t layer = 0; layer < scene.shapes.size(); ++layer)
        scene.shapes[layer].added =
            without(scene.shapes[layer].pixels, source.masks[layer].cropped(scene.area));
    const auto found = warnings_.find({source.file, source.index_in_file});
    scene.has_warning = found != warnings_.end();
    if (!scene.has_warning || asset_.is_rotated) return scene;
    for (const std::optional<Point> &pixel : found->second)
        if (pixel) scene.marked_pixels.push_back(*pixel);
    return scene;
}

int natural_scale(const BlobView &blob) {
    int side = 1;
    for (int frame = 0; frame < blob.count(HMK_FRAMES); ++frame)
        side = std::max({side, blob.frame_size(frame).w, blob.frame_size(frame).h});
    return side <= 32 ? 8 : side <= 64 ? 6 : std::clamp(1100 / side, side <= 4096 ? 2 : 1, 4);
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

Rgba point_color(int point) {
    constexpr std::array<Rgba, 4> colors = {
        {{255, 255, 255, 255}, {255, 190, 200, 255}, {190, 255, 200, 255}, {170, 205, 255, 255}}};
    return colors[static_cast<std::size_t>(point) % colors.size()];
}

} // namespace hitmask
