#include "hitmask/input/source.hpp"

#include "hitmask/input/grid.hpp"
#include "hitmask/input/grit.hpp"
#include "hitmask/input/image_file.hpp"
#include "hitmask/input/paths.hpp"
#include "hitmask/input/sheet.hpp"
#include "hitmask/input/text.hpp"
#include "hitmask/io/files.hpp"
#include "hitmask/mask/layers.hpp"
#include "hitmask/mask/transparency.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace hitmask {
namespace {

// By its first sign, in any encoding. Its name counts only where the content is no picture.
bool is_json(const Bytes &bytes, const std::string &file) {
    const std::string_view start = as_text(bytes).substr(0, 64);
    constexpr std::string_view marks_and_blanks("\0\t\n\r \xEF\xBB\xBF\xFE\xFF", 10);
    const std::string_view sign =
        start.substr(std::min(start.find_first_not_of(marks_and_blanks), start.size()), 1);
    return !is_known_image(bytes) && (sign == "{" || sign == "/" || lower_case(file).ends_with(".json"));
}

class SourceReader {
public:
    SourceReader(const InputOptions &options, Threads threads, const FileReport &report,
                 std::vector<std::string> &files_read)
        : options_(options), threads_(threads), report_(report), files_read_(files_read) {}

    Sprites read() {
        Bytes bytes = read_bytes(report_.file, max_image_bytes);
        if (!is_json(bytes, report_.file)) return read_picture(std::move(bytes));
        const Sheet sheet = read_sheet(parse_json(std::exchange(bytes, {}), report_.file), report_);
        return read_pages(sheet);
    }

private:
    Bytes read_bytes(const std::string &file, std::size_t max_bytes) {
        files_read_.push_back(file);
        return read_file(file, max_bytes);
    }

    FileReport report_on(const std::string &file) const { return {file, report_.diagnostics}; }

    Image decode(Bytes bytes, const std::string &file) const {
        Image image = decode_image(std::move(bytes), file);
        if (image.animated)
            report_on(file).warn("only the first picture of this animated PNG is read; export it as a sheet",
                                 "animated-png");
        return image;
    }

    std::optional<GritFlags> grit_flags_for(const std::string &picture) {
        GritFlags flags(report_.diagnostics);
        if (options_.grit_flags) flags.add_command_line(*options_.grit_flags, picture);
        std::string file = options_.grit_file.empty() ? flags.text("-ff").value_or("") : options_.grit_file;
        if (!options_.read_grit_file) {
            file.clear();
        } else if (file.empty() && picture != "-") {
            file = fmt::format("{}.grit", without_ending(picture));
            if (!file_exists(file)) file.clear();
        }
        if (!file.empty()) flags.add_file(read_bytes(file, max_grit_bytes), file);
        return options_.grit_flags || !file.empty() ? std::optional(std::move(flags)) : std::nullopt;
    }

    // `converted` is the area that grit takes.
    void find_drawn(Art &art, const std::optional<GritFlags> &grit, Rect converted) const {
        const FileReport report = report_on(art.file);
        if (grit && options_.transparent.rule == Transparency::Rule::automatic)
            draw_as_grit(art, *grit, converted, options_.grit_dialect, report);
        else
            art.drawn = drawn_pixels(art.image, options_.transparent, report);
        if (options_.keep_art) check_soft_edges(art.image, report);
    }

    Rect area_of(Size size, const std::optional<GritFlags> &grit) const {
        const Rect whole{0, 0, size.w, size.h};
        if (!options_.crop) return grit ? grit_area(*grit, size) : whole;
        const Rect crop = *options_.crop;
        if (intersection(crop, whole) != crop)
            report_.fail(fmt::format("--crop {},{},{},{} reaches outside the picture of {}x{}; correct it",
                                     crop.x, crop.y, crop.w, crop.h, size.w, size.h),
                         "bad-crop");
        return crop;
    }

    // grit's frames, unless the options have their own.
    Grid grid_of(Rect area, const std::optional<GritFlags> &grit) const {
        const Grid own{area, options_.frame, options_.margin, options_.spacing};
        if (!grit) return own;
        const Grid grits = grit_grid(*grit, area);
        if (!options_.frame && options_.margin == Size{} && options_.spacing == Size{}) {
            if (grits.down_first && grit->number("-Mw").value_or(1) > 1 &&
                grit->number("-Mh").value_or(1) > 1)
                grit->warn("-tc",
                           "-tc also transposes the tiles inside each frame, and the masks show the frames "
                           "whole; remove it unless the game undoes that",
                           "grit-tile-order");
            return grits;
        }
        const Grid exact{area, options_.frame ? options_.frame : grits.frame, own.margin, own.spacing,
                         grits.down_first && !options_.frame};
        Grid padded = exact;
        padded.area = grits.area;
        return !divides(exact) && divides(padded) ? padded : exact;
    }

