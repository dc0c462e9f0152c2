// --plain: typed arrays for people with their own collision code.
#include "hitmask/blob/unpack.hpp"
#include "hitmask/core/identifiers.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/emit/c_code.hpp"
#include "hitmask/emit/escape.hpp"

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

std::string frame_comment(const BlobView &blob, int frame) {
    const std::string name = blob.name(HMK_FRAMES, frame);
    return fmt::format("/* frame {}{}{} */", frame, name.empty() ? "" : ": ", c_comment(name));
}

void add_layer(CUnit &unit, const std::string &name, const BlobView &blob, int layer, ShapeKind kind) {
    const bool as_rects = kind == ShapeKind::rects || kind == ShapeKind::box;
    std::string pieces = "{\n";
    std::string frames = "{\n";
    std::size_t total = 0;
    for (int frame = 0; frame < blob.count(HMK_FRAMES); ++frame) {
        const hmk_shape shape = blob.shape(frame, layer);
        const std::vector<Rect> rects = as_rects ? shape_rects(shape) : all_spans(shape);
        const std::string comment = frame_comment(blob, frame);
        pieces += fmt::format("    {}\n", comment);
        for (const Rect &r : rects)
            pieces += as_rects ? fmt::format("    {{{}, {}, {}, {}}},\n", r.x, r.y, r.w, r.h)
                               : fmt::format("    {{{}, {}, {}}},\n", r.y, r.x, r.right());
        frames +=
            fmt::format("    {{{}, {}, {}, {}, {}, {}}}, {}\n", total, rects.size(), blob.frame_size(frame).w,
                        blob.frame_size(frame).h, blob.origin(frame).x, blob.origin(frame).y, comment);
        total += rects.size();
    }
    if (total == 0) {
        pieces +=
            fmt::format("    {{0, 0, 0{}}}, /* unused: C has no empty arrays */\n", as_rects ? ", 0" : "");
        total = 1;
    }
    unit.objects.push_back(
        {fmt::format("const hmk_plain_{0} {1}_{0}s[{2}]", as_rects ? "rect" : "span", name, total),
         pieces + '}'});
    unit.objects.push_back(
        {fmt::format("const hmk_plain_frame {}_frames[{}]", name, blob.count(HMK_FRAMES)), frames + '}'});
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

CUnit plain_unit(const std::string &name, const BlobView &blob, const std::vector<Layer> &layers) {
    CUnit unit{"#include <stdint.h>\n", plain_types, {}};
    const std::string stem = name.substr(0, name.find_last_not_of('_') + 1);
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const std::string part = lower_case(identifier_part(layers[i].name));
        const std::string own = fmt::format("{}_{}", stem, part.empty() ? fmt::format("layer{}", i) : part);
        add_layer(unit, i == 0 ? stem : own, blob, static_cast<int>(i), layers[i].shape);
    }
    if (blob.count(HMK_POINTS) != 0) add_points(unit, stem, blob);
    return unit;
}

} // namespace hitmask
