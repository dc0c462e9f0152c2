#include "hitmask/mask/operations.hpp"

#include "hitmask/core/limits.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <utility>
#include <vector>

namespace hitmask {
namespace {

// The connected groups of a mask's spans, which are numbered in reading order (union-find).
class Islands {
public:
    std::size_t count() const { return links_.size(); }
    void add(int weight) { links_.push_back(-weight); }
    int weight(std::size_t span) { return -links_[root(span)]; }

    void join(std::size_t a, std::size_t b) {
        a = root(a);
        b = root(b);
        if (a == b) return;
        if (links_[a] > links_[b]) std::swap(a, b);
        links_[a] = std::max(links_[a] + links_[b], -boundless);
        links_[b] = static_cast<int>(a);
    }

    // More than any island inside a frame weighs.
    static constexpr int boundless = static_cast<int>(2 * max_pixels);

private:
    std::size_t root(std::size_t span) {
        while (links_[span] >= 0) {
            const auto parent = static_cast<std::size_t>(links_[span]);
            if (links_[parent] >= 0) links_[span] = links_[parent];
            span = parent;
        }
        return span;
    }

    std::vector<int> links_; // a span's parent or, at a root, minus the island's weight
};

// Gaps connect only across edges, and those at the frame's border go on outside it.
enum class Matter { solid, gaps };

Islands find_islands(const Mask &mask, Matter matter) {
    const int reach = matter == Matter::solid ? 1 : 0;
    Islands islands;
    std::vector<Span> above;
    for (int y = 0; y < mask.height(); ++y) {
        const std::size_t first_above = islands.count() - above.size();
        std::vector<Span> row = mask.spans(y);
        std::size_t nearest = 0;
        for (const Span span : row) {
            const bool at_border =
                y == 0 || y == mask.height() - 1 || span.begin == 0 || span.end == mask.width();
            islands.add(matter == Matter::gaps && at_border ? Islands::boundless : span.end - span.begin);
            while (nearest < above.size() && above[nearest].end + reach <= span.begin)
                ++nearest;
            for (std::size_t i = nearest; i < above.size() && above[i].begin < span.end + reach; ++i)
                islands.join(first_above + i, islands.count() - 1);
        }
        above = std::move(row);
    }
    return islands;
}

Mask without_islands(Mask mask, Matter matter, int most_pixels) {
    Islands islands = find_islands(mask, matter);
    std::size_t number = 0;
    for (int y = 0; y < mask.height(); ++y)
        for (const Span span : mask.spans(y))
            if (islands.weight(number++) <= most_pixels)
                mask.fill({span.begin, y, span.end - span.begin, 1}, false);
    return mask;
}

} // namespace

Mask disc(Size size, Point center, int radius) {
    Mask mask(size);
    for (int y = std::max(center.y - radius, 0); y <= center.y + radius && y < size.h; ++y) {
        const int room = radius * radius - (y - center.y) * (y - center.y);
        const int reach = static_cast<int>(std::sqrt(static_cast<double>(room)));
        mask.fill({center.x - reach, y, 2 * reach + 1, 1});
    }
    return mask;
}

Mask grown(Mask mask, int pixels) {
    for (const Point direction : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
        // Each copy doubles the length of the smear.
        for (int done = 0; done < pixels;) {
            const int step = std::min(done + 1, pixels - done);
            mask.draw(Mask(mask), {direction.x * step, direction.y * step});
            done += step;
        }
    }
    return mask;
}

Mask shrunk(const Mask &mask, int pixels) {
    Mask inner(mask.size());
    inner.fill(grown(mask.frame(), -pixels));
    return without(std::move(inner), grown(inverted(mask), pixels));
}

Mask with_holes_filled(const Mask &mask) {
    return inverted(without_islands(inverted(mask), Matter::gaps, Islands::boundless - 1));
}

Mask without_specks(const Mask &mask, int most_pixels) {
    return without_islands(mask, Matter::solid, most_pixels);
}

} // namespace hitmask
