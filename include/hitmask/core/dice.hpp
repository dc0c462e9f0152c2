// Seeded chance, for searches whose results must repeat.
#pragma once

#include <cstdint>

namespace hitmask {

// The same numbers on every machine, which the standard's distributions do not promise.
class Dice {
public:
    // From 0 to sides - 1, for up to 2^32 sides.
    template <typename Number>
    Number roll(Number sides) {
        state_ = state_ * 6364136223846793005U + 1442695040888963407U;
        return static_cast<Number>((state_ >> 32) * static_cast<std::uint64_t>(sides) >> 32);
    }

private:
    std::uint64_t state_ = 1;
};

} // namespace hitmask
