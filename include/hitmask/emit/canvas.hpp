// A picture to draw on, and its PNG.
#pragma once

#include "hitmask/core/geometry.hpp"
#include "hitmask/core/sprites.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hitmask {

std::string encode_png(std::span<const Rgba> pixels, Size size);

// Drawing clips to the picture, which stays opaque.
class Canvas {
public:
    Canvas(Size size, Rgba background);

    // Mixes by the color's alpha.
    void fill(Rect area, Rgba color);
    // A line along the inside of the area.
    void stroke(Rect area, Rgba color);

    // Capitals, digits and some punctuation.
    static constexpr Size letter{8, 10};
    void write(Point at, std::string_view text, Rgba color);

    std::string png() const { return encode_png(pixels_, size_); }

private:
    Size size_;
    std::vector<Rgba> pixels_;
};

} // namespace hitmask
