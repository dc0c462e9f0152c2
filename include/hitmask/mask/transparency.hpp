// Which pixels of a picture are drawn, by the rules of --transparent.
#pragma once

#include "hitmask/core/image.hpp"
#include "hitmask/core/input_options.hpp"
#include "hitmask/core/report.hpp"

#include <string_view>

namespace hitmask {

Mask drawn_pixels(const Image &image, const Transparency &transparency, const FileReport &report);

// Fails unless the image has palette indices. `option` is what asked for them.
void require_palette(const Image &image, std::string_view option, const FileReport &report);

} // namespace hitmask
