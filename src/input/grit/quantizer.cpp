#include "hitmask/input/grit/quantizer.hpp"

#include <algorithm>
#include <limits>

namespace hitmask {

QuantizedColors::QuantizedColors(const Image &image, Rect area) {
    std::vector<std::uint16_t> numbers(1U << 15); // in sums_, from 1
    const auto sums_of = [&](Rgba color) -> Sums & {
        std::uint16_t &number = numbers[rgb555(color)];
        if (number == 0) {
            sums_.emplace_back();
            number = static_cast<std::uint16_t>(sums_.size());
        }
        return sums_[number - 1U];
    };
    const Rect inside = intersection(area, {0, 0, image.size.w, image.size.h});
    if (inside != area) sums_of({}).pixels = area.size().area() - inside.size().area();
    for (int y = inside.y; y < inside.bottom(); ++y) {
        for (int x = inside.x; x < inside.right(); ++x) {
            const Rgba color = image.at(x, y);
            Sums &sums = sums_of(color);
            sums = {sums.pixels + 1, sums.r + color.r, sums.g + color.g, sums.b + color.b,
                    sums.squares + static_cast<float>(squared_distance(color, {}))};
        }
    }
    for (const Sums &sums : sums_) {
        const auto mean = [&sums](std::int64_t total) {
            return static_cast<std::uint8_t>(total / sums.pixels);
        };
        colors_.push_back({mean(sums.r), mean(sums.g), mean(sums.b), 255});
    }
}

// Each of the quantizer's cuts leaves index 0 on its darker side. So a color that is darkest in all three
// channels gets that index; without one, it depends on the cuts.
std::optional<Rgba> QuantizedColors::first() const {
    Rgba low = colors_[0];
    for (const Rgba color : colors_)
        low = {std::min(low.r, color.r), std::min(low.g, color.g), std::min(low.b, color.b), 255};
    for (const Rgba color : colors_)
        if (rgb555(color) == rgb555(low)) return color;
    return std::nullopt;
}

// The quantizer parts two colors only if their variance comes out above 0. In a large picture, its
// single-precision sums lose more than a few pixels of a nearby color add.
std::optional<Rgba> QuantizedColors::may_merge_with(Rgba color) const {
    const Sums &own =
        sums_[static_cast<std::size_t>(std::find(colors_.begin(), colors_.end(), color) - colors_.begin())];
    for (std::size_t i = 0; i < sums_.size(); ++i) {
        const Sums &other = sums_[i];
        if (&other == &own) continue;
        const auto square = [](std::int64_t sum) {
            return static_cast<double>(sum) * static_cast<double>(sum);
        };
        const double squares = static_cast<double>(own.squares) + static_cast<double>(other.squares);
        const double variance =
            squares - (square(own.r + other.r) + square(own.g + other.g) + square(own.b + other.b)) /
                          static_cast<double>(own.pixels + other.pixels);
        if (variance <= 2 * squares * static_cast<double>(std::numeric_limits<float>::epsilon()))
            return colors_[i];
    }
    return std::nullopt;
}

} // namespace hitmask
