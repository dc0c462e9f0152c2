// The documented limits. Input past one is refused before anything is allocated for it.
#pragma once

#include <cstdint>

namespace hitmask {

inline constexpr int max_side = 16384;
inline constexpr std::int64_t max_pixels = std::int64_t{1} << 26;
inline constexpr int max_frames = 65535;
inline constexpr int max_layers = 32;  // a set of layers is one word in the runtime
inline constexpr int max_points = 255; // named points of a file

} // namespace hitmask
