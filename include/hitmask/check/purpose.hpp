// Keeps `check` quiet about pictures that were never meant to have a clear background.
#pragma once

#include "hitmask/core/check_options.hpp"
#include "hitmask/core/sprites.hpp"

namespace hitmask {

// What is known of an asset besides its pixels.
struct Evidence {
    bool found = false;         // it only lay in a folder
    bool for_console = false;   // grit or Butano converts it
    bool may_be_opaque = false; // its options or its sidecar say so, or call it a background
};

// Lowers the rules that would speak of what is no fault in this asset. Levels that the user has set stay.
CheckOptions excused(CheckOptions options, const Sprites &sprites, const Evidence &evidence);

} // namespace hitmask
