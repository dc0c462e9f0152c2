#include "hitmask/check/added_pixels.hpp"

#include "hitmask/core/report.hpp"
#include "hitmask/core/rules/art.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace hitmask {
namespace {

struct Sum {
    int shapes = 0;
    std::int64_t pixels = 0;
};

} // namespace

void check_added_pixels(const Sprites &sprites, const Figures &figures, const Policy &policy,
                        Diagnostics &diagnostics) {
    const std::size_t layers = sprites.layers.size();
    const auto figure_of = [&](std::size_t use) -> const Figure & {
        return figures.figures[figures.uses[use].figure];
    };

    const bool has_boxes =
        std::ranges::any_of(sprites.layers, [](const Layer &layer) { return layer.boxes > 0; });
    const char *fix = has_boxes ? "more boxes add fewer" : "--shape auto is exact";

    std::map<std::string, Sum> sums;
    for (std::size_t i = 0; i < figures.uses.size(); ++i) {
        if (figure_of(i).added_pixels == 0) continue;
        Sum &sum = sums[sprites.frames[i / layers].file];
        ++sum.shapes;
        sum.pixels += figure_of(i).added_pixels;
    }
    const bool are_notes = policy.level_of(rules::added_pixels) == Level::note;
    std::erase_if(sums, [&](const auto &entry) { return !are_notes || entry.second.shapes == 1; });

    for (std::size_t i = 0; i < figures.uses.size(); ++i) {
        const Figure &figure = figure_of(i);
        const Frame &frame = sprites.frames[i / layers];
        if (figure.added_pixels == 0 || sums.contains(frame.file)) continue;
        FileReport{frame.file, diagnostics}.warn(
            fmt::format("the {} shape adds {} {} that the art doesn't have; {}",
                        encoding_name(figure.payloads[0].encoding), figure.added_pixels,
                        figure.added_pixels == 1 ? "pixel" : "pixels", fix),
            rules::added_pixels,
            {.frame = frame.index_in_file, .layer = layers > 1 ? sprites.layers[i % layers].name : ""});
    }
    for (const auto &[file, sum] : sums)
        FileReport{file, diagnostics}.warn(
            fmt::format("{} inexact shapes add {} pixels that the art doesn't have; {}", sum.shapes,
                        sum.pixels, fix),
            rules::added_pixels);
}

} // namespace hitmask
