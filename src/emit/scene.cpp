#include "hitmask/emit/scene.hpp"

#include "hitmask/pack/unpack.hpp"

#include <algorithm>
#include <array>
#include <map>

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

Mask without(Mask mask, const Mask &other, Point at) {
    for (int y = 0; y < mask.height(); ++y)
        for (std::size_t i = 0; i < mask.row(y).size(); ++i)
            mask.row(y)[i] &= ~other.bits(static_cast<int>(i) * Mask::word_bits - at.x, y - at.y);
    return mask;
}

} // namespace

Rect scene_area(const BlobView &blob, int frame) {
    const Rect whole{0, 0, std::max(blob.frame_size(frame).w, 1), std::max(blob.frame_size(frame).h, 1)};
    Rect area = whole;
    for (int layer = 0; layer < blob.count(HMK_LAYERS); ++layer)
        area = enclosing(area, shape_bounds(blob.shape(frame, layer)));
    constexpr int reach = 64; // a point further out than this is not drawn
    const Rect near{-reach, -reach, whole.w + 2 * reach, whole.h + 2 * reach};
    for (int i = 0; i < blob.count(HMK_POINTS); ++i)
        if (const std::optional<Point> point = blob.point(frame, i); point && near.contains(*point))
            area = enclosing(area, {point->x, point->y, 1, 1});
    return area;
}

Scenes::Scenes(const PreviewAsset &asset) : asset_(asset), by_source_(asset.frames.size()) {
    std::map<std::pair<std::string_view, int>, std::size_t> index;
    for (std::size_t i = 0; i < asset.frames.size(); ++i)
        index[{asset.frames[i].file, asset.frames[i].index_in_file}] = i;
    for (const Diagnostic &diagnostic : asset.diagnostics) {
        const auto found = index.find({diagnostic.file, diagnostic.place.frame.value_or(-1)});
        if (found != index.end() && diagnostic.severity != Severity::note)
            by_source_[found->second].push_back(&diagnostic);
    }
}

Scene Scenes::make(int frame) const {
    const BlobView &blob = asset_.blob;
    Scene scene;
    scene.area = scene_area(blob, frame);
    for (int layer = 0; layer < blob.count(HMK_LAYERS); ++layer)
        scene.shapes.push_back(shape_of(blob.shape(frame, layer), scene.area));

    // Of a frame's baked rotations, only the first still matches the art.
    const int rotations =
        asset_.frames.empty() ? 0 : blob.count(HMK_FRAMES) / static_cast<int>(asset_.frames.size());
    if (rotations == 0 || frame % rotations != 0) return scene;
    const auto index = static_cast<std::size_t>(frame / rotations);
    const Frame &source = asset_.frames[index];
    const Point at{blob.origin(frame).x - source.origin.x, blob.origin(frame).y - source.origin.y};
    scene.source = &source;
    scene.source_at = at;
    for (std::size_t layer = 0; layer < scene.shapes.size(); ++layer)
        scene.shapes[layer].added = without(scene.shapes[layer].pixels, source.masks[layer],
                                            {at.x - scene.area.x, at.y - scene.area.y});
    scene.has_warning = !by_source_[index].empty();
    for (const Diagnostic *diagnostic : by_source_[index])
        if (const std::optional<Point> pixel = diagnostic->place.pixel)
            scene.marked_pixels.push_back({at.x + pixel->x, at.y + pixel->y});
    return scene;
}

int natural_scale(const BlobView &blob) {
    int side = 1;
    for (int frame = 0; frame < blob.count(HMK_FRAMES); ++frame)
        side = std::max({side, blob.frame_size(frame).w, blob.frame_size(frame).h});
    return side <= 32 ? 8 : side <= 64 ? 6 : std::clamp(1100 / side, 1, 4);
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
