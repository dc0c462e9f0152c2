#include "hitmask/input/picture.hpp"

#include "hitmask/core/limits.hpp"
#include "hitmask/core/paths.hpp"
#include "hitmask/core/rules/grit.hpp"
#include "hitmask/core/rules/layer.hpp"
#include "hitmask/core/rules/transparency.hpp"
#include "hitmask/core/tile_grid.hpp"
#include "hitmask/input/grit/grit.hpp"
#include "hitmask/input/image/image_file.hpp"

#include <fmt/format.h>

#include <memory>
#include <utility>

namespace hitmask {
namespace {

Image decode(std::vector<std::uint8_t> bytes, const std::string &file, const Input &input) {
    Image image = decode_image(std::move(bytes), file);
    if (image.animated)
        input.report.about(file).warn(
            "only the first picture of this animated PNG is read; export it as a sheet", rules::animated_png);
    return image;
}

// NAME.grit beside the picture, or empty. On Windows and macOS grit finds it in any case.
std::string sidecar_of(const std::string &picture, const Input &input) {
    if (picture == "-") return {};
    for (const char *ending : {"grit", "GRIT", "Grit"})
        if (std::string file = fmt::format("{}.{}", without_ending(picture), ending); input.exists(file))
            return file;
    return {};
}

std::string grit_file_of(const std::string &picture, const GritFlags &command_line, const Input &input) {
    const GritOptions &options = input.options.grit;
    if (!options.read_file) return {};
    if (!options.file.empty()) return options.file;
    const std::optional<std::string> named = command_line.text("-ff");
    return named ? path_from(options.flags_base, *named) : sidecar_of(picture, input);
}

// Sets art.drawn, and returns the map if the job asks for it.
GritMap convert(Art &art, const std::optional<GritJob> &job, const Input &input) {
    const FileReport report = input.report.about(art.file);
    const bool grit_draws = job && input.options.transparent.rule == Transparency::Rule::automatic;
    GritResult result;
    if (grit_draws || (job && job->takes_tiles))
        result = run_grit(art.image, *job, input.options.grit.dialect, report);
    if (grit_draws)
        draw_as_grit(art, result, *job, report);
    else
        art.drawn = input.drawn_pixels(art.image, input.options.transparent, report);
    if (input.options.keep_art) check_soft_edges(art.image, report);
    return std::move(result.map);
}

void check_tile_order(const GritFlags &flags, const Grid &grid) {
    if (grid.down_first && flags.number("-Mw").value_or(1) > 1 && flags.number("-Mh").value_or(1) > 1)
        flags.warn("-tc",
                   "-tc also transposes the tiles inside each frame, and the masks show the frames "
                   "whole; remove it unless the game undoes that",
                   rules::grit_tile_order);
}

// The frames of --tileset grit.
Layout cut_as_grits_tiles(Art &art, Rect area, const GritFlags &flags, const Input &input) {
    if (!flags.makes_tiles())
        flags.fail(flags.has("-gb") ? "-gb" : "-gT",
                   "grit makes a bitmap of this picture, and no tiles; use -gt "
                   "without -gT!, or --tileset WxH",
                   "grit-map");
    if (input.options.margin != Size{} || input.options.spacing != Size{})
        input.report.warn("grit's tiles have no gaps; remove --margin and --spacing", rules::unused_option);
    Grid grid = grit_grid(flags, area);
    grid.frame = grit_frame(flags);
    const std::optional<GritMapPlan> plan = plan_grit_map(flags, grid.area);
    const GritJob job{.flags = flags, .area = grid.area, .plan = plan, .takes_tiles = plan.has_value()};
    GritMap map = convert(art, job, input);
    check_padding(art, grid.area, input.report);
    if (plan) return tiles_of(std::move(map), grid.area, plan->tile);

    // Without a map grit keeps every tile.
    check_tile_order(flags, grid);
    const std::vector<Cut> cuts = cut_grid(grid, input.report);
    return {.cuts = cuts, .arrangement = arrange_tiles(cuts)};
}

// For the flags that the frames don't depend on, whose mistakes must not stop a build.
template <typename Read>
auto unless_refused(const Read &read) -> decltype(read()) {
    try {
        return read();
    } catch (const Failure &) {
        return std::nullopt;
    }
}

// grit converts its own area, also where only a part of it is taken: the rest shares the palette.
GritJob job_for(const GritFlags &flags, Size picture, Rect part) {
    const Rect taken = grit_grid(flags, part).area;
    const std::optional<Rect> own =
        unless_refused([&] { return std::optional(grit_grid(flags, grit_area(flags, picture)).area); });
    const Rect pixels = intersection(taken, {0, 0, picture.w, picture.h});
    const Rect area = own && intersection(*own, pixels) == pixels ? *own : taken;
    GritJob job{.flags = flags, .area = area, .taken = taken};
    if (flags.makes_tiles() && area.size().area() <= max_pixels)
        job.plan = unless_refused([&] { return plan_grit_map(flags, area); });
    return job;
}

} // namespace

std::optional<GritFlags> grit_flags_for(const std::string &picture, const Input &input) {
    GritFlags flags(input.report.diagnostics);
    if (input.options.grit.flags) flags.add_command_line(*input.options.grit.flags, picture);
    const std::string file = grit_file_of(picture, flags, input);
    if (!file.empty()) flags.add_file(input.read(file, max_grit_bytes), file);
    return input.options.grit.flags || !file.empty() ? std::optional(std::move(flags)) : std::nullopt;
}

void find_drawn(Art &art, Rect area, const std::optional<GritFlags> &grit, const Input &input) {
    convert(art, grit ? std::optional(job_for(*grit, art.image.size, area)) : std::nullopt, input);
}

void check_soft_edges(const Image &image, const FileReport &report) {
    const Mask soft = select_colors(image, [](Rgba color) { return color.a != 0 && color.a != 255; });
    if (const std::optional<Point> pixel = first_pixel(soft))
        report.warn(
            fmt::format("{} of the picture's pixels are half transparent, which a DS sprite cannot show; "
                        "make them opaque or clear, or set the threshold with --transparent alpha:N",
                        soft.count()),
            rules::soft_edge, {.pixel = pixel});
}

Rect area_of(Size size, const std::optional<GritFlags> &grit, const Input &input) {
    const Rect whole{0, 0, size.w, size.h};
    if (!input.options.crop) return grit ? grit_area(*grit, size) : whole;
    const Rect crop = *input.options.crop;
    if (intersection(crop, whole) != crop)
        input.report.fail(fmt::format("--crop {},{},{},{} reaches outside the picture of {}x{}; correct it",
                                      crop.x, crop.y, crop.w, crop.h, size.w, size.h),
                          "bad-crop");
    return crop;
}

Grid grid_of(Rect area, const std::optional<GritFlags> &grit, const Input &input) {
    const Grid own{area, input.options.frame, input.options.margin, input.options.spacing};
    if (!grit) return own;
    const Grid grits = grit_grid(*grit, area);
    if (!input.options.frame && input.options.margin == Size{} && input.options.spacing == Size{}) {
        check_tile_order(*grit, grits);
        return grits;
    }
    const Grid exact{area, input.options.frame ? input.options.frame : grits.frame, own.margin, own.spacing,
                     grits.down_first && !input.options.frame};
    Grid padded = exact;
    padded.area = grits.area;
    return !divides(exact) && divides(padded) ? padded : exact;
}

Layout cut_into_frames(Art &art, const Input &input) {
    const std::optional<GritFlags> grit = grit_flags_for(art.file, input);
    const Rect area = area_of(art.image.size, grit, input);
    if (input.options.tileset == Tileset::grit) {
        if (!grit || grit->empty())
            input.report.fail(
                "--tileset grit needs grit's flags, and there are none; put a .grit file of the same "
                "name beside the picture, or use --grit or --grit-flags",
                "grit-map");
        return cut_as_grits_tiles(art, area, *grit, input);
    }
    find_drawn(art, area, grit, input);
    const Grid grid = grid_of(area, grit, input);
    check_padding(art, grid.area, input.report);
    return {cut_grid(grid, input.report)};
}

Image read_image(const std::string &file, const Input &input) {
    return decode(input.read(file, max_image_bytes), file, input);
}

Art read_art(const std::string &file, const Input &input) {
    Art art{file, read_image(file, input), {}};
    find_drawn(art, {0, 0, art.image.size.w, art.image.size.h}, grit_flags_for(file, input), input);
    return art;
}

Document read_picture(std::vector<std::uint8_t> bytes, const Input &input) {
    const std::string &file = input.report.file;
    if (!input.options.sheet_image.empty())
        input.report.warn("--image is for a sheet's JSON, and this input is a picture; remove the option",
                          rules::unused_option);
    const auto art = std::make_shared<Art>(Art{file, decode(std::move(bytes), file, input), {}});
    return {cut_into_frames(*art, input), [art](std::size_t) { return std::move(*art); }};
}

} // namespace hitmask
