// The encoders. Each takes a mask that has been trimmed to its tight box.
#pragma once

#include "hitmask/core/encode_options.hpp"
#include "hitmask/core/figures.hpp"
#include "hitmask/core/mask.hpp"
#include "hitmask/core/sprites.hpp"

#include <hitmask_format.h>

#include <cstdint>
#include <vector>

namespace hitmask {

Silhouette silhouette_of(const Mask &mask, ShapeKind kind);
// `pixels` is a silhouette of that kind.
Payload encode(const Mask &pixels, ShapeKind kind, const EncodeOptions &options);

// A quick lower bound on the size of encode's result.
std::size_t least_words(const Mask &mask, ShapeKind kind);

Silhouette enclosing_circle(const Mask &mask);
Mask filled_rows(const Mask &mask);

Payload encode_circle(const Mask &circle);
Payload encode_rows(const Mask &mask);
Payload encode_spans(const Mask &mask);
Payload encode_rects(const Mask &mask, RectMethod method);
Payload encode_bits(const Mask &mask); // at most 255 rows
Payload encode_tiles(const Mask &mask);

// How wide a number is in rows, spans and rects.
unsigned coordinate_bits(const Mask &mask);
// The mask's 32 columns from x, a word for each row.
Words stripe_rows(const Mask &mask, int x);

} // namespace hitmask
