#include "hitmask/mask/layers.hpp"

#include "hitmask/core/cut.hpp"
#include "hitmask/core/limits.hpp"
#include "hitmask/core/rules/layer.hpp"
#include "hitmask/mask/operations.hpp"
#include "hitmask/mask/tiles.hpp"

#include <fmt/format.h>

#include <utility>

namespace hitmask {
namespace {

using Kind = PixelSource::Kind;

void draw_layer(Draft &draft, std::size_t layer) {
    const PixelSource &source = draft.layers[layer].source;
    const std::vector<const Slice *> slices = draft.slices_of(source);
    bool warned = false;
    for (std::size_t i = 0; i < draft.cuts().size(); ++i) {
        const Cut &cut = draft.cuts()[i];
        Frame &frame = draft.sprites.frames[i];
        Mask &mask = frame.masks[layer];
        mask = source.kind == Kind::circle ? disc(frame.size, draft.padded(source.center), source.radius)
                                           : Mask(frame.size);
        const auto place = [&](Rect area) {
            area = {area.x + draft.options.pad, area.y + draft.options.pad, area.w, area.h};
            if (intersection(area, mask.frame()) != area && !std::exchange(warned, true))
                draft.report.warn("the shape reaches outside its frame and is cut off; make room with --pad",
                                  rules::clipped,
                                  {.frame = frame.index_in_file, .layer = draft.layers[layer].name});
            return area;
        };
        const int r = source.radius;
        if (source.kind == Kind::circle)
            place({source.center.x - r, source.center.y - r, 2 * r + 1, 2 * r + 1});
        if (source.kind == Kind::rect) mask.fill(place(source.rect));
        const std::optional<Rect> window = draft.window_of(cut);
        for (const Slice *slice : slices) {
            const SliceKey *key = slice->key_at(cut.in_editor);
            if (key == nullptr) continue;
            if (!window)
                mask.fill(place(key->bounds));
            else if (const Rect part = intersection(key->bounds, *window); !part.empty())
                mask.fill(place({part.x - window->x, part.y - window->y, part.w, part.h}));
        }
    }
}

} // namespace

std::vector<LayerOptions> layers_of(const Layout &layout, const InputOptions &options,
                                    const FileReport &report) {
    if (!options.layers.empty()) return options.layers;
    std::vector<LayerOptions> layers{{Layer{}.name, {}, {}}};
    for (const Slice &slice : layout.slices) {
        // A slice with the art's name would hide the art, or be hidden by it.
        const std::string name = slice.name == layers[0].name ? slice.name + "_slice" : slice.name;
        if (!has_name(layers, name)) layers.push_back({name, slice_source(slice.name), {}});
    }
    if (layers.size() > static_cast<std::size_t>(max_layers)) {
        report.warn(
            fmt::format("the slices have {} names, and only {} can be layers, so none is; choose some "
                        "with --layer NAME=slice:NAME",
                        layers.size() - 1, max_layers - 1),
            rules::dropped_slices);
        layers.resize(1);
    }
    return layers;
}

void cut_layers(Draft &draft, PageSources &sources, std::size_t page) {
    const InputOptions &options = draft.options;
    const Art &art = sources.art();
    for (std::size_t i = 0; i < draft.layers.size(); ++i) {
        const LayerOptions &layer = draft.layers[i];
        if (!comes_from_pixels(layer.source)) continue;
        const Mask whole = sources.select(layer.source);
        const bool is_art = layer.source.kind == Kind::art && layer.source.image.empty();
        const bool outside = art.padding_drawn && is_art;
        // In grit's own pixels the screen has the frame's too.
        if (!is_art || options.transparent.rule != Transparency::Rule::automatic)
            require_equal_tiles(whole, outside, draft.document.layout, layer.name, draft.report);
        draft.for_each_frame(
            page, [&](Frame &frame, const Cut &cut) { frame.masks[i] = cut_mask(whole, cut, outside); });
        if (options.keep_art && !layer.source.image.empty()) sources.check_against_art(whole, layer.name);
    }
    if (options.keep_art)
        draft.for_each_frame(page, [&](Frame &frame, const Cut &cut) {
            frame.art = cut_art(art.image, cut, cut_mask(art.drawn, cut, art.padding_drawn));
        });
}

void draw_layers(Draft &draft) {
    for (std::size_t i = 0; i < draft.layers.size(); ++i)
        if (!comes_from_pixels(draft.layers[i].source)) draw_layer(draft, i);
}

} // namespace hitmask
