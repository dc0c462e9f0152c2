#include "hitmask/input/sheet/pages.hpp"

#include "hitmask/core/paths.hpp"
#include "hitmask/core/rules/layer.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/input/picture.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hitmask {
namespace {

std::string picture_of(const SheetPage &page, const Input &input) {
    if (!input.options.sheet_image.empty()) return input.options.sheet_image;
    const std::string folder = base_of(input.report.file);
    const std::string name =
        page.image.empty() ? fmt::format("{}.png", stem_of(input.report.file)) : page.image;
    // Exporters often write the folder that the picture had on the artist's machine.
    for (const std::string &path : {path_from(folder, name), path_from(folder, file_name_of(name))})
        if (input.exists(path)) return path == "-" ? "./-" : path;
    throw Failure(Fault::io, {Severity::error,
                              input.report.file,
                              fmt::format("the sheet's picture, {}, is not there; name it with --image",
                                          in_quotes(name)),
                              {},
                              {.line = page.line}});
}

} // namespace

Document read_pages(Sheet sheet, const Input &input) {
    if (input.options.frame || input.options.crop || input.options.margin != Size{} ||
        input.options.spacing != Size{})
        input.report.warn(
            "a sheet's JSON gives its own frames; remove --frame, --crop, --margin and --spacing",
            rules::unused_option);
    const auto has_image = [](const auto &given) { return !given.source.image.empty(); };
    const bool names_picture =
        !input.options.sheet_image.empty() ||
        std::any_of(input.options.layers.begin(), input.options.layers.end(), has_image) ||
        std::any_of(input.options.points.begin(), input.options.points.end(), has_image);
    if (names_picture && sheet.pages.size() > 1)
        input.report.fail(fmt::format("the sheet has {} pictures, and --image or a mask image names one; "
                                      "export each with its own JSON",
                                      sheet.pages.size()),
                          "bad-sheet");
    Layout layout = sheet.layout;
    return {std::move(layout), [sheet = std::move(sheet), &input](std::size_t page) {
                Art art = read_art(picture_of(sheet.pages[page], input), input);
                check_page(sheet, page, art.image.size, input.report);
                return art;
            }};
}

} // namespace hitmask
