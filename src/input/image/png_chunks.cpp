#include "hitmask/input/image/png_chunks.hpp"

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/input/image/image_file.hpp"
#include "hitmask/input/inflater.hpp"

#include <fmt/format.h>
#include <libdeflate.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <span>
#include <utility>

namespace hitmask {
namespace {

using ByteSpan = std::span<const std::uint8_t>;

std::uint32_t big_endian(ByteSpan bytes) {
    return std::uint32_t{bytes[0]} << 24 | std::uint32_t{bytes[1]} << 16 | std::uint32_t{bytes[2]} << 8 |
           bytes[3];
}

bool allows_depth(PngColor color, int depth) {
    const bool packed = depth == 1 || depth == 2 || depth == 4;
    switch (color) {
    case PngColor::gray: return packed || depth == 8 || depth == 16;
    case PngColor::paletted: return packed || depth == 8;
    case PngColor::rgb:
    case PngColor::gray_alpha:
    case PngColor::rgba: return depth == 8 || depth == 16;
    }
    return false;
}

class PngChecker {
public:
    PngChecker(std::vector<std::uint8_t> bytes, const std::string &file)
        : bytes_(std::move(bytes)), file_(file) {}

    CheckedPng check() {
        if (!as_text(bytes_).starts_with(png_signature))
            fail(png_signature.starts_with(as_text(bytes_))
                     ? "the file is cut off in its signature"
                     : "the PNG signature is damaged, as when a file is copied as text");
        for (std::size_t at = png_signature.size(); !ended_;)
            at += read_chunk(at);
        if (!has_pixels_) fail("the file has no pixel data");
        check_colors();
        inflate(ByteSpan(bytes_).first(compressed_size_));
        // libpng leaves colors alone within 5% of the display's gamma of 2.2, and sRGB overrules gAMA.
        png_.unusual_gamma = gamma_ != 0 && !srgb_ && std::abs(gamma_ * 2.2e-5 - 1) > 0.05;
        return std::move(png_);
    }

private:
    [[noreturn]] void fail(const std::string &cause) const { fail_damaged(file_, cause, "bad-png"); }

    // Returns the chunk's whole size.
    std::size_t read_chunk(std::size_t at) {
        constexpr std::size_t frame = 12; // the length, the type and the checksum
        const ByteSpan rest = ByteSpan(bytes_).subspan(at);
        if (rest.size() < frame || big_endian(rest) > rest.size() - frame)
            fail(fmt::format("the file is cut off or damaged at byte {}", at));
        const std::size_t length = big_endian(rest);
        const std::string type(as_text(rest.subspan(4, 4)));
        if (libdeflate_crc32(0, rest.data() + 4, length + 4) != big_endian(rest.subspan(length + 8))) {
            const bool readable =
                std::all_of(type.begin(), type.end(), [](char c) { return c >= 'A' && c <= 'z'; });
            fail(fmt::format("the {}chunk at byte {} is damaged: its checksum is wrong",
                             readable ? type + " " : "", at));
        }
        if (type == "CgBI")
            fail_asset(file_,
                       "this is Apple's CgBI variant of PNG; use the picture from before Xcode packed it",
                       "unknown-format");
        if ((type == "IHDR") != (at == png_signature.size())) fail("the IHDR chunk is missing or misplaced");
        take(type, rest.subspan(8, length));
        return length + frame;
    }

    void take(const std::string &type, ByteSpan data) {
        if (type == "IHDR") {
            take_header(data);
        } else if (type == "PLTE") {
            require_early(type, png_.palette.empty());
            if (data.empty() || data.size() % 3 != 0 || data.size() > 3 * 256)
                fail("the palette has a wrong length");
            for (std::size_t i = 0; i < data.size(); i += 3)
                png_.palette.push_back({data[i], data[i + 1], data[i + 2], 255});
        } else if (type == "tRNS") {
            require_early(type, png_.transparency.empty());
            png_.transparency.assign(data.begin(), data.end());
        } else if (type == "IDAT") {
            // The pieces are joined in the part of the file that has been read.
            std::memmove(bytes_.data() + compressed_size_, data.data(), data.size());
            compressed_size_ += data.size();
            has_pixels_ = true;
        } else if (type == "IEND") {
            ended_ = true;
        } else if (type == "acTL" && data.size() >= 4) {
            png_.animated = big_endian(data) > 1;
        } else if (type == "gAMA" && data.size() >= 4) {
            gamma_ = big_endian(data);
        } else if (type == "sRGB") {
            srgb_ = true;
        } else if ((type[0] & 0x20) == 0) {
            fail(fmt::format("the picture depends on an unknown chunk, {}", in_quotes(type)));
        }
    }

