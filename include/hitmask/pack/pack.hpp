// The only serializer: encoded masks to the blob that the runtime opens.
#pragma once

#include "hitmask/core/blob.hpp"
#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/encode_options.hpp"
#include "hitmask/core/figures.hpp"
#include "hitmask/core/parallel.hpp"

namespace hitmask {

enum class NameSections { kept, stripped };

Blob pack(const Sprites &sprites, const Figures &figures, NameSections names);

// The former name of make_blob, for the tests that still use it.
Blob pack(const Sprites &sprites, const EncodeOptions &options, Threads threads, Diagnostics &diagnostics);

} // namespace hitmask
