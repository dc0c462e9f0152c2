// A scene on a canvas.
#pragma once

#include "hitmask/emit/canvas.hpp"
#include "hitmask/emit/scene.hpp"

namespace hitmask {

inline constexpr Rgba background_color{22, 24, 32, 255};
inline constexpr Rgba text_color{210, 214, 224, 255};

// `at` is where the corner of the scene's area goes.
void paint_scene(Canvas &canvas, const Scene &scene, Point at, int scale);

} // namespace hitmask
