// A line sweeps over the island, and each point that it meets is joined to all that it can see behind the
// line. Rings may share points, so the sweep works on points and edges, and knows nothing of rings.
#include "hitmask/geometry/mesh.hpp"
#include "hitmask/geometry/vectors.hpp"

#include <algorithm>
#include <cassert>
#include <map>
#include <span>

namespace hitmask {
namespace {

using Index = std::uint32_t;

// The line is slanted. A level one would meet whole rows of points at once and make long fans of them, which
// take quadratic time to mend.
bool is_swept_before(Point a, Point b) {
    const auto key = [](Point p) { return std::pair(987 * p.x + 1597 * p.y, p.x); };
    return key(a) < key(b);
}

// An edge, from the end that is swept first.
struct Side {
    Point from;
    Point to;
    bool has_solid_after = false; // in the order of SidesInOrder
};

// Orders the sides that the line crosses, and finds a point among them.
struct SidesInOrder {
    using is_transparent = void;
    bool operator()(const Side &side, Point p) const { return turn(side.from, side.to, p) > 0; }
    bool operator()(Point p, const Side &side) const { return turn(side.from, side.to, p) < 0; }
    bool operator()(const Side &a, const Side &b) const {
        if (a.from == b.from) return (*this)(a, b.to);
        return is_swept_before(a.from, b.from) ? (*this)(a, b.from) : (*this)(a.from, b);
    }
};

class Sweep {
public:
    // Takes the next point, with the sides that start there.
    void visit(Point point, std::span<const Side> starting) {
        const auto index = static_cast<Index>(result_.points.size());
        result_.points.push_back(point);
        const auto ending = crossed_.lower_bound(point);
        auto beyond = ending;
        for (; beyond != crossed_.end() && beyond->first.to == point; ++beyond)
            extend(*beyond, index);
        if (ending != crossed_.begin() && std::prev(ending)->first.has_solid_after)
            extend(*std::prev(ending), index);
        if (beyond != crossed_.end() && !beyond->first.has_solid_after) extend(*beyond, index);
        crossed_.erase(ending, beyond);
        for (const Side &side : starting)
            crossed_.emplace_hint(beyond, side, Chain{index});
    }

    Triangulation finish() {
        assert(crossed_.empty());
        return std::move(result_);
    }

private:
    // The border of the triangles so far, from a side's start to the latest point of the solid beside it.
    using Chain = std::vector<Index>;

    void extend(std::pair<const Side, Chain> &crossed, Index point) {
        Chain &chain = crossed.second;
        for (; chain.size() > 1; chain.pop_back()) {
            Triangle triangle{chain[chain.size() - 2], chain.back(), point};
            if (crossed.first.has_solid_after) std::swap(triangle[0], triangle[1]);
            const std::vector<Point> &points = result_.points;
            if (turn(points[triangle[0]], points[triangle[1]], points[triangle[2]]) <= 0) break;
            result_.triangles.push_back(triangle);
        }
        chain.push_back(point);
    }

    std::map<Side, Chain, SidesInOrder> crossed_;
    Triangulation result_;
};

} // namespace

Triangulation triangulate(const Island &island) {
    std::vector<Point> points;
    std::vector<Side> sides;
    const auto add = [&](const Ring &ring) {
        Point a = ring.back();
        for (const Point b : ring) {
            points.push_back(b);
            sides.push_back(is_swept_before(a, b) ? Side{a, b, true} : Side{b, a, false});
            a = b;
        }
    };
    for_each_ring(island, add);
    std::sort(points.begin(), points.end(), is_swept_before);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    std::sort(sides.begin(), sides.end(),
              [](const Side &a, const Side &b) { return is_swept_before(a.from, b.from); });

    Sweep sweep;
    std::span<const Side> waiting = sides;
    for (const Point point : points) {
        std::size_t starting = 0;
        while (starting < waiting.size() && waiting[starting].from == point)
            ++starting;
        sweep.visit(point, waiting.first(starting));
        waiting = waiting.subspan(starting);
    }
    return sweep.finish();
}

} // namespace hitmask
