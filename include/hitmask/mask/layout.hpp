// Where the frames lie in a picture.
#pragma once

#include "hitmask/core/mask.hpp"
#include "hitmask/core/sprites.hpp"
#include "hitmask/mask/image.hpp"

#include <optional>
#include <string>
#include <vector>

namespace hitmask {

// One frame. All but `source` counts from the untrimmed frame's corner.
struct Cut {
    Rect source;          // in the picture; only grit's frames reach outside it
    Size size;            // untrimmed
    Point offset = {};    // of the part that the picture holds
    bool rotated = false; // the picture holds it turned a quarter clockwise
    std::size_t page = 0; // which picture of the input
    std::string name = {};
    int duration_ms = 0;
    std::optional<Point> pivot = {};
};

// Holds from its frame up to the next key.
struct SliceKey {
    int frame = 0;
    Rect bounds; // empty while the slice is hidden
    std::optional<Point> pivot;
};

struct Slice {
    std::string name;
    std::vector<SliceKey> keys; // in the order of their frames

    // Null where the slice is hidden.
    const SliceKey *key_at(int frame) const;
};

struct Layout {
    std::vector<Cut> cuts;
    std::vector<Tag> tags = {};
    std::vector<Slice> slices = {};
};

// The frame's part of a mask of the whole picture. What lies outside the picture is `outside`.
Mask cut_mask(const Mask &whole, const Cut &cut, bool outside = false);
// The frame's colors, with alpha 0 where `drawn`, a mask of the frame, is clear.
std::vector<Rgba> cut_art(const Image &image, const Cut &cut, const Mask &drawn);

} // namespace hitmask
