// The hitmask runtime for C++11 and later, with no exceptions, RTTI, heap or C++ library. hitmask.h has each
// call's contract, and every handle here converts to its C twin.
//
//     const hmk::Shape hero = hmk::Set(hero_hit).frame(frame).flipped(facing_left ? HMK_FLIP_X : 0);
//     if (hero.at(x, y).overlaps(rock.at(rock_x, rock_y))) ...
//
// SPDX-License-Identifier: MIT
#ifndef HITMASK_HPP
#define HITMASK_HPP

#include "hitmask.h"

namespace hmk {

// An answer that is true or false, with its details.
template <typename Details>
struct Result : Details {
    bool found;
    explicit operator bool() const { return found; }
};

using Hit = Result<hmk_hit>;
using Contact = Result<hmk_contact>;

// A shape at a position.
struct Placed {
    hmk_shape shape;
    int x, y;

    bool overlaps(Placed other) const { return hmk_overlap(shape, x, y, other.shape, other.x, other.y); }
    bool overlaps_point(int px, int py) const { return hmk_overlap_point(shape, x, y, px, py); }
    bool overlaps_rect(int rx, int ry, int rw, int rh) const {
        return hmk_overlap_rect(shape, x, y, rx, ry, rw, rh);
    }
    bool overlaps_circle(int cx, int cy, int r) const { return hmk_overlap_circle(shape, x, y, cx, cy, r); }
    bool overlaps_affine(const hmk_affine *matrix, Placed other, const hmk_affine *other_matrix) const {
        return hmk_overlap_affine(shape, x, y, matrix, other.shape, other.x, other.y, other_matrix);
    }
    bool overlaps_turned(const hmk_affine *matrix, Placed other, const hmk_affine *other_matrix) const {
        return hmk_overlap_turned(shape, x, y, matrix, other.shape, other.x, other.y, other_matrix);
    }
    int overlap_area(Placed other) const {
        return hmk_overlap_area(shape, x, y, other.shape, other.x, other.y);
    }
    Contact contact(Placed other) const {
        Contact result;
        result.found = hmk_get_contact(shape, x, y, other.shape, other.x, other.y, &result);
        return result;
    }
    Result<hmk_point> separate(Placed other, int limit) const {
        Result<hmk_point> push;
        push.found = hmk_separate(shape, x, y, other.shape, other.x, other.y, limit, &push);
        return push;
    }
    Hit sweep(int dx, int dy, Placed obstacle) const {
        Hit hit;
        hit.found = hmk_sweep(shape, x, y, dx, dy, obstacle.shape, obstacle.x, obstacle.y, &hit);
        return hit;
    }
    Hit raycast(int px, int py, int dx, int dy) const {
        Hit hit;
        hit.found = hmk_raycast(px, py, dx, dy, shape, x, y, &hit);
        return hit;
    }
    // Of the surface where this shape's sweep, or a ray cast at this shape, stopped.
    hmk_point sweep_normal(const hmk_hit &hit, Placed obstacle) const {
        return hmk_sweep_normal(&hit, shape, obstacle.shape, obstacle.x, obstacle.y);
    }
    hmk_point raycast_normal(const hmk_hit &hit) const { return hmk_raycast_normal(&hit, shape, x, y); }
    int probe(unsigned side, int limit, Placed obstacle) const {
        return hmk_probe(shape, x, y, side, limit, obstacle.shape, obstacle.x, obstacle.y);
    }
    // Changes x and y.
    unsigned move(int dx, int dy, const hmk_terrain &terrain) & {
        hmk_point position = {x, y};
        const unsigned stopped = hmk_move(shape, &position, dx, dy, &terrain);
        x = position.x;
        y = position.y;
        return stopped;
    }
    // About its origin, where Shape::flipped mirrors within the frame.
    Placed mirrored(unsigned flips) const {
        const hmk_point by = hmk_mirror_offset(shape, flips);
        return {hmk_flip(shape, flips), x + by.x, y + by.y};
    }
    hmk_body body(uint16_t groups, uint16_t hits) const { return {shape, x, y, groups, hits}; }
    // It came here by (dx, dy) in this frame.
    hmk_solid solid(int dx = 0, int dy = 0) const { return {shape, x, y, dx, dy, false}; }
    hmk_solid one_way(int dx = 0, int dy = 0) const { return {shape, x, y, dx, dy, true}; }
};

// Empty unless it is given a shape.
struct Shape : hmk_shape {
    Shape() : hmk_shape(hmk_empty()) {}
    Shape(hmk_shape shape) : hmk_shape(shape) {}

