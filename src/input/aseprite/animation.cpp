#include "hitmask/input/aseprite/animation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hitmask::aseprite {

Animation::Animation(std::vector<std::uint8_t> bytes, const std::string &name,
                     const std::vector<std::string> &hidden)
    : bytes_(std::move(bytes)), file_(parse_file(bytes_, name)),
      tree_({file_.layers.begin(), file_.layers.end()}, hidden), painter_(file_), visible_(tree_.drawn()) {
    plan(visible_);
}

Image Animation::draw(std::size_t frame) const {
    Image image = painter_.draw(frame, visible_, Look::shown);
    image.backdrop_of_file = backdrop_;
    // An indexed file says which index is transparent, and on a background layer none is.
    image.draws_index_0 = file_.clear_index != 0 || has_background(file_, visible_);
    return image;
}

Image Animation::draw_layers(const std::vector<std::string> &names, std::size_t frame) {
    const auto [layers, fresh] = picked_.try_emplace(names);
    if (fresh) {
        layers->second = tree_.picked(names);
        plan(layers->second);
    }
    return painter_.draw(frame, layers->second, Look::painted);
}

void Animation::find_backdrop() {
    if (file_.frames.size() == 1) return;
    for (std::size_t frame = 0; frame < file_.frames.size() && backdrop_ != Backdrop::alpha; ++frame)
        backdrop_ = std::max(backdrop_, backdrop_of(draw(frame)));
}

void Animation::plan(const LayerSet &layers) {
    for (std::size_t frame = 0; frame < file_.frames.size(); ++frame) {
        planned_pixels_ += painter_.cost(frame, layers);
        if (planned_pixels_ > max_drawn_pixels)
            fail_asset(file_.name,
                       fmt::format("the frames and their cels have over {} pixels to draw; split the file",
                                   max_drawn_pixels),
                       "limit");
    }
}

} // namespace hitmask::aseprite
