// --plain: typed arrays for people with their own collision code.
#include "hitmask/blob/unpack.hpp"
#include "hitmask/core/identifiers.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/emit/c_code.hpp"
#include "hitmask/emit/escape.hpp"
#include "hitmask/emit/mass_text.hpp"

#include <fmt/format.h>

namespace hitmask {
namespace {

constexpr const char *plain_types = R"(
#ifndef HITMASK_PLAIN_TYPES
#define HITMASK_PLAIN_TYPES
/* Pixels count from the untrimmed frame's top-left corner, and y points down. */
typedef struct { int16_t x, y, w, h; } hmk_plain_rect;
typedef struct { int16_t y, begin, end; } hmk_plain_span; /* begin <= x < end */
typedef struct { int32_t x, y; uint8_t present; } hmk_plain_point;
typedef struct {
    uint32_t first, count; /* its part of the array of rectangles or spans */
    int16_t width, height;
    int32_t origin_x, origin_y;
} hmk_plain_frame;
#endif
)";

// Under a guard of their own, since a header from release 1.0 may have defined the others.
constexpr const char *polygon_types = R"(
#ifndef HITMASK_PLAIN_POLYGON_TYPES
#define HITMASK_PLAIN_POLYGON_TYPES
/* A pixel's corner, counted from the untrimmed frame's top-left corner. */
typedef struct { int16_t x, y; } hmk_plain_vertex;
/* The solid lies to the right of each edge on the screen. An island's holes follow its outer ring. */
typedef struct {
    uint32_t first, count; /* its part of the array of vertices */
    uint8_t is_hole;
} hmk_plain_ring;
typedef struct {
    uint32_t first_outline, outline_count; /* a frame's part of the array of outlines */
    uint32_t first_polygon, polygon_count; /* and of convex polygons */
    float area, centroid_x, centroid_y;
} hmk_plain_geometry;
#endif
)";

std::string frame_comment(const BlobView &blob, int frame) {
    const std::string name = blob.name(HMK_FRAMES, frame);
    return fmt::format("/* frame {}{}{} */", frame, name.empty() ? "" : ": ", c_comment(name));
}

// The initializer of an array of structs, one to a line.
class Rows {
public:
    std::size_t count() const { return count_; }
    void comment(const std::string &text) { text_ += fmt::format("    {}\n", text); }
    void add(const std::string &row, std::size_t items = 1) {
        text_ += fmt::format("    {},\n", row);
        count_ += items;
    }
    // `zero` stands in where there is nothing.
    CUnit::Object object(std::string_view type, const std::string &name, std::string_view zero) const {
        const std::string filler = fmt::format("    {}, /* unused: C has no empty arrays */\n", zero);
        return {fmt::format("const {} {}[{}]", type, name, std::max<std::size_t>(count_, 1)),
                "{\n" + text_ + (count_ == 0 ? filler : "") + '}'};
    }

private:
    std::string text_;
    std::size_t count_ = 0;
};

void add_layer(CUnit &unit, const std::string &name, const BlobView &blob, int layer, ShapeKind kind) {
    const bool as_rects = kind == ShapeKind::rects || kind == ShapeKind::box;
    Rows parts;
    std::string frames = "{\n";
    for (int frame = 0; frame < blob.count(HMK_FRAMES); ++frame) {
        const hmk_shape shape = blob.shape(frame, layer);
        const std::vector<Rect> rects = as_rects ? shape_rects(shape) : all_spans(shape);
        const std::string comment = frame_comment(blob, frame);
        frames += fmt::format("    {{{}, {}, {}, {}, {}, {}}}, {}\n", parts.count(), rects.size(),
                              blob.frame_size(frame).w, blob.frame_size(frame).h, blob.origin(frame).x,
                              blob.origin(frame).y, comment);
        parts.comment(comment);
        for (const Rect &r : rects)
            parts.add(as_rects ? fmt::format("{{{}, {}, {}, {}}}", r.x, r.y, r.w, r.h)
                               : fmt::format("{{{}, {}, {}}}", r.y, r.x, r.right()));
    }
    unit.objects.push_back(as_rects ? parts.object("hmk_plain_rect", name + "_rects", "{0, 0, 0, 0}")
                                    : parts.object("hmk_plain_span", name + "_spans", "{0, 0, 0}"));
    unit.objects.push_back(
        {fmt::format("const hmk_plain_frame {}_frames[{}]", name, blob.count(HMK_FRAMES)), frames + '}'});
}

