// A small game for the actor's tests. Every frame is also played in a mirror, and checked against the masks.
#pragma once

#include "specimens.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <vector>

namespace hitmask::testing {

constexpr int pixel = 256; // of velocity
constexpr unsigned trapped = HMK_STUCK | HMK_CRUSHED;

inline Mask block(Size size) {
    return mask_where(size, [](int, int) { return true; });
}

inline Mask oval(Size size) {
    return mask_where(size, [&](int x, int y) {
        const double across = (2 * x + 1.0) / size.w - 1;
        const double down = (2 * y + 1.0) / size.h - 1;
        return across * across + down * down <= 1;
    });
}

// Ground that is `thickness` deep below the row surface(x).
template <typename Surface>
Mask ground_of(Size size, Surface surface, int thickness = 9999) {
    Mask mask(size);
    for (int x = 0; x < size.w; ++x)
        mask.fill({x, surface(x), 1, thickness});
    return mask;
}

// A shape whose mask lies at `offset` from its position, and which a flip mirrors about that position.
struct Body {
    Body(const Mask &mask, Point offset = {}) : pixels(mask), offset(offset) {
        Mask frame({128, 128});
        frame.draw(mask, {64 + offset.x, 64 + offset.y});
        specimen = specimen_of(frame, ShapeKind::automatic, {}, {64, 64});
    }

    Mask pixels; // tight, and at most 64 wide
    Point offset;
    Specimen specimen;
};

class Stage {
public:
    // The actor's shape comes from `body`.
    Stage(const Body &body, const hmk_actor &start) : actor(start), body_(body) {}

    hmk_actor actor;
    std::vector<hmk_solid> solids;

    void wear(const Body &body) { body_ = body; }

    void add(const Specimen &specimen, Point at = {}, bool one_way = false) {
        specimens_.push_back(specimen);
        solids.push_back({.shape = specimen.shape, .x = at.x, .y = at.y, .one_way = one_way});
    }
    void add(const Mask &mask, Point at = {}, bool one_way = false) { add(specimen_of(mask), at, one_way); }

    // For the next step only.
    void move(std::size_t index, Point by) {
        solids[index].x += solids[index].dx = by.x;
        solids[index].y += solids[index].dy = by.y;
    }

    Point at() const { return {actor.x, actor.y}; }

    unsigned step(int vx, int vy) {
        actor.shape = body_.specimen.shape;
        const unsigned mirrored = step_in_mirror(vx, vy);
        const unsigned result =
            hmk_actor_step(&actor, vx, vy, solids.data(), static_cast<int>(solids.size()));
        for (hmk_solid &solid : solids)
            solid.dx = solid.dy = 0;
        const unsigned sides = (mirrored & HMK_LEFT ? HMK_RIGHT : 0) | (mirrored & HMK_RIGHT ? HMK_LEFT : 0);
        // One assertion for each frame would take most of the time.
        if (result != ((mirrored & ~(HMK_LEFT | HMK_RIGHT)) | sides) || actor.x != -twin_.x ||
            actor.y != twin_.y || actor.ground != twin_.ground)
            FAIL("left and right differ at ", actor.x, ", ", actor.y);
        if (!(result & trapped) && is_inside()) FAIL("inside a solid at ", actor.x, ", ", actor.y);
        if ((actor.ground >= 0) != (result & HMK_DOWN && !actor.top_down) ||
            (actor.ground >= 0 && !stands_on(actor.ground)))
            FAIL("the ground is wrong at ", actor.x, ", ", actor.y);
        return result;
    }

    // All the flags of several frames.
    unsigned play(int frames, int vx, int vy) {
        unsigned seen = 0;
        while (frames-- > 0)
            seen |= step(vx, vy);
        return seen;
    }

    // A platformer's frame: gravity of half a pixel, and a jump whenever it stands, if `jump` isn't 0.
    unsigned run(int vx, int jump = 0) {
        fall_ = stands_ && jump != 0 ? -jump : std::min(fall_ + pixel / 2, 8 * pixel);
        const unsigned result = step(vx, fall_);
        if (result & (HMK_UP | HMK_DOWN)) fall_ = 0;
        stands_ = result & HMK_DOWN;
        return result;
    }

    // Whether the body's rows from `first_row` on, `down` lower than they are, meet a solid.
    bool meets(std::size_t index, int down = 0, int first_row = 0) const {
        const Mask &mask = specimens_[index].model.pixels;
        const Point corner{actor.x + body_.offset.x - solids[index].x,
                           actor.y + body_.offset.y + down - solids[index].y};
        const Size size = body_.pixels.size();
        if (corner.x >= mask.width() || corner.x + size.w <= 0) return false;
        for (int y = std::max(first_row, -corner.y); y < std::min(size.h, mask.height() - corner.y); ++y)
            if (body_.pixels.bits(0, y) & mask.bits(corner.x, corner.y + y)) return true;
        return false;
    }

private:
    bool is_inside() const {
        for (std::size_t i = 0; i < solids.size(); ++i)
            if (!solids[i].one_way && meets(i)) return true;
        return false;
    }

    bool stands_on(std::size_t index) const {
        const int feet = body_.pixels.height() - 1;
        return solids[index].one_way ? meets(index, 1, feet) && !meets(index, 0, feet) : meets(index, 1);
    }

    unsigned step_in_mirror(int vx, int vy) {
        mirrored_ = solids;
        for (hmk_solid &solid : mirrored_) {
            solid.shape = hmk_flip(solid.shape, HMK_FLIP_X);
            solid.x = -solid.x - hmk_width(solid.shape);
            solid.dx = -solid.dx;
        }
        const auto memory = twin_.last;
        twin_ = actor;
        twin_.last = memory;
        twin_.shape = hmk_flip(actor.shape, HMK_FLIP_X);
        twin_.x = -actor.x;
        twin_.fraction.x = -actor.fraction.x;
        return hmk_actor_step(&twin_, -vx, vy, mirrored_.data(), static_cast<int>(mirrored_.size()));
    }

    Body body_;
    std::vector<Specimen> specimens_;
    hmk_actor twin_{};
    std::vector<hmk_solid> mirrored_;
    int fall_ = 0;
    bool stands_ = false;
};

} // namespace hitmask::testing
