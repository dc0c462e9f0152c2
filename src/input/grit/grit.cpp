#include "hitmask/input/grit/grit.hpp"

#include "hitmask/core/rules/grit.hpp"
#include "hitmask/core/tile_grid.hpp"

#include <fmt/format.h>

#include <utility>

namespace hitmask {
namespace {

bool is_padded(const Image &image, Rect area) {
    return intersection(area, {0, 0, image.size.w, image.size.h}) != area;
}

// The first pixel of `mask` that grit converts.
std::optional<Point> first_inside(const Mask &mask, Rect area) {
    area = intersection(area, mask.frame());
    const std::optional<Point> pixel = first_pixel(mask.cropped(area));
    return pixel ? std::optional(Point{area.x + pixel->x, area.y + pixel->y}) : std::nullopt;
}

// Where the two forks' results first differ; nothing if they don't.
std::optional<Place> difference(const GritResult &a, const GritResult &b, const Image &image,
                                const GritJob &job) {
    const Rect area = job.taken;
    if (a.drawn.size() != b.drawn.size()) return Place{};
    std::optional<Point> pixel = first_inside(without(a.drawn, b.drawn), area);
    if (!pixel) pixel = first_inside(without(b.drawn, a.drawn), area);
    const bool same_padding = !is_padded(image, area) || a.padding_drawn == b.padding_drawn;
    const bool same_map =
        !job.takes_tiles || (a.map.places == b.map.places && a.map.grid.cells == b.map.grid.cells);
    return !pixel && same_padding && same_map ? std::nullopt : std::optional(Place{.pixel = pixel});
}

GritResult either_fork(const Image &image, const GritJob &job, const FileReport &report) {
    GritResult devkitpro = model_grit(image, job, GritDialect::devkitpro);
    if (image.is_tga) return devkitpro; // the other fork reads none
    const GritResult blocksds = model_grit(image, job, GritDialect::blocksds);
    if (!devkitpro.obstacle.empty() && !blocksds.obstacle.empty()) return devkitpro;

    std::string how = devkitpro.obstacle + blocksds.obstacle;
    const std::optional<Place> place = how.empty() ? difference(devkitpro, blocksds, image, job) : Place{};
    if (!place) return devkitpro;
    if (how.empty() && !devkitpro.warnings.empty()) how = devkitpro.warnings[0].message;
    if (!how.empty()) how = fmt::format(" ({})", how.substr(0, how.find(';')));
    report.fail(
        fmt::format("devkitPro's and BlocksDS's grit differ on this picture{}; say which converts it, with "
                    "--grit-dialect devkitpro or blocksds",
                    how),
        "grit-dialect", *place);
}

std::string too_many_tiles(const GritMapPlan &plan) {
    return fmt::format("the map's entries can name {} tiles, and with this one there are more; use fewer "
                       "different tiles, or split the picture",
                       plan.most_frames());
}

void warn_of_wrong_tiles(const GritResult &result, Rect area, const GritMapPlan &plan,
                         const FileReport &report) {
    if (result.map.overflow)
        return report.warn(too_many_tiles(plan), rules::grit_wrong_tile, {.pixel = result.map.overflow});
    if (!plan.may_merge_unlike_tiles()) return;
    if (const std::optional<TileMismatch> mismatch =
            first_mismatch(result.drawn, result.padding_drawn, tiles_of(result.map, area, plan.tile)))
        report.warn(
            fmt::format("grit's map shows {} in place of {}; use -mRt with -mLa, and p in -mR only with -gB4",
                        mismatch->kept, mismatch->tile),
            rules::grit_wrong_tile, {.pixel = mismatch->pixel});
}

} // namespace

GritResult run_grit(const Image &image, const GritJob &job, std::optional<GritDialect> dialect,
                    const FileReport &report) {
    GritResult result = dialect ? model_grit(image, job, *dialect) : either_fork(image, job, report);
    // No option can stand in for grit's tiles.
    if (!result.obstacle.empty())
        report.fail(result.obstacle + (job.takes_tiles ? "" : ", or decide with --transparent"),
                    "grit-unpredictable");
    if (job.plan && job.takes_tiles && result.map.overflow)
        report.fail(too_many_tiles(*job.plan), "grit-map", {.pixel = result.map.overflow});
    return result;
}

Layout tiles_of(GritMap map, Rect area, Size tile) {
    Layout layout{.cuts = {}, .arrangement = std::move(map.grid), .map_corner = Point{area.x, area.y}};
    for (const std::optional<Point> &place : map.places)
        layout.cuts.push_back({place ? Rect{place->x, place->y, tile.w, tile.h} : Rect{}, tile});
    return layout;
}

void draw_as_grit(Art &art, const GritResult &result, const GritJob &job, const FileReport &report) {
    for (Diagnostic warning : result.warnings) {
        warning.file = report.file;
        report.diagnostics.push_back(std::move(warning));
    }
    const Mask invisible = inverted(select_alpha(art.image, 1));
    if (const std::optional<Point> pixel =
            first_inside(without(invisible, inverted(result.drawn)), job.taken))
        report.warn(
            "grit ignores alpha here, so it draws transparent pixels and they collide; fill them with "
            "the color of -gT or with index 0",
            rules::grit_ignores_alpha, {.pixel = pixel});
    if (job.plan) warn_of_wrong_tiles(result, job.area, *job.plan, report);
    art.drawn = result.drawn;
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
