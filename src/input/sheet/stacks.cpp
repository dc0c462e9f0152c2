#include "hitmask/input/sheet/stacks.hpp"

#include "hitmask/core/cut.hpp"
#include "hitmask/core/layer_tree.hpp"
#include "hitmask/core/limits.hpp"
#include "hitmask/input/names.hpp"

#include <fmt/format.h>

#include <map>
#include <memory>
#include <utility>

namespace hitmask {
namespace {

constexpr std::int64_t max_stacked_pixels = 4 * max_pixels;

class Stacks {
public:
    Stacks(std::vector<std::vector<LayerCut>> stacks, Art art, const Input &input)
        : stacks_(std::move(stacks)), art_(std::move(art)),
          tree_(list_layers(input.report), input.options.hidden), visible_(tree_.drawn()),
          painted_(backdrop_of(art_.image) == Backdrop::alpha ? select_alpha(art_.image, 1) : art_.drawn) {
        check_layer_names(tree_, input);
        check_visible_hitboxes(tree_, LayerSet(visible_.size(), true), input);
    }

    Art page(std::size_t frame) const { return stack(frame, visible_, art_.drawn); }

    Image draw_layers(const std::vector<std::string> &names, std::size_t frame) {
        const auto [layers, fresh] = picked_.try_emplace(names);
        if (fresh) layers->second = tree_.picked(names);
        return stack(frame, layers->second, painted_).image;
    }

private:
    // Fills numbers_ too.
    std::vector<EditorLayer> list_layers(const FileReport &report) {
        std::vector<EditorLayer> layers;
        std::int64_t pixels = 0;
        for (const std::vector<LayerCut> &parts : stacks_) {
            for (const LayerCut &part : parts) {
                if (numbers_.emplace(part.layer, layers.size()).second) layers.push_back({part.layer, {}});
                pixels += part.cut.size.area();
            }
        }
        if (pixels > max_stacked_pixels)
            report.fail(
                fmt::format("the untrimmed layers have over {} pixels; split the sheet", max_stacked_pixels),
                "limit");
        return layers;
    }

    // `taken` has the pixels of the sheet's picture that count.
    Art stack(std::size_t frame, const LayerSet &layers, const Mask &taken) const {
        const Size size = stacks_[frame][0].cut.size;
        Art art{art_.file, {}, Mask(size)};
        art.image.size = size;
        art.image.colors.resize(static_cast<std::size_t>(size.area()));
        for (const LayerCut &part : stacks_[frame]) {
            if (!layers[numbers_.at(part.layer)]) continue;
            const Mask mask = cut_mask(taken, part.cut);
            art.drawn.draw(mask, {});
            const std::vector<Rgba> colors = cut_art(art_.image, part.cut, mask);
            for (std::size_t i = 0; i < colors.size(); ++i)
                if (colors[i].a != 0) art.image.colors[i] = colors[i];
        }
        return art;
    }

    std::vector<std::vector<LayerCut>> stacks_;
    Art art_;
    std::map<std::string, std::size_t> numbers_; // of the layers in tree_
    LayerTree tree_;
    LayerSet visible_;
    Mask painted_;
    std::map<std::vector<std::string>, LayerSet> picked_;
};

} // namespace

Document read_stacks(Sheet sheet, Art art, const Input &input) {
    const auto stacks = std::make_shared<Stacks>(std::move(sheet.stacks), std::move(art), input);
    Document document{std::move(sheet.layout), [stacks](std::size_t frame) { return stacks->page(frame); }};
    document.draw_layers = [stacks](const std::vector<std::string> &names, std::size_t frame) {
        return stacks->draw_layers(names, frame);
    };
    return document;
}

} // namespace hitmask
