#include "hitmask/input/picture.hpp"

#include "hitmask/core/paths.hpp"
#include "hitmask/core/rules/grit.hpp"
#include "hitmask/core/rules/layer.hpp"
#include "hitmask/core/rules/transparency.hpp"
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

// Warns of pixels that are neither opaque nor invisible.
void check_soft_edges(const Image &image, const FileReport &report) {
    const Mask soft = select_colors(image, [](Rgba color) { return color.a != 0 && color.a != 255; });
    if (const std::optional<Point> pixel = first_pixel(soft))
        report.warn(
            fmt::format("{} of the picture's pixels are half transparent, which a DS sprite cannot show; "
                        "make them opaque or clear, or set the threshold with --transparent alpha:N",
                        soft.count()),
            rules::soft_edge, {.pixel = pixel});
}

} // namespace

std::optional<GritFlags> grit_flags_for(const std::string &picture, const Input &input) {
    GritFlags flags(input.report.diagnostics);
    if (input.options.grit.flags) flags.add_command_line(*input.options.grit.flags, picture);
    std::string file =
        input.options.grit.file.empty() ? flags.text("-ff").value_or("") : input.options.grit.file;
    if (!input.options.grit.read_file) {
        file.clear();
    } else if (file.empty() && picture != "-") {
        file = fmt::format("{}.grit", without_ending(picture));
        if (!input.exists(file)) file.clear();
    }
    if (!file.empty()) flags.add_file(input.read(file, max_grit_bytes), file);
    return input.options.grit.flags || !file.empty() ? std::optional(std::move(flags)) : std::nullopt;
}

void find_drawn(Art &art, Rect area, const std::optional<GritFlags> &grit, const Input &input) {
    const FileReport report = input.report.about(art.file);
    const Rect converted = grit ? grit_grid(*grit, area).area : area;
    if (grit && input.options.transparent.rule == Transparency::Rule::automatic)
        draw_as_grit(art, *grit, converted, input.options.grit.dialect, report);
    else
        art.drawn = input.drawn_pixels(art.image, input.options.transparent, report);
    if (input.options.keep_art) check_soft_edges(art.image, report);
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
        if (grits.down_first && grit->number("-Mw").value_or(1) > 1 && grit->number("-Mh").value_or(1) > 1)
            grit->warn("-tc",
                       "-tc also transposes the tiles inside each frame, and the masks show the frames "
                       "whole; remove it unless the game undoes that",
                       rules::grit_tile_order);
        return grits;
    }
    const Grid exact{area, input.options.frame ? input.options.frame : grits.frame, own.margin, own.spacing,
                     grits.down_first && !input.options.frame};
    Grid padded = exact;
    padded.area = grits.area;
    return !divides(exact) && divides(padded) ? padded : exact;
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
    const std::optional<GritFlags> grit = grit_flags_for(file, input);
    const Rect area = area_of(art->image.size, grit, input);
    find_drawn(*art, area, grit, input);
    const Grid grid = grid_of(area, grit, input);
    check_padding(*art, grid.area, input.report);
    return {{cut_grid(grid, input.report)}, [art](std::size_t) { return std::move(*art); }};
}

} // namespace hitmask
