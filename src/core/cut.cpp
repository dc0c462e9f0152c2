#include "hitmask/core/cut.hpp"

namespace hitmask {
namespace {

// The picture's pixel that the frame shows at (x, y).
Point source_of(const Cut &cut, int x, int y) {
    const Rect box = cut.source;
    x -= cut.offset.x;
    y -= cut.offset.y;
    switch (cut.quarter_turns) {
    case 1: return {box.right() - 1 - y, box.y + x};
    case 2: return {box.right() - 1 - x, box.bottom() - 1 - y};
    case 3: return {box.x + y, box.bottom() - 1 - x};
    default: return {box.x + x, box.y + y};
    }
}

// By a quarter, against the clock.
Mask turned_back(const Mask &mask) {
    Mask upright({mask.height(), mask.width()});
    for (int y = 0; y < mask.height(); ++y)
        for (const Span span : mask.spans(y))
            for (int x = span.begin; x < span.end; ++x)
                upright.set(y, mask.width() - 1 - x);
    return upright;
}

} // namespace

Mask cut_mask(const Mask &whole, const Cut &cut, bool outside) {
    Mask part(cut.source.size());
    if (outside) {
        part.fill(part.frame());
        part.fill({-cut.source.x, -cut.source.y, whole.width(), whole.height()}, false);
    }
    part.draw(whole, {-cut.source.x, -cut.source.y});
    if (cut.quarter_turns % 2 != 0) part = turned_back(part);
    if (cut.quarter_turns >= 2) part = part.flipped_x().flipped_y();
    if (part.size() == cut.size && cut.offset == Point{}) return part;
    return part.cropped({-cut.offset.x, -cut.offset.y, cut.size.w, cut.size.h});
}

std::vector<Rgba> cut_art(const Image &image, const Cut &cut, const Mask &drawn) {
    std::vector<Rgba> art(static_cast<std::size_t>(cut.size.area()));
    const Rect picture{0, 0, image.size.w, image.size.h};
    const Rgba padding = image.has_palette() ? image.palette[0] : Rgba{};
    for (int y = 0; y < cut.size.h; ++y) {
        for (const Span span : drawn.spans(y)) {
            for (int x = span.begin; x < span.end; ++x) {
                const Point from = source_of(cut, x, y);
                Rgba color = picture.contains(from) ? image.at(from.x, from.y) : padding;
                if (color.a < half_alpha) color.a = 255; // drawn in spite of its alpha
                art[static_cast<std::size_t>(std::int64_t{y} * cut.size.w + x)] = color;
            }
        }
    }
    return art;
}

} // namespace hitmask
