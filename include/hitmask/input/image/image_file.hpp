// Image files, known by their content and not by their ending.
#pragma once

#include "hitmask/core/image.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace hitmask {

// Room for the largest picture at four bytes a pixel.
inline constexpr std::size_t max_image_bytes = std::size_t{320} << 20;

// Whether decode_image reads it, or can say what it is.
bool is_known_image(std::span<const std::uint8_t> bytes);

// These throw an asset failure about `file` if it is damaged, too large or of another format.
Image decode_image(std::vector<std::uint8_t> bytes, const std::string &file);
Image decode_png(std::vector<std::uint8_t> bytes, const std::string &file);
Image decode_bmp(std::span<const std::uint8_t> bytes, const std::string &file);
Image decode_tga(std::span<const std::uint8_t> bytes, const std::string &file);

// A TGA need have no signature, so this looks for a header that makes sense.
bool is_tga(std::span<const std::uint8_t> bytes);

// The palette of an 8-bit gray picture.
std::vector<Rgba> gray_levels();
// Refuses what is past the limits, before anything is allocated for it.
Size checked_image_size(std::int64_t width, std::int64_t height, const std::string &file);
void check_indices(const Image &image, const std::string &file);
[[noreturn]] void fail_damaged(const std::string &file, const std::string &cause, const std::string &rule);

} // namespace hitmask
