// How each fork of grit sees a picture's file, before any flag but the area applies.
#pragma once

#include "hitmask/core/image.hpp"
#include "hitmask/core/input_options.hpp"

#include <array>
#include <optional>
#include <string>

namespace hitmask {

inline constexpr int grit_palette_size = 256;
using GritPalette = std::array<Rgba, grit_palette_size>;

// devkitPro's loader gives gray pictures a palette too.
bool loads_with_palette(const Image &image, GritDialect dialect);
// The bits of an index.
int loaded_depth(const Image &image, GritDialect dialect);
// The picture's palette, and what the loader fills it up with.
GritPalette loaded_palette(const Image &image, GritDialect dialect);

// Why the fork garbles or refuses the picture, and the fix; empty if it does neither.
std::string loading_obstacle(const Image &image, Rect area, GritDialect dialect);
// The picture as the fork has it, which may be a few columns wider; nothing where it is unchanged.
std::optional<Image> changed_by_loader(const Image &image, Rect area, GritDialect dialect);

} // namespace hitmask
