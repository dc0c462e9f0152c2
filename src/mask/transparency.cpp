#include "hitmask/mask/transparency.hpp"

#include "hitmask/core/rules/transparency.hpp"
#include "hitmask/mask/operations.hpp"

#include <fmt/format.h>

#include <utility>

namespace hitmask {
namespace {

Mask clear_by_guess(const Image &image, const FileReport &report) {
    Mask invisible = inverted(select_alpha(image, half_alpha));
    Mask magenta = select_magenta(image);
    const std::optional<Point> first_magenta = first_pixel(magenta);
    if (!invisible.empty() || image.backdrop_of_file == Backdrop::alpha) {
        if (image.alpha_guessed)
            report.warn(
                "the file does not say what its fourth byte is, and it was taken as alpha; confirm that "
                "with --transparent alpha, or give another rule",
                rules::bmp_alpha);
        if (first_magenta)
            report.warn("the picture has both transparent and opaque magenta pixels, and alpha was taken, so "
                        "magenta is solid; choose with --transparent alpha or key:FF00FF",
                        rules::ambiguous_transparency, {.pixel = first_magenta});
        return invisible;
    }
    Mask first_entry = image.has_palette() ? select_index(image, 0) : Mask(image.size);
    if (first_magenta || image.backdrop_of_file == Backdrop::magenta) {
        if (const std::optional<Point> pixel = first_pixel(without(std::move(first_entry), magenta)))
            report.warn(
                "the picture uses both magenta and another color at index 0, and magenta was taken as "
                "transparent; choose with --transparent key:FF00FF or index:0",
                rules::ambiguous_transparency, {.pixel = pixel});
        return magenta;
    }
    if (image.draws_index_0 && !first_entry.empty()) {
        report.warn(
            "the editor draws every pixel, those of palette index 0 too, so all are solid; choose with "
            "--transparent index:0 or none",
            rules::no_transparency);
        return Mask(image.size);
    }
    if (first_entry.empty() && image.backdrop_of_file == Backdrop::unknown)
        report.warn("no pixel is transparent, magenta or of palette index 0, so all are solid; name the "
                    "background with --transparent key:RRGGBB or corner, or confirm with --transparent none",
                    rules::no_transparency);
    return first_entry;
}

Mask clear_by_corner(const Image &image) {
    const Rgba corner = image.at(0, 0);
    if (corner.a == 0) return inverted(select_alpha(image, 1)); // whatever color the invisible ones hide
    if (image.has_palette()) return select_index(image, image.indices[0]);
    return select_colors(image, [corner](Rgba color) { return color == corner; });
}

Mask warn_if_absent(Mask clear, const std::string &what, const FileReport &report) {
    if (clear.empty())
        report.warn(fmt::format("no pixel has {}, so all are solid; correct --transparent", what),
                    rules::absent_key);
    return clear;
}

} // namespace

Mask drawn_pixels(const Image &image, const Transparency &transparency, const FileReport &report) {
    using Rule = Transparency::Rule;
    const Rgba key = transparency.key;
    switch (transparency.rule) {
    case Rule::automatic: return inverted(clear_by_guess(image, report));
    case Rule::alpha: return select_alpha(image, transparency.least_alpha);
    case Rule::key:
        return inverted(
            warn_if_absent(select_colors(image, [key](Rgba color) { return same_rgb(color, key); }),
                           "the color " + to_hex(key), report));
    case Rule::index:
        require_palette(image, "--transparent index:", report);
        return inverted(warn_if_absent(select_index(image, transparency.index),
                                       fmt::format("index {}", transparency.index), report));
    case Rule::corner: return inverted(clear_by_corner(image));
    case Rule::none: break;
    }
    return inverted(Mask(image.size));
}

void require_palette(const Image &image, std::string_view option, const FileReport &report) {
    if (!image.has_palette())
        report.fail(
            fmt::format("{} needs a palette, and the picture has none; save it with indexed colors, or "
                        "name a color in place of the index",
                        option),
            "no-palette");
}

} // namespace hitmask
