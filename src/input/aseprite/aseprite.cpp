#include "hitmask/input/aseprite/aseprite.hpp"

#include "hitmask/core/rules/layer.hpp"
#include "hitmask/core/rules/sheet.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/input/aseprite/animation.hpp"
#include "hitmask/input/aseprite/mask_images.hpp"
#include "hitmask/input/names.hpp"
#include "hitmask/input/picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <set>
#include <utility>

namespace hitmask {
namespace {

using aseprite::Animation;
using aseprite::File;

// `cells` are the frames that the options cut from each of the file's.
std::vector<Cut> cuts_of(const File &file, const std::vector<Cut> &cells, const FileReport &report) {
    if (cells.size() * file.frames.size() > static_cast<std::size_t>(max_frames))
        report.fail(
            fmt::format("{} frames are each cut into {}, and the limit is {} in all; use larger frames",
                        file.frames.size(), cells.size(), max_frames),
            "limit");
    const Rect canvas{0, 0, file.canvas.w, file.canvas.h};
    std::vector<Cut> cuts;
    for (std::size_t frame = 0; frame < file.frames.size(); ++frame) {
        for (Cut cut : cells) {
            cut.page = frame;
            cut.duration_ms = file.frames[frame].duration_ms;
            cut.in_editor.frame = static_cast<int>(frame);
            if (cut.source != canvas) cut.in_editor.corner = Point{cut.source.x, cut.source.y};
            cuts.push_back(std::move(cut));
        }
    }
    return cuts;
}

std::vector<Tag> tags_of(const File &file, int cells, const FileReport &report) {
    const auto frames = static_cast<int>(file.frames.size());
    std::vector<Tag> tags;
    for (const Tag &tag : file.tags) {
        // Aseprite itself plays a tag only as far as there are frames.
        const int count = std::min(tag.count, frames - tag.first);
        if (count > 0)
            tags.push_back(
                {tag.name.empty() ? "Tag" : tag.name, tag.first * cells, count * cells, tag.playback});
        else
            report.warn(
                fmt::format("the tag {} is left out, since it has none of the file's frames; delete it",
                            in_quotes(tag.name)),
                rules::tag_range);
    }
    number_repeated_tags(tags, report);
    return tags;
}

std::vector<Slice> slices_of(const File &file) {
    std::vector<Slice> slices = file.slices;
    for (Slice &slice : slices)
        if (slice.name.empty()) slice.name = "Slice";
    return slices;
}

LayerSet layers_with_cels(const File &file) {
    LayerSet used(file.layers.size());
    for (const aseprite::FileFrame &frame : file.frames)
        for (const aseprite::Cel &cel : frame.cels)
            used[cel.layer] = true;
    return used;
}

// What the pages of a Document need.
class Reader {
public:
    Reader(std::vector<std::uint8_t> bytes, const Input &input)
        : input_(input), animation_(std::move(bytes), input.report.file, input.options.hidden),
          mask_images_(animation_.file(), input), grit_(grit_flags_for(input.report.file, input)) {
        check_layer_names(animation_.tree(), input);
        check_visible_hitboxes(animation_.tree(), layers_with_cels(animation_.file()), input);
        if (!grit_ && input.options.transparent.rule == Transparency::Rule::automatic)
            animation_.find_backdrop();
    }

    // The first frame is cut as a picture would be, and the others are cut alike.
    Layout layout() {
        const File &file = animation_.file();
        const FileReport &report = input_.report;
        if (input_.options.tileset == Tileset::grit && file.frames.size() > 1)
            report.fail(
                fmt::format("--tileset grit takes one picture, and the file has {} frames; export the one "
                            "that grit converts",
                            file.frames.size()),
                "grit-map");
        const std::size_t earlier_warnings = report.diagnostics.size();
        first_page_ = {report.file, animation_.draw(0), {}};
        Layout layout = cut_into_frames(first_page_, input_);
        keep_first_of_each_rule(earlier_warnings, 0);

        const auto cells = static_cast<int>(layout.cuts.size());
        layout.cuts = cuts_of(file, layout.cuts, report);
        layout.tags = tags_of(file, cells, report);
        // One of grit's tiles stands for many places, which a slice would tell apart.
        if (!layout.map_corner) layout.slices = slices_of(file);
        return layout;
    }

    Art page(std::size_t frame) {
        Art art = std::exchange(first_page_, {});
        if (frame == 0) return art;
        const std::size_t earlier_warnings = input_.report.diagnostics.size();
        art = {input_.report.file, animation_.draw(frame), {}};
        find_drawn(art, area_of(art.image.size, grit_, input_), grit_, input_);
        keep_first_of_each_rule(earlier_warnings, static_cast<int>(frame));
        return art;
    }

    Animation &animation() { return animation_; }
    aseprite::MaskImages &mask_images() { return mask_images_; }

private:
    // What is amiss in one frame mostly is in all, and is said once.
    void keep_first_of_each_rule(std::size_t start, int frame) {
        Diagnostics &all = input_.report.diagnostics;
        const auto is_repeat = [this](const Diagnostic &warning) {
            return !said_.insert(warning.rule).second;
        };
        all.erase(std::remove_if(all.begin() + static_cast<std::ptrdiff_t>(start), all.end(), is_repeat),
                  all.end());
        for (Diagnostic &warning : std::span(all).subspan(start))
            if (animation_.file().frames.size() > 1 && warning.file == input_.report.file)
                warning.place.frame = frame;
    }

    const Input &input_;
    Animation animation_;
    aseprite::MaskImages mask_images_;
    std::optional<GritFlags> grit_;
    Art first_page_; // until the first of the pages is asked for
    std::set<std::string> said_;
};

} // namespace

bool is_aseprite(std::span<const std::uint8_t> bytes) {
    return bytes.size() >= 6 && bytes[4] == 0xE0 && bytes[5] == 0xA5;
}

Document read_aseprite(std::vector<std::uint8_t> bytes, const Input &input) {
    if (!input.options.sheet_image.empty())
        input.report.warn("--image is for a sheet, and this input has its own pixels; remove the option",
                          rules::unused_option);
    const auto reader = std::make_shared<Reader>(std::move(bytes), input);
    Document document{reader->layout(), [reader](std::size_t frame) { return reader->page(frame); }};
    document.draw_layers = [reader](const std::vector<std::string> &names, std::size_t frame) {
        return reader->animation().draw_layers(names, frame);
    };
    if (reader->animation().file().frames.size() > 1)
        document.mask_image = [reader](const std::string &file, const Art &, std::size_t frame) {
            return reader->mask_images().frame_of(file, frame);
        };
    return document;
}

Image decode_aseprite(std::span<const std::uint8_t> bytes, const std::string &file) {
    return Animation({bytes.begin(), bytes.end()}, file, {}).draw(0);
}

} // namespace hitmask
