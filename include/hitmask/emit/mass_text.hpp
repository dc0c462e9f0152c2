// An area and a centroid as decimals, for JSON and C alike. No floating point is used, so they never vary.
#pragma once

#include "hitmask/core/polygons.hpp"

#include <fmt/format.h>

#include <string>

namespace hitmask {

struct MassText {
    std::string area;
    std::string x;
    std::string y;
};

inline MassText to_text(Polygons::Mass mass) {
    const auto decimal = [](int thousandths) {
        return fmt::format("{}.{:03}", thousandths / 1000, thousandths % 1000);
    };
    return {fmt::format("{}.{}", mass.twice_area / 2, mass.twice_area % 2 * 5), decimal(mass.centroid.x),
            decimal(mass.centroid.y)};
}

} // namespace hitmask
