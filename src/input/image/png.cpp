// stb_image decodes the checked rows. It gets them a strip and a pass at a time, as small PNG files with
// nothing left to inflate, so its own copies stay small and in the cache.
#include "hitmask/input/image/image_file.hpp"
#include "hitmask/input/image/png_chunks.hpp"

#include <algorithm>
#include <new>
#include <string_view>
#include <utility>

#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>

namespace hitmask {
namespace {

using ByteVector = std::vector<std::uint8_t>;
using ByteSpan = std::span<const std::uint8_t>;

// Indices and gray levels are both decoded as gray, since stb_image would look the indices up.
bool has_indices(const CheckedPng &png) {
    return png.channels() == 1 && png.depth <= 8;
}

std::vector<Rgba> palette_of(const CheckedPng &png) {
    std::vector<Rgba> palette = png.palette;
    if (png.color == PngColor::paletted) {
        for (std::size_t i = 0; i < std::min(palette.size(), png.transparency.size()); ++i)
            palette[i].a = png.transparency[i];
        return palette;
    }
    const int white = (1 << png.depth) - 1;
    for (int level = 0; level <= white; ++level) {
        const auto gray = static_cast<std::uint8_t>(level * 255 / white);
        const bool clear = !png.transparency.empty() && (png.transparency[1] & white) == level;
        palette.push_back({gray, gray, gray, static_cast<std::uint8_t>(clear ? 0 : 255)});
    }
    return palette;
}

// A PNG file without checksums, which stb_image does not read.
class StripFile {
public:
    // `above` is a row to put before `rows`, or empty.
    StripFile(const CheckedPng &png, Size size, ByteSpan above, ByteSpan rows) {
        bytes_.reserve(above.size() + rows.size() + rows.size() / 1024 + 256);
        bytes_.assign(png_signature.begin(), png_signature.end());
        chunk("IHDR", [&] {
            number(static_cast<std::size_t>(size.w));
            number(static_cast<std::size_t>(size.h));
            append({png.depth, has_indices(png) ? 0 : static_cast<int>(png.color), 0, 0, 0});
        });
        if (!has_indices(png) && !png.transparency.empty())
            chunk("tRNS",
                  [&] { bytes_.insert(bytes_.end(), png.transparency.begin(), png.transparency.end()); });
        chunk("IDAT", [&] {
            append({0x78, 0x01});
            stored_blocks(above);
            stored_blocks(rows);
            append({1, 0, 0, 0xFF, 0xFF}); // the last block, empty
            number(0);
        });
        chunk("IEND", [] {});
    }

    const std::uint8_t *data() const { return bytes_.data(); }
    int size() const { return static_cast<int>(bytes_.size()); }

private:
    void append(std::initializer_list<int> values) {
        for (const int value : values)
            bytes_.push_back(static_cast<std::uint8_t>(value));
    }

    void put_number(std::size_t at, std::size_t value) {
        for (std::size_t i = 0; i < 4; ++i)
            bytes_[at + i] = static_cast<std::uint8_t>(value >> (24 - 8 * i));
    }

    void number(std::size_t value) {
        append({0, 0, 0, 0});
        put_number(bytes_.size() - 4, value);
    }

    template <typename Write>
    void chunk(std::string_view type, Write write_data) {
        const std::size_t start = bytes_.size();
        append({0, 0, 0, 0, type[0], type[1], type[2], type[3]});
        write_data();
        put_number(start, bytes_.size() - start - 8);
        number(0);
    }

    void stored_blocks(ByteSpan data) {
        while (!data.empty()) {
            const ByteSpan block = data.first(std::min<std::size_t>(data.size(), 0xFFFF));
            const int length = static_cast<int>(block.size());
            append({0, length, length >> 8, ~length, ~length >> 8});
            bytes_.insert(bytes_.end(), block.data(), block.data() + length);
            data = data.subspan(block.size());
        }
    }

