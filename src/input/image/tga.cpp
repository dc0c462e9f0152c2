// stb_image's TGA reader gives no indices, ignores right-to-left rows and accepts cut files.
#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/input/image/image_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hitmask {
namespace {

using ByteSpan = std::span<const std::uint8_t>;

constexpr std::uint8_t opaque = 255;
constexpr std::size_t header_size = 18;
constexpr std::size_t footer_size = 26;
constexpr std::string_view signature("TRUEVISION-XFILE.\0", 18); // ends the footer, which old files lack

std::size_t little_endian(ByteSpan bytes) {
    std::size_t value = 0;
    for (std::size_t i = bytes.size(); i-- > 0;)
        value = value << 8 | bytes[i];
    return value;
}

std::size_t bytes_for(int bits) {
    return static_cast<std::size_t>(bits + 7) / 8;
}

bool is_color_depth(int bits) {
    return bits == 15 || bits == 16 || bits == 24 || bits == 32;
}

enum class Kind { indexed = 1, color = 2, gray = 3 };

struct Header {
    explicit Header(ByteSpan bytes)
        : comment_size(bytes[0]), palette_type(bytes[1]), kind(static_cast<Kind>(bytes[2] & ~8)),
          has_runs((bytes[2] & 8) != 0), first_index(little_endian(bytes.subspan(3, 2))),
          palette_length(little_endian(bytes.subspan(5, 2))),
          palette_depth(bytes[7]), size{bytes[12] | bytes[13] << 8, bytes[14] | bytes[15] << 8},
          depth(bytes[16]), declares_alpha((bytes[17] & 15) != 0), right_to_left((bytes[17] & 16) != 0),
          top_down((bytes[17] & 32) != 0), interleaved(bytes[17] >= 64) {}

    bool has_palette() const { return palette_type == 1; }

    bool is_supported() const {
        if (palette_type > 1 || interleaved) return false;
        if (has_palette() && (first_index + palette_length > 256 || !is_color_depth(palette_depth)))
            return false;
        switch (kind) {
        case Kind::indexed: return has_palette() && palette_length > 0 && depth == 8;
        case Kind::color: return is_color_depth(depth);
        case Kind::gray: return depth == 8 || depth == 16;
        }
        return false;
    }

    std::size_t comment_size;
    int palette_type;
    Kind kind;
    bool has_runs;
    std::size_t first_index;
    std::size_t palette_length;
    int palette_depth;
    Size size;
    int depth;
    bool declares_alpha;
    bool right_to_left;
    bool top_down;
    bool interleaved;
};

bool has_footer(ByteSpan bytes) {
    return bytes.size() >= header_size + footer_size && as_text(bytes).ends_with(signature);
}

// Whatever bits the color leaves over are taken as alpha here; TgaReader::settle_alpha decides if they are.
Rgba color_from(ByteSpan bytes) {
    if (bytes.size() > 2) return {bytes[2], bytes[1], bytes[0], bytes.size() > 3 ? bytes[3] : opaque};
    const std::size_t bits = little_endian(bytes);
    const auto five_bits = [bits](int shift) {
        return static_cast<std::uint8_t>((bits >> shift & 31) * 255 / 31);
    };
    return {five_bits(10), five_bits(5), five_bits(0), static_cast<std::uint8_t>((bits >> 15) * 255)};
}

class TgaReader {
public:
    TgaReader(ByteSpan bytes, const std::string &file)
        : bytes_(bytes), file_(file),
          // Without the footer, a file that is cut short cannot pass it off as pixels.
          rest_(bytes.first(bytes.size() - (has_footer(bytes) ? footer_size : 0))),
          header_(take(header_size)) {}

    Image read() {
        if (!header_.is_supported())
            fail_asset(
                file_,
                "this kind of TGA is not read; save it with 24 or 32 bits or up to 256 colors, or as PNG",
                "unknown-format");
        image_.size = checked_image_size(header_.size.w, header_.size.h, file_);
        image_.is_tga = true;
        take(header_.comment_size);
        const ByteSpan palette =
            take(header_.has_palette() ? header_.palette_length * bytes_for(header_.palette_depth) : 0);
        if (header_.kind == Kind::indexed)
            read_indexed(palette);
        else if (header_.kind == Kind::gray && header_.depth == 8)
            read_gray();
        else
            read_colors();
        return std::move(image_);
    }

private:
    void require(std::size_t size) const {
        if (size > rest_.size())
            fail_damaged(file_, fmt::format("the file is cut off after {} bytes", bytes_.size()), "bad-tga");
    }

