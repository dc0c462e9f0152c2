#include "hitmask/encode/rects_chords.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace hitmask::rects {
namespace {

using Word = Mask::Word;

template <typename Visit>
void for_each_bit(Word word, int first, Visit visit) {
    for (; word != 0; word &= word - 1)
        visit(first + std::countr_zero(word));
}

// 64 pixel sides at once: which have a solid pixel on both sides, and which on just one. A chord is a
// run of the first kind with the second kind at each end.
struct Sides {
    Word inner;
    Word silhouette;
    Sides(Word a, Word b) : inner(a & b), silhouette(a ^ b) {}
};

Sides left_sides(const Mask &mask, int x, int y) {
    return {mask.bits(x - 1, y), mask.bits(x, y)};
}

Sides top_sides(const Mask &mask, int x, int y) {
    return {mask.bits(x, y - 1), mask.bits(x, y)};
}

// Sorted by their tops.
std::vector<VerticalChord> vertical_chords(const Mask &mask) {
    std::vector<VerticalChord> chords;
    std::vector<std::size_t> open(static_cast<std::size_t>(mask.width()));
    std::vector<Word> running(open.size() / Mask::word_bits + 1);
    for (int y = 1; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); x += Mask::word_bits) {
            const Sides above = left_sides(mask, x, y - 1);
            const Sides below = left_sides(mask, x, y);
            Word &from_corner = running[static_cast<std::size_t>(x / Mask::word_bits)];
            for_each_bit(from_corner & below.silhouette, x,
                         [&](int at) { chords[open[static_cast<std::size_t>(at)]].bottom = y; });
            for_each_bit(above.silhouette & below.inner, x, [&](int at) {
                open[static_cast<std::size_t>(at)] = chords.size();
                chords.push_back({at, y, 0});
            });
            from_corner = (from_corner | above.silhouette) & below.inner;
        }
    }
    std::erase_if(chords, [](const VerticalChord &chord) { return chord.bottom == 0; });
    return chords;
}

// Calls visit(left, right) for each chord along the top of row y.
template <typename Visit>
void for_each_horizontal_chord(const Mask &mask, int y, Visit visit) {
    int left = -1;
    for (int x = 0; x < mask.width(); x += Mask::word_bits) {
        const Sides before = top_sides(mask, x - 1, y);
        const Sides after = top_sides(mask, x, y);
        const Word corners = (before.silhouette & after.inner) | (before.inner & after.silhouette);
        for_each_bit(before.inner ^ after.inner, x, [&](int at) {
            const bool is_corner = (corners >> (at - x) & 1U) != 0;
            const bool run_starts = (after.inner >> (at - x) & 1U) != 0;
            if (run_starts)
                left = is_corner ? at : -1;
            else if (is_corner && left >= 0)
                visit(left, at);
        });
    }
}

} // namespace

IndexLists IndexLists::inverted(Index item_count) const {
    IndexLists result;
    result.starts_.assign(item_count + 1, 0);
    for (const Index item : items_)
        ++result.starts_[item];
    std::partial_sum(result.starts_.begin(), result.starts_.end(), result.starts_.begin());
    result.items_.resize(items_.size());
    for (Index list = size(); list-- > 0;)
        for (const Index item : (*this)[list])
            result.items_[--result.starts_[item]] = list;
    return result;
}

Chords find_chords(const Mask &mask) {
    Chords chords{vertical_chords(mask), {}};
    struct Latest {
        Index chord = 0;
        int bottom = 0;
    };
    std::vector<Latest> in_column(static_cast<std::size_t>(mask.width()));
    Index next = 0;
    for (int y = 1; y < mask.height(); ++y) {
        for (; next < chords.vertical.size() && chords.vertical[next].top == y; ++next)
            in_column[static_cast<std::size_t>(chords.vertical[next].x)] = {next,
                                                                            chords.vertical[next].bottom};
        for_each_horizontal_chord(mask, y, [&](int left, int right) {
            for (int x = left; x <= right; ++x) {
                const Latest latest = in_column[static_cast<std::size_t>(x)];
                if (latest.bottom >= y) chords.crossings.add(latest.chord);
            }
            chords.crossings.end_list();
        });
    }
    return chords;
}

// Starts from all the vertical chords, and trades one for a horizontal chord whenever that loses nothing.
std::vector<bool> choose_chords_greedily(const Chords &chords) {
    std::vector<bool> chosen(chords.vertical.size(), true);
    const auto is_chosen = [&](Index vertical) -> bool { return chosen[vertical]; };
    for (Index horizontal = 0; horizontal < chords.crossings.size(); ++horizontal) {
        const std::span<const Index> met = chords.crossings[horizontal];
        if (std::count_if(met.begin(), met.end(), is_chosen) == 1)
            chosen[*std::find_if(met.begin(), met.end(), is_chosen)] = false;
    }

    // Merging whole rows uses every horizontal chord, and the result must be at least as good.
    std::ptrdiff_t gain = std::count(chosen.begin(), chosen.end(), true);
    for (Index horizontal = 0; horizontal < chords.crossings.size(); ++horizontal) {
        const std::span<const Index> met = chords.crossings[horizontal];
        if (std::any_of(met.begin(), met.end(), is_chosen)) --gain;
    }
    if (gain <= 0) chosen.assign(chosen.size(), false);
    return chosen;
}

} // namespace hitmask::rects
