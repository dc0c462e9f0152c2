#include "hitmask/emit/canvas.hpp"

#include "hitmask/core/text.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace hitmask {
namespace {

// Three by five dots: each octal digit is a row.
constexpr std::u32string_view glyph_order = U"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ .,:-_/()+=#'?";
constexpr std::array<std::uint16_t, glyph_order.size()> glyphs = {
    075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122, 075757, 075717, 025755, 065656, 034443,
    065556, 074647, 074644, 034553, 055755, 072227, 011152, 055655, 044447, 057755, 065555, 025552, 065644,
    025563, 065655, 034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247, 000000, 000002, 000024,
    002020, 000700, 000007, 011244, 012221, 042224, 002720, 007070, 057575, 022000, 061202};

unsigned glyph_of(char32_t c) {
    if (c >= 'a' && c <= 'z') c -= 'a' - 'A';
    return glyphs[std::min(glyph_order.find(c), glyphs.size() - 1)];
}

void mix(std::uint8_t &under, std::uint8_t over, std::uint8_t alpha) {
    under = static_cast<std::uint8_t>((under * (255 - alpha) + over * alpha) / 255);
}

} // namespace

Canvas::Canvas(Size size, Rgba background) : pixels_(size, Scanlines::rgb) {
    fill({0, 0, size.w, size.h}, background);
}

void Canvas::fill(Rect area, Rgba color) {
    area = intersection(area, {0, 0, pixels_.size().w, pixels_.size().h});
    for (int y = area.y; y < area.bottom(); ++y) {
        std::uint8_t *pixel = pixels_.pixel(area.x, y);
        for (int x = 0; x < area.w; ++x, pixel += Scanlines::rgb) {
            mix(pixel[0], color.r, color.a);
            mix(pixel[1], color.g, color.a);
            mix(pixel[2], color.b, color.a);
        }
    }
}

void Canvas::stroke(Rect area, Rgba color) {
    fill({area.x, area.y, area.w, 1}, color);
    fill({area.x, area.bottom() - 1, area.w, 1}, color);
    fill({area.x, area.y, 1, area.h}, color);
    fill({area.right() - 1, area.y, 1, area.h}, color);
}

void Canvas::line(Point from, Point to, int width, Rgba color) {
    const std::int64_t steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
    for (std::int64_t i = 0; i <= steps; ++i) {
        const auto between = [&](int a, int b) {
            return static_cast<int>((a * (steps - i) + b * i + steps / 2) / steps) - width / 2;
        };
        fill({between(from.x, to.x), between(from.y, to.y), width, width}, color);
    }
}

int Canvas::text_width(std::string_view text, int dot) {
    int width = 0;
    for (; !text.empty(); take_character(text))
        width += letter.w * dot;
    return width;
}

void Canvas::write(Point at, std::string_view text, int dot, Rgba color) {
    for (; !text.empty(); at.x += letter.w * dot) {
        const unsigned glyph = glyph_of(take_character(text));
        for (int i = 0; i < 15; ++i)
            if ((glyph >> (14 - i) & 1U) != 0)
                fill({at.x + i % 3 * dot, at.y + i / 3 * dot, dot, dot}, color);
    }
}

} // namespace hitmask
