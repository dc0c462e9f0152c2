// A set of pixels inside a frame, one bit each.
#pragma once

#include "hitmask/core/geometry.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hitmask {

class Mask {
public:
    using Word = std::uint64_t;
    static constexpr int word_bits = 64;

    Mask() = default;
    explicit Mask(Size size);

    // '#' is solid, and each row ends with a newline.
    static Mask from_text(std::string_view text);
    std::string to_text() const;

    int width() const { return size_.w; }
    int height() const { return size_.h; }
    Size size() const { return size_; }
    Rect frame() const { return {0, 0, size_.w, size_.h}; }

    // Pixels outside the frame are clear.
    bool at(int x, int y) const {
        return frame().contains({x, y}) && (words_[index(x, y)] >> (x % word_bits) & 1U) != 0;
    }
    // The 64 pixels from (x, y) rightwards, the first in bit 0. Any position is allowed.
    Word bits(int x, int y) const;

    // (x, y) must be inside the frame.
    void set(int x, int y, bool solid = true) {
        const Word bit = Word{1} << (x % word_bits);
        Word &word = words_[index(x, y)];
        word = solid ? word | bit : word & ~bit;
    }
    // These clip to the frame.
    void fill(Rect area, bool solid = true);
    void draw(const Mask &other, Point at);

    // Pixel x is bit x % 64 of word x / 64. Bits past the width must stay 0.
    std::span<Word> row(int y) { return {words_.data() + index(0, y), stride_}; }
    std::span<const Word> row(int y) const { return {words_.data() + index(0, y), stride_}; }

    std::vector<Span> spans(int y) const;
    std::int64_t count() const;
    bool empty() const;
    // The tight box, or Rect{} for an empty mask.
    Rect bounds() const;

    // The area may reach outside the frame.
    Mask cropped(Rect area) const;
    Mask flipped_x() const;
    Mask flipped_y() const;

    std::size_t hash() const;
    bool operator==(const Mask &) const = default;

private:
    std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(y) * stride_ + static_cast<std::size_t>(x / word_bits);
    }

    Size size_;
    std::size_t stride_ = 0;
    std::vector<Word> words_;
};

Mask inverted(Mask mask);
// The pixels of `mask` that are not in `other`, which has the same size.
Mask without(Mask mask, const Mask &other);
// The leftmost pixel of the top row that has any.
std::optional<Point> first_pixel(const Mask &mask);

} // namespace hitmask
