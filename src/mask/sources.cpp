#include "hitmask/mask/sources.hpp"

#include "hitmask/core/paths.hpp"
#include "hitmask/core/rules/layer.hpp"
#include "hitmask/mask/operations.hpp"
#include "hitmask/mask/transparency.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

namespace hitmask {

using Kind = PixelSource::Kind;

namespace {

std::tuple<int, int, int> rgb_of(Rgba color) {
    return {color.r, color.g, color.b};
}

// Where the art is opaque all over, what is not drawn of it is a painted backdrop, such as magenta. These are
// the pixels of `layers` in its colors or indices.
Mask backdrop_in(const Image &layers, const Art &art) {
    const Mask backdrop = inverted(art.drawn);
    if (backdrop.empty() || !inverted(select_alpha(art.image, 255)).empty()) return Mask(layers.size);
    const bool by_index = layers.has_palette() && art.image.has_palette();
    IndexSet indices;
    std::set<std::tuple<int, int, int>> colors;
    for (int y = 0; y < art.image.size.h; ++y) {
        for (int x = 0; x < art.image.size.w; ++x) {
            if (!backdrop.at(x, y)) continue;
            if (by_index)
                indices.set(art.image.indices[art.image.offset(x, y)]);
            else
                colors.insert(rgb_of(art.image.at(x, y)));
        }
    }
    if (by_index) return select_indices(layers, indices);
    return select_colors(layers, [&colors](Rgba color) { return colors.contains(rgb_of(color)); });
}

} // namespace

bool comes_from_pixels(const PixelSource &source) {
    return source.kind != Kind::slice && source.kind != Kind::rect && source.kind != Kind::circle;
}

void check_sources(const Document &document, const InputOptions &options, const FileReport &report) {
    if (document.select) return;
    const auto any = [&options](const auto &test) { return any_source(options, test); };
    if (any([](const PixelSource &s) { return !s.map.tilesets.empty() || s.map.as != MapSource{}.as; }))
        report.warn("tileset= and as= are for maps, and this input is none; remove them",
                    rules::unused_option);
    if (!document.draw_layers &&
        (!options.hidden.empty() || any([](const PixelSource &s) { return !s.map.within.empty(); })))
        report.warn("--hide and in= name an editor's layers, and this input has none; remove them",
                    rules::unused_option);
}

PageSources::PageSources(const Document &document, std::size_t page, const InputOptions &options,
                         const FileReport &report)
    : document_(document), page_(page), options_(options), report_(report), art_(document.page(page)) {}

Mask PageSources::select(const PixelSource &source) {
    if (!source.image.empty()) {
        load_mask_image(source.image);
        return source.kind == Kind::art ? drawn_pixels(mask_, {}, report_.about(mask_file_))
                                        : select_in(mask_, source, mask_file_);
    }
    if (document_.select)
        if (std::optional<Mask> mask = document_.select(source, page_)) return std::move(*mask);

    const std::vector<std::string> &layers = source.kind == Kind::layers ? source.names : source.map.within;
    if (source.kind == Kind::map || (!layers.empty() && !document_.draw_layers))
        return Mask(art_.drawn.size());
    if (layers.empty())
        return source.kind == Kind::art ? art_.drawn : select_in(art_.image, source, art_.file);
    return select_in(document_.draw_layers(layers, page_), source, art_.file);
}

Mask PageSources::select_in(const Image &image, const PixelSource &source, const std::string &file) const {
    if (source.kind == Kind::indices) {
        require_palette(image, "index:", report_.about(file));
        return select_indices(image, source.indices);
    }
    if (source.kind != Kind::colors) return painted_pixels(image);
    return select_colors(image, [&source](Rgba color) {
        return color.a >= half_alpha && std::any_of(source.colors.begin(), source.colors.end(),
                                                    [color](Rgba wanted) { return same_rgb(color, wanted); });
    });
}

// The finished frame's backdrop, and the color or index that the user calls transparent, are no paint.
Mask PageSources::painted_pixels(const Image &layers) const {
    Mask painted = without(select_alpha(layers, 1), backdrop_in(layers, art_));
    const Transparency &clear = options_.transparent;
    if (clear.rule == Transparency::Rule::key)
        return without(std::move(painted),
                       select_colors(layers, [&clear](Rgba color) { return same_rgb(color, clear.key); }));
    if (clear.rule == Transparency::Rule::index && layers.has_palette())
        return without(std::move(painted), select_index(layers, clear.index));
    return painted;
}

void PageSources::load_mask_image(std::string file) {
    const std::string_view placeholder = input_placeholder;
    if (const std::size_t at = file.find(placeholder); at != std::string::npos)
        file.replace(at, placeholder.size(), without_ending(report_.file));
    if (file == mask_file_) return;
    mask_ = {}; // so that only one is ever in memory
    mask_ = document_.mask_image(file, art_, page_);
    mask_file_ = std::move(file);
}

void PageSources::check_against_art(const Mask &selected, const std::string &layer) const {
    const Mask unseen = without(selected, art_.drawn);
    if (const std::optional<Point> pixel = first_pixel(unseen))
        report_.about(mask_file_)
            .warn(
                fmt::format("{} of the mask's pixels lie where {} draws nothing; redraw the mask if the art "
                            "has changed",
                            unseen.count(), art_.file),
                rules::stale_mask, {.layer = layer, .pixel = pixel});
}

} // namespace hitmask
