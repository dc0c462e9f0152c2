// For Butano: collisions between sprites as they are drawn, wherever placed, flipped, turned or scaled.
//
//     const hmk::ButanoSprite hero(hero_sprite, hmk_frame(&hero_hit, hero_frame));
//     const hmk::ButanoSprite blade(blade_sprite, hmk_frame(&blade_hit, 0));
//     if (hero.overlaps(blade)) ...
//
// SPDX-License-Identifier: MIT
#ifndef HITMASK_BUTANO_HPP
#define HITMASK_BUTANO_HPP

#include "hitmask.hpp"

#include "bn_affine_mat_attributes.h"
#include "bn_fixed_point.h"
#include "bn_optional.h"
#include "bn_sprite_affine_mat_ptr.h"
#include "bn_sprite_double_size_mode.h"
#include "bn_sprite_ptr.h"

namespace hmk {

// A snapshot of what the next bn::core::update() will draw for a sprite. Make it again when the sprite
// changes. Its coordinates are the sprite's own, before any camera.
class ButanoSprite {
public:
    // `frame` is the unflipped shape of the sprite's graphics, or another layer of it, with any origin.
    ButanoSprite(const bn::sprite_ptr &sprite, hmk_shape frame) {
        // Butano places a sprite by its centre, and rounds down.
        const bn::fixed_point &centre = sprite.position();
        const hmk_point origin = hmk_origin(frame);
        placed_.x = centre.x().shift_integer() - hmk_width(frame) / 2 + origin.x;
        placed_.y = centre.y().shift_integer() - hmk_height(frame) / 2 + origin.y;

        // A matrix holds its sprite's flips.
        has_matrix_ = read_matrix(sprite);
        placed_.shape = has_matrix_ ? frame : hmk_flip(frame, flips_of(sprite));
    }

    bool overlaps(const ButanoSprite &other) const { return overlaps(other.placed_, other.matrix()); }
    // For what is not a sprite, such as a level.
    bool overlaps(Placed other) const { return overlaps(other, nullptr); }

    // For the other queries: the shape before its matrix, and the matrix or null, as hmk_turn takes them.
    Placed placed() const { return placed_; }
    const hmk_affine *matrix() const { return has_matrix_ ? &matrix_ : nullptr; }

private:
    static unsigned flips_of(const bn::sprite_ptr &sprite) {
        return (sprite.horizontal_flip() ? HMK_FLIP_X : 0) | (sprite.vertical_flip() ? HMK_FLIP_Y : 0);
    }

    // False if the sprite will be drawn with none.
    bool read_matrix(const bn::sprite_ptr &sprite) {
        const bn::sprite_affine_mat_ptr *mat = sprite.affine_mat().get();
        if (mat == nullptr) return false;
        // The update swaps a matrix that only flips for the flip bits, which land a pixel away.
        const bn::affine_mat_attributes &now = mat->attributes();
        if (now.flipped_identity() && sprite.remove_affine_mat_when_not_needed()) return false;
        matrix_.pa = static_cast<int16_t>(now.pa_register_value());
        matrix_.pb = static_cast<int16_t>(now.pb_register_value());
        matrix_.pc = static_cast<int16_t>(now.pc_register_value());
        matrix_.pd = static_cast<int16_t>(now.pd_register_value());
        matrix_.double_size = next_double_size(sprite);
        return true;
    }

    // In the automatic mode Butano decides during the update. Setting that mode anew has it decide now.
    static bool next_double_size(bn::sprite_ptr sprite) {
        if (sprite.double_size_mode() == bn::sprite_double_size_mode::AUTO) {
            sprite.set_double_size_mode(bn::sprite_double_size_mode::DISABLED);
            sprite.set_double_size_mode(bn::sprite_double_size_mode::AUTO);
        }
        return sprite.double_size();
    }

    bool overlaps(Placed other, const hmk_affine *other_matrix) const {
        if (!has_matrix_ && other_matrix == nullptr) return placed_.overlaps(other);
        return hmk_overlap_turned(placed_.shape, placed_.x, placed_.y, matrix(), other.shape, other.x,
                                  other.y, other_matrix);
    }

    Placed placed_ = {};
    hmk_affine matrix_ = {};
    bool has_matrix_ = false;
};

} // namespace hmk

#endif
