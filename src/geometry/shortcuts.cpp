// Imai and Iri's method: the shortest path through all the edges that are close to the ring.
#include "hitmask/geometry/shortcuts.hpp"

#include "hitmask/geometry/vectors.hpp"

#include <algorithm>
#include <compare>
#include <cstdlib>

namespace hitmask {
namespace {

// The most points that one edge skips. It keeps the time linear; longer edges are joined up afterwards.
constexpr std::size_t reach = 48;

// Grows with the area between the ring and the edge.
std::int64_t error_of(const Loop &loop, std::size_t first, std::size_t last) {
    const Point a = loop[first];
    const Point b = loop[last];
    std::int64_t sum = 0;
    for (std::size_t i = first + 1; i < last; ++i) {
        const Point sides = from_to(loop[i - 1], loop[i + 1]);
        sum += std::abs(turn(a, b, loop[i])) * (std::abs(sides.x) + std::abs(sides.y));
    }
    return 16 * sum / std::max(std::abs(b.x - a.x), std::abs(b.y - a.y));
}

struct Cost {
    std::size_t edges = 0;
    std::int64_t error = 0;
    auto operator<=>(const Cost &) const = default;
};

struct Plan {
    Cost cost;
    std::vector<std::size_t> kept;
};

// The best of the plans that keep the point `start`.
Plan plan_from(const Loop &loop, std::size_t start, Tolerance tolerance) {
    struct Step {
        Cost cost;
        std::size_t from = 0;
    };
    const std::size_t longest = std::min(reach, loop.size() - 1);
    std::vector<Step> steps(loop.size() + 1);
    std::size_t barrier = 0; // the latest shared point
    for (std::size_t to = 1; to < steps.size(); ++to) {
        Step &best = steps[to];
        best = {{steps[to - 1].cost.edges + 1, steps[to - 1].cost.error}, to - 1};
        for (std::size_t from = std::max(barrier, to - std::min(to, longest)); from + 1 < to; ++from) {
            Cost cost{steps[from].cost.edges + 1, steps[from].cost.error};
            if (cost >= best.cost || !is_close(loop, start + from, start + to, tolerance)) continue;
            cost.error += error_of(loop, start + from, start + to);
            if (cost < best.cost) best = {cost, from};
        }
        if (loop.shares(start + to)) barrier = to;
    }
    Plan plan{steps.back().cost, {start + loop.size()}};
    for (std::size_t at = loop.size(); at != 0; at = steps[at].from)
        plan.kept.push_back(start + steps[at].from);
    std::reverse(plan.kept.begin(), plan.kept.end());
    return plan;
}

// A plan soon forgets a poor start, so the middle of one is a good start for the next.
Plan best_plan(const Loop &loop, Tolerance tolerance) {
    const auto shared = std::find(loop.is_shared.begin(), loop.is_shared.end(), true);
    if (shared != loop.is_shared.end())
        return plan_from(loop, static_cast<std::size_t>(shared - loop.is_shared.begin()), tolerance);
    Plan best = plan_from(loop, 0, tolerance);
    // In a long ring one point more is not worth the time.
    for (int tries = loop.size() <= 10 * reach ? 2 : 0; tries > 0; --tries) {
        Plan other = plan_from(loop, loop.wrapped(best.kept[best.kept.size() / 2]), tolerance);
        if (other.cost >= best.cost) break;
        best = std::move(other);
    }
    return best;
}

} // namespace

bool is_close(const Loop &loop, std::size_t first, std::size_t last, Tolerance tolerance) {
    const Point a = loop[first];
    const Point b = loop[last];
    // The middle is the likeliest to be far.
    if (!is_near(loop[(first + last) / 2], a, b, tolerance)) return false;
    for (std::size_t i = first + 1; i < last; ++i)
        if (!is_near(loop[i], a, b, tolerance)) return false;
    return true;
}

std::vector<std::size_t> plan_shortcuts(const Loop &loop, Tolerance tolerance) {
    // A ring that would shrink to a triangle or a line is followed more closely.
    for (;; tolerance.hundredths = tolerance.hundredths * 2 / 3) {
        Plan plan = best_plan(loop, tolerance);
        if (plan.cost.edges >= least_ring_points) return std::move(plan.kept);
    }
}

} // namespace hitmask
