// What can be known of grit's quantizer while it has entries to spare: it gives one to each 15-bit color.
#pragma once

#include "hitmask/core/image.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace hitmask {

inline int squared_distance(Rgba a, Rgba b) {
    return (a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b);
}

class QuantizedColors {
public:
    // What lies outside the picture is black.
    QuantizedColors(const Image &image, Rect area);

    // The mean of each entry's pixels, in no order that grit would keep.
    const std::vector<Rgba> &colors() const { return colors_; }
    // The color of index 0, where that is certain.
    std::optional<Rgba> first() const;
    // A color that may get one entry with this one of colors(), because of rounding.
    std::optional<Rgba> may_merge_with(Rgba color) const;

private:
    struct Sums {
        std::int64_t pixels = 0;
        std::int64_t r = 0;
        std::int64_t g = 0;
        std::int64_t b = 0;
        float squares = 0; // in grit's own precision
    };

    std::vector<Sums> sums_;
    std::vector<Rgba> colors_;
};

} // namespace hitmask
