// The encodings that are lists of coordinates: rows, spans and rects.
#include "hitmask/encode/payload.hpp"

#include <algorithm>

namespace hitmask {
namespace {

Span hull_of_row(const Mask &mask, int y) {
    const std::vector<Span> spans = mask.spans(y);
    return spans.empty() ? Span{} : Span{spans.front().begin, spans.back().end};
}

} // namespace

unsigned coordinate_bits(const Mask &mask) {
    return std::max(mask.width(), mask.height()) > HMKI_BYTE_LIMIT ? 16 : 8;
}

Mask filled_rows(const Mask &mask) {
    Mask filled(mask.size());
    for (int y = 0; y < mask.height(); ++y) {
        const Span hull = hull_of_row(mask, y);
        filled.fill({hull.begin, y, hull.end - hull.begin, 1});
    }
    return filled;
}

Payload encode_rows(const Mask &mask) {
    Payload payload{HMKI_ROWS, {}};
    ListWriter list(payload.body, coordinate_bits(mask));
    for (int y = 0; y < mask.height(); ++y) {
        const Span hull = hull_of_row(mask, y);
        list.add(hull.begin);
        list.add(hull.end);
    }
    return payload;
}

Payload encode_spans(const Mask &mask) {
    Words index_words;
    Payload payload{HMKI_SPANS, {}};
    ListWriter index(index_words, 2 * coordinate_bits(mask));
    ListWriter list(payload.body, coordinate_bits(mask));
    int count = 0;
    for (int y = 0; y < mask.height(); ++y) {
        index.add(count);
        for (const Span span : mask.spans(y)) {
            list.add(span.begin);
            list.add(span.end);
            ++count;
        }
    }
    index.add(count);
    payload.body.insert(payload.body.begin(), index_words.begin(), index_words.end());
    return payload;
}

Payload encode_rects(const Mask &mask, const std::vector<Rect> &rects) {
    Payload payload{HMKI_RECTS, {static_cast<std::uint32_t>(rects.size())}};
    ListWriter list(payload.body, coordinate_bits(mask));
    for (const Rect &rect : rects)
        for (const int edge : {rect.y, rect.bottom(), rect.x, rect.right()})
            list.add(edge);
    return payload;
}

} // namespace hitmask
