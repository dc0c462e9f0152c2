#include "hitmask/input/map/painter.hpp"

#include <cstdlib>
#include <map>

namespace hitmask::maps {
namespace {

constexpr int max_stamp_side = 256;
constexpr std::size_t max_stamp_bytes = 32 << 20; // of all together

// Costs are in pixels that could be drawn in the same time.
constexpr std::int64_t per_stroke = 128;
constexpr std::int64_t per_corner_and_row = 4;

std::int64_t cost_of(const Stroke &stroke, Rect frame) {
    const Rect area = intersection(stroke.bounds(), frame);
    if (stroke.art != nullptr) return per_stroke + area.size().area();
    const std::int64_t corners = std::max<std::int64_t>(std::ssize(stroke.shape->corners), 4);
    const int lines = stroke.shape->kind == Shape::Kind::polyline ? std::max(area.w, area.h) : area.h;
    return per_stroke + area.size().area() / 16 + corners * per_corner_and_row * (lines + 1);
}

std::uint8_t alpha_over(std::uint8_t top, std::uint8_t bottom) {
    return static_cast<std::uint8_t>(top + times(bottom, 255 - top));
}

Rgba color_over(Rgba top, Rgba bottom) {
    if (top.a == 255 || bottom.a == 0) return top;
    const std::uint8_t alpha = alpha_over(top.a, bottom.a);
    const auto mix = [&](int upper, int lower) {
        return static_cast<std::uint8_t>((upper * top.a + lower * (alpha - top.a)) / alpha);
    };
    return {mix(top.r, bottom.r), mix(top.g, bottom.g), mix(top.b, bottom.b), alpha};
}

} // namespace

void Painter::for_each_item(const std::function<void(const Item &)> &visit) {
    selection_.for_each(level_, [this](const Item &item) {
        const Spot &spot = level_.layers[item.layer].spot;
        if (!item.whole) // all of its tile's shapes are looked at, however few are picked
            budget_.drawing.spend(per_stroke * std::ssize(map_.notes_on(item.tile()->tile)->shapes), spot);
        for (const Stroke &stroke : stroker_.strokes_of(item))
            budget_.drawing.spend(cost_of(stroke, frame()), spot);
    });
    selection_.for_each(level_, visit);
}

std::uint8_t Painter::opacity_of(const Item &item) const {
    return times(level_.layers[item.layer].opacity, item.tile()->alpha);
}

// Returns whether it met a half-transparent pixel.
bool Painter::draw(Mask &mask, const Stroke &stroke) {
    if (stroke.shape != nullptr) {
        fill_shape(mask, *stroke.shape, stroke.place);
        return false;
    }
    const TilePicture &picture = store_.pixels_of(*stroke.art);
    const int least_alpha = store_.least_alpha();
    bool soft = false;
    for_each_pixel(stroke, picture.image, mask.frame(), [&](int x, int y, std::size_t from) {
        const std::uint8_t alpha = picture.alpha[from];
        if (alpha >= least_alpha) mask.set(x, y);
        soft = soft || (alpha != 0 && alpha != 255);
    });
    return soft;
}

// Null for an object, a large tile, or one that reaches outside the level and so may not be worth drawing.
const Painter::Stamp *Painter::stamp_of(const Item &item) {
    if (item.cell == nullptr) return nullptr;
    const TileUse use = item.cell->use;
    const std::uint64_t key = std::uint64_t{item.layer} << 35 | std::uint64_t{use.tile} << 3 | use.flips;
    if (const auto known = stamps_.find(key); known != stamps_.end()) return &known->second;

    const std::vector<Stroke> &strokes = stroker_.strokes_of(item);
    Rect bounds;
    for (const Stroke &stroke : strokes)
        bounds = enclosing(bounds, stroke.bounds());
    if (bounds.w > max_stamp_side || bounds.h > max_stamp_side || intersection(bounds, frame()) != bounds)
        return nullptr;
    const Point corner = stroker_.corner_of(item);
    Stamp stamp{Mask(bounds.size()), {bounds.x - corner.x, bounds.y - corner.y}};
    for (Stroke stroke : strokes) {
        stroke.place = moved(vec_of(Point{-bounds.x, -bounds.y})) * stroke.place;
        stamp.soft = draw(stamp.mask, stroke) || stamp.soft;
    }
    stamp_bytes_ +=
        sizeof stamp + static_cast<std::size_t>(Size{bounds.w + Mask::word_bits, bounds.h}.area() / 8);
    if (stamp_bytes_ > max_stamp_bytes) {
        stamps_.clear();
        stamp_bytes_ = 0;
    }
    return &(stamps_[key] = std::move(stamp));
}

void Painter::press(Mask &mask, const Stamp &stamp, const Item &item) const {
    const Point corner = stroker_.corner_of(item);
    mask.draw(stamp.mask, {corner.x + stamp.offset.x, corner.y + stamp.offset.y});
}

Mask Painter::solid() {
    Mask mask(level_.size);
    for_each_item([&](const Item &item) {
        if (const Stamp *stamp = stamp_of(item)) return press(mask, *stamp, item);
        for (const Stroke &stroke : stroker_.strokes_of(item))
            draw(mask, stroke);
    });
    return mask;
}

// An opaque pixel is solid whatever else lies there, so only what is half transparent needs a byte a pixel.
Mask Painter::blended() {
    Mask mask(level_.size);
    std::vector<std::uint8_t> alphas;
    for_each_item([&](const Item &item) {
        const std::uint8_t opacity = opacity_of(item);
        const Stamp *stamp = opacity == 255 ? stamp_of(item) : nullptr;
        if (stamp != nullptr && !stamp->soft) return press(mask, *stamp, item);
        alphas.resize(static_cast<std::size_t>(level_.size.area()));
        for (const Stroke &stroke : stroker_.strokes_of(item)) {
            const TilePicture &picture = store_.pixels_of(*stroke.art);
            for_each_pixel(stroke, picture.image, frame(), [&](int x, int y, std::size_t from) {
                std::uint8_t &alpha = alphas[static_cast<std::size_t>(std::int64_t{y} * level_.size.w + x)];
                alpha = alpha_over(times(picture.alpha[from], opacity), alpha);
            });
        }
    });
    const int least_alpha = store_.least_alpha();
    if (!alphas.empty())
        mask.draw(
            select_from(alphas, level_.size, [least_alpha](std::uint8_t a) { return a >= least_alpha; }), {});
    return mask;
}

Image Painter::picture() {
    Image image;
    image.size = level_.size;
    image.colors.resize(static_cast<std::size_t>(image.size.area()));
    for_each_item([&](const Item &item) {
        const Rgba tint = level_.layers[item.layer].tint;
        const std::uint8_t opacity = opacity_of(item);
        for (const Stroke &stroke : stroker_.strokes_of(item)) {
            const TilePicture &picture = store_.pixels_of(*stroke.art);
            const Image &tiles = picture.image;
            for_each_pixel(stroke, tiles, frame(), [&](int x, int y, std::size_t from) {
                if (picture.alpha[from] == 0) return;
                const Rgba own =
                    !tiles.colors.empty() ? tiles.colors[from] : tiles.palette[tiles.indices[from]];
                Rgba &color = image.colors[image.offset(x, y)];
                color = color_over({times(own.r, tint.r), times(own.g, tint.g), times(own.b, tint.b),
                                    times(picture.alpha[from], opacity)},
                                   color);
            });
        }
    });
    return image;
}

Mask Painter::topmost(const std::function<Mask(const TilePicture &)> &wanted) {
    Mask mask(level_.size);
    std::map<std::size_t, Mask> wanted_in; // by picture
    for_each_item([&](const Item &item) {
        const std::uint8_t opacity = opacity_of(item);
        for (const Stroke &stroke : stroker_.strokes_of(item)) {
            const TilePicture &picture = store_.pixels_of(*stroke.art);
            Mask &picked = wanted_in[stroke.art->picture];
            if (picked.size() != picture.image.size) picked = wanted(picture);
            for_each_pixel(stroke, picture.image, frame(), [&](int x, int y, std::size_t from) {
                const std::div_t at = std::div(static_cast<int>(from), picked.width());
                if (times(picture.alpha[from], opacity) >= store_.least_alpha())
                    mask.set(x, y, picked.at(at.rem, at.quot));
            });
        }
    });
    return mask;
}

} // namespace hitmask::maps
