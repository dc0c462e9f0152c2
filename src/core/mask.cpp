#include "hitmask/core/mask.hpp"

#include <algorithm>
#include <bit>
#include <functional>

namespace hitmask {
namespace {

using Word = Mask::Word;

Word low_bits(int count) {
    return count >= Mask::word_bits ? ~Word{0} : (Word{1} << count) - 1;
}

Word reversed(Word w) {
    w = (w >> 1 & 0x5555555555555555U) | (w & 0x5555555555555555U) << 1;
    w = (w >> 2 & 0x3333333333333333U) | (w & 0x3333333333333333U) << 2;
    w = (w >> 4 & 0x0F0F0F0F0F0F0F0FU) | (w & 0x0F0F0F0F0F0F0F0FU) << 4;
    w = (w >> 8 & 0x00FF00FF00FF00FFU) | (w & 0x00FF00FF00FF00FFU) << 8;
    w = (w >> 16 & 0x0000FFFF0000FFFFU) | (w & 0x0000FFFF0000FFFFU) << 16;
    return std::rotl(w, 32);
}

} // namespace

Mask::Mask(Size size)
    : size_(size), stride_(static_cast<std::size_t>((size.w + word_bits - 1) / word_bits)),
      words_(stride_ * static_cast<std::size_t>(size.h)) {}

Mask Mask::from_text(std::string_view text) {
    const int width = static_cast<int>(std::min(text.find('\n'), text.size()));
    Mask mask({width, static_cast<int>(std::count(text.begin(), text.end(), '\n'))});
    Point pen;
    for (const char c : text) {
        if (c == '#' && mask.frame().contains(pen)) mask.set(pen.x, pen.y);
        pen = c == '\n' ? Point{0, pen.y + 1} : Point{pen.x + 1, pen.y};
    }
    return mask;
}

std::string Mask::to_text() const {
    std::string text;
    for (int y = 0; y < height(); ++y) {
        for (int x = 0; x < width(); ++x)
            text += at(x, y) ? '#' : '.';
        text += '\n';
    }
    return text;
}

Word Mask::bits(int x, int y) const {
    if (y < 0 || y >= height() || x >= width() || x <= -word_bits || width() == 0) return 0;
    if (x < 0) return words_[index(0, y)] << -x;
    const int shift = x % word_bits;
    const std::size_t first = index(x, y);
    const bool has_next = shift != 0 && x - shift + word_bits < width();
    return words_[first] >> shift | (has_next ? words_[first + 1] << (word_bits - shift) : 0);
}

void Mask::fill(Rect area, bool solid) {
    area = intersection(area, frame());
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x - area.x % word_bits; x < area.right(); x += word_bits) {
            const Word part = low_bits(area.right() - x) & ~low_bits(std::max(area.x - x, 0));
            Word &word = words_[index(x, y)];
            word = solid ? word | part : word & ~part;
        }
    }
}

void Mask::draw(const Mask &other, Point at) {
    const Rect area = intersection({at.x, at.y, other.width(), other.height()}, frame());
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x - area.x % word_bits; x < area.right(); x += word_bits)
            words_[index(x, y)] |= other.bits(x - at.x, y - at.y) & low_bits(width() - x);
}

std::vector<Span> Mask::spans(int y) const {
    std::vector<Span> found;
    Word previous = 0;
    for (int x = 0; x < width(); x += word_bits) {
        const Word word = words_[index(x, y)];
        for (Word edges = word ^ (word << 1 | previous); edges != 0; edges &= edges - 1) {
            const int bit = std::countr_zero(edges);
            if ((word >> bit & 1U) != 0)
                found.push_back({x + bit, width()});
            else
                found.back().end = x + bit;
        }
        previous = word >> (word_bits - 1);
    }
    return found;
}

std::int64_t Mask::count() const {
    std::int64_t total = 0;
    for (const Word word : words_)
        total += std::popcount(word);
    return total;
}

bool Mask::empty() const {
    return std::all_of(words_.begin(), words_.end(), [](Word word) { return word == 0; });
}

Rect Mask::bounds() const {
    int left = width();
    int right = 0;
    int top = height();
    int bottom = 0;
    for (int y = 0; y < height(); ++y) {
        for (int x = 0; x < width(); x += word_bits) {
            const Word word = words_[index(x, y)];
            if (word == 0) continue;
            left = std::min(left, x + std::countr_zero(word));
            right = std::max(right, x + word_bits - std::countl_zero(word));
            top = std::min(top, y);
            bottom = y + 1;
        }
    }
    return bottom == 0 ? Rect{} : Rect{left, top, right - left, bottom - top};
}

Mask Mask::cropped(Rect area) const {
    Mask part(area.size());
    part.draw(*this, {-area.x, -area.y});
    return part;
}

Mask Mask::flipped_x() const {
    Mask mirror(size_);
    for (int y = 0; y < height(); ++y)
        for (int x = 0; x < width(); x += word_bits)
            mirror.words_[index(x, y)] = reversed(bits(width() - x - word_bits, y));
    return mirror;
}

Mask Mask::flipped_y() const {
    Mask mirror(size_);
    for (int y = 0; y < height(); ++y) {
        const std::span<const Word> source = row(height() - 1 - y);
        std::copy(source.begin(), source.end(), mirror.row(y).begin());
    }
    return mirror;
}

std::size_t Mask::hash() const {
    const std::string_view bytes(reinterpret_cast<const char *>(words_.data()), words_.size() * sizeof(Word));
    return std::hash<std::string_view>{}(bytes) + static_cast<std::size_t>(width());
}

Mask inverted(Mask mask) {
    const int spare_bits = -mask.width() & (Mask::word_bits - 1);
    for (int y = 0; y < mask.height() && mask.width() > 0; ++y) {
        for (Mask::Word &word : mask.row(y))
            word = ~word;
        mask.row(y).back() &= ~Mask::Word{0} >> spare_bits;
    }
    return mask;
}

Mask without(Mask mask, const Mask &other) {
    for (int y = 0; y < mask.height(); ++y) {
        const std::span<Mask::Word> row = mask.row(y);
        std::transform(row.begin(), row.end(), other.row(y).begin(), row.begin(),
                       [](Mask::Word a, Mask::Word b) { return a & ~b; });
    }
    return mask;
}

std::optional<Point> first_pixel(const Mask &mask) {
    for (int y = 0; y < mask.height(); ++y) {
        int x = 0;
        for (const Mask::Word word : mask.row(y)) {
            if (word != 0) return Point{x + std::countr_zero(word), y};
            x += Mask::word_bits;
        }
    }
    return std::nullopt;
}

} // namespace hitmask
