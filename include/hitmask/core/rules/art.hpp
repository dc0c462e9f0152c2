// The rules about the masks and their budgets.
#pragma once

#include "hitmask/core/rule.hpp"

#include <array>

namespace hitmask::rules {

inline constexpr Rule empty_image{
    "empty-image", "A picture with no solid pixel hits nothing: its transparency is likely wrong."};
inline constexpr Rule all_solid{
    "all-solid", "A picture with no clear pixel collides as a box: its transparency is likely wrong.",
    Scrutiny::check};
inline constexpr Rule empty_frame{"empty-frame",
                                  "An empty frame among drawn ones lets everything through while it shows.",
                                  Scrutiny::check};
inline constexpr Rule stray_pixel{
    "stray-pixel", "A lone pixel far from the art collides, though players hardly see it.", Scrutiny::check};
inline constexpr Rule cut_off{
    "cut-off", "Art that runs from one frame into the next means that the grid is wrong.", Scrutiny::check};
inline constexpr Rule touches_edge{"touches-edge",
                                   "Art that reaches its frame's edge may have been cut off there.",
                                   Scrutiny::check, Level::off};
inline constexpr Rule hitbox_jump{
    "hitbox-jump", "A shape that leaps between two frames of an animation skips what lies between.",
    Scrutiny::check};
inline constexpr Rule sprite_size{"sprite-size",
                                  "The DS draws sprites of twelve sizes, and flips them within that size.",
                                  Scrutiny::check, Level::off};
inline constexpr Rule added_pixels{"added-pixels", "An inexact shape collides where nothing is drawn.",
                                   Scrutiny::build, Level::note};
inline constexpr Rule max_bytes{"max-bytes", "The blob is over its --max-bytes budget.", Scrutiny::build,
                                Level::error};
inline constexpr Rule max_rects{"max-rects", "A shape is over its --max-rects budget.", Scrutiny::build,
                                Level::error};
inline constexpr Rule max_spans{"max-spans", "A shape is over its --max-spans budget.", Scrutiny::build,
                                Level::error};
inline constexpr Rule unreadable_file{"unreadable-file",
                                      "A file in a folder may be an asset, and its content cannot be seen.",
                                      Scrutiny::check};

inline constexpr std::array art_rules = {empty_image,  all_solid,   empty_frame,    stray_pixel,  cut_off,
                                         touches_edge, hitbox_jump, sprite_size,    added_pixels, max_bytes,
                                         max_rects,    max_spans,   unreadable_file};

} // namespace hitmask::rules
