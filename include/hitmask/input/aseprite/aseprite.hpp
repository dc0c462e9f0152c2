// Aseprite's own files, .aseprite and .ase.
#pragma once

#include "hitmask/core/document.hpp"
#include "hitmask/input/input.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace hitmask {

bool is_aseprite(std::span<const std::uint8_t> bytes);

// Each of the file's frames is a page, which the options or grit's flags may cut like any picture.
Document read_aseprite(std::vector<std::uint8_t> bytes, const Input &input);

// The first frame as the editor shows it, for a file that serves as a plain picture.
Image decode_aseprite(std::span<const std::uint8_t> bytes, const std::string &file);

} // namespace hitmask
