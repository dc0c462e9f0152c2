// From what --shape and --optimize ask for to an encoding.
#include "hitmask/encode/payload.hpp"

#include <algorithm>
#include <bit>

namespace hitmask {
namespace {

// From this width on a mask is a level: mostly empty, full or repeated, and met by far smaller shapes.
constexpr int level_width = 512;

Payload fastest(const Mask &mask) {
    return mask.height() <= HMKI_BYTE_LIMIT && mask.width() < level_width ? encode_bits(mask)
                                                                          : encode_tiles(mask);
}

// Every row's span has a left end, and every rectangle a top-left corner; counting those costs far less than
// encoding, and tells when a list cannot win.
struct Corners {
    std::size_t span_starts = 0;
    std::size_t top_lefts = 0;
};

Corners count_corners(const Mask &mask) {
    Corners corners;
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); x += Mask::word_bits) {
            const Mask::Word starts = mask.bits(x, y) & ~mask.bits(x - 1, y);
            corners.span_starts += static_cast<std::size_t>(std::popcount(starts));
            corners.top_lefts += static_cast<std::size_t>(std::popcount(starts & ~mask.bits(x, y - 1)));
        }
    }
    return corners;
}

std::size_t list_words(const Mask &mask, Corners corners, ShapeKind kind) {
    const std::size_t numbers = kind == ShapeKind::spans ? 2 * corners.span_starts : 4 * corners.top_lefts;
    return numbers * coordinate_bits(mask) / 32;
}

Payload smallest(const Mask &mask) {
    if (mask.count() == mask.size().area()) return {HMKI_BOX, {}};
    const bool has_one_span_a_row = filled_rows(mask) == mask;
    if (has_one_span_a_row && std::abs(mask.width() - mask.height()) <= 1 &&
        enclosing_circle(mask).pixels == mask)
        return encode_circle(mask);

    // A list is several times slower to test, so it has to save an eighth.
    Payload best = fastest(mask);
    std::size_t words_to_beat = best.body.size() - best.body.size() / 8;
    const auto consider = [&](Payload candidate) {
        if (candidate.body.size() >= words_to_beat) return;
        words_to_beat = candidate.body.size();
        best = std::move(candidate);
    };
    const Corners corners = count_corners(mask);
    if (has_one_span_a_row) consider(encode_rows(mask));
    if (list_words(mask, corners, ShapeKind::spans) < words_to_beat) consider(encode_spans(mask));
    if (list_words(mask, corners, ShapeKind::rects) < words_to_beat)
        consider(encode_rects(mask, RectMethod::cover));
    return best;
}

} // namespace

Silhouette silhouette_of(const Mask &mask, ShapeKind kind) {
    if (mask.width() == 0) return {};
    if (kind == ShapeKind::circle) return enclosing_circle(mask);
    Silhouette silhouette{{}, kind == ShapeKind::rows ? filled_rows(mask) : mask};
    if (kind == ShapeKind::box) silhouette.pixels.fill(mask.frame());
    return silhouette;
}

std::size_t least_words(const Mask &mask, ShapeKind kind) {
    if (kind != ShapeKind::spans && kind != ShapeKind::rects) return 0;
    return list_words(mask, count_corners(mask), kind);
}

Payload encode(const Mask &pixels, ShapeKind kind, const EncodeOptions &options) {
    if (pixels.width() == 0) return {HMKI_EMPTY, {}};
    switch (kind) {
    case ShapeKind::box: return {HMKI_BOX, {}};
    case ShapeKind::circle: return encode_circle(pixels);
    case ShapeKind::rows: return encode_rows(pixels);
    case ShapeKind::spans: return encode_spans(pixels);
    case ShapeKind::rects: return encode_rects(pixels, options.rects);
    case ShapeKind::automatic: break;
    }
    return options.optimize == Optimize::speed ? fastest(pixels) : smallest(pixels);
}

} // namespace hitmask
