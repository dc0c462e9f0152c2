// Joins a sheet's frames with its pictures.
#include "hitmask/core/base64.hpp"
#include "hitmask/core/frame_names.hpp"
#include "hitmask/core/paths.hpp"
#include "hitmask/core/rules/layer.hpp"
#include "hitmask/core/rules/sheet.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/input/image/image_file.hpp"
#include "hitmask/input/picture.hpp"
#include "hitmask/input/sheet/sheet.hpp"
#include "hitmask/input/sheet/stacks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hitmask {
namespace {

// Pages are decoded one by one, and a small sheet may name one large picture any number of times.
constexpr std::int64_t max_sheet_pixels = std::int64_t{1} << 30;

// Where to look for a sheet's picture, the best place first.
std::vector<std::string> places_of(const SheetPage &page) {
    const std::string folder = base_of(page.sheet);
    const std::string namesake = path_from(folder, fmt::format("{}.png", stem_of(page.sheet)));
    if (page.image.empty()) return {namesake};
    const std::string named = path_from(folder, page.image);
    const std::string beside = path_from(folder, file_name_of(page.image));
    std::vector<std::string> places{named, beside};
    if (is_absolute(page.image)) {
        // That is where the picture was when it was exported. A copied project has its own.
        const std::string_view parent = folder_of(page.image).substr(0, folder_of(page.image).size() - 1);
        places = {beside, path_from(folder, std::string_view(page.image).substr(folder_of(parent).size())),
                  named};
    }
    // XML atlases, Kenney's among them, often keep the name that the picture had in the packer.
    if (has_ending(page.sheet, {".xml"})) places.push_back(namesake);
    return places;
}

std::string find_picture(const SheetPage &page, const Input &input) {
    const FileReport report = input.report.about(page.sheet);
    const std::vector<std::string> places = places_of(page);
    const auto found = std::ranges::find_if(places, input.exists);
    if (found == places.end())
        throw Failure(Fault::io,
                      {Severity::error,
                       page.sheet,
                       fmt::format("the sheet's picture, {}, is not there; name it with --image",
                                   in_quotes(page.image.empty() ? file_name_of(places[0]) : page.image)),
                       {},
                       {.line = page.line}});
    if (is_absolute(page.image) && found == places.begin() + 2)
        report.warn(
            "the picture is named by an absolute path, so a copy of the project would still read this "
            "one; put it beside the sheet, or name it with --image",
            rules::sheet_path, {.line = page.line});
    if (!page.image.empty() && file_name_of(*found) != file_name_of(page.image))
        report.warn(fmt::format("the picture {} is not there, and {} was taken; confirm that with --image",
                                in_quotes(page.image), in_quotes(file_name_of(*found))),
                    rules::sheet_path, {.line = page.line});
    return *found == "-" ? "./-" : *found;
}

// From "data:image/png;base64,iVBOR...".
Art read_embedded(const SheetPage &page, const Input &input) {
    constexpr std::string_view mark = ";base64,";
    const std::size_t start = page.image.find(mark);
    std::optional<std::vector<std::uint8_t>> bytes;
    if (start != std::string::npos)
        bytes = decode_base64(std::string_view(page.image).substr(start + mark.size()));
    if (!bytes)
        fail_asset(page.sheet, "the embedded picture is not valid base64; export the sheet again",
                   "bad-sheet", {.line = page.line});
    Art art{page.sheet, decode_image(std::move(*bytes), page.sheet), {}};
    find_drawn(art, {0, 0, art.image.size.w, art.image.size.h}, grit_flags_for(page.sheet, input), input);
    return art;
}

Art read_picture_of(const SheetPage &page, const Input &input) {
    Art art = !input.options.sheet_image.empty() ? read_art(input.options.sheet_image, input)
              : page.image.starts_with("data:")  ? read_embedded(page, input)
                                                 : read_art(find_picture(page, input), input);
    if (page.size && *page.size != art.image.size)
        input.report.about(page.sheet)
            .warn(fmt::format(
                      "the sheet is for a picture of {}x{}, and this one is {}x{}; export the two together",
                      page.size->w, page.size->h, art.image.size.w, art.image.size.h),
                  rules::sheet_size, {.line = page.line});
    return art;
}

void check_inside(const Cut &cut, std::size_t frame, Size picture, const FileReport &report) {
    const Rect box = cut.source;
    if (box.x < 0 || box.y < 0 || box.right() > picture.w || box.bottom() > picture.h)
        report.fail(
            fmt::format("{}x{} pixels at ({}, {}) do not fit in the picture of {}x{}; export the picture "
                        "and its sheet together",
                        box.w, box.h, box.x, box.y, picture.w, picture.h),
            "bad-sheet", {.frame = static_cast<int>(frame)});
}

Art read_page(const Sheet &sheet, std::size_t page, const Input &input) {
    Art art = read_picture_of(sheet.pages[page], input);
    const std::vector<Cut> &cuts = sheet.layout.cuts;
    // The frames are in the order of their pages.
    for (auto cut = std::ranges::lower_bound(cuts, page, {}, &Cut::page);
         cut != cuts.end() && cut->page == page; ++cut)
        check_inside(*cut, static_cast<std::size_t>(cut - cuts.begin()), art.image.size, input.report);
    return art;
}

} // namespace

bool names_one_picture(const InputOptions &options) {
    return !options.sheet_image.empty() ||
           any_source(options, [](const PixelSource &source) { return !source.image.empty(); });
}

Document read_pages(Sheet sheet, const Input &input) {
    const InputOptions &options = input.options;
    if (options.frame || options.crop || options.margin != Size{} || options.spacing != Size{})
        input.report.warn("a sheet gives its own frames; remove --frame, --crop, --margin and --spacing",
                          rules::unused_option);
    if (sheet.pages.size() > 1 && (names_one_picture(options) || !sheet.stacks.empty()))
        input.report.fail(
            fmt::format("the sheet has {} pictures, and --image, a mask image or layer: needs it to "
                        "have one; export each with its own sheet",
                        sheet.pages.size()),
            "bad-sheet");
    if (!sheet.stacks.empty()) {
        Art art = read_picture_of(sheet.pages[0], input);
        for (std::size_t frame = 0; frame < sheet.stacks.size(); ++frame)
            for (const LayerCut &part : sheet.stacks[frame])
                check_inside(part.cut, frame, art.image.size, input.report);
        return read_stacks(std::move(sheet), std::move(art), input);
    }

    Layout layout = sheet.layout;
    for (Cut &cut : layout.cuts)
        cut.name.resize(without_picture_ending(cut.name).size());
    return {std::move(layout),
            [sheet = std::move(sheet), &input, pixels = std::int64_t{0}](std::size_t page) mutable {
                Art art = read_page(sheet, page, input);
                pixels += art.image.size.area();
                if (pixels > max_sheet_pixels)
                    input.report.fail(
                        fmt::format("the pictures have over {} pixels together; split the sheet",
                                    max_sheet_pixels),
                        "limit");
                return art;
            }};
}

} // namespace hitmask
