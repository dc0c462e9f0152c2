// Seeded shapes of every kind, each with a model of its pixels that owes nothing to the runtime.
#pragma once

#include "hitmask/pipeline/make_blob.hpp"

#include <hitmask.h>

#include <memory>
#include <random>
#include <string>
#include <vector>

namespace hitmask::testing {

class Random {
public:
    explicit Random(unsigned seed) : engine_(seed) {}
    // Both ends are included. The standard's distributions differ between libraries.
    int between(int low, int high) { return low + static_cast<int>(engine_() % (0U + high - low + 1)); }
    bool chance(int percent) { return between(1, 100) <= percent; }
    template <typename List>
    const auto &pick(const List &list) {
        return list[between(0, static_cast<int>(std::size(list)) - 1)];
    }

private:
    std::mt19937 engine_;
};

struct Model {
    Size frame;
    Point origin;
    Rect area; // of `pixels`, from the frame's corner
    Mask pixels;

    // These count from the shape's position.
    bool at(int x, int y) const { return pixels.at(x + origin.x - area.x, y + origin.y - area.y); }
    Rect reach() const { return {area.x - origin.x, area.y - origin.y, area.w, area.h}; }
    Model flipped(unsigned flips) const;
};

Model model_of(const Mask &mask, Point origin = {});

struct Specimen {
    hmk_shape shape;
    Model model;
    std::string name;
    std::shared_ptr<const void> memory;

    Specimen flipped(unsigned flips) const;
};

// A blob in memory of exactly its size, so that the sanitizers see any read past it.
struct Compiled {
    std::vector<std::uint32_t> words;
    hmk_set set;
};

Sprites sprites_of(const std::vector<Mask> &masks, ShapeKind kind = ShapeKind::automatic, Point origin = {});
std::shared_ptr<const Compiled> compile(const Sprites &sprites, const EncodeOptions &options = {});
Specimen specimen_of(const Mask &mask, ShapeKind kind = ShapeKind::automatic,
                     const EncodeOptions &options = {}, Point origin = {});

template <typename IsSolid>
Mask mask_where(Size size, IsSolid is_solid) {
    Mask mask(size);
    for (int y = 0; y < size.h; ++y)
        for (int x = 0; x < size.w; ++x)
            mask.set(x, y, is_solid(x, y));
    return mask;
}

enum class Style { blob, ring, noise, dust, diagonal, blocks, comb, full, empty };
Mask draw(Style style, Size size, Random &random);

// One list for each way of making a shape, at run time too.
const std::vector<std::vector<Specimen>> &families();
// Any of them, in any flip, with neither side over `max_side`.
Specimen any_specimen(Random &random, int max_side = 1000);

// The pixels that a at (0, 0) shares with b at `at`, in reading order, up to `limit` of them.
std::vector<Point> shared_pixels(const Model &a, const Model &b, Point at, std::size_t limit = SIZE_MAX);
inline bool collide(const Model &a, const Model &b, Point at) {
    return !shared_pixels(a, b, at, 1).empty();
}

// Offsets for b: one anywhere around a, and, if that hits, the two on either side of a contact.
std::vector<Point> telling_offsets(const Specimen &a, const Specimen &b, Random &random);

// Whether the shape has the model's frame and pixels, and none around them.
bool matches(hmk_shape shape, const Model &model);

} // namespace hitmask::testing
