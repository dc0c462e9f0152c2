// Lays out the assets' frames and their labels on one picture.
#include "hitmask/core/limits.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/emit/scene_paint.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hitmask {
namespace {

constexpr int gap = 12;
constexpr int dot = 2;
constexpr int line_height = Canvas::letter.h * dot + 6;
constexpr Rgba tag_color{255, 190, 120, 255};

// Names that differ often do so at their end, so a long one loses its middle.
std::string shortened(std::string_view text, std::size_t longest) {
    std::vector<std::size_t> starts;
    for (std::string_view rest = text; !rest.empty(); take_character(rest))
        starts.push_back(text.size() - rest.size());
    if (starts.size() <= longest) return std::string(text);
    return fmt::format("{}..{}", text.substr(0, starts[longest / 2 - 1]),
                       text.substr(starts[starts.size() - longest / 2 + 1]));
}

struct Key {
    std::string text;
    Rgba color;
};

// The line above an asset's frames.
std::vector<Key> keys_of(const PreviewAsset &asset) {
    constexpr std::size_t longest = 40;
    std::vector<Key> keys = {
        {fmt::format("{}: {} bytes", shortened(asset.title, 2 * longest), asset.bytes), text_color}};
    for (int i = 0; i < asset.blob.count(HMK_LAYERS); ++i)
        keys.push_back({shortened(asset.blob.label(HMK_LAYERS, i), longest), layer_color(i)});
    for (int i = 0; i < asset.blob.count(HMK_POINTS); ++i)
        if (first_of_family(asset, i) == i)
            keys.push_back({"point " + shortened(asset.blob.label(HMK_POINTS, i), longest), point_color(i)});
    const auto any = [&](auto test) {
        return std::any_of(asset.diagnostics.begin(), asset.diagnostics.end(), test);
    };
    if (any([](const Diagnostic &d) { return d.rule == "added-pixels"; }))
        keys.push_back({"added", added_color});
    if (any([](const Diagnostic &d) { return d.severity != Severity::note; }))
        keys.push_back({"warning", warning_color});
    return keys;
}

// A frame, or a whole tileset, with the lines above it.
struct Panel {
    Size size;
    std::string caption;
    std::string tags; // those that start here
    int heading = 0;  // the height of the lines
    Point at = {};
};

std::vector<Panel> panels_of(const PreviewAsset &asset) {
    const BlobView &blob = asset.blob;
    if (const std::optional<Size> size = arranged_size(asset))
        return {{*size, fmt::format("{} tiles", blob.count(HMK_FRAMES)), "", line_height}};
    constexpr std::size_t longest = 32;
    std::vector<Panel> panels;
    panels.reserve(static_cast<std::size_t>(blob.count(HMK_FRAMES)));
    for (int frame = 0; frame < blob.count(HMK_FRAMES); ++frame) {
        const std::string name = shortened(blob.name(HMK_FRAMES, frame), longest);
        panels.push_back({scene_area(blob, frame).size(),
                          fmt::format("{}{}{}", frame, name.empty() ? "" : " ", name), "",
                          blob.count(HMK_TAGS) == 0 ? line_height : 2 * line_height});
    }
    for (int i = 0; i < blob.count(HMK_TAGS); ++i) {
        const Tag tag = blob.tag(i);
        if (tag.count == 0) continue;
        std::string &tags = panels[static_cast<std::size_t>(tag.first)].tags;
        tags += fmt::format("{}{} {}-{}", tags.empty() ? "" : ", ", shortened(tag.name, longest), tag.first,
                            tag.first + tag.count - 1);
    }
    for (Panel &panel : panels)
        panel.tags = shortened(panel.tags, 2 * longest);
    return panels;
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

struct Section {
    int scale = 1;
    std::vector<Point> key_places;
    std::vector<Panel> panels;
};

struct Layout {
    Flow flow{0};
    std::vector<Section> sections; // for each asset
};

// `ceiling` limits the natural scales.
Layout lay_out(const std::vector<PreviewAsset> &assets, int scale, int ceiling) {
    Layout layout;
    std::int64_t area = 0;
    for (const PreviewAsset &asset : assets) {
        const std::optional<Size> arranged = arranged_size(asset);
        const int natural = arranged ? natural_scale(*arranged) : natural_scale(asset.blob);
        const int own = scale != 0 ? scale : std::min(natural, ceiling);
        layout.sections.push_back({own, {}, panels_of(asset)});
        for (const Panel &panel : layout.sections.back().panels)
            area += panel.size.area() * own * own + 1000;
    }
    Flow &flow = layout.flow = Flow(std::max<std::int64_t>(1100, std::llround(std::sqrt(area))));
    for (std::size_t i = 0; i < assets.size(); ++i) {
        Section &section = layout.sections[i];
        for (const Key &key : keys_of(assets[i]))
            section.key_places.push_back(
                flow.place(Canvas::text_width(key.text, dot), Canvas::letter.h * dot));
        flow.new_line();
        for (Panel &panel : section.panels)
            panel.at =
                flow.place(std::max({panel.size.w * section.scale, Canvas::text_width(panel.caption, dot),
                                     Canvas::text_width(panel.tags, dot)}),
                           panel.size.h * section.scale + panel.heading);
        flow.new_line();
    }
    return layout;
}

void paint_section(Canvas &canvas, const PreviewAsset &asset, const Section &section) {
    auto place = section.key_places.begin();
    for (const Key &key : keys_of(asset))
        canvas.write(*place++, key.text, dot, key.color);
    const Scenes scenes(asset);
    int frame = 0;
    for (const Panel &panel : section.panels) {
        const Scene scene = arranged_size(asset) ? scenes.arrange() : scenes.make(frame++);
        const Point below{panel.at.x, panel.at.y + panel.heading};
        canvas.write(panel.at, panel.tags, dot, tag_color);
        canvas.write({below.x, below.y - line_height}, panel.caption, dot,
                     scene.has_warning ? warning_color : text_color);
        paint_scene(canvas, scene, below, section.scale);
    }
}

} // namespace

std::string preview_png(const std::vector<PreviewAsset> &assets, int scale) {
    constexpr std::int64_t comfortable = std::int64_t{1} << 24;
    constexpr std::int64_t largest = max_pixels + max_pixels / 16; // the largest image, and its margins
    const auto pixels = [](const Layout &layout) { return layout.flow.width * layout.flow.height; };
    Layout layout = lay_out(assets, scale, 8);
    for (int ceiling = 4; scale == 0 && ceiling >= 1 && pixels(layout) > comfortable; ceiling /= 2)
        layout = lay_out(assets, scale, ceiling);
    if (pixels(layout) > largest)
        fail_usage(fmt::format("the preview would be {}x{} pixels; {}", layout.flow.width, layout.flow.height,
                               scale > 1 ? "use a smaller --scale"
                                         : "write a .html page, or preview fewer frames at once"));

    Canvas canvas({static_cast<int>(layout.flow.width), static_cast<int>(layout.flow.height)},
                  background_color);
    for (std::size_t i = 0; i < assets.size(); ++i)
        paint_section(canvas, assets[i], layout.sections[i]);
    return canvas.png();
}

} // namespace hitmask
