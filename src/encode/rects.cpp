#include "hitmask/encode/rects.hpp"

#include "hitmask/encode/rects_chords.hpp"
#include "hitmask/encode/rects_cover.hpp"

#include <bit>

namespace hitmask {
namespace {

// A set bit is a cut along the left side of that pixel.
Mask vertical_cuts(const Mask &mask, RectMethod method) {
    const rects::Chords chords = rects::find_chords(mask);
    const std::vector<bool> chosen = method == RectMethod::greedy ? rects::choose_chords_greedily(chords)
                                                                  : rects::choose_most_chords(chords);
    Mask cuts(mask.size());
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        const rects::VerticalChord chord = chords.vertical[i];
        for (int y = chord.top; chosen[i] && y < chord.bottom; ++y)
            cuts.set(chord.x, y);
    }
    return cuts;
}

// Splits each row's spans at the cuts, and merges equal pieces of adjacent rows. That makes every
// horizontal cut that is still needed, and no other.
std::vector<Rect> merge_rows(const Mask &mask, const Mask &cuts) {
    std::vector<Rect> found;
    std::vector<std::size_t> latest_at(static_cast<std::size_t>(mask.width()), SIZE_MAX);
    const auto add_piece = [&](int begin, int end, int y) {
        std::size_t &latest = latest_at[static_cast<std::size_t>(begin)];
        if (latest != SIZE_MAX && found[latest].bottom() == y && found[latest].right() == end) {
            ++found[latest].h;
        } else {
            latest = found.size();
            found.push_back({begin, y, end - begin, 1});
        }
    };
    for (int y = 0; y < mask.height(); ++y) {
        for (const Span span : mask.spans(y)) {
            int begin = span.begin;
            for (int x = span.begin + 1; x < span.end; x += Mask::word_bits) {
                for (Mask::Word ahead = cuts.bits(x, y); ahead != 0; ahead &= ahead - 1) {
                    const int cut = x + std::countr_zero(ahead);
                    if (cut >= span.end) break;
                    add_piece(begin, cut, y);
                    begin = cut;
                }
            }
            add_piece(begin, span.end, y);
        }
    }
    return found;
}

} // namespace

std::vector<Rect> to_rects(const Mask &mask, RectMethod method) {
    const Mask cuts = vertical_cuts(mask, method);
    if (method == RectMethod::cover)
        if (auto cover = rects::smaller_cover(merge_rows(mask, cuts))) return std::move(*cover);
    return merge_rows(mask, cuts);
}

} // namespace hitmask
