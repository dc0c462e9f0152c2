#include "hitmask/mask/cut.hpp"

namespace hitmask {
namespace {

// The picture's pixel that the frame shows at (x, y).
Point source_of(const Cut &cut, int x, int y) {
    x -= cut.offset.x;
    y -= cut.offset.y;
    return cut.rotated ? Point{cut.source.right() - 1 - y, cut.source.y + x}
                       : Point{cut.source.x + x, cut.source.y + y};
}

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
    if (cut.rotated) part = turned_back(part);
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
