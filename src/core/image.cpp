#include "hitmask/core/image.hpp"

#include <fmt/format.h>

#include <bit>
#include <cstring>

namespace hitmask {

std::string to_hex(Rgba color) {
    return fmt::format("{:06X}", color.r << 16 | color.g << 8 | color.b);
}

void set_row(Mask &mask, int y, const std::vector<std::uint8_t> &flags) {
    // Multiplying by this gathers the low bits of eight bytes in the top byte, in the order of memory.
    constexpr Mask::Word gather =
        std::endian::native == std::endian::little ? 0x0102040810204080U : 0x8040201008040201U;
    const std::uint8_t *next = flags.data();
    for (Mask::Word &word : mask.row(y)) {
        Mask::Word bits = 0;
        for (int bit = 0; bit < Mask::word_bits; bit += 8, next += 8) {
            Mask::Word eight = 0;
            std::memcpy(&eight, next, sizeof eight);
            bits |= (eight * gather >> 56) << bit;
        }
        word = bits;
    }
}

Mask select_indices(const Image &image, const IndexSet &wanted) {
    if (wanted.none()) return Mask(image.size);
    std::array<bool, 256> table{};
    for (std::size_t i = 0; i < table.size(); ++i)
        table[i] = wanted[i];
    return select_from(image.indices, image.size, [&table](std::uint8_t index) { return table[index]; });
}

Mask select_alpha(const Image &image, int least_alpha) {
    return select_colors(image, [least_alpha](Rgba color) { return color.a >= least_alpha; });
}

Mask select_index(const Image &image, int index) {
    return select_indices(image, IndexSet().set(static_cast<std::size_t>(index)));
}

Mask select_magenta(const Image &image) {
    return select_colors(image, [](Rgba c) { return ((c.r & ~c.g & c.b & 0xF8) | c.a >> 7) == 0xF9; });
}

Backdrop backdrop_of(const Image &image) {
    if (select_alpha(image, half_alpha).count() < image.size.area()) return Backdrop::alpha;
    if (!select_magenta(image).empty()) return Backdrop::magenta;
    return image.has_palette() && !image.draws_index_0 && !select_index(image, 0).empty()
               ? Backdrop::first_index
               : Backdrop::unknown;
}

IndexSet used_indices(const Image &image, Rect area) {
    area = intersection(area, {0, 0, image.size.w, image.size.h});
    std::array<bool, 256> table{};
    for (int y = area.y; y < area.bottom(); ++y)
        for (const std::uint8_t index :
             std::span(image.indices).subspan(image.offset(area.x, y), static_cast<std::size_t>(area.w)))
            table[index] = true;
    IndexSet used;
    for (std::size_t i = 0; i < table.size(); ++i)
        used[i] = table[i];
    return used;
}

} // namespace hitmask
