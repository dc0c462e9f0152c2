// The bytes that a game gets.
#pragma once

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

} // namespace hitmask
