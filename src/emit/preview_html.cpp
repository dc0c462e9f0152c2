#include "hitmask/blob/unpack.hpp"
#include "hitmask/emit/canvas.hpp"
#include "hitmask/emit/escape.hpp"
#include "hitmask/emit/scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace hitmask {
namespace {

constexpr const char *page_start = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>hitmask preview</title>
<style>
body { margin: 24px; background: #161820; color: #d2d6e0; font: 14px/1.5 system-ui, sans-serif }
h1 { font-size: 20px } h2 { font-size: 16px; margin: 32px 0 4px; overflow-wrap: anywhere } a { color: inherit }
table { border-collapse: collapse } td, th { padding: 2px 20px 2px 0; text-align: right }
td:first-child, th:first-child { text-align: left } th, tfoot, small { color: #929aad; font-weight: normal }
label { margin-right: 16px; white-space: nowrap } ul { padding-left: 18px; overflow-wrap: anywhere }
.row { display: flex; flex-wrap: wrap; gap: 16px; margin: 12px 0; overflow-x: auto; padding: 8px }
figure { margin: 0 } figcaption { font-size: 12px; overflow-wrap: anywhere; width: 0; min-width: 100% }
figure { min-width: 110px } svg { display: block; overflow: visible; margin-bottom: 6px }
image { image-rendering: pixelated } path, rect { vector-effect: non-scaling-stroke; shape-rendering: crispEdges }
path { fill: none; stroke-opacity: .7 } .ground { fill: #353947 } .warned svg { outline: 1px solid #ffd600; outline-offset: 2px }
.warning { color: #ffd600 } .error { color: #ff6675 }
</style>
</head>
<body>
<h1>hitmask preview</h1>
)";

// Users' text reaches the script only as numbers.
constexpr const char *page_end = R"(<script>
for (const box of document.querySelectorAll('input'))
  box.onchange = () => box.closest('section').style.setProperty(box.name, box.checked ? 'inline' : 'none');
for (const player of document.querySelectorAll('use')) {
  const steps = JSON.parse(player.dataset.steps);
  const show = step => {
    player.setAttribute('href', '#' + player.dataset.prefix + steps[step][0]);
    setTimeout(show, steps[step][1], (step + 1) % steps.length);
  };
  if (!matchMedia('(prefers-reduced-motion)').matches) show(0);
}
</script>
</body>
</html>
)";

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

std::string css(Rgba color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
}

std::string box_attributes(Rect r) {
    return fmt::format(R"(x="{}" y="{}" width="{}" height="{}")", r.x, r.y, r.w, r.h);
}

std::string image(std::span<const Rgba> pixels, Rect at) {
    return fmt::format(R"(<image {} href="data:image/png;base64,{}"/>)", box_attributes(at),
                       base64(encode_png(pixels, at.size())));
}

// A checkbox sets the variable, which also reaches into the copies that <use> makes.
std::string switchable(const std::string &variable, const std::string &content) {
    return fmt::format(R"html(<g style="display:var(--{},inline)">{}</g>)html", variable, content);
}

std::string checkbox(const std::string &variable, Rgba color, const std::string &text) {
    return fmt::format(R"(<label style="color:{}"><input type="checkbox" name="--{}" checked> {}</label>)",
                       css(color), variable, markup(text)) +
           '\n';
}

std::string shape_svg(const Scene::Shape &shape, Rect area, Rgba color) {
    const Rect box = shape.pixels.bounds();
    if (box.empty()) return "";
    std::vector<Rgba> tint;
    tint.reserve(static_cast<std::size_t>(box.size().area()));
    for (int y = box.y; y < box.bottom(); ++y) {
        for (int x = box.x; x < box.right(); ++x) {
            const bool added = shape.added.at(x, y);
            tint.push_back(added ? added_color : color);
            tint.back().a = added ? 150 : shape.pixels.at(x, y) ? 48 : 0;
        }
    }
    std::string path;
    for (const Rect edge : shape.edges)
        path += fmt::format("M{} {}{}{}", edge.x, edge.y, edge.w != 0 ? 'h' : 'v', edge.w + edge.h);
    return image(tint, {area.x + box.x, area.y + box.y, box.w, box.h}) +
           fmt::format(R"(<path stroke="{}" d="{}"/>)", css(color), path);
}

std::string scene_svg(const BlobView &blob, int frame, const Scene &scene) {
    const Size size = blob.frame_size(frame);
    std::string svg = fmt::format(R"(<rect class="ground" {}/>)", box_attributes({0, 0, size.w, size.h}));
    if (!scene.art.empty()) svg += switchable("art", image(scene.art, {0, 0, size.w, size.h}));
    for (std::size_t i = 0; i < scene.shapes.size(); ++i)
        svg += switchable(fmt::format("layer{}", i),
                          shape_svg(scene.shapes[i], scene.area, layer_color(static_cast<int>(i))));
    if (const Point origin = blob.origin(frame); origin != Point{})
        svg += fmt::format(R"(<path stroke="#d2d6e0" d="M{} {}h2m-1 -1v2"/>)", origin.x - 1, origin.y);
    for (int i = 0; i < blob.count(HMK_POINTS); ++i)
        if (const std::optional<Point> point = blob.point(frame, i))
            svg += switchable(fmt::format("point{}", i),
                              fmt::format(R"(<rect fill="{}" stroke="#161820" {}/>)", css(point_color(i)),
                                          box_attributes({point->x, point->y, 1, 1})));
    for (const Point pixel : scene.marked_pixels)
        svg += fmt::format(R"(<rect fill="none" stroke="{}" stroke-width="2" {}/>)", css(warning_color),
                           box_attributes({pixel.x - 1, pixel.y - 1, 3, 3}));
    return svg;
}

// Frames are placed by their origins, as a game would draw them.
Rect area_from_origin(const BlobView &blob, int frame) {
    const Rect area = scene_area(blob, frame);
    return {area.x - blob.origin(frame).x, area.y - blob.origin(frame).y, area.w, area.h};
}

std::string figure(Rect view, int scale, const std::string &content, const std::string &caption,
                   bool warned) {
    return fmt::format("<figure{}><svg width=\"{}\" height=\"{}\" viewBox=\"{} {} {} {}\">{}</svg>"
                       "<figcaption>{}</figcaption></figure>\n",
                       warned ? " class=\"warned\"" : "", view.w * scale, view.h * scale, view.x, view.y,
                       view.w, view.h, content, caption);
}

std::string frame_caption(const BlobView &blob, int frame) {
    std::string text = fmt::format("<b>{}</b> {} <small>{}x{}", frame, markup(blob.name(HMK_FRAMES, frame)),
                                   blob.frame_size(frame).w, blob.frame_size(frame).h);
    for (int layer = 0; layer < blob.count(HMK_LAYERS); ++layer)
        if (const hmk_shape shape = blob.shape(frame, layer); !shape_bounds(shape).empty())
            text += fmt::format("<br>{}: {}, {} bytes", markup(blob.label(HMK_LAYERS, layer)),
                                encoding_name(shape), shape_bytes(shape));
    return text + "</small>";
}

std::vector<int> order_of_play(const Tag &tag) {
    std::vector<int> frames(static_cast<std::size_t>(tag.count));
    std::iota(frames.begin(), frames.end(), tag.first);
    if (tag.playback == Playback::reverse || tag.playback == Playback::ping_pong_reverse)
        std::reverse(frames.begin(), frames.end());
    if (tag.playback == Playback::ping_pong || tag.playback == Playback::ping_pong_reverse)
        for (std::size_t i = frames.size() - 2; i > 0; --i)
            frames.push_back(frames[i]);
    return frames;
}

std::string animations(const BlobView &blob, const std::string &prefix, int scale) {
    constexpr int default_duration = 150;
    std::vector<Tag> tags;
    tags.reserve(static_cast<std::size_t>(blob.count(HMK_TAGS)));
    for (int i = 0; i < blob.count(HMK_TAGS); ++i)
        tags.push_back(blob.tag(i));
    if (tags.empty()) tags.push_back({"all frames", 0, blob.count(HMK_FRAMES)});
    std::string html;
    for (const Tag &tag : tags) {
        if (tag.count < 2) continue;
        Rect view;
        std::string steps;
        for (const int frame : order_of_play(tag)) {
            view = enclosing(view, area_from_origin(blob, frame));
            steps += fmt::format("{}[{},{}]", steps.empty() ? "" : ",", frame,
                                 blob.duration(frame) != 0 ? blob.duration(frame) : default_duration);
        }
        const std::string player = fmt::format(
            R"(<use href="#{0}{1}" data-prefix="{0}" data-steps="[{2}]"/>)", prefix, tag.first, steps);
        html += figure(view, scale, player,
                       fmt::format("&#9654; <b>{}</b> <small>frames {} to {}</small>", markup(tag.name),
                                   tag.first, tag.first + tag.count - 1),
                       false);
    }
    return html.empty() ? "" : "<div class=\"row\">\n" + html + "</div>\n";
}

std::string section(const PreviewAsset &asset, std::size_t index, int scale) {
    const BlobView &blob = asset.blob;
    std::string html = fmt::format("<section id=\"a{}\">\n<h2>{}</h2>\n", index, markup(asset.title));
    if (!asset.frames.empty()) html += checkbox("art", {210, 214, 224, 255}, "art");
    for (int i = 0; i < blob.count(HMK_LAYERS); ++i)
        html += checkbox(fmt::format("layer{}", i), layer_color(i), blob.label(HMK_LAYERS, i));
    for (int i = 0; i < blob.count(HMK_POINTS); ++i)
        html += checkbox(fmt::format("point{}", i), point_color(i), "point " + blob.label(HMK_POINTS, i));

    if (!asset.diagnostics.empty()) html += "<ul>\n";
    for (const Diagnostic &d : asset.diagnostics)
        html += fmt::format("<li class=\"{}\">{}</li>\n", to_string(d.severity), markup(to_string(d)));
    if (!asset.diagnostics.empty()) html += "</ul>\n";

    const std::string prefix = fmt::format("a{}f", index);
    html += animations(blob, prefix, scale) + "<div class=\"row\">\n";
    const Scenes scenes(asset);
    for (int frame = 0; frame < blob.count(HMK_FRAMES); ++frame) {
        const Scene scene = scenes.make(frame);
        const std::string group =
            fmt::format(R"html(<g id="{}{}" transform="translate({} {})">{}</g>)html", prefix, frame,
                        -blob.origin(frame).x, -blob.origin(frame).y, scene_svg(blob, frame, scene));
        html += figure(area_from_origin(blob, frame), scale, group, frame_caption(blob, frame),
                       scene.has_warning);
    }
    return html + "</div>\n</section>\n";
}

std::string table_of_sizes(const std::vector<PreviewAsset> &assets) {
    std::string html = "<table>\n<tr><th>asset</th><th>frames</th><th>bytes</th><th>problems</th></tr>\n";
    std::size_t total = 0;
    for (std::size_t i = 0; i < assets.size(); ++i) {
        const PreviewAsset &asset = assets[i];
        const auto problems = std::count_if(asset.diagnostics.begin(), asset.diagnostics.end(),
                                            [](const Diagnostic &d) { return d.severity != Severity::note; });
        html += fmt::format("<tr><td><a href=\"#a{}\">{}</a></td><td>{}</td><td>{}</td><td{}>{}</td></tr>\n",
                            i, markup(asset.title), asset.blob.count(HMK_FRAMES), asset.bytes,
                            problems != 0 ? " class=\"warning\"" : "", problems);
        total += asset.bytes;
    }
    return html + fmt::format(
                      "<tfoot><tr><td>total</td><td></td><td>{}</td><td></td></tr></tfoot>\n</table>\n"
                      "<p><small>Red pixels collide only because a shape is inexact. Yellow marks a warning, "
                      "and a cross an origin.</small></p>\n",
                      total);
}

} // namespace

std::string preview_html(const std::vector<PreviewAsset> &assets, int scale) {
    std::string html = page_start + table_of_sizes(assets);
    for (std::size_t i = 0; i < assets.size(); ++i)
        html +=
            section(assets[i], i, scale != 0 ? scale : std::max(natural_scale(assets[i].blob) * 3 / 4, 1));
    return html + page_end;
}

} // namespace hitmask
