#include "hitmask/input/sheet/packed.hpp"

#include "hitmask/core/limits.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace hitmask {

std::optional<std::string> misfit_of(const PackedFrame &frame) {
    const Rect kept{frame.offset.x, frame.offset.y, frame.stored.w, frame.stored.h};
    const Size size = frame.size;
    if (size.area() > 0 && kept.x >= 0 && kept.y >= 0 && kept.right() <= size.w && kept.bottom() <= size.h)
        return std::nullopt;
    return fmt::format(
        "{}x{} pixels at ({}, {}) do not fit in an untrimmed frame of {}x{}; export the sheet again", kept.w,
        kept.h, kept.x, kept.y, size.w, size.h);
}

Cut cut_of(const PackedFrame &frame) {
    Cut cut{frame.stored, frame.size, frame.offset, frame.quarter_turns};
    if (cut.quarter_turns % 2 != 0) std::swap(cut.source.w, cut.source.h);
    return cut;
}

std::optional<int> pixel_at_fraction(double fraction, int length) {
    constexpr double lost_digits = 1.0 / 64; // 0.333333 of 48 is 16
    const double pixel = std::floor(fraction * length + lost_digits);
    return std::abs(pixel) <= max_side ? std::optional(static_cast<int>(pixel)) : std::nullopt;
}

} // namespace hitmask
