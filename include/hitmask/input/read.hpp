// From an input of any format to its Document.
#pragma once

#include "hitmask/core/document.hpp"
#include "hitmask/input/input.hpp"

#include <string>
#include <utility>

namespace hitmask {

Document read_document(const Input &input);

// The mask image that a PixelSource names for a page, and the name of its file.
std::pair<std::string, Image> read_mask_image(std::string file, const Art &art, const Input &input);

} // namespace hitmask
