// From what --shape and --optimize ask for to an encoding.
#include "hitmask/encode/payload.hpp"
#include "hitmask/encode/rects.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

namespace hitmask {
namespace {

// From this width on a mask is a level: mostly empty, full or repeated, and met by far smaller shapes.
constexpr int level_width = 512;

Payload fastest(const Mask &mask) {
    return mask.height() <= HMKI_BYTE_LIMIT && mask.width() < level_width ? encode_bits(mask)
                                                                          : encode_bands(mask);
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

// Keeps the best of a mask's encodings: the smallest, once each has been charged for its time.
class Contest {
public:
    explicit Contest(const Mask &mask)
        : mask_(mask), corners_(count_corners(mask)), best_(fastest(mask)),
          best_price_(price(best_.encoding, best_.body.size())) {}

    Payload winner() { return std::move(best_); }

    void enter(Payload payload) {
        const std::uint64_t its_price = price(payload.encoding, payload.body.size());
        if (its_price >= best_price_) return;
        best_price_ = its_price;
        best_ = std::move(payload);
    }

    // These two are not even made where their least size loses.
    void enter_rows_or_spans() {
        if (filled_rows(mask_) == mask_)
            enter(encode_rows(mask_));
        else if (price(HMKI_SPANS, list_words(mask_, corners_, ShapeKind::spans)) < best_price_)
            enter(encode_spans(mask_));
    }

    void enter_rects() {
        if (price(HMKI_RECTS, list_words(mask_, corners_, ShapeKind::rects)) < best_price_)
            enter(encode_rects(mask_, to_rects(mask_, RectMethod::cover)));
    }

private:
    // The ARM9 instructions of a near miss between two such shapes, fitted to the benchmark's `shapes` part.
    std::size_t instructions(hmki_encoding encoding) const {
        const auto rows = static_cast<std::size_t>(mask_.height());
        switch (encoding) {
        case HMKI_ROWS: return 40 + 3 * rows;
        case HMKI_SPANS: return 70 + 3 * corners_.span_starts;
        case HMKI_RECTS: return 20 + 24 * corners_.top_lefts;
        case HMKI_CELLS: return 200;
        default: return std::min<std::size_t>(20 + rows, 120);
        }
    }

    // An encoding has to save a sixteenth of the bytes for each doubling of the time.
    std::uint64_t price(hmki_encoding encoding, std::size_t words) const {
        std::uint64_t total = std::uint64_t{words} * 1024;
        for (std::size_t time = instructions(encoding); time >= 2 * instructions(HMKI_BITS); time /= 2)
            total += total / 15;
        return total;
    }

    const Mask &mask_;
    Corners corners_;
    Payload best_;
    std::uint64_t best_price_;
};

bool is_circle(const Mask &mask) {
    return std::abs(mask.width() - mask.height()) <= 1 && filled_rows(mask) == mask &&
           enclosing_circle(mask).pixels == mask;
}

// It keeps to the encodings that release 1.0 reads.
Payload smallest(const Mask &mask) {
    if (mask.count() == mask.size().area()) return {HMKI_BOX, {}};
    if (is_circle(mask)) return encode_circle(mask);
    Contest contest(mask);
    contest.enter_rows_or_spans();
    contest.enter_rects();
    return contest.winner();
}

// A single screen of a level is told from a large sprite by the several spans in its rows.
bool is_level(const Mask &mask) {
    return coordinate_bits(mask) > 8 ||
           (mask.size().area() >= 128 * 128 &&
            count_corners(mask).span_starts >= 3 * static_cast<std::size_t>(mask.height()));
}

Payload balanced(const Mask &mask) {
    if (is_level(mask)) {
        Contest contest(mask);
        if (std::optional<Payload> cells = encode_cells(mask)) contest.enter(std::move(*cells));
        return contest.winner();
    }
    // Among lists, a sprite of bits is the slow one, so it takes noise that needs a quarter more as a list.
    Payload list = filled_rows(mask) == mask ? encode_rows(mask) : encode_spans(mask);
    Payload bits = encode_bits(mask);
    return 4 * list.body.size() <= 5 * bits.body.size() ? std::move(list) : std::move(bits);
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
    case ShapeKind::rects: return encode_rects(pixels, to_rects(pixels, options.rects));
    case ShapeKind::automatic: break;
    }
    if (options.optimize == Optimize::speed) return fastest(pixels);
    return options.optimize == Optimize::size ? smallest(pixels) : balanced(pixels);
}

} // namespace hitmask
