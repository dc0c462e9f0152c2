#include "hitmask/core/limits.hpp"
#include "hitmask/emit/canvas.hpp"
#include "hitmask/emit/scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hitmask {
namespace {

constexpr int gap = 12;
constexpr int line_height = Canvas::letter.h + 6;
constexpr Rgba background{22, 24, 32, 255};
constexpr Rgba text_color{210, 214, 224, 255};

struct Key {
    std::string text;
    Rgba color;
};

// The line above an asset's frames.
std::vector<Key> keys_of(const PreviewAsset &asset) {
    constexpr std::size_t longest = 40;
    std::vector<Key> keys = {
        {fmt::format("{}: {} bytes", asset.title.substr(0, 2 * longest), asset.bytes), text_color}};
    for (int i = 0; i < asset.blob.count(HMK_LAYERS); ++i)
        keys.push_back({asset.blob.label(HMK_LAYERS, i).substr(0, longest), layer_color(i)});
    for (int i = 0; i < asset.blob.count(HMK_POINTS); ++i)
        keys.push_back({"point " + asset.blob.label(HMK_POINTS, i).substr(0, longest), point_color(i)});
    const auto any = [&](auto test) {
        return std::any_of(asset.diagnostics.begin(), asset.diagnostics.end(), test);
    };
    if (any([](const Diagnostic &d) { return d.rule == "added-pixels"; }))
        keys.push_back({"added", added_color});
    if (any([](const Diagnostic &d) { return d.severity != Severity::note; }))
        keys.push_back({"warning", warning_color});
    return keys;
}

// Places boxes from left to right, then down. Coordinates are wide until the size is known to be sane.
class Flow {
public:
    explicit Flow(std::int64_t wrap) : wrap_(wrap) {}

    Point place(std::int64_t w, std::int64_t h) {
        if (x_ > gap && x_ + w > wrap_) new_line();
        const Point at{static_cast<int>(x_), static_cast<int>(y_)};
        x_ += w + gap;
        width = std::max(width, x_);
        height = std::max(height, y_ + h + gap);
        return at;
    }
    void new_line() {
        x_ = gap;
        y_ = height;
    }

    std::int64_t width = gap;
    std::int64_t height = gap;

private:
    std::int64_t wrap_;
    std::int64_t x_ = gap;
    std::int64_t y_ = gap;
};

struct Layout {
    Flow flow{0};
    std::vector<int> scales;   // for each asset
    std::vector<Point> places; // of each key and frame, in order
};

// `ceiling` limits the natural scales.
Layout lay_out(const std::vector<PreviewAsset> &assets, int scale, int ceiling) {
    Layout layout;
    double area = 0;
    for (const PreviewAsset &asset : assets) {
        const int own = scale != 0 ? scale : std::min(natural_scale(asset.blob), ceiling);
        layout.scales.push_back(own);
        for (int frame = 0; frame < asset.blob.count(HMK_FRAMES); ++frame)
            area += static_cast<double>(scene_area(asset.blob, frame).size().area()) * own * own + 1000;
    }
    layout.flow = Flow(std::max<std::int64_t>(1100, std::llround(std::sqrt(area))));
    for (std::size_t i = 0; i < assets.size(); ++i) {
        for (const Key &key : keys_of(assets[i]))
            layout.places.push_back(
                layout.flow.place(std::ssize(key.text) * Canvas::letter.w, Canvas::letter.h));
        layout.flow.new_line();
        for (int frame = 0; frame < assets[i].blob.count(HMK_FRAMES); ++frame) {
            const Rect box = scene_area(assets[i].blob, frame);
            const std::int64_t label = std::ssize(std::to_string(frame)) * Canvas::letter.w;
            layout.places.push_back(layout.flow.place(std::max(std::int64_t{box.w} * layout.scales[i], label),
                                                      std::int64_t{box.h} * layout.scales[i] + line_height));
        }
        layout.flow.new_line();
    }
    return layout;
}

Rgba faded(Rgba color, std::uint8_t alpha) {
    return {color.r, color.g, color.b, alpha};
}

class Painter {
public:
    Painter(Canvas &canvas, const Scene &scene, Point at, int scale)
        : canvas_(canvas), scene_(scene), at_(at), scale_(scale) {}

