// All the checks of a PNG file that stb_image leaves out.
#pragma once

#include "hitmask/core/sprites.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace hitmask {

inline constexpr std::string_view png_signature = "\x89PNG\r\n\x1A\n";

enum class PngColor : std::uint8_t { gray = 0, rgb = 2, paletted = 3, gray_alpha = 4, rgba = 6 };

// Every step-th pixel from the first. An interlaced file holds up to seven such pictures, and others one.
struct PngPass {
    Point first;
    Size step;
    Size size;
};

// A file whose checksums hold and whose pixel data has just the length that its header calls for.
struct CheckedPng {
    Size size;
    int depth = 0;
    PngColor color = PngColor::gray;
    bool interlaced = false;
    bool animated = false;
    bool unusual_gamma = false;
    std::vector<Rgba> palette;
    std::vector<std::uint8_t> transparency; // the tRNS chunk
    std::unique_ptr<std::uint8_t[]> rows;   // inflated, and still filtered
    std::size_t rows_size = 0;

    std::vector<PngPass> passes() const;
    int channels() const;
    // With the byte that names its filter.
    std::size_t row_bytes(int width) const;
};

CheckedPng check_png(std::vector<std::uint8_t> bytes, const std::string &file);

} // namespace hitmask
