// Follows the edges between solid and clear pixels.
#include "hitmask/geometry/outline.hpp"
#include "hitmask/geometry/vectors.hpp"

#include <bit>
#include <map>

namespace hitmask {
namespace {

// A span with clear pixels above some of it. Every ring runs along the top of one.
struct Ledge {
    int y = 0;
    Span span;
    std::size_t island = 0;
};

// Union-find, in which a set is named by its lowest member.
class Labels {
public:
    std::size_t add() { return parents_.emplace_back(parents_.size()); }
    std::size_t find(std::size_t label) {
        while (parents_[label] != label)
            label = parents_[label] = parents_[parents_[label]];
        return label;
    }
    std::size_t join(std::size_t a, std::size_t b) {
        a = find(a);
        b = find(b);
        return parents_[std::max(a, b)] = std::min(a, b);
    }

private:
    std::vector<std::size_t> parents_;
};

// In reading order. An island is named by the index of its first ledge.
std::vector<Ledge> find_ledges(const Mask &mask) {
    Labels labels;
    std::vector<Ledge> ledges;
    std::vector<Ledge> above;
    std::vector<Ledge> row;
    for (int y = 0; y < mask.height(); ++y, above.swap(row)) {
        row.clear();
        auto first = above.begin();
        for (const Span span : mask.spans(y)) {
            while (first != above.end() && first->span.end <= span.begin)
                ++first;
            const bool is_covered =
                first != above.end() && first->span.begin <= span.begin && first->span.end >= span.end;
            Ledge ledge{y, span, is_covered ? first->island : labels.add()};
            for (auto other = first; other != above.end() && other->span.begin < span.end; ++other)
                ledge.island = labels.join(ledge.island, other->island);
            if (!is_covered) ledges.push_back(ledge);
            row.push_back(ledge);
        }
    }
    for (Ledge &ledge : ledges)
        ledge.island = labels.find(ledge.island);
    return ledges;
}

class Tracer {
public:
    explicit Tracer(const Mask &mask) : mask_(mask), traced_tops_(mask.size()) {}

    bool has_untraced_top(int x, int y) const { return !mask_.at(x, y - 1) && !traced_tops_.at(x, y); }

    // Walks from the top edge of a pixel, with the solid on its right, until it is back. A walk that comes to
    // a corner twice has gone round a ring in between.
    void trace(Point start, Island &island) {
        const Point east{1, 0};
        Ring path;
        std::map<std::pair<int, int>, std::size_t> touches; // their places in the path
        Point at = start;
        Point heading = east;
        do {
            if (heading == east) traced_tops_.set(at.x, at.y);
            at = {at.x + heading.x, at.y + heading.y};
            const Point right{-heading.y, heading.x};
            const Point left{heading.y, -heading.x};
            const bool right_is_solid = is_solid(at, heading, right);
            const bool left_is_solid = is_solid(at, heading, left);
            if (right_is_solid && !left_is_solid) continue;
            heading = right_is_solid ? left : right;
            if (left_is_solid && !right_is_solid) {
                const auto [touch, is_new] = touches.try_emplace({at.x, at.y}, path.size());
                if (!is_new) move_ring(path, touch->second, island);
            }
            path.push_back(at);
        } while (at != start || heading != east);
        move_ring(path, 0, island);
    }

private:
    // The pixel that lies ahead of a corner, on one side.
    bool is_solid(Point corner, Point ahead, Point side) const {
        return mask_.at(corner.x + std::min(ahead.x + side.x, 0), corner.y + std::min(ahead.y + side.y, 0));
    }

    static void move_ring(Ring &path, std::size_t first, Island &island) {
        Ring ring(path.begin() + static_cast<std::ptrdiff_t>(first), path.end());
        path.resize(first);
        const auto reads_earlier = [](Point a, Point b) { return a.y != b.y ? a.y < b.y : a.x < b.x; };
        std::rotate(ring.begin(), std::min_element(ring.begin(), ring.end(), reads_earlier), ring.end());
        if (twice_area(ring) > 0)
            island.outer = std::move(ring);
        else
            island.holes.push_back(std::move(ring));
    }

    const Mask &mask_;
    Mask traced_tops_;
};

} // namespace

std::int64_t count_outline_points(const Mask &mask) {
    std::int64_t count = 0;
    for (int y = 0; y <= mask.height(); ++y) {
        for (int x = 0; x <= mask.width(); x += Mask::word_bits) {
            const Mask::Word above = mask.bits(x - 1, y - 1) ^ mask.bits(x, y - 1);
            const Mask::Word below = mask.bits(x - 1, y) ^ mask.bits(x, y);
            const Mask::Word diagonals = above & below & (mask.bits(x, y - 1) ^ mask.bits(x, y));
            count += std::popcount(above ^ below) + 2 * std::popcount(diagonals);
        }
    }
    return count;
}

std::vector<Island> exact_outline(const Mask &mask) {
    const std::vector<Ledge> ledges = find_ledges(mask);
    std::vector<Island> islands(ledges.size());
    Tracer tracer(mask);
    for (const Ledge &ledge : ledges)
        for (int x = ledge.span.begin; x < ledge.span.end; ++x)
            if (tracer.has_untraced_top(x, ledge.y)) tracer.trace({x, ledge.y}, islands[ledge.island]);
    std::erase_if(islands, [](const Island &island) { return island.outer.empty(); });
    return islands;
}

} // namespace hitmask
