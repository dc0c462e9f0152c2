// Keeps `check` quiet about what is no fault, given what a picture is for.
#pragma once

#include "hitmask/core/check_options.hpp"
#include "hitmask/core/sprites.hpp"

namespace hitmask {

// What is known of an asset besides its pixels.
struct Evidence {
    bool found = false;         // it only lay in a folder
    bool may_be_opaque = false; // its options or its sidecar say so, or leave no doubt about what is clear
    bool may_be_soft = false;   // grit keeps its alpha
    bool for_console = false;   // grit or Butano converts it
    bool is_map = false;        // which of its layers collide is not yet said
    bool lists_frames = false;  // the file gives the frames, so there is no grid to get wrong
};

// Lowers the rules that would speak of what is no fault in this asset. Levels that the user has set stay.
CheckOptions excused(CheckOptions options, const Sprites &sprites, const Evidence &evidence);

} // namespace hitmask
