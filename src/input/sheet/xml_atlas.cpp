#include "hitmask/core/limits.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/input/sheet/packed.hpp"
#include "hitmask/input/sheet/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace hitmask {
namespace {

constexpr const char *rule = "bad-sheet";

// A packer that scales its frames writes sizes and offsets such as 4.5. Absent is 0.
double read_length(const Xml &element, std::string_view name, int least) {
    const double length = element.attribute(name) ? element.number(name) : 0;
    return length >= least && length <= max_side ? length
                                                 : element.integer(name, least, max_side); // which fails
}

// These two round so that what fits in a frame still does.
int read_offset(const Xml &element, std::string_view name, int sign) {
    return static_cast<int>(std::floor(sign * read_length(element, name, -max_side)));
}

int read_side(const Xml &element, std::string_view name) {
    return static_cast<int>(std::ceil(read_length(element, name, 0)));
}

// Both dialects give the size that the frame has in the picture.
PackedFrame read_stored(const Xml &element, std::string_view width, std::string_view height, bool rotated) {
    Rect stored{element.integer("x", 0, max_side), element.integer("y", 0, max_side),
                element.integer(width, 0, max_side), element.integer(height, 0, max_side)};
    if (rotated) std::swap(stored.w, stored.h);
    return {stored, rotated ? 1 : 0};
}

// A frame with no size of its own is not trimmed, and has one pixel if it is empty.
Cut finish(const Xml &element, PackedFrame frame, std::string_view name) {
    if (frame.size.area() == 0)
        frame.size = {std::max(frame.offset.x + frame.stored.w, 1),
                      std::max(frame.offset.y + frame.stored.h, 1)};
    if (const std::optional<std::string> misfit = misfit_of(frame)) element.fail(*misfit, rule);
    Cut cut = cut_of(frame);
    cut.name = element.attribute(name).value_or("");
    return cut;
}

// The attributes count in units of `unit`.
std::optional<Point> read_pivot(const Xml &element, std::string_view x_name, std::string_view y_name,
                                Size unit) {
    if (!element.attribute(x_name) && !element.attribute(y_name)) return std::nullopt;
    const auto along = [&element](std::string_view name, int length) {
        const std::optional<int> pixel =
            element.attribute(name) ? pixel_at_fraction(element.number(name), length) : 0;
        if (!pixel) element.fail("the pivot lies too far outside its frame; correct it", rule);
        return *pixel;
    };
    return Point{along(x_name, unit.w), along(y_name, unit.h)};
}

// Starling's frameX and frameY say where the untrimmed frame is, seen from the stored part.
Cut read_sub_texture(const Xml &element) {
    const std::string rotated = lower_case(trimmed(element.attribute("rotated").value_or("")));
    PackedFrame frame = read_stored(element, "width", "height", rotated == "true" || rotated == "1");
    frame.offset = {read_offset(element, "frameX", -1), read_offset(element, "frameY", -1)};
    frame.size = {read_side(element, "frameWidth"), read_side(element, "frameHeight")};
    Cut cut = finish(element, frame, "name");
    cut.pivot = read_pivot(element, "pivotX", "pivotY", {1, 1});
    return cut;
}

Cut read_sprite(const Xml &element) {
    if (element.find("triangles"))
        element.fail(
            "the frame is a polygon, so its rectangle may hold parts of others; export with the trim "
            "mode Trim",
            "unsupported");
    PackedFrame frame = read_stored(element, "w", "h", element.attribute("r") == "y");
    frame.offset = {read_offset(element, "oX", 1), read_offset(element, "oY", 1)};
    frame.size = {read_side(element, "oW"), read_side(element, "oH")};
    Cut cut = finish(element, frame, "n");
    cut.pivot = read_pivot(element, "pX", "pY", cut.size);
    return cut;
}

} // namespace

Sheet read_xml_atlas(const Xml &root, const FileReport &report) {
    Sheet sheet;
    sheet.pages.push_back({report.file, std::string(root.attribute("imagePath").value_or("")), root.line()});
    std::vector<Cut> &cuts = sheet.layout.cuts;
    for (const Xml &element : root.children()) {
        if (element.name() == "SubTexture") cuts.push_back(read_sub_texture(element));
        if (element.name() == "sprite") cuts.push_back(read_sprite(element));
        if (cuts.size() > static_cast<std::size_t>(max_frames))
            element.fail(fmt::format("the atlas has over {} frames; split it", max_frames), "limit");
    }
    if (cuts.empty())
        root.fail("the atlas has no <SubTexture> and no <sprite>; export it again", "unsupported");
    return sheet;
}

} // namespace hitmask
