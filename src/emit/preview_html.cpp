#include "hitmask/blob/unpack.hpp"
#include "hitmask/core/paths.hpp"
#include "hitmask/emit/escape.hpp"
#include "hitmask/emit/scene_svg.hpp"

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
path { fill: none; stroke-linejoin: round } .casing { stroke: #000; stroke-width: 3; stroke-opacity: .7 }
.faint { stroke-opacity: .6 } .slanted path { shape-rendering: auto } .dots { stroke: #fff; stroke-width: 4; stroke-linecap: round }
text { fill: #fff; stroke: #000; stroke-width: 2px; paint-order: stroke; vector-effect: non-scaling-stroke }
.ground { fill: #353947 } .warned svg { outline: 1px solid #ffd600; outline-offset: 2px }
.player use:not(.shown) { visibility: hidden } .warning { color: #ffd600 } .error { color: #ff6675 }
</style>
</head>
<body>
<h1>hitmask preview</h1>
)";

// Users' text reaches the script only as numbers.
constexpr const char *page_end = R"(<script>
for (const box of document.querySelectorAll('input'))
  box.onchange = () => box.closest('section').style.setProperty(box.name, box.checked ? 'inline' : 'none');
for (const player of document.querySelectorAll('.player')) {
  const steps = JSON.parse(player.dataset.steps);
  const show = step => {
    player.querySelector('.shown').classList.remove('shown');
    player.children[steps[step][0]].classList.add('shown');
    setTimeout(show, steps[step][1], (step + 1) % steps.length);
  };
  if (!matchMedia('(prefers-reduced-motion)').matches) show(0);
}
</script>
</body>
</html>
)";

std::string checkbox(const std::string &variable, Rgba color, const std::string &text) {
    return fmt::format(R"(<label style="color:{}"><input type="checkbox" name="--{}" checked> {}</label>)",
                       css(color), variable, markup(text)) +
           '\n';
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

// Whether frames that nobody has tagged look like one animation, and not like a collection of pictures.
bool look_animated(const PreviewAsset &asset, const Tag &run) {
    const BlobView &blob = asset.blob;
    const auto file_of = [&](int frame) -> std::string_view {
        return asset.frames.empty() ? std::string_view() : asset.frames[static_cast<std::size_t>(frame)].file;
    };
    bool are_timed = true;
    bool are_alike = true;
    for (int frame = run.first; frame < run.first + run.count; ++frame) {
        if (file_of(frame) != file_of(run.first)) return false;
        are_timed = are_timed && blob.duration(frame) != 0;
        are_alike = are_alike && blob.name(HMK_FRAMES, frame).empty() &&
                    blob.frame_size(frame) == blob.frame_size(run.first);
    }
    return !asset.is_tileset && (are_timed || are_alike);
}

// Among several inputs, each one's frames get a tag of its name.
bool is_named_after_input(const PreviewAsset &asset, const Tag &tag) {
    return !asset.frames.empty() &&
           tag.name == stem_of(asset.frames[static_cast<std::size_t>(tag.first)].file);
}

std::string animations(const PreviewAsset &asset, const std::string &prefix, int scale) {
    const BlobView &blob = asset.blob;
    constexpr int default_duration = 150;
    std::vector<Tag> tags;
    tags.reserve(static_cast<std::size_t>(blob.count(HMK_TAGS)));
    for (int i = 0; i < blob.count(HMK_TAGS); ++i)
        tags.push_back(blob.tag(i));
    if (tags.empty()) tags.push_back({"all frames", 0, blob.count(HMK_FRAMES)});
    std::string html;
    for (const Tag &tag : tags) {
        if (tag.count < 2) continue;
        if ((blob.count(HMK_TAGS) == 0 || is_named_after_input(asset, tag)) && !look_animated(asset, tag))
            continue;
        Rect view;
        std::string steps;
        for (const int frame : order_of_play(tag)) {
            view = enclosing(view, area_from_origin(blob, frame));
            steps += fmt::format("{}[{},{}]", steps.empty() ? "" : ",", frame - tag.first,
                                 blob.duration(frame) != 0 ? blob.duration(frame) : default_duration);
        }
        // Each frame has its own copy. One that changed its target would load the pictures anew, and flicker.
        std::string player = fmt::format(R"(<g class="player" data-steps="[{}]">)", steps);
        for (int i = 0; i < tag.count; ++i)
            player += fmt::format(R"(<use href="#{}{}"{}/>)", prefix, tag.first + i,
                                  i == 0 ? " class=\"shown\"" : "");
        player += "</g>";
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
        if (first_of_family(asset, i) == i)
            html += checkbox(fmt::format("point{}", i), point_color(i), "point " + blob.label(HMK_POINTS, i));
    if (arranged_size(asset)) html += checkbox("tiles", {210, 214, 224, 255}, "tile numbers");

    if (!asset.diagnostics.empty()) html += "<ul>\n";
    for (const Diagnostic &d : asset.diagnostics)
        html += fmt::format("<li class=\"{}\">{}</li>\n", to_string(d.severity), markup(to_string(d)));
    if (!asset.diagnostics.empty()) html += "</ul>\n";

    const std::string prefix = fmt::format("a{}f", index);
    const Scenes scenes(asset);
    const auto scale_for = [&](int natural) { return scale != 0 ? scale : std::max(natural * 3 / 4, 1); };
    const int frame_scale = scale_for(natural_scale(blob));
    html += animations(asset, prefix, frame_scale);
    const std::optional<Size> arranged = arranged_size(asset);
    if (arranged) {
        const Scene scene = scenes.arrange();
        const int whole_scale = scale_for(2 * natural_scale(*arranged));
        html += "<div class=\"row\">\n" +
                figure(scene.area, whole_scale, scene_svg(scene, whole_scale), "", scene.has_warning) +
                "</div>\n<details><summary>Each tile</summary>\n";
    }
    html += "<div class=\"row\">\n";
    for (int frame = 0; frame < blob.count(HMK_FRAMES); ++frame) {
        const Scene scene = scenes.make(frame);
        const std::string group =
            fmt::format(R"html(<g id="{}{}" transform="translate({} {})">{}</g>)html", prefix, frame,
                        -blob.origin(frame).x, -blob.origin(frame).y, scene_svg(scene, frame_scale));
        html += figure(area_from_origin(blob, frame), frame_scale, group, frame_caption(blob, frame),
                       scene.has_warning);
    }
    return html + (arranged ? "</div>\n</details>\n</section>\n" : "</div>\n</section>\n");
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
    return html +
           fmt::format("<tfoot><tr><td>total</td><td></td><td>{}</td><td></td></tr></tfoot>\n</table>\n"
                       "<p><small>Faded art does not collide, and red pixels collide only because a shape is "
                       "inexact. Yellow marks a warning, "
                       "and a cross an origin.</small></p>\n",
                       total);
}

} // namespace

std::string preview_html(const std::vector<PreviewAsset> &assets, int scale) {
    std::string html = page_start + table_of_sizes(assets);
    for (std::size_t i = 0; i < assets.size(); ++i)
        html += section(assets[i], i, scale);
    return html + page_end;
}

} // namespace hitmask