    ByteSpan take(std::size_t size) {
        require(size);
        return std::exchange(rest_, rest_.subspan(size)).first(size);
    }

    // Row by row from the top left. A packet may go on into the next row.
    template <typename Pixel, typename Convert>
    std::vector<Pixel> read_pixels(Convert convert) {
        constexpr std::size_t longest_packet = 128;
        const std::size_t pixel_size = bytes_for(header_.depth);
        const auto area = static_cast<std::size_t>(image_.size.area());
        require((header_.has_runs ? area / longest_packet : area) * pixel_size);
        std::vector<Pixel> pixels;
        pixels.reserve(area);
        while (pixels.size() < area) {
            const std::size_t code = header_.has_runs ? take(1)[0] : 0;
            const std::size_t count = header_.has_runs ? code % longest_packet + 1 : area;
            if (count > area - pixels.size())
                fail_damaged(file_, "a run of pixels leaves the picture", "bad-tga");
            if (code >= longest_packet)
                pixels.insert(pixels.end(), count, convert(take(pixel_size)));
            else
                for (std::size_t i = 0; i < count; ++i)
                    pixels.push_back(convert(take(pixel_size)));
        }
        // Reversing all the pixels turns the rows' order, and each row.
        if (!header_.top_down) std::reverse(pixels.begin(), pixels.end());
        if (header_.top_down == header_.right_to_left)
            for (auto row = pixels.begin(); row != pixels.end(); row += image_.size.w)
                std::reverse(row, row + image_.size.w);
        return pixels;
    }

    void read_indices() {
        image_.indices = read_pixels<std::uint8_t>([](ByteSpan pixel) { return pixel[0]; });
    }

    void read_indexed(ByteSpan palette) {
        const std::size_t entry_size = bytes_for(header_.palette_depth);
        for (std::size_t at = 0; at < palette.size(); at += entry_size)
            image_.palette.push_back(color_from(palette.subspan(at, entry_size)));
        settle_alpha(image_.palette, header_.palette_depth);
        image_.palette.insert(image_.palette.begin(), header_.first_index, {0, 0, 0, opaque});
        read_indices();
        check_indices(image_, file_);
    }

    void read_gray() {
        image_.gray_ramp = true;
        image_.palette = gray_levels();
        read_indices();
    }

    void read_colors() {
        const bool gray = header_.kind == Kind::gray;
        image_.colors = read_pixels<Rgba>([gray](ByteSpan pixel) {
            return gray ? Rgba{pixel[0], pixel[0], pixel[0], pixel[1]} : color_from(pixel);
        });
        if (!gray && header_.depth <= 16) image_.depth = 5;
        settle_alpha(image_.colors, gray ? 32 : header_.depth);
    }

    // The extension area of a newer file can say that the spare bits are no alpha.
    bool disowns_alpha() const {
        constexpr std::size_t alpha_type_at = 494;
        constexpr int straight_alpha = 3;
        if (!has_footer(bytes_)) return false;
        const std::size_t extension = little_endian(bytes_.last(footer_size).first(4));
        return extension != 0 && extension < bytes_.size() && alpha_type_at < bytes_.size() - extension &&
               bytes_[extension + alpha_type_at] < straight_alpha;
    }

    // Many writers store alpha without declaring it, and many declare a 16th bit that they leave at 0.
    void settle_alpha(std::vector<Rgba> &colors, int depth) {
        const bool may_be_alpha =
            !disowns_alpha() && (depth == 32 || (depth == 16 && header_.declares_alpha));
        const bool is_certain = depth == 32 && header_.declares_alpha;
        if (may_be_alpha &&
            (is_certain || std::any_of(colors.begin(), colors.end(), [](Rgba c) { return c.a != 0; }))) {
            image_.alpha_guessed = !header_.declares_alpha && header_.kind == Kind::color;
            return;
        }
        image_.has_spare_byte = depth == 32;
        for (Rgba &color : colors)
            color.a = opaque;
    }

    ByteSpan bytes_;
    const std::string &file_;
    ByteSpan rest_; // what is still to be read
    Header header_;
    Image image_;
};

} // namespace

bool is_tga(std::span<const std::uint8_t> bytes) {
    if (bytes.size() < header_size) return false;
    // Text in UTF-16 can pass for a header, but for the length of a palette that it does not have.
    const Header header(bytes);
    return has_footer(bytes) ||
           (header.is_supported() && (header.has_palette() || header.palette_length == 0));
}

Image decode_tga(std::span<const std::uint8_t> bytes, const std::string &file) {
    return TgaReader(bytes, file).read();
}

} // namespace hitmask
