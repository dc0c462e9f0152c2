#include "hitmask/mask/draft.hpp"

namespace hitmask {

std::optional<Rect> Draft::window_of(const Cut &cut) const {
    const std::optional<Point> &corner = cut.in_editor.corner;
    if (!corner) return std::nullopt;
    return Rect{corner->x, corner->y, cut.size.w - 2 * options.pad, cut.size.h - 2 * options.pad};
}

std::vector<const Slice *> Draft::slices_of(const PixelSource &source) const {
    std::vector<const Slice *> slices;
    for (const Slice &slice : document.layout.slices)
        if (source.kind == PixelSource::Kind::slice && slice.name == source.slice) slices.push_back(&slice);
    return slices;
}

PixelSource slice_source(const std::string &name) {
    PixelSource source;
    source.kind = PixelSource::Kind::slice;
    source.slice = name;
    return source;
}

} // namespace hitmask