void add_geometry(CUnit &unit, const std::string &name, const BlobView &blob, std::span<const Frame> sources,
                  std::size_t layer) {
    Rows vertices;
    Rows outlines;
    Rows pieces;
    Rows frames;
    const auto add_ring = [&](Rows &rings, const Ring &ring, bool is_hole) {
        rings.add(fmt::format("{{{}, {}, {:d}}}", vertices.count(), ring.size(), is_hole));
        constexpr std::size_t per_line = 8;
        for (std::size_t first = 0; first < ring.size(); first += per_line) {
            const auto part = std::span(ring).subspan(first, std::min(per_line, ring.size() - first));
            std::string line;
            for (const Point p : part)
                line += fmt::format("{}{{{}, {}}}", line.empty() ? "" : ", ", p.x, p.y);
            vertices.add(line, part.size());
        }
    };
    for (std::size_t frame = 0; frame < sources.size(); ++frame) {
        const Polygons &polygons = sources[frame].polygons[layer];
        const std::size_t first_outline = outlines.count();
        const std::size_t first_piece = pieces.count();
        for (Rows *rows : {&vertices, &outlines, &pieces, &frames})
            rows->comment(frame_comment(blob, static_cast<int>(frame)));
        for (const Island &island : polygons.islands)
            for_each_ring(island,
                          [&](const Ring &ring) { add_ring(outlines, ring, &ring != &island.outer); });
        if (polygons.pieces)
            for (const Ring &piece : *polygons.pieces)
                add_ring(pieces, piece, false);
        const MassText mass = to_text(polygons.mass);
        frames.add(fmt::format("{{{}, {}, {}, {}, {}f, {}f, {}f}}", first_outline,
                               outlines.count() - first_outline, first_piece, pieces.count() - first_piece,
                               mass.area, mass.x, mass.y));
    }
    unit.objects.push_back(vertices.object("hmk_plain_vertex", name + "_vertices", "{0, 0}"));
    unit.objects.push_back(outlines.object("hmk_plain_ring", name + "_outlines", "{0, 0, 0}"));
    if (sources[0].polygons[layer].pieces)
        unit.objects.push_back(pieces.object("hmk_plain_ring", name + "_polygons", "{0, 0, 0}"));
    unit.objects.push_back(frames.object("hmk_plain_geometry", name + "_geometry", ""));
}

void add_points(CUnit &unit, const std::string &name, const BlobView &blob) {
    std::string rows = "{\n";
    for (int frame = 0; frame < blob.count(HMK_FRAMES); ++frame) {
        rows += "    {";
        for (int i = 0; i < blob.count(HMK_POINTS); ++i) {
            const std::optional<Point> point = blob.point(frame, i);
            rows += fmt::format("{}{{{}, {}, {}}}", i == 0 ? "" : ", ", point.value_or(Point{}).x,
                                point.value_or(Point{}).y, point ? 1 : 0);
        }
        rows += fmt::format("}}, {}\n", frame_comment(blob, frame));
    }
    unit.objects.push_back({fmt::format("const hmk_plain_point {}_points[{}][{}]", name,
                                        blob.count(HMK_FRAMES), blob.count(HMK_POINTS)),
                            rows + '}'});
}

} // namespace

CUnit plain_unit(const std::string &name, const BlobView &blob, const std::vector<Layer> &layers,
                 std::span<const Frame> sources) {
    CUnit unit{"#include <stdint.h>\n", plain_types, {}};
    const bool has_polygons = !sources.empty() && !sources[0].polygons.empty();
    if (has_polygons) unit.types += polygon_types;
    const std::string stem = name.substr(0, name.find_last_not_of('_') + 1);
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const std::string part = lower_case(identifier_part(layers[i].name));
        const std::string own = fmt::format("{}_{}", stem, part.empty() ? fmt::format("layer{}", i) : part);
        add_layer(unit, i == 0 ? stem : own, blob, static_cast<int>(i), layers[i].shape);
        if (has_polygons) add_geometry(unit, i == 0 ? stem : own, blob, sources, i);
    }
    if (blob.count(HMK_POINTS) != 0) add_points(unit, stem, blob);
    return unit;
}

} // namespace hitmask
