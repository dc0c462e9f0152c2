// The only serializer: masks to the blob that the runtime opens.
#pragma once

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/encode_options.hpp"
#include "hitmask/core/parallel.hpp"
#include "hitmask/core/sprites.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace hitmask {

// Names the words from `first_word` up to the next landmark, for the comments of a header.
struct Landmark {
    std::size_t first_word = 0;
    std::string label; // holds no text of the user's
};

struct Blob {
    std::vector<std::uint32_t> words;
    std::vector<Landmark> landmarks;
};

// Encodes every mask, then opens the result with the runtime and compares it with the masks.
// Reports the pixels that an inexact shape adds as "added-pixels" notes.
Blob pack(const Sprites &sprites, const EncodeOptions &options, Threads threads, Diagnostics &diagnostics);

} // namespace hitmask
