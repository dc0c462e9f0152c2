#include "hitmask/encode/pair_table.hpp"

#include "hitmask/core/limits.hpp"

#include <algorithm>

namespace hitmask {
namespace {

// Spans times pixels: about two seconds of stamping.
constexpr std::int64_t max_work = std::int64_t{1} << 35;

std::vector<Rect> spans_by_length(const Mask &mask) {
    std::vector<Rect> spans;
    for (int y = 0; y < mask.height(); ++y)
        for (const Span span : mask.spans(y))
            spans.push_back({span.begin, y, span.end - span.begin, 1});
    std::ranges::sort(spans, {}, &Rect::w);
    return spans;
}

// Every sum of a pixel of `stamp` and a pixel of one of the spans.
Mask sum_of(const Mask &stamp, const std::vector<Rect> &spans, Size size) {
    Mask sum(size);
    Mask smeared = stamp.cropped({0, 0, size.w, stamp.height()});
    int length = 1;
    for (const Rect &span : spans) {
        while (length < span.w) {
            const int step = std::min(length, span.w - length);
            smeared.draw(Mask(smeared), {step, 0});
            length += step;
        }
        sum.draw(smeared, {span.x, span.y});
    }
    return sum;
}

} // namespace

std::optional<Words> pair_table(const Silhouette &a, const Silhouette &b) {
    if (a.pixels.width() == 0 || b.pixels.width() == 0) return Words(HMKI_PAIR_HEADER_WORDS);
    const Size size{a.pixels.width() + b.pixels.width() - 1, a.pixels.height() + b.pixels.height() - 1};
    if (size.area() > max_pixels) return std::nullopt;

    // b at d hits a when d = p - q for a pixel p of a and a pixel q of b.
    const Mask negated = b.pixels.flipped_x().flipped_y();
    const bool a_is_larger = a.pixels.size().area() >= negated.size().area();
    const std::vector<Rect> spans = spans_by_length(a_is_larger ? negated : a.pixels);
    if (static_cast<std::int64_t>(spans.size()) * size.area() > max_work) return std::nullopt;
    const Mask offsets = sum_of(a_is_larger ? a.pixels : negated, spans, size);

    Words table;
    for (const int field : {a.corner.x - b.corner.x - negated.width() + 1,
                            a.corner.y - b.corner.y - negated.height() + 1, size.w, size.h})
        table.push_back(static_cast<std::uint32_t>(field));
    for (int x = 0; x < size.w; x += 32) {
        const Words rows = stripe_rows(offsets, x);
        table.insert(table.end(), rows.begin(), rows.end());
    }
    return table;
}

} // namespace hitmask
