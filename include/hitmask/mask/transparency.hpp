// Which pixels of a picture are drawn, by the rules of --transparent.
#pragma once

#include "hitmask/core/input_options.hpp"
#include "hitmask/mask/image.hpp"
#include "hitmask/mask/report.hpp"

#include <string_view>

namespace hitmask {

Mask drawn_pixels(const Image &image, const Transparency &transparency, const FileReport &report);

// Fails unless the image has palette indices. `option` is what asked for them.
void require_palette(const Image &image, std::string_view option, const FileReport &report);

// Warns of pixels that are neither opaque nor invisible.
void check_soft_edges(const Image &image, const FileReport &report);

} // namespace hitmask
