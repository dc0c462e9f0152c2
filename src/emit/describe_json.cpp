// Written as it goes: a tree of values would take many times the memory of a large sheet's text.
#include "hitmask/blob/unpack.hpp"
#include "hitmask/emit/describe.hpp"
#include "hitmask/emit/escape.hpp"
#include "hitmask/emit/mass_text.hpp"

#include <fmt/format.h>

namespace hitmask {
namespace {

template <typename Item>
std::string list_of(std::size_t count, Item item, const char *separator = ", ") {
    std::string text;
    for (std::size_t i = 0; i < count; ++i) {
        if (i != 0) text += separator;
        text += item(i);
    }
    return text;
}

template <typename Item>
std::string each_of(const BlobView &blob, hmk_list list, Item item, const char *separator = ", ") {
    return list_of(
        static_cast<std::size_t>(blob.count(list)), [&](std::size_t i) { return item(static_cast<int>(i)); },
        separator);
}

std::string rect_json(Rect r) {
    return fmt::format("[{}, {}, {}, {}]", r.x, r.y, r.w, r.h);
}

std::string shape_fields(hmk_shape shape, Detail detail, std::string_view indent) {
    std::string text =
        fmt::format(R"("encoding": "{}", "bytes": {}, "pixels": {}, "bounds": {})", encoding_name(shape),
                    shape_bytes(shape), pixel_count(shape), rect_json(shape_bounds(shape)));
    if (const std::optional<StoredCircle> circle = shape_circle(shape))
        text += fmt::format(R"(, "circle": {{"x": {}, "y": {}, "radius_squared": {}}})",
                            circle->centre.x / 2.0, circle->centre.y / 2.0, circle->radius_squared / 4.0);
    if (detail == Detail::summary) return text;
    const std::vector<Rect> rects = shape_rects(shape);
    text += fmt::format(",\n{}\"rects\": [", indent);
    text += list_of(rects.size(), [&](std::size_t i) { return rect_json(rects[i]); });
    const std::vector<Rect> spans = all_spans(shape);
    text += fmt::format("],\n{}\"spans\": [", indent);
    text += list_of(spans.size(), [&](std::size_t i) {
        return fmt::format("[{}, {}, {}]", spans[i].y, spans[i].x, spans[i].right());
    });
    text += ']';
    return text;
}

std::string ring_json(const Ring &ring) {
    return '[' +
           list_of(ring.size(),
                   [&](std::size_t i) { return fmt::format("[{}, {}]", ring[i].x, ring[i].y); }) +
           ']';
}

std::string polygon_fields(const Polygons &polygons, std::string_view indent) {
    const auto lines_of = [&](const auto &items, auto item) {
        const auto line = [&](std::size_t i) { return fmt::format("\n{}  {}", indent, item(items[i])); };
        return '[' + list_of(items.size(), line, ",") + ']';
    };
    const auto island_json = [](const Island &island) {
        return fmt::format(
            R"({{"points": {}, "holes": [{}]}})", ring_json(island.outer),
            list_of(island.holes.size(), [&](std::size_t i) { return ring_json(island.holes[i]); }));
    };
    const MassText mass = to_text(polygons.mass);
    std::string text =
        fmt::format(",\n{0}\"area\": {1}, \"centroid\": {2},\n{0}\"outlines\": {3}", indent, mass.area,
                    polygons.islands.empty() ? "null" : fmt::format("[{}, {}]", mass.x, mass.y),
                    lines_of(polygons.islands, island_json));
    if (polygons.pieces)
        text += fmt::format(",\n{}\"polygons\": {}", indent, lines_of(*polygons.pieces, ring_json));
    return text;
}

std::string frame_json(const BlobView &blob, int frame, Detail detail, std::span<const Polygons> polygons) {
    const auto fields = [&](int layer, std::string_view indent) {
        std::string text = shape_fields(blob.shape(frame, layer), detail, indent);
        if (!polygons.empty()) text += polygon_fields(polygons[static_cast<std::size_t>(layer)], indent);
        return text;
    };
    const std::string points = each_of(blob, HMK_POINTS, [&](int i) {
        const std::optional<Point> point = blob.point(frame, i);
        return point ? fmt::format("[{}, {}]", point->x, point->y) : "null";
    });
    std::string text = fmt::format(
        "    {{\n      \"index\": {}, \"name\": {}, \"width\": {}, \"height\": {}, \"origin\": [{}, {}], "
        "\"duration\": {}, \"points\": [{}],\n      ",
        frame, json_string(blob.name(HMK_FRAMES, frame)), blob.frame_size(frame).w, blob.frame_size(frame).h,
        blob.origin(frame).x, blob.origin(frame).y, blob.duration(frame), points);
    text += fields(0, "      ");
    if (blob.count(HMK_LAYERS) > 1) {
        const auto layer_json = [&](int layer) {
            return fmt::format("        {{\"name\": {}, {}}}", json_string(blob.name(HMK_LAYERS, layer)),
                               fields(layer, "         "));
        };
        text += ",\n      \"layers\": [\n" + each_of(blob, HMK_LAYERS, layer_json, ",\n") + "\n      ]";
    }
    text += "\n    }";
    return text;
}

} // namespace

std::string describe_as_json(const BlobView &blob, Detail detail, std::span<const Frame> sources) {
    const auto names = [&](hmk_list list) {
        return each_of(blob, list, [&](int i) { return json_string(blob.name(list, i)); });
    };
    const auto tag_json = [&](int i) {
        const Tag tag = blob.tag(i);
        return fmt::format("\n    {{\"name\": {}, \"first\": {}, \"count\": {}, \"playback\": \"{}\"}}",
                           json_string(tag.name), tag.first, tag.count, to_string(tag.playback));
    };
    std::string text =
        fmt::format("{{\n  \"version\": 1,\n  \"bytes\": {},\n  \"layers\": [{}],\n  \"points\": [{}],\n"
                    "  \"pairs\": [{}],\n  \"tags\": [{}{}],\n  \"frames\": [\n",
                    blob.size(), names(HMK_LAYERS), names(HMK_POINTS), names(HMK_PAIRS),
                    each_of(blob, HMK_TAGS, tag_json, ","), blob.count(HMK_TAGS) == 0 ? "" : "\n  ");
    const auto frame_at = [&](int frame) {
        if (sources.empty()) return frame_json(blob, frame, detail, {});
        return frame_json(blob, frame, detail, sources[static_cast<std::size_t>(frame)].polygons);
    };
    text += each_of(blob, HMK_FRAMES, frame_at, ",\n");
    text += "\n  ]\n}\n";
    return text;
}

} // namespace hitmask
