// The documented limits. Input past one is refused before anything is allocated for it.
#pragma once

#include <hitmask_format.h>

#include <cstdint>

namespace hitmask {

inline constexpr int max_side = HMKI_MAX_SIDE;
inline constexpr std::int64_t max_pixels = std::int64_t{1} << 26;
inline constexpr int max_frames = HMKI_MAX_FRAMES;
inline constexpr int max_layers = HMKI_MAX_LAYERS; // a set of layers is one word in the runtime
inline constexpr int max_points = HMKI_MAX_POINTS; // named points of a file

} // namespace hitmask
