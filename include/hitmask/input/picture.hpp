// The steps from a picture to its drawn pixels and its frames, for the readers of every format.
#pragma once

#include "hitmask/core/document.hpp"
#include "hitmask/input/grid.hpp"
#include "hitmask/input/grit/flags.hpp"
#include "hitmask/input/input.hpp"

#include <optional>
#include <string>

namespace hitmask {

// The input is itself a picture, which the options or grit's flags cut into frames.
Document read_picture(std::vector<std::uint8_t> bytes, const Input &input);

// A picture that the input names: as it is stored, and with its .grit file or --transparent applied.
Image read_image(const std::string &file, const Input &input);
Art read_art(const std::string &file, const Input &input);

// From --grit-flags, --grit and NAME.grit beside the picture. Absent if grit does not convert it.
std::optional<GritFlags> grit_flags_for(const std::string &picture, const Input &input);
// All the steps below: sets art.drawn, and gives the frames, or with --tileset grit its tiles.
Layout cut_into_frames(Art &art, const Input &input);

// The part of a picture that holds frames.
Rect area_of(Size size, const std::optional<GritFlags> &grit, const Input &input);
// Sets art.drawn.
void find_drawn(Art &art, Rect area, const std::optional<GritFlags> &grit, const Input &input);
// Warns of pixels that are neither opaque nor invisible.
void check_soft_edges(const Image &image, const FileReport &report);
// grit's frames, unless the options have their own.
Grid grid_of(Rect area, const std::optional<GritFlags> &grit, const Input &input);

} // namespace hitmask
