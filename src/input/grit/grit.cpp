#include "hitmask/input/grit/grit.hpp"

#include "hitmask/core/rules/grit.hpp"
#include "hitmask/input/grit/model.hpp"

#include <fmt/format.h>

#include <utility>

namespace hitmask {
namespace {

constexpr const char *way_out = "or decide with --transparent";

bool is_padded(const Image &image, Rect area) {
    return intersection(area, {0, 0, image.size.w, image.size.h}) != area;
}

// The first pixel of `mask` that grit converts.
std::optional<Point> first_inside(const Mask &mask, Rect area) {
    area = intersection(area, mask.frame());
    const std::optional<Point> pixel = first_pixel(mask.cropped(area));
    return pixel ? std::optional(Point{area.x + pixel->x, area.y + pixel->y}) : std::nullopt;
}

GritResult either_fork(const Image &image, const GritFlags &flags, Rect area, const FileReport &report) {
    GritResult devkitpro = model_grit(image, flags, area, GritDialect::devkitpro);
    const GritResult blocksds = model_grit(image, flags, area, GritDialect::blocksds);
    if (!devkitpro.obstacle.empty() && !blocksds.obstacle.empty()) return devkitpro;

    std::string how;
    Place place;
    if (devkitpro.obstacle.empty() && blocksds.obstacle.empty()) {
        place.pixel = first_inside(without(devkitpro.drawn, blocksds.drawn), area);
        if (!place.pixel) place.pixel = first_inside(without(blocksds.drawn, devkitpro.drawn), area);
        const bool same_padding =
            !is_padded(image, area) || devkitpro.padding_drawn == blocksds.padding_drawn;
        if (!place.pixel && same_padding) return devkitpro;
        if (!devkitpro.warnings.empty()) how = devkitpro.warnings[0].message;
    } else {
        how = devkitpro.obstacle + blocksds.obstacle;
    }
    if (!how.empty()) how = fmt::format(" ({})", how.substr(0, how.find(';')));
    report.fail(
        fmt::format("devkitPro's and BlocksDS's grit differ on this picture{}; say which converts it, with "
                    "--grit-dialect devkitpro or blocksds",
                    how),
        "grit-dialect", place);
}

} // namespace

void draw_as_grit(Art &art, const GritFlags &flags, Rect area, std::optional<GritDialect> dialect,
                  const FileReport &report) {
    const Image &image = art.image;
    GritResult result =
        dialect ? model_grit(image, flags, area, *dialect) : either_fork(image, flags, area, report);
    if (!result.obstacle.empty())
        report.fail(fmt::format("{}, {}", result.obstacle, way_out), "grit-unpredictable");

    for (Diagnostic &warning : result.warnings) {
        warning.file = report.file;
        report.diagnostics.push_back(std::move(warning));
    }
    if (const std::optional<Point> pixel = first_inside(without(result.drawn, select_alpha(image, 1)), area))
        report.warn(
            "grit ignores alpha here, so it draws transparent pixels and they collide; fill them with "
            "the color of -gT or with index 0",
            rules::grit_ignores_alpha, {.pixel = pixel});
    art.drawn = std::move(result.drawn);
    art.padding_drawn = result.padding_drawn;
}

void check_padding(const Art &art, Rect area, const FileReport &report) {
    if (art.padding_drawn && is_padded(art.image, area))
        report.warn(
            fmt::format("grit pads the picture to {}x{} and draws the padding, so it collides; extend the "
                        "picture with its transparent color",
                        area.w, area.h),
            rules::grit_solid_padding);
}

} // namespace hitmask
