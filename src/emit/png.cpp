// stb_image_write would hold two more copies of the picture, which the largest previews have no room for.
#include "hitmask/emit/canvas.hpp"

#include <libdeflate.h>

#include <cstring>
#include <memory>
#include <new>

namespace hitmask {
namespace {

std::string big_endian(std::size_t number) {
    std::string bytes;
    for (const int shift : {24, 16, 8, 0})
        bytes += static_cast<char>(number >> shift & 0xFF);
    return bytes;
}

void append_chunk(std::string &png, std::string_view type, std::string_view data) {
    png += big_endian(data.size());
    const std::size_t start = png.size();
    png.append(type).append(data);
    png += big_endian(libdeflate_crc32(0, &png[start], png.size() - start));
}

std::string deflated(std::span<const std::uint8_t> bytes) {
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(6), libdeflate_free_compressor);
    if (!compressor) throw std::bad_alloc();
    // Most pictures need a small part of the worst case's room.
    const std::size_t most = libdeflate_zlib_compress_bound(compressor.get(), bytes.size());
    std::string packed;
    for (std::size_t room = most / 8; packed.empty(); room = most) {
        packed.resize(room);
        packed.resize(
            libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), packed.data(), room));
    }
    return packed;
}

} // namespace

Scanlines::Scanlines(Size size, Channels channels)
    : size_(size), channels_(channels), stride_(1 + static_cast<std::size_t>(size.w * channels)),
      bytes_(stride_ * static_cast<std::size_t>(size.h)) {}

std::string Scanlines::png(Mark mark) const {
    using namespace std::string_view_literals;
    std::string header =
        big_endian(static_cast<std::size_t>(size_.w)) + big_endian(static_cast<std::size_t>(size_.h));
    header += channels_ == rgb ? "\x08\x02\0\0\0"sv : "\x08\x06\0\0\0"sv; // bit depth, color type, methods
    std::string png = "\x89PNG\r\n\x1A\n";
    append_chunk(png, "IHDR", header);
    if (mark == marked) append_chunk(png, "tEXt", "Software\0hitmask"sv);
    append_chunk(png, "IDAT", deflated(bytes_));
    append_chunk(png, "IEND", "");
    return png;
}

std::string encode_png(std::span<const Rgba> pixels, Size size) {
    static_assert(sizeof(Rgba) == Scanlines::rgba);
    Scanlines lines(size, Scanlines::rgba);
    const auto width = static_cast<std::size_t>(size.w);
    for (int y = 0; y < size.h; ++y)
        std::memcpy(lines.pixel(0, y), &pixels[static_cast<std::size_t>(y) * width], width * sizeof(Rgba));
    return lines.png(Scanlines::unmarked);
}

} // namespace hitmask
