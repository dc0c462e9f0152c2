// From masks to a verified blob.
#pragma once

#include "hitmask/core/blob.hpp"
#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/encode_options.hpp"
#include "hitmask/core/figures.hpp"
#include "hitmask/core/parallel.hpp"

namespace hitmask {

// Packs the figures, then opens the result with the runtime and compares it with the masks.
Blob make_blob(const Sprites &sprites, const Figures &figures, bool strip_names, Threads threads);
// The same, for masks that are not yet encoded.
Blob make_blob(const Sprites &sprites, const EncodeOptions &options = {}, Threads threads = {1});

} // namespace hitmask