    Placed at(int x, int y) const { return {*this, x, y}; }
    Shape flipped(unsigned flips) const { return hmk_flip(*this, flips); }
    int width() const { return hmk_width(*this); }
    int height() const { return hmk_height(*this); }
    hmk_point origin() const { return hmk_origin(*this); }
    hmk_rect bounds() const { return hmk_bounds(*this); }
    hmk_point turned_origin(const hmk_affine &matrix) const { return hmk_turned_origin(*this, &matrix); }
    hmk_point mirror_offset(unsigned flips) const { return hmk_mirror_offset(*this, flips); }
};

// Set step_up and the other members of hmk_actor by name.
struct Actor : hmk_actor {
    Actor() : Actor(Shape().at(0, 0)) {}
    explicit Actor(Placed start) : hmk_actor() {
        shape = start.shape;
        x = start.x;
        y = start.y;
        ground = -1;
    }

    Placed placed() const { return {shape, x, y}; }
    unsigned step(int vx, int vy, const hmk_solid *solids, int count) {
        return hmk_actor_step(this, vx, vy, solids, count);
    }
    template <size_t Count>
    unsigned step(int vx, int vy, const hmk_solid (&solids)[Count]) {
        return step(vx, vy, solids, static_cast<int>(Count));
    }
    int blocker(unsigned side, const hmk_solid *solids, int count) const {
        return hmk_actor_blocker(this, side, solids, count);
    }
    template <size_t Count>
    int blocker(unsigned side, const hmk_solid (&solids)[Count]) const {
        return blocker(side, solids, static_cast<int>(Count));
    }
    hmk_point ground_normal(const hmk_solid *solids, int count) const {
        return hmk_actor_ground_normal(this, solids, count);
    }
    template <size_t Count>
    hmk_point ground_normal(const hmk_solid (&solids)[Count]) const {
        return ground_normal(solids, static_cast<int>(Count));
    }
};

// Empty unless it is given a generated set, or opened.
struct Set : hmk_set {
    constexpr Set() : hmk_set() {}
    constexpr Set(const hmk_set &set) : hmk_set(set) {}

