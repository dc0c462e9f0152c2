#include "hitmask/core/figures.hpp"

#include "hitmask/core/diagnostic.hpp"

#include <array>

namespace hitmask {

void check_blob_size(const Sprites &sprites, std::size_t words) {
    if (words > HMKI_MAX_WORDS)
        fail_asset(sprites.frames[0].file,
                   "the output would be past the limit of 256 MiB; use --shape auto, or split the input",
                   "limit");
}

Mask flipped(const Mask &mask, unsigned flips) {
    const Mask across = (flips & HMK_FLIP_X) != 0 ? mask.flipped_x() : mask;
    return (flips & HMK_FLIP_Y) != 0 ? across.flipped_y() : across;
}

Rect flipped(Rect rect, unsigned flips, Size within) {
    if ((flips & HMK_FLIP_X) != 0) rect.x = within.w - rect.right();
    if ((flips & HMK_FLIP_Y) != 0) rect.y = within.h - rect.bottom();
    return rect;
}

const char *encoding_name(hmki_encoding encoding) {
    constexpr std::array names{"empty", "box",  "circle", "rows",  "spans",
                               "rects", "bits", "tiles",  "cells", "computed"};
    return names.at(encoding);
}

} // namespace hitmask