    void require_early(const std::string &type, bool first) const {
        if (!first) fail(fmt::format("there are two {} chunks", type));
        if (has_pixels_)
            fail(fmt::format("the {} chunk comes after the pixels, so viewers disagree about it", type));
    }

    void take_header(ByteSpan data) {
        if (data.size() != 13) fail("the IHDR chunk has a wrong length");
        png_.size = checked_image_size(big_endian(data), big_endian(data.subspan(4)), file_);
        png_.depth = data[8];
        png_.color = static_cast<PngColor>(data[9]);
        png_.interlaced = data[12] == 1;
        if (!allows_depth(png_.color, png_.depth))
            fail(fmt::format("PNG has no color type {} with {} bits", int{data[9]}, png_.depth));
        if (data[10] != 0 || data[11] != 0 || data[12] > 1) fail("the header names an unknown coding method");
    }

    void check_colors() {
        if (png_.color == PngColor::paletted) {
            if (png_.palette.empty()) fail("the palette is missing");
            return;
        }
        png_.palette.clear(); // only a suggestion for displays with few colors
        if (png_.color == PngColor::gray_alpha || png_.color == PngColor::rgba) png_.transparency.clear();
        if (!png_.transparency.empty() &&
            png_.transparency.size() != 2 * static_cast<std::size_t>(png_.channels()))
            fail("the tRNS chunk has a wrong length");
    }

    void inflate(ByteSpan stream) {
        for (const PngPass &pass : png_.passes())
            png_.rows_size += png_.row_bytes(pass.size.w) * static_cast<std::size_t>(pass.size.h);
        if (stream.size() < 2 || png_.rows_size / best_deflate_ratio > stream.size()) fail_short();
        if ((stream[0] & 0x0F) != 8 || (stream[0] << 8 | stream[1]) % 31 != 0 || (stream[1] & 0x20) != 0)
            fail("the pixel data does not start as a zlib stream");
        stream = stream.subspan(2);

        const Inflater inflater = make_inflater();
        png_.rows.reset(new std::uint8_t[png_.rows_size]); // not zeroed first
        std::size_t used = 0;
        std::size_t made = 0;
        const libdeflate_result result = libdeflate_deflate_decompress_ex(
            inflater.get(), stream.data(), stream.size(), png_.rows.get(), png_.rows_size, &used, &made);
        if (result == LIBDEFLATE_INSUFFICIENT_SPACE)
            fail(fmt::format("the pixel data is too long for {}x{} pixels", png_.size.w, png_.size.h));
        if (result != LIBDEFLATE_SUCCESS) fail("the compressed pixel data is damaged");
        if (made != png_.rows_size) fail_short();
        if (stream.size() - used < 4) fail("the pixel data is cut off before its checksum");
        if (libdeflate_adler32(1, png_.rows.get(), made) != big_endian(stream.subspan(used)))
            fail("the pixel data is damaged: its checksum is wrong");
    }

    [[noreturn]] void fail_short() const {
        fail(fmt::format("the pixel data is too short for {}x{} pixels", png_.size.w, png_.size.h));
    }

    std::vector<std::uint8_t> bytes_;
    const std::string &file_;
    CheckedPng png_;
    std::size_t compressed_size_ = 0;
    std::uint32_t gamma_ = 0;
    bool srgb_ = false;
    bool has_pixels_ = false;
    bool ended_ = false;
};

} // namespace

std::vector<PngPass> CheckedPng::passes() const {
    std::vector<PngPass> found;
    const auto add = [&](Point first, Size step) {
        const Size part{(size.w - first.x + step.w - 1) / step.w, (size.h - first.y + step.h - 1) / step.h};
        if (part.area() > 0) found.push_back({first, step, part});
    };
    const int coarsest = interlaced ? 8 : 1;
    add({0, 0}, {coarsest, coarsest});
    for (int step = coarsest; step > 1; step /= 2) {
        add({step / 2, 0}, {step, step});
        add({0, step / 2}, {step / 2, step});
    }
    return found;
}

int CheckedPng::channels() const {
    return color == PngColor::rgba ? 4 : color == PngColor::rgb ? 3 : color == PngColor::gray_alpha ? 2 : 1;
}

std::size_t CheckedPng::row_bytes(int width) const {
    return 1 + static_cast<std::size_t>(width * channels() * depth + 7) / 8;
}

CheckedPng check_png(std::vector<std::uint8_t> bytes, const std::string &file) {
    return PngChecker(std::move(bytes), file).check();
}

} // namespace hitmask
