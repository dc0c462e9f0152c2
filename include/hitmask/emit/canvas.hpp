// Pictures to draw on, and their PNGs.
#pragma once

#include "hitmask/core/geometry.hpp"
#include "hitmask/core/sprites.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hitmask {

// Pixels that are kept as a PNG keeps them before compression, so that a large picture is never copied.
class Scanlines {
public:
    enum Channels { rgb = 3, rgba = 4 };
    Scanlines(Size size, Channels channels);

    Size size() const { return size_; }
    std::uint8_t *pixel(int x, int y) {
        return &bytes_[static_cast<std::size_t>(y) * stride_ + 1 + static_cast<std::size_t>(x * channels_)];
    }
    // The mark tells hitmask that it may replace the file.
    enum Mark { unmarked, marked };
    std::string png(Mark mark) const;

private:
    Size size_;
    Channels channels_;
    std::size_t stride_;
    std::vector<std::uint8_t> bytes_; // each row starts with its filter, which is none
};

std::string encode_png(std::span<const Rgba> pixels, Size size);

// Drawing clips to the picture, which stays opaque, and mixes by the color's alpha.
class Canvas {
public:
    Canvas(Size size, Rgba background);

    void fill(Rect area, Rgba color);
    // A line along the inside of the area.
    void stroke(Rect area, Rgba color);
    // A line through both pixels, `width` pixels thick.
    void line(Point from, Point to, int width, Rgba color);

    // Capitals, digits and some punctuation, in dots of this many pixels. Anything else shows as '?'.
    static constexpr Size letter{4, 5};
    static int text_width(std::string_view text, int dot);
    void write(Point at, std::string_view text, int dot, Rgba color);

    std::string png() const { return pixels_.png(Scanlines::marked); }

private:
    Scanlines pixels_;
};

} // namespace hitmask
