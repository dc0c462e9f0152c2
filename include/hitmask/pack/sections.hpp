// The optional parts of a blob: names, tags, durations, points and pair tables.
#pragma once

#include "hitmask/pack/pack.hpp"

#include <cstdint>
#include <vector>

namespace hitmask {

struct Section {
    std::uint32_t id = 0;
    const char *label = "";
    Words words;
};

std::vector<Section> make_sections(const Sprites &sprites, const Figures &figures, NameSections names);

} // namespace hitmask
