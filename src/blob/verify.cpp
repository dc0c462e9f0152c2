#include "hitmask/blob/verify.hpp"

#include "hitmask/blob/unpack.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace hitmask {
namespace {

// An exact shape is compared with the frame's own mask, so that no stage of packing is trusted.
bool holds(hmk_shape shape, const Frame &frame, const Mask &mask, const Use &use, const Figure &figure) {
    const hmk_point origin = hmk_origin(shape);
    if (Size{hmk_width(shape), hmk_height(shape)} != frame.size || Point{origin.x, origin.y} != frame.origin)
        return false;
    if (figure.added_pixels != 0)
        return shape_pixels(shape, use.box) == flipped(figure.silhouette.pixels, use.flips);
    for (unsigned flips = 0; flips < (figure.payloads.size() > 1 ? 4 : 1); ++flips)
        if (shape_pixels(hmk_flip(shape, flips), mask.frame()) != flipped(mask, flips)) return false;
    return true;
}

} // namespace

void verify(const Words &blob, const Sprites &sprites, const Figures &figures, Threads threads) {
    hmk_set set;
    const hmk_status status = hmk_open(&set, blob.data(), 4 * blob.size());
    if (status != HMK_OK)
        throw std::logic_error(
            fmt::format("the runtime refuses the compiled blob: {}", hmk_status_name(status)));
    const std::size_t layers = sprites.layers.size();
    parallel_for(figures.uses.size(), threads, [&](std::size_t i) {
        const Frame &frame = sprites.frames[i / layers];
        const hmk_shape shape = hmk_layer(&set, static_cast<int>(i / layers), static_cast<int>(i % layers));
        const Use &use = figures.uses[i];
        if (!holds(shape, frame, frame.masks[i % layers], use, figures.figures[use.figure]))
            throw std::logic_error(fmt::format("the compiled frame {} differs from its mask", i / layers));
    });
}

} // namespace hitmask
