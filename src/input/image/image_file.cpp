#include "hitmask/input/image/image_file.hpp"

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/limits.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/input/aseprite/aseprite.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <utility>

namespace hitmask {
namespace {

using namespace std::string_view_literals;

struct ForeignFormat {
    std::size_t offset;
    std::string_view magic;
    std::string_view name;
};

constexpr ForeignFormat foreign_formats[] = {
    {0, "\xFF\xD8\xFF", "a JPEG"},
    {0, "GIF8", "a GIF"},
    {8, "WEBP", "a WebP image"},
    {0, "II*\0"sv, "a TIFF image"},
    {0, "MM\0*"sv, "a TIFF image"},
    {0, "8BPS", "a Photoshop document"},
    {0, "gimp xcf", "a GIMP document"},
    {0, "qoif", "a QOI image"},
    {0, "DDS ", "a DDS texture"},
    {4, "ftyp", "an AVIF or HEIF image"},
    {0, "\x0A\x05\x01", "a PCX image"},
    {0, "PK\x03\x04", "a ZIP archive, such as a Krita document"},
    {0, "<", "XML or HTML, such as an SVG drawing or a saved web page"},
};

constexpr std::string_view lfs_pointer = "version https://git-lfs";

// With one damaged part of the signature, too.
bool is_png(std::string_view content) {
    return content.starts_with("\x89") || content.substr(0, 4).ends_with("PNG");
}

// Empty if it is none that we know.
std::string_view foreign_name(std::string_view content) {
    for (const ForeignFormat &format : foreign_formats)
        if (content.substr(std::min(format.offset, content.size())).starts_with(format.magic))
            return format.name;
    return {};
}

} // namespace

bool is_known_image(std::span<const std::uint8_t> bytes) {
    const std::string_view content = as_text(bytes);
    return is_aseprite(bytes) || is_tga(bytes) || is_png(content) || content.starts_with("BM") ||
           content.starts_with(lfs_pointer) || !foreign_name(content).empty();
}

Image decode_image(std::vector<std::uint8_t> bytes, const std::string &file) {
    const std::string_view content = as_text(bytes);
    // These two come first, since they can start with any byte.
    if (is_aseprite(bytes)) return decode_aseprite(bytes, file);
    if (is_tga(bytes)) return decode_tga(bytes, file);
    if (is_png(content)) return decode_png(std::move(bytes), file);
    if (content.starts_with("BM")) return decode_bmp(bytes, file);
    if (content.empty()) fail_damaged(file, "the file is empty", "unknown-format");
    if (content.starts_with(lfs_pointer))
        fail_asset(file, "this is a Git LFS pointer, not the file itself; run git lfs pull",
                   "unknown-format");
    const std::string_view name = foreign_name(content);
    fail_asset(file,
               fmt::format("this is {}; export it as PNG or BMP", name.empty() ? "no PNG, BMP or TGA" : name),
               "unknown-format");
}

std::vector<Rgba> gray_levels() {
    std::vector<Rgba> palette(256);
    std::uint8_t level = 0;
    for (Rgba &color : palette) {
        color = {level, level, level, 255};
        ++level;
    }
    return palette;
}

Size checked_image_size(std::int64_t width, std::int64_t height, const std::string &file) {
    if (width < 1 || height < 1)
        fail_damaged(file, fmt::format("the header gives a size of {}x{}", width, height), "bad-size");
    if (width > max_side || height > max_side || width * height > max_pixels)
        fail_asset(
            file,
            fmt::format("the picture is {}x{}, and the limits are {} pixels a side and {} in all; split it",
                        width, height, max_side, max_pixels),
            "limit");
    return {static_cast<int>(width), static_cast<int>(height)};
}

void check_indices(const Image &image, const std::string &file) {
    std::uint8_t highest = 0;
    for (const std::uint8_t index : image.indices)
        highest = std::max(highest, index);
    if (highest < image.palette.size()) return;
    const auto at = static_cast<int>(std::find(image.indices.begin(), image.indices.end(), highest) -
                                     image.indices.begin());
    fail_asset(file,
               fmt::format("index {} lies outside the palette of {} colors; export the picture again",
                           highest, image.palette.size()),
               "bad-index", {.pixel = Point{at % image.size.w, at / image.size.w}});
}

void fail_damaged(const std::string &file, const std::string &cause, const std::string &rule) {
    fail_asset(file, cause + "; restore the file, or export the picture again", rule);
}

} // namespace hitmask
