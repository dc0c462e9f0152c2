// The options that each layer may have for itself.
#pragma once

#include "hitmask/core/sprites.hpp"

#include <optional>

namespace hitmask {

// The frames that are merged into each frame's mask.
enum class UnionOf { none, tag, all };

// What is done to a layer's pixels, in this order. What a layer leaves open, InputOptions::style says.
struct LayerStyle {
    std::optional<int> drop_specks; // the most pixels that a speck has
    std::optional<bool> fill_holes;
    std::optional<UnionOf> union_of;
    std::optional<int> shrink;
    std::optional<int> grow;
    std::optional<ShapeKind> shape;
    std::optional<int> boxes; // makes the shape rects; a layer's own shape cancels it
};

} // namespace hitmask
