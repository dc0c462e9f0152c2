// What inexact shapes add, in brief.
#pragma once

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/sprites.hpp"
#include "hitmask/pack/blob_view.hpp"

namespace hitmask {

// Where a file has several "added-pixels" notes, puts one with their sum in their place.
// Those that a level has made warnings or errors stay, one for each shape.
void sum_added_pixels(const Sprites &sprites, const BlobView &blob, Diagnostics &diagnostics);

} // namespace hitmask
