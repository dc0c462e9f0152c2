// The encoders. Each takes a mask that has been trimmed to its tight box.
#pragma once

#include "hitmask/core/encode_options.hpp"
#include "hitmask/core/figures.hpp"
#include "hitmask/core/mask.hpp"
#include "hitmask/core/sprites.hpp"

#include <hitmask_format.h>

#include <cstdint>
#include <optional>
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
Payload encode_rects(const Mask &mask, const std::vector<Rect> &rects); // sorted by top
Payload encode_bits(const Mask &mask);                                  // at most 255 rows
Payload encode_bands(const Mask &mask);
std::optional<Payload> encode_cells(const Mask &mask); // none if the grid cannot reach them all

// Appends numbers of 8, 16 or 32 bits to a body, from its next whole word.
class ListWriter {
public:
    ListWriter(Words &body, unsigned bits) : body_(body), bits_(bits) {}

    void add(int number) {
        if (shift_ == 0) body_.push_back(0);
        body_.back() |= static_cast<std::uint32_t>(number) << shift_;
        shift_ = (shift_ + bits_) % 32;
    }

private:
    Words &body_;
    unsigned bits_;
    unsigned shift_ = 0;
};

// How wide a number is in rows, spans and rects.
unsigned coordinate_bits(const Mask &mask);
// The mask's 32 columns from x, a word for each row.
Words stripe_rows(const Mask &mask, int x);

} // namespace hitmask
