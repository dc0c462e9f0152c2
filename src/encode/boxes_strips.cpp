// The best division into strips, by dynamic programming.
#include "hitmask/encode/boxes.hpp"

#include <bit>

namespace hitmask {
namespace {

Rect transposed(Rect r) {
    return {r.y, r.x, r.h, r.w};
}

// The tight box of each row, or transposed that of each column. An empty one's has no area.
std::vector<Rect> line_boxes(const Mask &mask, Strips direction) {
    const bool across = direction == Strips::across;
    std::vector<Rect> lines(static_cast<std::size_t>(across ? mask.height() : mask.width()));
    const auto add = [&](Rect part) {
        Rect &line = lines[static_cast<std::size_t>(part.y)];
        line = enclosing(line, part);
    };
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); x += Mask::word_bits) {
            const Mask::Word bits = mask.bits(x, y);
            if (across && bits != 0) {
                add({x + std::countr_zero(bits), y, 1, 1});
                add({x + Mask::word_bits - 1 - std::countl_zero(bits), y, 1, 1});
            }
            const Mask::Word ends = across ? 0 : bits & ~(mask.bits(x, y - 1) & mask.bits(x, y + 1));
            for (Mask::Word rest = ends; rest != 0; rest &= rest - 1)
                add({y, x + std::countr_zero(rest), 1, 1});
        }
    }
    return lines;
}

// Joins neighbouring lines with the same ends, since no cut between those beats one beside them.
std::vector<Rect> bands_of(const std::vector<Rect> &lines) {
    std::vector<Rect> bands;
    for (const Rect line : lines) {
        if (line.empty()) continue;
        if (!bands.empty() && line == Rect{bands.back().x, bands.back().bottom(), bands.back().w, 1})
            ++bands.back().h;
        else
            bands.push_back(line);
    }
    return bands;
}

// The best way to cover the first so many bands.
struct Cover {
    int area = 0;
    std::uint32_t last_strip = 0; // its first band
};

// From the best covers with some number of strips to those with one more.
std::vector<Cover> with_another_strip(const std::vector<Rect> &bands, const std::vector<Cover> &fewer) {
    std::vector<Cover> covers(fewer.size());
    for (std::uint32_t end = 1; end < covers.size(); ++end) {
        Cover best{INT32_MAX, 0};
        Rect strip;
        for (std::uint32_t first = end; first-- > 0;) {
            strip = enclosing(strip, bands[first]);
            const int area = strip.w * strip.h;
            if (fewer[first].area + area < best.area) best = {fewer[first].area + area, first};
            // A longer last strip costs at least what it does when it is cut in two here.
            if (covers[first].area + area >= best.area) break;
        }
        covers[end] = best;
    }
    return covers;
}

} // namespace

std::vector<Rect> best_strips(const Mask &mask, int most, Strips direction) {
    const std::vector<Rect> bands = bands_of(line_boxes(mask, direction));
    constexpr Cover uncovered{INT32_MAX / 2, 0};
    std::vector<std::vector<Cover>> covers{std::vector<Cover>(bands.size() + 1, uncovered)};
    covers[0][0] = {};
    while (std::ssize(covers) <= std::min<std::ptrdiff_t>(most, std::ssize(bands)))
        covers.push_back(with_another_strip(bands, covers.back()));

    std::vector<Rect> strips;
    for (std::size_t end = bands.size(); end != 0; covers.pop_back()) {
        Rect strip;
        for (const std::size_t first = covers.back()[end].last_strip; end != first; --end)
            strip = enclosing(strip, bands[end - 1]);
        strips.push_back(direction == Strips::across ? strip : transposed(strip));
    }
    return strips;
}

} // namespace hitmask
