// stb_image's BMP reader gives no indices, refuses run-length files and accepts cut ones.
#include "hitmask/core/diagnostic.hpp"
#include "hitmask/input/image/image_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <functional>
#include <utility>

namespace hitmask {
namespace {

using ByteSpan = std::span<const std::uint8_t>;

enum class Coding : std::uint32_t { plain = 0, runs8 = 1, runs4 = 2, fields = 3, fields_with_alpha = 6 };

constexpr std::size_t file_header_size = 14;
constexpr std::size_t os2_header_size = 12;
constexpr std::size_t fields_offset = 54;

// The bits of a pixel that hold one channel.
struct Field {
    std::uint32_t bits = 0;

    std::uint8_t of(std::uint32_t pixel, std::uint8_t absent) const {
        if (bits == 0) return absent;
        const int shift = std::countr_zero(bits);
        const std::uint64_t value = (pixel & bits) >> shift;
        const std::uint64_t most = bits >> shift;
        return static_cast<std::uint8_t>(most == 255 ? value : (value * 255 + most / 2) / most);
    }
};

// Value number `at` of values packed from the top of each byte.
std::uint8_t unpack(ByteSpan bytes, int at, int depth) {
    const int bit = at * depth;
    return static_cast<std::uint8_t>(bytes[static_cast<std::size_t>(bit / 8)] >> (8 - depth - bit % 8) &
                                     ((1 << depth) - 1));
}

class BmpReader {
public:
    BmpReader(ByteSpan bytes, const std::string &file) : bytes_(bytes), file_(file) {}

    Image read() {
        read_header();
        if (depth_ > 8) {
            read_colors();
            return std::move(image_);
        }
        image_.depth = depth_;
        read_palette();
        if (coding_ == Coding::plain)
            read_indices();
        else
            read_runs();
        check_indices(image_, file_);
        return std::move(image_);
    }

private:
    [[noreturn]] void fail(const std::string &cause) const { fail_damaged(file_, cause, "bad-bmp"); }

    ByteSpan part(std::size_t at, std::size_t size) const {
        if (at > bytes_.size() || size > bytes_.size() - at)
            fail(fmt::format("the file is cut off after {} bytes", bytes_.size()));
        return bytes_.subspan(at, size);
    }

    std::uint32_t number(std::size_t at, std::size_t size) const {
        std::uint32_t value = 0;
        int shift = 0;
        for (const std::uint32_t byte : part(at, size)) {
            value |= byte << shift;
            shift += 8;
        }
        return value;
    }

    void read_header() {
        pixels_at_ = number(10, 4);
        header_size_ = number(file_header_size, 4);
        if (header_size_ == os2_header_size) {
            image_.size = checked_image_size(number(18, 2), number(20, 2), file_);
            depth_ = static_cast<int>(number(24, 2));
        } else if (header_size_ >= 40 && header_size_ <= 124) {
            const std::int64_t height = static_cast<std::int32_t>(number(22, 4));
            top_down_ = height < 0;
            image_.size =
                checked_image_size(static_cast<std::int32_t>(number(18, 4)), std::abs(height), file_);
            depth_ = static_cast<int>(number(28, 2));
            coding_ = static_cast<Coding>(number(30, 4));
            colors_used_ = number(46, 4);
        } else {
            fail(fmt::format("no BMP header has {} bytes", header_size_));
        }
        if (pixels_at_ < file_header_size + header_size_) fail("the pixels start inside the header");
        if (!is_supported())
            fail_asset(file_,
                       fmt::format("BMP files with {} bits a pixel and compression {} are not read; save it "
                                   "uncompressed, or as PNG",
                                   depth_, static_cast<std::uint32_t>(coding_)),
                       "unknown-format");
    }

    bool is_supported() const {
        switch (coding_) {
        case Coding::plain:
            return depth_ == 24 || (depth_ <= 32 && std::has_single_bit(static_cast<unsigned>(depth_)));
        case Coding::runs8: return depth_ == 8;
        case Coding::runs4: return depth_ == 4;
        case Coding::fields:
        case Coding::fields_with_alpha: return depth_ == 16 || depth_ == 24 || depth_ == 32;
        }
        return false;
    }

    void read_palette() {
        const std::size_t start = file_header_size + header_size_;
        const std::size_t entry_size = header_size_ == os2_header_size ? 3 : 4;
        std::size_t count = std::min(std::size_t{1} << depth_, (pixels_at_ - start) / entry_size);
        if (colors_used_ != 0) count = std::min(count, colors_used_);
        if (count == 0) fail("the palette is missing");
        for (std::size_t i = 0; i < count; ++i) {
            const ByteSpan entry = part(start + i * entry_size, 3);
            image_.palette.push_back({entry[2], entry[1], entry[0], 255});
        }
    }

    int flipped(int y) const { return top_down_ ? y : image_.size.h - 1 - y; }
    std::size_t area() const { return static_cast<std::size_t>(image_.size.area()); }

