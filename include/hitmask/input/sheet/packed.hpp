// One frame as a packer stores it, and the arithmetic that all formats of sheets share.
#pragma once

#include "hitmask/core/document.hpp"

#include <optional>
#include <string>

namespace hitmask {

struct PackedFrame {
    Rect stored;           // its corner in the picture, and its size when it is upright
    int quarter_turns = 0; // clockwise
    Point offset = {};     // of the stored part, in the untrimmed frame
    Size size = {};        // untrimmed
};

// The message for a stored part that does not lie inside its untrimmed frame, or nothing if it does.
std::optional<std::string> misfit_of(const PackedFrame &frame);

Cut cut_of(const PackedFrame &frame);

// The pixel at a fraction of a length, if it is within the limits.
std::optional<int> pixel_at_fraction(double fraction, int length);

} // namespace hitmask
