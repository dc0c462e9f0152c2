// A chord is a straight cut through solid pixels that joins two concave corners. Every concave corner
// needs a cut and a chord serves two, so each chord that is used saves one rectangle. Chords that meet
// cannot both be used (Lipski et al. 1979; Ohtsuki 1982).
#pragma once

#include "hitmask/core/mask.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace hitmask::rects {

using Index = std::uint32_t;

// Many short lists in one allocation.
class IndexLists {
public:
    void add(Index item) { items_.push_back(item); }
    void end_list() { starts_.push_back(static_cast<Index>(items_.size())); }

    Index size() const { return static_cast<Index>(starts_.size() - 1); }
    std::span<const Index> operator[](Index list) const {
        return {items_.data() + starts_[list], items_.data() + starts_[list + 1]};
    }
    // For each item below `item_count`, the lists that hold it.
    IndexLists inverted(Index item_count) const;

private:
    std::vector<Index> starts_{0};
    std::vector<Index> items_;
};

// Runs along the left side of column x, beside the rows [top, bottom).
struct VerticalChord {
    int x = 0;
    int top = 0;
    int bottom = 0;
};

struct Chords {
    std::vector<VerticalChord> vertical;
    IndexLists crossings; // for each horizontal chord, the vertical ones that it meets
};

Chords find_chords(const Mask &mask);

// These say which vertical chords to cut. The horizontal chords that meet none of those are cut too.
std::vector<bool> choose_chords_greedily(const Chords &chords);
std::vector<bool> choose_most_chords(const Chords &chords);

} // namespace hitmask::rects
