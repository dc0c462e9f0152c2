// A decoded picture, and ways to pick pixels from it.
#pragma once

#include "hitmask/core/mask.hpp"
#include "hitmask/core/sprites.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <string>
#include <vector>

namespace hitmask {

using IndexSet = std::bitset<256>;

inline constexpr int half_alpha = 128;

// What may mark a picture's background, from the weakest sign to the strongest.
enum class Backdrop { unknown, first_index, magenta, alpha };

struct Image {
    Size size;
    // Row by row: colors, or indices that all lie inside the palette. Where indexed layers shine through one
    // another there are both: the colors that the editor shows, and the indices that it exports.
    std::vector<Rgba> colors;
    std::vector<std::uint8_t> indices;
    std::vector<Rgba> palette;

    // How the file stored it.
    int depth = 8;              // bits of an index or of a channel
    bool gray_ramp = false;     // the palette stands for gray levels, and the file has none
    bool unusual_gamma = false; // some readers change its colors
    bool has_trns = false;      // alpha comes from PNG's tRNS chunk
    bool alpha_guessed = false;
    bool has_spare_byte = false; // of each pixel's four, one is not taken as alpha
    bool unusual_order = false;  // a BMP's masks move its 8-bit channels
    bool animated = false;
    bool draws_index_0 = false; // its editor does, so that index is no sign of a background
    bool is_tga = false;        // BlocksDS's grit cannot read it
    Backdrop backdrop_of_file = Backdrop::unknown; // the strongest sign in the other frames of its file

    bool has_palette() const { return !palette.empty() && !gray_ramp; }
    std::size_t offset(int x, int y) const { return static_cast<std::size_t>(std::int64_t{y} * size.w + x); }
    Rgba at(int x, int y) const {
        return !colors.empty() ? colors[offset(x, y)] : palette[indices[offset(x, y)]];
    }
};

inline bool same_rgb(Rgba a, Rgba b) {
    return ((a.r ^ b.r) | (a.g ^ b.g) | (a.b ^ b.b)) == 0;
}

// The DS's 15-bit color, which many 24-bit colors share.
inline unsigned rgb555(Rgba color) {
    return static_cast<unsigned>(color.r >> 3 | (color.g >> 3) << 5 | (color.b >> 3) << 10);
}

// "FF00FF"
std::string to_hex(Rgba color);

// Stores a row of 0s and 1s, padded with 0s to whole words.
void set_row(Mask &mask, int y, const std::vector<std::uint8_t> &flags);

template <typename Pixel, typename Test>
Mask select_from(const std::vector<Pixel> &pixels, Size size, Test test) {
    Mask mask(size);
    const auto width = static_cast<std::size_t>(size.w);
    std::vector<std::uint8_t> flags(mask.row(0).size() * Mask::word_bits);
    for (int y = 0; y < size.h; ++y) {
        const Pixel *row = pixels.data() + static_cast<std::size_t>(y) * width;
        std::transform(row, row + width, flags.data(), test);
        set_row(mask, y, flags);
    }
    return mask;
}

Mask select_indices(const Image &image, const IndexSet &wanted);

// The pixels whose color passes the test.
template <typename Test>
Mask select_colors(const Image &image, Test test) {
    if (!image.colors.empty()) return select_from(image.colors, image.size, test);
    IndexSet wanted;
    for (std::size_t i = 0; i < image.palette.size(); ++i)
        wanted[i] = test(image.palette[i]);
    return select_indices(image, wanted);
}

Mask select_index(const Image &image, int index);
Mask select_alpha(const Image &image, int least_alpha);
// Every opaque color that the DS shows as FF00FF.
Mask select_magenta(const Image &image);
Backdrop backdrop_of(const Image &image);
IndexSet used_indices(const Image &image, Rect area);

} // namespace hitmask