    ByteVector bytes_;
};

template <typename Sample>
using Samples = std::unique_ptr<Sample[], void (*)(void *)>;

template <typename Sample>
Samples<Sample> decode_strip(const StripFile &strip, int channels, const std::string &file) {
    Size size;
    int stored_channels = 0;
    Sample *samples = nullptr;
    if constexpr (sizeof(Sample) == 2)
        samples = stbi_load_16_from_memory(strip.data(), strip.size(), &size.w, &size.h, &stored_channels,
                                           channels);
    else
        samples =
            stbi_load_from_memory(strip.data(), strip.size(), &size.w, &size.h, &stored_channels, channels);
    if (samples != nullptr) return {samples, stbi_image_free};
    if (std::string_view(stbi_failure_reason()) == "outofmem") throw std::bad_alloc();
    fail_damaged(file, "a row of pixels names an unknown filter", "bad-png");
}

// A decoded row as the file would hold it with no filter. The next strip's first filter refers to it.
template <typename Sample>
ByteVector unfiltered_row(const CheckedPng &png, std::span<const Sample> row) {
    const int channels = png.channels();
    ByteVector bytes{0};
    bytes.reserve(png.row_bytes(png.size.w));
    for (std::size_t pixel = 0; pixel < row.size(); pixel += has_indices(png) ? 1U : 4U) {
        for (int channel = 0; channel < channels; ++channel) {
            const Sample sample =
                row[pixel + static_cast<std::size_t>(channels == 2 ? 3 * channel : channel)];
            if constexpr (sizeof(Sample) == 2) bytes.push_back(static_cast<std::uint8_t>(sample >> 8));
            bytes.push_back(static_cast<std::uint8_t>(sample));
        }
    }
    return bytes;
}

// `rows` are the rows of the pass from its row y.
template <typename Pixel>
void store(std::vector<Pixel> &pixels, Size size, const PngPass &pass, int y, std::span<const Pixel> rows) {
    const auto area = static_cast<std::size_t>(size.area());
    if (pass.step == Size{1, 1}) {
        pixels.reserve(area);
        pixels.insert(pixels.end(), rows.data(), rows.data() + rows.size());
        return;
    }
    pixels.resize(area);
    for (auto next = rows.begin(); next != rows.end(); ++y) {
        const int start = (pass.first.y + y * pass.step.h) * size.w;
        for (int at = start + pass.first.x; at < start + size.w; at += pass.step.w)
            pixels[static_cast<std::size_t>(at)] = *next++;
    }
}

void store_samples(Image &image, const PngPass &pass, int y, std::span<const std::uint8_t> samples) {
    if (!image.palette.empty()) return store(image.indices, image.size, pass, y, samples);
    store<Rgba>(image.colors, image.size, pass, y,
                {reinterpret_cast<const Rgba *>(samples.data()), samples.size() / 4});
}

void store_samples(Image &image, const PngPass &pass, int y, std::span<const std::uint16_t> samples) {
    ByteVector high_bytes(samples.size());
    std::transform(samples.begin(), samples.end(), high_bytes.begin(),
                   [](std::uint16_t sample) { return static_cast<std::uint8_t>(sample >> 8); });
    store_samples(image, pass, y, high_bytes);
}

template <typename Sample>
void decode_pass(const CheckedPng &png, const PngPass &pass, ByteSpan rows, Image &image,
                 const std::string &file) {
    constexpr std::size_t strip_bytes = std::size_t{1} << 18;
    constexpr std::size_t fewest_rows = 32;
    const std::size_t row_bytes = png.row_bytes(pass.size.w);
    // Packed pixels are small enough for one strip, which spares packing a row again.
    const int strip_rows =
        png.depth < 8 ? pass.size.h : static_cast<int>(std::max(strip_bytes / row_bytes, fewest_rows));
    const int channels = has_indices(png) ? 1 : 4;
    const std::size_t row_samples =
        static_cast<std::size_t>(pass.size.w) * static_cast<std::size_t>(channels);

    ByteVector above;
    for (int y = 0; y < pass.size.h; y += strip_rows) {
        const int count = std::min(strip_rows, pass.size.h - y);
        const StripFile strip(png, {pass.size.w, count + (y > 0 ? 1 : 0)}, above,
                              rows.subspan(static_cast<std::size_t>(y) * row_bytes,
                                           static_cast<std::size_t>(count) * row_bytes));
        const Samples<Sample> samples = decode_strip<Sample>(strip, channels, file);
        const std::span<const Sample> decoded(samples.get() + (y > 0 ? row_samples : 0),
                                              static_cast<std::size_t>(count) * row_samples);
        store_samples(image, pass, y, decoded);
        if (y + count < pass.size.h) above = unfiltered_row(png, decoded.last(row_samples));
    }
}

} // namespace

Image decode_png(std::vector<std::uint8_t> bytes, const std::string &file) {
    const CheckedPng png = check_png(std::move(bytes), file);
    Image image;
    image.size = png.size;
    image.depth = png.depth;
    image.animated = png.animated;
    image.has_trns = !png.transparency.empty();
    image.unusual_gamma = png.unusual_gamma;
    if (has_indices(png)) {
        image.palette = palette_of(png);
        image.gray_ramp = png.color == PngColor::gray;
    }
    ByteSpan rows(png.rows.get(), png.rows_size);
    for (const PngPass &pass : png.passes()) {
        if (png.depth == 16)
            decode_pass<std::uint16_t>(png, pass, rows, image, file);
        else
            decode_pass<std::uint8_t>(png, pass, rows, image, file);
        rows = rows.subspan(png.row_bytes(pass.size.w) * static_cast<std::size_t>(pass.size.h));
    }
    if (png.depth < 8) {
        const int stretch = 8 - png.depth; // stb_image has scaled the levels up to 255
        for (std::uint8_t &index : image.indices)
            index = static_cast<std::uint8_t>(index >> stretch);
    }
    if (has_indices(png)) check_indices(image, file);
    return image;
}

} // namespace hitmask
