#include "hitmask/input/sheet/json_frame.hpp"

#include "hitmask/core/limits.hpp"
#include "hitmask/input/sheet/packed.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace hitmask {
namespace {

constexpr const char *rule = "bad-sheet";
constexpr int max_duration_ms = 65535;

// A number of pixels that need not be whole.
double read_length(const Json &json, int least) {
    const double length = json.number();
    return length >= least && length <= max_side ? length : json.integer(least, max_side); // which fails
}

// The pixels whose centers lie inside a rectangle whose edges may lie between pixels.
Rect read_scaled_rect(const Json &json) {
    const double x = read_length(json.at("x"), -max_side);
    const double y = read_length(json.at("y"), -max_side);
    const auto nearest = [](double edge) { return static_cast<int>(std::ceil(edge - 0.5)); };
    return {nearest(x), nearest(y), nearest(x + read_length(json.at("w"), 0)) - nearest(x),
            nearest(y + read_length(json.at("h"), 0)) - nearest(y)};
}

bool has_fractions(const Json *numbers) {
    return numbers != nullptr && std::ranges::any_of(numbers->children(), [](const Json &number) {
               return number.kind() == Json::Kind::number && number.number() != std::floor(number.number());
           });
}

PackedFrame read_packed(const Json &entry, const Exporter &exporter) {
    const Json &stored_json = entry.at("frame");
    const Json *kept_json = entry.given("spriteSourceSize");
    const Json *size_json = entry.given("sourceSize");
    Rect stored = exporter.scaled ? read_scaled_rect(stored_json) : read_rect(stored_json);
    const Rect kept = kept_json != nullptr ? read_scaled_rect(*kept_json) : Rect{0, 0, stored.w, stored.h};
    Size size = size_json != nullptr ? read_size(*size_json) : Size{kept.right(), kept.bottom()};

    const int padding = (stored.w - kept.w) / 2;
    const bool rounded = has_fractions(&stored_json) || has_fractions(kept_json) || has_fractions(size_json);
    if (rounded && std::abs(stored.w - kept.w) <= 1 && std::abs(stored.h - kept.h) <= 1) {
        // Rounding must not cut a pixel off.
        if (kept.x + stored.w == size.w + 1) ++size.w;
        if (kept.y + stored.h == size.h + 1) ++size.h;
    } else if (padding >= 0 && stored.w == kept.w + 2 * padding && stored.h == kept.h + 2 * padding) {
        // Aseprite's inner padding shows only in these two sizes.
        stored = {stored.x + padding, stored.y + padding, kept.w, kept.h};
    } else if (kept.size() != size) { // some packers give the untrimmed size twice
        entry.fail(fmt::format(R"("frame" is {}x{} and "spriteSourceSize" {}x{}; export the sheet again)",
                               stored.w, stored.h, kept.w, kept.h),
                   rule);
    }
    const Json *rotated = entry.given("rotated");
    return {stored, rotated != nullptr && rotated->boolean() ? 1 : 0, {kept.x, kept.y}, size};
}

// Two of Aseprite's options store a part that is not inside "sourceSize". Returns a grid cell's corner.
std::optional<Point> mend_aseprite_frame(PackedFrame &frame) {
    // With Split Grid, "sourceSize" is the cell's, and the offset says where on the canvas the cell was.
    if (frame.stored.size() == frame.size && frame.offset != Point{}) return std::exchange(frame.offset, {});
    // Trim by Grid keeps whole cells, also where they overhang the canvas.
    const Rect inside = intersection({frame.offset.x, frame.offset.y, frame.stored.w, frame.stored.h},
                                     {0, 0, frame.size.w, frame.size.h});
    if (!inside.empty() && frame.quarter_turns == 0) {
        frame.stored = {frame.stored.x + inside.x - frame.offset.x,
                        frame.stored.y + inside.y - frame.offset.y, inside.w, inside.h};
        frame.offset = {inside.x, inside.y};
    }
    return std::nullopt;
}

Point read_pivot(const Json &pivot, Size size) {
    const std::optional<int> x = pixel_at_fraction(pivot.at("x").number(), size.w);
    const std::optional<int> y = pixel_at_fraction(pivot.at("y").number(), size.h);
    if (!x || !y)
        pivot.fail("the pivot lies too far outside its frame; give it as a fraction of the frame's size",
                   rule);
    return {*x, *y};
}

} // namespace

Point read_point(const Json &json) {
    return {json.at("x").integer(-max_side, max_side), json.at("y").integer(-max_side, max_side)};
}

Rect read_rect(const Json &json) {
    const Point corner = read_point(json);
    return {corner.x, corner.y, json.at("w").integer(0, max_side), json.at("h").integer(0, max_side)};
}

Size read_size(const Json &json) {
    return {static_cast<int>(std::ceil(read_length(json.at("w"), 0))),
            static_cast<int>(std::ceil(read_length(json.at("h"), 0)))};
}

Cut read_frame(const Json &entry, const Exporter &exporter) {
    if (entry.given("triangles") != nullptr)
        entry.fail("the frame is a polygon, so its rectangle may hold parts of others; export with the trim "
                   "mode Trim",
                   rule);
    PackedFrame packed = read_packed(entry, exporter);
    const std::optional<Point> corner = exporter.is_aseprite ? mend_aseprite_frame(packed) : std::nullopt;
    if (const std::optional<std::string> misfit = misfit_of(packed)) entry.fail(*misfit, rule);

    Cut cut = cut_of(packed);
    cut.in_editor.corner = corner;
    if (const Json *duration = entry.given("duration"))
        cut.duration_ms = duration->integer(0, max_duration_ms);
    for (const char *key : {"anchor", "pivot"})
        if (const Json *pivot = entry.given(key)) cut.pivot = read_pivot(*pivot, cut.size);
    const Json *name = entry.given("filename");
    cut.name = name != nullptr ? name->string() : entry.key();
    return cut;
}

} // namespace hitmask
