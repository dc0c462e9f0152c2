// As much of a Butano sprite as hitmask_butano.hpp sees, with state that a test can set.
#pragma once

namespace bn {

struct fixed {
    int data = 0; // in 4096ths
    int shift_integer() const { return data >> 12; }
};

struct fixed_point {
    fixed across, down;
    fixed x() const { return across; }
    fixed y() const { return down; }
};

struct affine_mat_attributes {
    int pa = 256, pb = 0, pc = 0, pd = 256;
    bool flipped_identity() const { return pa * pa == 65536 && pd * pd == 65536 && pb == 0 && pc == 0; }
    int pa_register_value() const { return pa; }
    int pb_register_value() const { return pb; }
    int pc_register_value() const { return pc; }
    int pd_register_value() const { return pd; }
};

struct sprite_affine_mat_ptr {
    affine_mat_attributes values;
    const affine_mat_attributes &attributes() const { return values; }
};

struct optional_mat {
    const sprite_affine_mat_ptr *mat = nullptr;
    const sprite_affine_mat_ptr *get() const { return mat; }
};

enum class sprite_double_size_mode { AUTO, ENABLED, DISABLED };

struct sprite_ptr {
    fixed_point centre;
    bool flip_x = false, flip_y = false;
    optional_mat mat;
    bool drops_identity = true;
    sprite_double_size_mode mode = sprite_double_size_mode::AUTO;
    bool is_doubled = false;     // as of the last update or change of mode
    bool needs_doubling = false; // what the automatic mode would decide now

    const fixed_point &position() const { return centre; }
    bool horizontal_flip() const { return flip_x; }
    bool vertical_flip() const { return flip_y; }
    const optional_mat &affine_mat() const { return mat; }
    bool remove_affine_mat_when_not_needed() const { return drops_identity; }
    bool double_size() const { return is_doubled; }
    sprite_double_size_mode double_size_mode() const { return mode; }

    void set_double_size_mode(sprite_double_size_mode wanted) {
        if (wanted == mode) return;
        mode = wanted;
        is_doubled =
            mode == sprite_double_size_mode::AUTO ? needs_doubling : mode == sprite_double_size_mode::ENABLED;
    }
};

} // namespace bn
