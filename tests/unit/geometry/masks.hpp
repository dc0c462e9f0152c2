// Seeded masks that are hard on outlines: noise, thin strands, nested rings and pixels that touch at corners.
#pragma once

#include "../../runtime/specimens.hpp"

#include <cmath>

namespace hitmask::testing {

inline Mask awkward_mask(Random &random, int max_side) {
    const Size size{random.between(1, max_side), random.between(1, max_side)};
    const int a = random.between(1, 9);
    const int b = random.between(-9, 9);
    const int period = random.between(2, 7);
    const int percent = random.between(5, 95);
    const auto distance = [&](int x, int y) { return std::hypot(x - size.w / 2, y - size.h / 2 + b); };
    Mask mask(size);
    switch (random.between(0, 4)) {
    case 0: return mask_where(size, [&](int, int) { return random.chance(percent); });
    case 1:
        mask = mask_where(size, [&](int x, int y) { return (a * x + b * y + 999) / a % period < 2; });
        break;
    case 2:
        mask = mask_where(size, [&](int x, int y) { return static_cast<int>(distance(x, y)) % period != 0; });
        break;
    case 3:
        mask = mask_where(
            size, [&](int x, int y) { return distance(x, y) < a + 6 + 3 * std::sin(x + b * y / 9.0); });
        break;
    default:
        for (int i = 0; i < 20; ++i)
            mask.fill({random.between(0, size.w), random.between(0, size.h), random.between(1, 12),
                       random.between(1, 12)},
                      i % 3 != 2);
    }
    for (int specks = random.between(0, 8); specks > 0; --specks)
        mask.set(random.between(0, size.w - 1), random.between(0, size.h - 1), random.chance(50));
    return mask;
}

} // namespace hitmask::testing
