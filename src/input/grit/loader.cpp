#include "hitmask/input/grit/loader.hpp"

#include "hitmask/input/image/image_file.hpp"

#include <algorithm>

namespace hitmask {
namespace {

// devkitPro's grit crops before it unpacks indices of under 8 bits.
bool crops_inside_a_byte(const Image &image, Rect area, GritDialect dialect) {
    return loads_with_palette(image, dialect) && area.x * loaded_depth(image, dialect) % 8 != 0;
}

// Such a crop copies whole bytes. Where a row has no spare bits, the last of them holds the first pixels of
// the next row, and they end up in the padding. Returns up to which column that goes on.
int copied_width(const Image &image, Rect area) {
    const int per_byte = 8 / image.depth;
    const int bytes = (image.size.w - area.x + per_byte - 1) / per_byte;
    return std::min(area.x + bytes * per_byte, area.right());
}

std::optional<Image> with_next_rows_start(const Image &image, Rect area) {
    const int per_word = 32 / image.depth;
    const int stored_width = (image.size.w + per_word - 1) / per_word * per_word;
    const int width = copied_width(image, area);
    if (width <= stored_width) return std::nullopt;
    Image wider = image;
    wider.size.w = width;
    wider.indices.assign(static_cast<std::size_t>(wider.size.area()), 0);
    for (int y = 0; y < image.size.h; ++y) {
        for (int x = 0; x < width; ++x) {
            const Point from = x < stored_width ? Point{x, y} : Point{x - stored_width, y + 1};
            if (from.x < image.size.w && from.y < image.size.h)
                wider.indices[wider.offset(x, y)] = image.indices[image.offset(from.x, from.y)];
        }
    }
    return wider;
}

Image with_invisible_colors_black(Image image) {
    for (Rgba &color : image.palette.empty() ? image.colors : image.palette)
        if (color.a == 0) color = {};
    return image;
}

Image with_8_bit_gray(Image image) {
    for (std::uint8_t &index : image.indices)
        index = image.palette[index].r;
    image.palette = gray_levels();
    return image;
}

} // namespace

bool loads_with_palette(const Image &image, GritDialect dialect) {
    return dialect == GritDialect::devkitpro ? !image.palette.empty() : image.has_palette();
}

int loaded_depth(const Image &image, GritDialect dialect) {
    return dialect == GritDialect::devkitpro && image.depth != 2 && !image.has_trns ? image.depth : 8;
}

GritPalette loaded_palette(const Image &image, GritDialect dialect) {
    const int depth = loaded_depth(image, dialect);
    GritPalette palette;
    palette.fill({0, 0, 0, 255});
    for (int i = 0; i < grit_palette_size && dialect == GritDialect::devkitpro; ++i) {
        const auto level = static_cast<std::uint8_t>(i);
        if (depth == 8) palette[level] = {level, level, level, 255};
        if (i >> depth != 0) palette[level].r = level;
    }
    std::copy(image.palette.begin(), image.palette.end(), palette.begin());
    return palette;
}

std::string loading_obstacle(const Image &image, Rect area, GritDialect dialect) {
    const bool paletted = loads_with_palette(image, dialect);
    if (dialect == GritDialect::blocksds) {
        if (image.is_tga) return "BlocksDS's grit cannot read TGA; save the picture as PNG";
        if (paletted && image.size.w % 4 != 0)
            return "BlocksDS's grit shears paletted pictures whose width 4 does not divide; widen the "
                   "picture";
        return {};
    }
    if (!paletted && image.depth != 8)
        return "devkitPro's grit misreads channels that do not have 8 bits; save the picture with 8";
    if (image.unusual_order)
        return "devkitPro's grit mixes up the channels of this kind of BMP; save the picture as PNG";
    if (area.x < 0 && crops_inside_a_byte(image, area, dialect))
        return "devkitPro's grit misplaces a picture of under 8 bits with this -al; make it a multiple of 8";
    return {};
}

std::optional<Image> changed_by_loader(const Image &image, Rect area, GritDialect dialect) {
    if (dialect == GritDialect::blocksds)
        return image.has_trns && !image.has_palette() ? std::optional(with_invisible_colors_black(image))
                                                      : std::nullopt;
    if (image.gray_ramp && image.depth != loaded_depth(image, dialect)) return with_8_bit_gray(image);
    return crops_inside_a_byte(image, area, dialect) ? with_next_rows_start(image, area) : std::nullopt;
}

} // namespace hitmask
