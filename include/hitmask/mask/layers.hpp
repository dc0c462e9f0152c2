// A mask for each layer of each frame.
#pragma once

#include "hitmask/mask/draft.hpp"
#include "hitmask/mask/sources.hpp"

#include <vector>

namespace hitmask {

// The options' layers or, where they give none, the art and the slices.
std::vector<LayerOptions> layers_of(const Layout &layout, const InputOptions &options,
                                    const FileReport &report);

// The layers that come from one page's pixels, and its frames' art if that is kept.
void cut_layers(Draft &draft, PageSources &sources, std::size_t page);

// The layers that are given in numbers: by the options, or by all the slices of one name.
void draw_layers(Draft &draft);

} // namespace hitmask
