#include "hitmask/emit/canvas.hpp"

#include "hitmask/core/identifiers.hpp"

#include <libdeflate.h>

#include <array>
#include <cstdlib>
#include <new>

namespace {

// stb's own compressor is several times slower, and makes larger files. stb frees the result.
unsigned char *compress_for_stb(const unsigned char *data, int size, int *packed_size, int /*quality*/) {
    libdeflate_compressor *compressor = libdeflate_alloc_compressor(6);
    if (compressor == nullptr) return nullptr;
    const auto length = static_cast<std::size_t>(size);
    const std::size_t room = libdeflate_zlib_compress_bound(compressor, length);
    auto *packed = static_cast<unsigned char *>(std::malloc(room));
    if (packed != nullptr)
        *packed_size = static_cast<int>(libdeflate_zlib_compress(compressor, data, length, packed, room));
    libdeflate_free_compressor(compressor);
    return packed;
}

} // namespace

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#define STBIW_ZLIB_COMPRESS compress_for_stb
#include <stb_image_write.h>

namespace hitmask {
namespace {

// Three by five pixels: each octal digit is a row.
constexpr std::string_view glyph_order = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ .,:-_/()?";
constexpr std::array<std::uint16_t, glyph_order.size()> glyphs = {
    075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122, 075757, 075717, 025755, 065656,
    034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152, 055655, 044447, 057755, 065555,
    025552, 065644, 025563, 065655, 034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247,
    000000, 000002, 000024, 002020, 000700, 000007, 011244, 012221, 042224, 061202};

std::uint8_t mixed(std::uint8_t under, std::uint8_t over, std::uint8_t alpha) {
    return static_cast<std::uint8_t>((under * (255 - alpha) + over * alpha) / 255);
}

} // namespace

std::string encode_png(std::span<const Rgba> pixels, Size size) {
    static_assert(sizeof(Rgba) == 4);
    std::string png;
    const auto keep = [](void *context, void *data, int length) {
        static_cast<std::string *>(context)->append(static_cast<const char *>(data),
                                                    static_cast<std::size_t>(length));
    };
    if (stbi_write_png_to_func(keep, &png, size.w, size.h, 4, pixels.data(), 0) == 0) throw std::bad_alloc();
    return png;
}

Canvas::Canvas(Size size, Rgba background)
    : size_(size), pixels_(static_cast<std::size_t>(size.area()), background) {}

void Canvas::fill(Rect area, Rgba color) {
    area = intersection(area, {0, 0, size_.w, size_.h});
    for (int y = area.y; y < area.bottom(); ++y) {
        Rgba *pixel = pixels_.data() + std::ptrdiff_t{y} * size_.w + area.x;
        for (const Rgba *end = pixel + area.w; pixel != end; ++pixel)
            *pixel = {mixed(pixel->r, color.r, color.a), mixed(pixel->g, color.g, color.a),
                      mixed(pixel->b, color.b, color.a), 255};
    }
}

void Canvas::stroke(Rect area, Rgba color) {
    fill({area.x, area.y, area.w, 1}, color);
    fill({area.x, area.bottom() - 1, area.w, 1}, color);
    fill({area.x, area.y, 1, area.h}, color);
    fill({area.right() - 1, area.y, 1, area.h}, color);
}

void Canvas::write(Point at, std::string_view text, Rgba color) {
    for (const char c : upper_case(std::string(text))) {
        const unsigned glyph = glyphs[std::min(glyph_order.find(c), glyphs.size() - 1)];
        for (int i = 0; i < 15; ++i)
            if ((glyph >> (14 - i) & 1U) != 0) fill({at.x + i % 3 * 2, at.y + i / 3 * 2, 2, 2}, color);
        at.x += letter.w;
    }
}

} // namespace hitmask