    void paint(const BlobView &blob, int frame) {
        paint_ground(blob.frame_size(frame));
        for (std::size_t layer = 0; layer < scene_.shapes.size(); ++layer) {
            paint_mask(scene_.shapes[layer].pixels, faded(layer_color(static_cast<int>(layer)), 48));
            paint_mask(scene_.shapes[layer].added, faded(added_color, 150));
        }
        // At middling scales, solid lines would hide a sprite's own outline.
        const std::uint8_t opacity = scale_ > 2 && scale_ < 6 ? 150 : 230;
        for (std::size_t layer = 0; layer < scene_.shapes.size(); ++layer)
            for (const Rect edge : scene_.shapes[layer].edges)
                canvas_.fill(line(edge), faded(layer_color(static_cast<int>(layer)), opacity));
        paint_marks(blob, frame);
    }

private:
    Rect scaled(Rect r) const {
        return {at_.x + (r.x - scene_.area.x) * scale_, at_.y + (r.y - scene_.area.y) * scale_, r.w * scale_,
                r.h * scale_};
    }
    Rect pixel(Point p) const { return scaled({p.x, p.y, 1, 1}); }
    Rect line(Rect edge) const {
        return {scaled(edge).x, scaled(edge).y, edge.w * scale_ + 1, edge.h * scale_ + 1};
    }

    void paint_ground(Size frame) {
        const Rect whole{0, 0, frame.w, frame.h};
        constexpr int tile = 8;
        for (int y = 0; y < frame.h; y += tile)
            for (int x = 0; x < frame.w; x += tile)
                canvas_.fill(scaled(intersection({x, y, tile, tile}, whole)),
                             (x + y) / tile % 2 == 0 ? Rgba{48, 52, 64, 255} : Rgba{58, 62, 76, 255});
        int i = 0;
        for (const Rgba color : scene_.art) {
            const Point at{i % frame.w, i / frame.w};
            const auto holds = [&](const Scene::Shape &s) {
                return s.pixels.at(at.x - scene_.area.x, at.y - scene_.area.y);
            };
            if (color.a != 0)
                canvas_.fill(pixel(at),
                             std::ranges::any_of(scene_.shapes, holds) ? color : faded(color, color.a / 3));
            ++i;
        }
    }

    void paint_mask(const Mask &mask, Rgba color) {
        for (int y = 0; y < mask.height(); ++y)
            for (const Span span : mask.spans(y))
                canvas_.fill(
                    scaled({scene_.area.x + span.begin, scene_.area.y + y, span.end - span.begin, 1}), color);
    }

    void paint_marks(const BlobView &blob, int frame) {
        if (const Point origin = blob.origin(frame);
            origin != Point{} && grown(scene_.area, 1).contains(origin)) {
            const Rect at = pixel(origin);
            canvas_.fill({at.x - 5, at.y, 11, 1}, text_color);
            canvas_.fill({at.x, at.y - 5, 1, 11}, text_color);
        }
        for (int i = 0; i < blob.count(HMK_POINTS); ++i) {
            const std::optional<Point> point = blob.point(frame, i);
            if (!point || !scene_.area.contains(*point)) continue;
            canvas_.fill(grown(pixel(*point), 2), background);
            canvas_.fill(grown(pixel(*point), 1), point_color(i));
        }
        for (const Point marked : scene_.marked_pixels)
            for (const int distance : {4, 5})
                canvas_.stroke(grown(pixel(marked), distance), warning_color);
        if (scene_.has_warning) canvas_.stroke(grown(scaled(scene_.area), 2), warning_color);
    }

    Canvas &canvas_;
    const Scene &scene_;
    Point at_;
    int scale_;
};

} // namespace

std::string preview_png(const std::vector<PreviewAsset> &assets, int scale) {
    constexpr std::int64_t comfortable = std::int64_t{1} << 24;
    constexpr std::int64_t largest = max_pixels + max_pixels / 16; // the largest image, and its margins
    const auto pixels = [](const Layout &layout) { return layout.flow.width * layout.flow.height; };
    Layout layout = lay_out(assets, scale, 8);
    for (int ceiling = 4; scale == 0 && ceiling >= 1 && pixels(layout) > comfortable; ceiling /= 2)
        layout = lay_out(assets, scale, ceiling);
    if (pixels(layout) > largest)
        fail_usage(fmt::format(
            "the preview would be {}x{} pixels; use a smaller --scale, fewer inputs or a .html page",
            layout.flow.width, layout.flow.height));

    Canvas canvas({static_cast<int>(layout.flow.width), static_cast<int>(layout.flow.height)}, background);
    auto place = layout.places.begin();
    for (std::size_t i = 0; i < assets.size(); ++i) {
        for (const Key &key : keys_of(assets[i]))
            canvas.write(*place++, key.text, key.color);
        const Scenes scenes(assets[i]);
        for (int frame = 0; frame < assets[i].blob.count(HMK_FRAMES); ++frame) {
            const Point at = *place++;
            const Scene scene = scenes.make(frame);
            canvas.write(at, std::to_string(frame), scene.has_warning ? warning_color : text_color);
            Painter(canvas, scene, {at.x, at.y + line_height}, layout.scales[i]).paint(assets[i].blob, frame);
        }
    }
    return canvas.png();
}

} // namespace hitmask
