// --pair: the offsets at which two masks collide.
#pragma once

#include "hitmask/encode/payload.hpp"

#include <optional>

namespace hitmask {

// Each silhouette's corner counts from its shape's position. The result is a table as hmk_pair_overlap reads
// it, or nothing if it would be past the limit of an image or take too long to make.
std::optional<Words> pair_table(const Silhouette &a, const Silhouette &b);

} // namespace hitmask
