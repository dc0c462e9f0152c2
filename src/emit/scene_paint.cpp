#include "hitmask/emit/scene_paint.hpp"

#include <algorithm>
#include <string>

namespace hitmask {
namespace {

constexpr Rgba casing_color{8, 8, 12, 255};
constexpr Rgba white{255, 255, 255, 255};

class Painter {
public:
    Painter(Canvas &canvas, const Scene &scene, Point at, int scale)
        : canvas_(canvas), scene_(scene), at_(at), scale_(scale) {}

    void paint() {
        paint_ground();
        for (std::size_t layer = 0; layer < scene_.shapes.size(); ++layer)
            paint_tint(layer);
        // A dark line under the bright one makes it show on art of any color.
        for (std::size_t layer = 0; layer < scene_.shapes.size() && scale_ >= least_cased_scale; ++layer)
            paint_lines(layer, 3, casing_color);
        for (std::size_t layer = 0; layer < scene_.shapes.size(); ++layer) {
            const Rgba color = layer_color(static_cast<int>(layer));
            for (const Rect part : scene_.shapes[layer].parts)
                canvas_.stroke(through_corners(part), faded(color, 150));
            paint_lines(layer, 1, color);
        }
        paint_tiles();
        paint_marks();
    }

private:
    Point corner(Point p) const {
        return {at_.x + (p.x - scene_.area.x) * scale_, at_.y + (p.y - scene_.area.y) * scale_};
    }
    Rect scaled(Rect r) const {
        const Point from = corner({r.x, r.y});
        return {from.x, from.y, r.w * scale_, r.h * scale_};
    }
    Rect pixel(Point p) const { return scaled({p.x, p.y, 1, 1}); }
    Rect through_corners(Rect r) const {
        return {scaled(r).x, scaled(r).y, r.w * scale_ + 1, r.h * scale_ + 1};
    }

    void paint_ground() {
        const Rect whole{0, 0, scene_.size.w, scene_.size.h};
        constexpr int square = 8;
        for (int y = 0; y < whole.h; y += square)
            for (int x = 0; x < whole.w; x += square)
                canvas_.fill(scaled(intersection({x, y, square, square}, whole)),
                             (x + y) / square % 2 == 0 ? Rgba{48, 52, 64, 255} : Rgba{58, 62, 76, 255});
        for (int y = 0; y < whole.h && !scene_.art.empty(); ++y)
            for (int x = 0; x < whole.w; ++x)
                paint_pixel({x, y}, scene_.shown_art({x, y}));
    }

    void paint_pixel(Point p, Rgba color) {
        if (color.a != 0) canvas_.fill(pixel(p), color);
    }

    void paint_tint(std::size_t layer) {
        const Rect area = scene_.area;
        for (int y = area.y; y < area.bottom(); ++y)
            for (const Span span : scene_.shapes[layer].pixels.spans(y - area.y))
                for (int x = area.x + span.begin; x < area.x + span.end; ++x)
                    paint_pixel({x, y}, scene_.tint(layer, {x, y}));
    }

    // A layer's polygons, or without those the edge of its pixels.
    void paint_lines(std::size_t layer, int width, Rgba color) {
        const Polygons &polygons = scene_.shapes[layer].polygons;
        if (polygons.islands.empty())
            scene_.for_each_edge(
                layer, [&](Rect edge) { canvas_.fill(grown(through_corners(edge), width / 2), color); });
        const auto paint_ring = [&](const Ring &ring) {
            for (std::size_t i = 0; i < ring.size(); ++i)
                canvas_.line(corner(ring[i]), corner(ring[(i + 1) % ring.size()]), width, color);
        };
        if (polygons.pieces)
            for (const Ring &piece : *polygons.pieces)
                paint_ring(piece);
        for (const Island &island : polygons.islands)
            for_each_ring(island, paint_ring);
    }

    void paint_tiles() {
        for (const auto &[place, frame] : scene_.tiles) {
            const Rect box = scaled(place);
            canvas_.stroke(through_corners(place), faded(background_color, 90));
            const std::string number = std::to_string(frame);
            const int dot = box.w >= 64 ? 2 : 1;
            const Rect label{box.x + 2, box.y + 2, Canvas::text_width(number, dot) + 1,
                             Canvas::letter.h * dot + 2};
            if (std::min(box.w, box.h) < least_numbered_side) continue;
            canvas_.fill(label, faded(background_color, 200));
            canvas_.write({label.x + 1, label.y + 1}, number, dot, white);
        }
    }

    void paint_marks() {
        const auto paint_dots = [&](const Ring &ring) {
            for (const Point p : ring)
                canvas_.line(corner(p), corner(p), 3, white);
        };
        for (const Scene::Shape &shape : scene_.shapes)
            for (const Island &island : shape.polygons.islands)
                if (scale_ >= least_cased_scale) for_each_ring(island, paint_dots);
        if (scene_.origin != Point{} && grown(scene_.area, 1).contains(scene_.origin)) {
            const Point at = corner(scene_.origin);
            for (const auto &[width, color] : {std::pair(3, casing_color), std::pair(1, white)}) {
                canvas_.line({at.x - 5, at.y}, {at.x + 5, at.y}, width, color);
                canvas_.line({at.x, at.y - 5}, {at.x, at.y + 5}, width, color);
            }
        }
        for (const auto &[index, at] : scene_.points) {
            canvas_.fill(grown(pixel(at), 2), background_color);
            canvas_.fill(grown(pixel(at), 1), point_color(index));
        }
        for (const Point marked : scene_.marked_pixels)
            for (const int distance : {4, 5})
                canvas_.stroke(grown(pixel(marked), distance), warning_color);
        if (scene_.has_warning) canvas_.stroke(grown(scaled(scene_.area), 3), warning_color);
    }

    Canvas &canvas_;
    const Scene &scene_;
    Point at_;
    int scale_;
};

} // namespace

void paint_scene(Canvas &canvas, const Scene &scene, Point at, int scale) {
    Painter(canvas, scene, at, scale).paint();
}

} // namespace hitmask
