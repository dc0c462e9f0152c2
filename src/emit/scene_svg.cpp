#include "hitmask/emit/scene_svg.hpp"

#include "hitmask/emit/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

namespace hitmask {
namespace {

// A browser slows down past this. Such a mask is still seen by its tint, and by the fading of the art.
constexpr std::size_t longest_path = 2'000'000;
constexpr std::size_t most_numbered_tiles = 16384;

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t i = 0; i < bytes.size(); i += 3) {
        const std::string_view part = bytes.substr(i, 3);
        unsigned group = 0;
        for (std::size_t k = 0; k < 3; ++k)
            group = group << 8 | (k < part.size() ? static_cast<unsigned char>(part[k]) : 0U);
        for (std::size_t k = 0; k < 4; ++k)
            text += k <= part.size() ? digits[group >> (18 - 6 * k) & 63U] : '=';
    }
    return text;
}

std::string box_attributes(Rect r) {
    return fmt::format(R"(x="{}" y="{}" width="{}" height="{}")", r.x, r.y, r.w, r.h);
}

// Nothing if every pixel is clear.
template <typename ColorAt>
std::string image(Rect at, ColorAt color_at) {
    Scanlines lines(at.size(), Scanlines::rgba);
    bool is_seen = false;
    for (int y = 0; y < at.h; ++y) {
        for (int x = 0; x < at.w; ++x) {
            const Rgba color = color_at(Point{at.x + x, at.y + y});
            std::memcpy(lines.pixel(x, y), &color, sizeof color);
            is_seen = is_seen || color.a != 0;
        }
    }
    if (!is_seen) return "";
    return fmt::format(R"(<image {} href="data:image/png;base64,{}"/>)", box_attributes(at),
                       base64(lines.png(Scanlines::unmarked)));
}

// A checkbox sets the variable, which also reaches into the copies that <use> makes.
std::string switchable(const std::string &variable, const std::string &content) {
    return fmt::format(R"html(<g style="display:var(--{},inline)">{}</g>)html", variable, content);
}

std::string path(std::string_view style, Rgba color, const std::string &steps) {
    if (steps.empty() || steps.size() > longest_path) return "";
    return fmt::format(R"(<path class="{}" stroke="{}" d="{}"/>)", style, css(color), steps);
}

// A dark line under the bright one makes it show on art of any color, where the scale leaves room for that.
std::string cased_path(Rgba color, const std::string &steps, int scale) {
    return (scale >= least_cased_scale ? path("casing", color, steps) : "") + path("edge", color, steps);
}

void append_ring(std::string &steps, const Ring &ring) {
    for (const Point &p : ring)
        steps += fmt::format("{}{} {}", &p == ring.data() ? 'M' : 'L', p.x, p.y);
    steps += 'z';
}

std::string polygons_svg(const Polygons &polygons, Rgba color, int scale) {
    std::string pieces;
    std::string outlines;
    std::string dots;
    if (polygons.pieces)
        for (const Ring &piece : *polygons.pieces)
            append_ring(pieces, piece);
    for (const Island &island : polygons.islands) {
        for_each_ring(island, [&](const Ring &ring) {
            append_ring(outlines, ring);
            for (const Point p : ring)
                dots += fmt::format("M{} {}h0", p.x, p.y);
        });
    }
    return fmt::format(R"(<g class="slanted">{}{}{}</g>)", cased_path(color, pieces, scale),
                       cased_path(color, outlines, scale),
                       scale >= least_cased_scale ? path("dots", color, dots) : "");
}

std::string shape_svg(const Scene &scene, std::size_t layer, int scale) {
    const Scene::Shape &shape = scene.shapes[layer];
    const Rgba color = layer_color(static_cast<int>(layer));
    const Rect box = shape.pixels.bounds();
    std::string svg = image({scene.area.x + box.x, scene.area.y + box.y, box.w, box.h},
                            [&](Point pixel) { return scene.tint(layer, pixel); });
    std::string parts;
    for (const Rect r : shape.parts)
        parts += fmt::format("M{} {}h{}v{}h{}z", r.x, r.y, r.w, r.h, -r.w);
    svg += path("faint", color, parts);
    if (!shape.polygons.islands.empty()) return svg + polygons_svg(shape.polygons, color, scale);
    std::string edges;
    scene.for_each_edge(layer, [&](Rect edge) {
        if (edges.size() <= longest_path)
            edges += fmt::format("M{} {}{}{}", edge.x, edge.y, edge.w != 0 ? 'h' : 'v', edge.w + edge.h);
    });
    return svg + cased_path(color, edges, scale);
}

std::string tiles_svg(const Scene &scene, int scale) {
    std::string grid;
    std::string numbers;
    for (const auto &[place, frame] : scene.tiles) {
        if (place.y == 0) grid += fmt::format("M{} 0v{}", place.x, scene.size.h);
        if (place.x == 0) grid += fmt::format("M0 {}h{}", place.y, scene.size.w);
        if (scene.tiles.size() <= most_numbered_tiles &&
            std::min(place.w, place.h) * scale >= least_numbered_side)
            numbers +=
                fmt::format(R"(<text x="{}" y="{}" dx=".3em" dy="1.1em">{}</text>)", place.x, place.y, frame);
    }
    return fmt::format(R"({}<g font-size="{:.2f}">{}</g>)", path("faint", {22, 24, 32, 255}, grid),
                       9.0 / scale, numbers);
}

} // namespace

std::string css(Rgba color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
}

std::string scene_svg(const Scene &scene, int scale) {
    const Rect frame{0, 0, scene.size.w, scene.size.h};
    std::string svg = fmt::format(R"(<rect class="ground" {}/>)", box_attributes(frame));
    if (!scene.art.empty())
        svg += switchable("art", image(frame, [&](Point p) { return scene.shown_art(p); }));
    for (std::size_t i = 0; i < scene.shapes.size(); ++i)
        svg += switchable(fmt::format("layer{}", i), shape_svg(scene, i, scale));
    if (!scene.tiles.empty()) svg += switchable("tiles", tiles_svg(scene, scale));
    if (scene.origin != Point{})
        svg += cased_path({255, 255, 255, 255},
                          fmt::format("M{} {}h2m-1 -1v2", scene.origin.x - 1, scene.origin.y), scale);
    for (const auto &[index, at] : scene.points)
        svg += switchable(fmt::format("point{}", index),
                          fmt::format(R"(<rect fill="{}" stroke="#161820" {}/>)", css(point_color(index)),
                                      box_attributes({at.x, at.y, 1, 1})));
    for (const Point pixel : scene.marked_pixels)
        svg += fmt::format(R"(<rect fill="none" stroke="{}" stroke-width="2" {}/>)", css(warning_color),
                           box_attributes({pixel.x - 1, pixel.y - 1, 3, 3}));
    return svg;
}

} // namespace hitmask
