// The only serializer: encoded masks to the blob that the runtime opens.
#pragma once

#include "hitmask/core/blob.hpp"
#include "hitmask/core/figures.hpp"

namespace hitmask {

enum class NameSections { kept, stripped };

Blob pack(const Sprites &sprites, const Figures &figures, NameSections names);

} // namespace hitmask
