// What the files beside a picture say of it.
#pragma once

#include "hitmask/check/purpose.hpp"
#include "hitmask/core/input_options.hpp"
#include "hitmask/pipeline/assets.hpp"

#include <optional>
#include <string>

namespace hitmask {

Evidence evidence_about(const Asset &asset, const Sprites &sprites);

// Butano's palettes are pictures, but no art.
bool is_palette(const std::string &butano_json);

// "devkitpro" or "blocksds", if the nearest Makefile above the picture names just one of the two SDKs.
std::optional<std::string> dialect_of_makefile(const std::string &picture);

} // namespace hitmask
