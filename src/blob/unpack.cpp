#include "hitmask/blob/unpack.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace hitmask {
namespace {

hmki_encoding encoding_of(hmk_shape shape) {
    return hmki_view_encoding(shape.view);
}

Rect from_corner(hmk_rect rect, hmk_point origin) {
    return {rect.x + origin.x, rect.y + origin.y, rect.w, rect.h};
}

} // namespace

Rect shape_bounds(hmk_shape shape) {
    return encoding_of(shape) == HMKI_EMPTY ? Rect{} : from_corner(hmk_bounds(shape), hmk_origin(shape));
}

Mask shape_pixels(hmk_shape shape, Rect area) {
    Mask mask(area.size());
    if (encoding_of(shape) == HMKI_RECTS) { // a window would go through the whole list each time
        for (const Rect &rect : shape_rects(shape))
            mask.fill({rect.x - area.x, rect.y - area.y, rect.w, rect.h});
        return mask;
    }
    const hmk_point origin = hmk_origin(shape);
    const Rect used = intersection(shape_bounds(shape), area);
    std::array<std::uint32_t, 32> rows{};
    for (int y = used.y - area.y; y < used.bottom() - area.y; y += 32) {
        const int count = std::min(used.bottom() - area.y - y, 32);
        for (int x = (used.x - area.x) / 32 * 32; x < used.right() - area.x; x += 32) {
            hmki_read(shape.view, area.x + x - origin.x, area.y + y - origin.y, count, rows.data());
            const Mask::Word inside = (Mask::Word{1} << std::min(area.w - x, 32)) - 1;
            for (int i = 0; i < count; ++i)
                mask.row(y + i)[static_cast<std::size_t>(x / Mask::word_bits)] |=
                    (rows[static_cast<std::size_t>(i)] & inside) << x % Mask::word_bits;
        }
    }
    return mask;
}

std::vector<Span> shape_spans(hmk_shape shape, int y) {
    const Rect box = shape_bounds(shape);
    std::vector<Span> spans = shape_pixels(shape, {box.x, y, box.w, 1}).spans(0);
    for (Span &span : spans)
        span = {span.begin + box.x, span.end + box.x};
    return spans;
}

std::vector<Rect> all_spans(hmk_shape shape) {
    std::vector<Rect> spans;
    const Rect bounds = shape_bounds(shape);
    for (int y = bounds.y; y < bounds.bottom(); ++y)
        for (const Span span : shape_spans(shape, y))
            spans.push_back({span.begin, y, span.end - span.begin, 1});
    return spans;
}

std::int64_t pixel_count(hmk_shape shape) {
    return shape_pixels(shape, shape_bounds(shape)).count();
}

std::vector<Rect> shape_rects(hmk_shape shape) {
    std::vector<hmk_rect> found(static_cast<std::size_t>(hmk_get_rects(shape, nullptr, 0)));
    hmk_get_rects(shape, found.data(), static_cast<int>(found.size()));
    const hmk_point origin = hmk_origin(shape);
    std::vector<Rect> rects;
    rects.reserve(found.size());
    for (const hmk_rect &rect : found)
        rects.push_back(from_corner(rect, origin));
    if (hmki_payload_flips(shape.view) != 0)
        std::ranges::sort(rects, {}, [](const Rect &r) { return std::tuple(r.y, r.x, r.w, r.h); });
    return rects;
}

std::optional<StoredCircle> shape_circle(hmk_shape shape) {
    if (encoding_of(shape) != HMKI_CIRCLE) return std::nullopt;
    const Rect box = shape_bounds(shape);
    return StoredCircle{{2 * box.x + box.w, 2 * box.y + box.h}, *hmki_payload(shape.view)};
}

const char *encoding_name(hmk_shape shape) {
    return encoding_name(encoding_of(shape));
}

std::size_t shape_bytes(hmk_shape shape) {
    return 4 * (std::size_t{HMKI_RECORD_WORDS} + 1 + hmki_payload_words(hmki_payload(shape.view)));
}

} // namespace hitmask