    // Row y from the top. Some writers leave out the last row's padding.
    ByteSpan row(int y) const {
        const auto size = static_cast<std::size_t>(image_.size.w * depth_ + 7) / 8;
        return part(pixels_at_ + (size + 3) / 4 * 4 * static_cast<std::size_t>(flipped(y)), size);
    }

    void require_all_rows() const { row(flipped(image_.size.h - 1)); }

    void read_indices() {
        require_all_rows();
        image_.indices.reserve(area());
        for (int y = 0; y < image_.size.h; ++y) {
            const ByteSpan bytes = row(y);
            for (int x = 0; x < image_.size.w; ++x)
                image_.indices.push_back(unpack(bytes, x, depth_));
        }
    }

    // Pixels that the codes skip have index 0.
    void read_runs() {
        enum Escape { end_of_row, end_of_picture, jump };
        image_.indices.resize(area());
        Point pen;
        // Some writers code each row's padding too.
        const int padded_width = (image_.size.w * depth_ + 31) / 32 * 32 / depth_;
        const auto put = [&](std::uint8_t index) {
            if (pen.x >= padded_width) fail("a run of pixels leaves the picture");
            if (pen.x < image_.size.w) image_.indices[image_.offset(pen.x, flipped(pen.y))] = index;
            ++pen.x;
        };
        for (std::size_t at = pixels_at_; pen.y < image_.size.h;) {
            const ByteSpan code = part(at, 2);
            at += 2;
            if (code[0] != 0) {
                for (int i = 0; i < code[0]; ++i)
                    put(unpack(code.subspan(1), depth_ == 4 ? i % 2 : 0, depth_));
            } else if (code[1] == end_of_row) {
                pen = {0, pen.y + 1};
            } else if (code[1] == end_of_picture) {
                return;
            } else if (code[1] == jump) {
                const ByteSpan move = part(at, 2);
                at += 2;
                pen = {std::min(pen.x + move[0], padded_width), pen.y + move[1]};
            } else {
                const ByteSpan literal = part(at, static_cast<std::size_t>(code[1] * depth_ + 15) / 16 * 2);
                at += literal.size();
                for (int i = 0; i < code[1]; ++i)
                    put(unpack(literal, i, depth_));
            }
        }
    }

    // Red, green, blue and alpha.
    std::array<Field, 4> read_fields() {
        std::array<Field, 4> fields = {{{0xFF0000}, {0xFF00}, {0xFF}, {0}}};
        if (depth_ == 16) fields = {{{0x7C00}, {0x3E0}, {0x1F}, {0}}};
        if (coding_ != Coding::plain) {
            const bool with_alpha = coding_ == Coding::fields_with_alpha || header_size_ >= 56;
            for (std::size_t i = 0; i < (with_alpha ? 4U : 3U); ++i)
                fields[i].bits = number(fields_offset + 4 * i, 4) & ~std::uint32_t{0} >> (32 - depth_);
        } else if (depth_ == 32) {
            fields[3].bits = 0xFF000000;
            image_.alpha_guessed = true;
        }
        return fields;
    }

    void read_colors() {
        require_all_rows();
        const std::array<Field, 4> fields = read_fields();
        const auto pixel_size = static_cast<std::size_t>(depth_ / 8);
        image_.depth = depth_ == 16 ? 5 : 8;
        image_.has_spare_byte = depth_ == 32 && fields[3].bits == 0;
        image_.unusual_order = depth_ == 32 && (fields[0].bits != 0xFF0000 || fields[2].bits != 0xFF);
        image_.colors.reserve(area());
        for (int y = 0; y < image_.size.h; ++y) {
            const ByteSpan bytes = row(y);
            for (std::size_t at = 0; at < bytes.size(); at += pixel_size) {
                std::uint32_t pixel = 0;
                for (std::size_t i = 0; i < pixel_size; ++i)
                    pixel |= std::uint32_t{bytes[at + i]} << (8 * i);
                image_.colors.push_back({fields[0].of(pixel, 0), fields[1].of(pixel, 0),
                                         fields[2].of(pixel, 0), fields[3].of(pixel, 255)});
            }
        }
        // Alpha that is zero throughout is padding, also where Photoshop declares it. Only a picture of one
        // color can really be empty.
        std::vector<Rgba> &colors = image_.colors;
        if (std::ranges::all_of(colors, [](Rgba c) { return c.a == 0; }) &&
            (image_.alpha_guessed ||
             std::ranges::adjacent_find(colors, std::not_equal_to{}) != colors.end())) {
            image_.has_spare_byte = true;
            for (Rgba &color : colors)
                color.a = 255;
        }
    }

    ByteSpan bytes_;
    const std::string &file_;
    Image image_;
    std::size_t pixels_at_ = 0;
    std::size_t header_size_ = 0;
    std::size_t colors_used_ = 0;
    int depth_ = 0;
    Coding coding_ = Coding::plain;
    bool top_down_ = false;
};

} // namespace

Image decode_bmp(std::span<const std::uint8_t> bytes, const std::string &file) {
    return BmpReader(bytes, file).read();
}

} // namespace hitmask
