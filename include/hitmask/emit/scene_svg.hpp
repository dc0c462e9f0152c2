// A scene as the content of an <svg>. Its classes and variables are those of the preview's page.
#pragma once

#include "hitmask/emit/scene.hpp"

#include <string>

namespace hitmask {

std::string scene_svg(const Scene &scene, int scale);

std::string css(Rgba color);

} // namespace hitmask