    hmk_status open(const void *data, size_t size) { return hmk_open(this, data, size); }
    uint32_t weight() const { return hmk_weight(this); }
    int frame_count() const { return hmk_frame_count(this); }
    Shape frame(int index) const { return hmk_frame(this, index); }
    Shape layer(int frame_index, int index) const { return hmk_layer(this, frame_index, index); }
    int count(hmk_list list) const { return hmk_count(this, list); }
    const char *name(hmk_list list, int index) const { return hmk_name(this, list, index); }
    int find(hmk_list list, const char *wanted) const { return hmk_find(this, list, wanted); }
    hmk_tag tag(int index) const { return hmk_get_tag(this, index); }
    int duration(int frame_index) const { return hmk_get_duration(this, frame_index); }
    hmk_pair pair(int index) const { return hmk_get_pair(this, index); }
    Result<hmk_point> point(int frame_index, int index, unsigned flips = 0) const {
        Result<hmk_point> result = {};
        result.found = hmk_get_point(this, frame_index, index, flips, &result);
        return result;
    }
    uint32_t layers_at(int frame_index, int x, int y, int px, int py) const {
        return hmk_layers_at(this, frame_index, x, y, px, py);
    }
    uint32_t layers_touching(int frame_index, int x, int y, Placed other) const {
        return hmk_layers_touching(this, frame_index, x, y, other.shape, other.x, other.y);
    }
};

// The classes below hold their shape's memory, so they can't be copied or give a shape as temporaries.
class Pinned {
public:
    Pinned() = default;
    Pinned(const Pinned &) = delete;
    Pinned &operator=(const Pinned &) = delete;
};

class Box : Pinned {
public:
    Box(int width, int height) : shape_(hmk_box(&storage_, width, height)) {}
    Shape shape() const & { return shape_; }
    Shape shape() const && = delete;

private:
    hmk_shape_storage storage_;
    Shape shape_;
};

// Room for a rotated or scaled shape whose box is at most Width by Height.
template <int Width, int Height>
class Transformed : Pinned {
public:
    hmk_status set(Shape source, const hmk_affine &matrix) {
        return hmk_transform(&shape_, source, &matrix, words_, sizeof words_);
    }
    // set makes the position that of the hardware's box, and this keeps the source's origin.
    hmk_status set_turned(Shape source, const hmk_affine &matrix) {
        return hmk_turn(&shape_, source, &matrix, words_, sizeof words_);
    }
    hmk_status set_about(Shape source, const hmk_affine &matrix, hmk_point pivot) {
        return hmk_transform_about(&shape_, source, &matrix, pivot, words_, sizeof words_);
    }
    Shape shape() const & { return shape_; }
    Shape shape() const && = delete;

private:
    Shape shape_;
    uint32_t words_[HMK_SCRATCH_SIZE(Width, Height) / 4];
};

// Room for a copy of a frame of at most Width by Height, to draw into.
template <int Width, int Height>
class Canvas : Pinned {
public:
    hmk_status init(Shape source) { return hmk_canvas_init(&canvas_, source, words_, sizeof words_); }
    void draw(Placed brush) { hmk_canvas_draw(&canvas_, brush.shape, brush.x, brush.y); }
    void erase(Placed brush) { hmk_canvas_erase(&canvas_, brush.shape, brush.x, brush.y); }
    Shape shape() const & { return hmk_canvas_shape(&canvas_); }
    Shape shape() const && = delete;

private:
    hmk_canvas canvas_ = {};
    uint32_t words_[HMK_SCRATCH_SIZE(Width, Height) / 4];
};

class Tilemap : Pinned {
public:
    hmk_status init(Set tiles, int layer, const uint16_t *entries, int columns, int rows,
                    hmk_map_layout layout = HMK_MAP_ROWS) {
        return hmk_tilemap_init(&map_, &tiles, layer, entries, columns, rows, layout);
    }
    // For affine backgrounds.
    hmk_status init8(Set tiles, int layer, const uint8_t *entries, int columns, int rows) {
        return hmk_tilemap_init8(&map_, &tiles, layer, entries, columns, rows);
    }
    uint32_t layers_at(int x, int y, int px, int py) const {
        return hmk_tilemap_layers_at(&map_, x, y, px, py);
    }
    uint32_t layers_touching(int x, int y, Placed other) const {
        return hmk_tilemap_layers_touching(&map_, x, y, other.shape, other.x, other.y);
    }
    int hits(int x, int y, Placed other, hmk_tile *tiles, int capacity) const {
        return hmk_tilemap_hits(&map_, x, y, other.shape, other.x, other.y, tiles, capacity);
    }
    Shape shape() const & { return hmk_tilemap_shape(&map_); }
    Shape shape() const && = delete;

private:
    hmk_tilemap map_ = {};
};

// The collisions among up to MaxBodies bodies, as a range. Those past MaxCollisions are only counted.
template <int MaxBodies, int MaxCollisions>
class Collisions {
public:
    hmk_status find(const hmk_body *bodies, int count) {
        return hmk_overlap_all(bodies, count, collisions_, MaxCollisions, &found_, words_, sizeof words_);
    }
    int found() const { return found_; }
    const hmk_collision *begin() const { return collisions_; }
    const hmk_collision *end() const {
        return collisions_ + (found_ < MaxCollisions ? found_ : MaxCollisions);
    }

private:
    int found_ = 0;
    hmk_collision collisions_[static_cast<size_t>(MaxCollisions)];
    uint32_t words_[HMK_OVERLAP_ALL_SIZE(MaxBodies) / 4];
};

} // namespace hmk

#endif