    Sprites read_picture(Bytes bytes) {
        if (!options_.sheet_image.empty())
            report_.warn("--image is for a sheet's JSON, and this input is a picture; remove the option",
                         "unused-option");
        Art art{report_.file, decode(std::move(bytes), report_.file), {}};
        const std::optional<GritFlags> grit = grit_flags_for(art.file);
        const Rect area = area_of(art.image.size, grit);
        find_drawn(art, grit, grit ? grit_grid(*grit, area).area : area);
        const Grid grid = grid_of(area, grit);
        check_padding(art, grid.area, report_);
        return finish({cut_grid(grid, report_)}, [&art](std::size_t) { return std::move(art); });
    }

    std::string picture_of(const SheetPage &page) const {
        if (!options_.sheet_image.empty()) return options_.sheet_image;
        const std::string folder = base_of(report_.file);
        const std::string name =
            page.image.empty() ? fmt::format("{}.png", stem_of(report_.file)) : page.image;
        // Exporters often write the folder that the picture had on the artist's machine.
        for (const std::string &path : {path_from(folder, name), path_from(folder, file_name_of(name))})
            if (file_exists(path)) return path == "-" ? "./-" : path;
        throw Failure(Fault::io, {Severity::error,
                                  report_.file,
                                  fmt::format("the sheet's picture, {}, is not there; name it with --image",
                                              in_quotes(name)),
                                  {},
                                  {.line = page.line}});
    }

    Sprites read_pages(const Sheet &sheet) {
        if (options_.frame || options_.crop || options_.margin != Size{} || options_.spacing != Size{})
            report_.warn(
                "a sheet's JSON gives its own frames; remove --frame, --crop, --margin and --spacing",
                "unused-option");
        const auto has_image = [](const auto &given) { return !given.source.image.empty(); };
        const bool names_picture = !options_.sheet_image.empty() ||
                                   std::any_of(options_.layers.begin(), options_.layers.end(), has_image) ||
                                   std::any_of(options_.points.begin(), options_.points.end(), has_image);
        if (names_picture && sheet.pages.size() > 1)
            report_.fail(fmt::format("the sheet has {} pictures, and --image or a mask image names one; "
                                     "export each with its own JSON",
                                     sheet.pages.size()),
                         "bad-sheet");
        return finish(sheet.layout, [&](std::size_t page) {
            const std::string file = picture_of(sheet.pages[page]);
            Art art{file, decode(read_bytes(file, max_image_bytes), file), {}};
            check_page(sheet, page, art.image.size, report_);
            const std::optional<GritFlags> grit = grit_flags_for(file);
            const Rect whole{0, 0, art.image.size.w, art.image.size.h};
            find_drawn(art, grit, grit ? grit_grid(*grit, whole).area : whole);
            return art;
        });
    }

    std::pair<std::string, Image> read_mask_image(std::string file, const Art &art) {
        const std::string_view placeholder = input_placeholder;
        if (const std::size_t at = file.find(placeholder); at != std::string::npos)
            file.replace(at, placeholder.size(), without_ending(report_.file));
        Image image = decode(read_bytes(file, max_image_bytes), file);
        if (image.size != art.image.size)
            report_on(file).fail(
                fmt::format("this mask is {}x{}, and {} is {}x{}; give both one size and layout",
                            image.size.w, image.size.h, art.file, art.image.size.w, art.image.size.h),
                "mask-size");
        return {std::move(file), std::move(image)};
    }

    Sprites finish(Layout layout, std::function<Art(std::size_t)> page) {
        const Pictures pictures{std::move(page), [this](const std::string &file, const Art &art) {
                                    return read_mask_image(file, art);
                                }};
        return make_frames(std::move(layout), pictures, options_, threads_, report_);
    }

    const InputOptions &options_;
    Threads threads_;
    const FileReport &report_;
    std::vector<std::string> &files_read_;
};

} // namespace

Sprites read_source(const InputOptions &options, Threads threads, const FileReport &report,
                    std::vector<std::string> &files_read) {
    return SourceReader(options, threads, report, files_read).read();
}

} // namespace hitmask
