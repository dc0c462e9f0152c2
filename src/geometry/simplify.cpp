// Takes the planned shortcuts one at a time, so that the outline is valid after each. A new edge crosses no
// other if no point lies on it, or in the area between it and the edges that it replaces.
#include "hitmask/geometry/outline.hpp"
#include "hitmask/geometry/shortcuts.hpp"
#include "hitmask/geometry/vectors.hpp"

#include <bit>
#include <cstdlib>

namespace hitmask {
namespace {

// A new edge keeps this far from other points. A narrower neck could only be tiled by slivers.
constexpr Tolerance clearance{40};

// Whether p is inside the path, once that is closed, or too near the edge that closes it.
bool is_swept(Point p, const Ring &path) {
    if (is_near(p, path.front(), path.back(), clearance)) return true;
    int winding = 0;
    Point a = path.back();
    for (const Point b : path) {
        if (a.y <= p.y && p.y < b.y && turn(a, b, p) > 0) ++winding;
        if (b.y <= p.y && p.y < a.y && turn(a, b, p) < 0) --winding;
        a = b;
    }
    return winding != 0;
}

// The points that all the rings have at present.
class Corners {
public:
    explicit Corners(Size frame) : present_({frame.w + 1, frame.h + 1}), shared_(present_.size()) {}

    void add(const Ring &ring) {
        for (const Point p : ring)
            (present_.at(p.x, p.y) ? shared_ : present_).set(p.x, p.y);
    }

    std::vector<bool> shared_points(const Ring &ring) const {
        std::vector<bool> flags;
        for (const Point p : ring)
            flags.push_back(shared_.at(p.x, p.y));
        return flags;
    }

    // Removes all but the path's ends, unless another point is in the way. The path stays within `width` of
    // the line between its ends.
    bool straighten(const Ring &path, int width) {
        set_inner_points(path, false);
        const bool is_free = !sweeps_a_point(path, width);
        if (!is_free) set_inner_points(path, true);
        return is_free;
    }

private:
    void set_inner_points(const Ring &path, bool present) {
        for (std::size_t i = 1; i + 1 < path.size(); ++i)
            present_.set(path[i].x, path[i].y, present);
    }

    // The columns of row y that are both in the box and near the line.
    static Span columns_near(Point a, Point b, int width, Rect box, int y) {
        const Point along = from_to(a, b);
        if (along.y == 0) return {box.x, box.right()};
        const int middle = a.x + along.x * (y - a.y) / along.y;
        const int half = width * (std::abs(along.x) + std::abs(along.y)) / std::abs(along.y) + 2;
        return {std::max(box.x, middle - half), std::min(box.right(), middle + half)};
    }

    bool sweeps_a_point(const Ring &path, int width) const {
        Rect box;
        for (const Point p : path)
            box = enclosing(box, {p.x, p.y, 1, 1});
        for (int y = box.y; y < box.bottom(); ++y) {
            const Span columns = columns_near(path.front(), path.back(), width, box, y);
            for (int x = columns.begin; x < columns.end; x += Mask::word_bits) {
                for (Mask::Word bits = present_.bits(x, y); bits != 0; bits &= bits - 1) {
                    const Point p{x + std::countr_zero(bits), y};
                    if (p.x >= columns.end) break;
                    if (p != path.front() && p != path.back() && is_swept(p, path)) return true;
                }
            }
        }
        return false;
    }

    Mask present_;
    Mask shared_;
};

// One ring, and which of its exact points it still has.
class Simplifier {
public:
    Simplifier(const Ring &exact, Corners &corners, Tolerance tolerance)
        : loop_{exact, corners.shared_points(exact)}, corners_(corners), tolerance_(tolerance),
          strides_(exact.size(), 1), count_(exact.size()) {}

    void follow_plan() {
        const std::vector<std::size_t> plan = plan_shortcuts(loop_, tolerance_);
        for (std::size_t i = 1; i < plan.size(); ++i)
            shortcut_or_split(plan[i - 1], plan[i]);
    }

    // Joins edges two by two, so that a long line takes few rounds. False if none could be.
    bool join_edges() {
        const std::size_t before = count_;
        for (std::size_t i = first_kept(); i < loop_.size() && count_ > least_ring_points; i = next(i))
            if (!loop_.shares(next(i))) shortcut(i, next(next(i)));
        return count_ != before;
    }

    Ring result() const {
        Ring ring;
        for (std::size_t i = first_kept(); i < loop_.size(); i = next(i))
            ring.push_back(loop_[i]);
        return ring;
    }

private:
    std::size_t next(std::size_t i) const { return i + strides_[loop_.wrapped(i)]; }

    std::size_t first_kept() const {
        std::size_t i = 0;
        while (strides_[i] == 0)
            ++i;
        return i;
    }

    bool shortcut(std::size_t first, std::size_t last) {
        // Another ring could have the same edge.
        if (loop_.shares(first) && loop_.shares(last)) return false;
        if (!is_close(loop_, first, last, tolerance_)) return false;
        Ring path;
        for (std::size_t i = first; i <= last; i = next(i))
            path.push_back(loop_[i]);
        if (!corners_.straighten(path, tolerance_.hundredths / Tolerance::per_pixel + 1)) return false;
        for (std::size_t i = first + 1; i < last; ++i)
            strides_[loop_.wrapped(i)] = 0;
        strides_[loop_.wrapped(first)] = last - first;
        count_ -= path.size() - 2;
        return true;
    }

    // Where something is in the way, it keeps the farthest point, as Douglas and Peucker do.
    void shortcut_or_split(std::size_t first, std::size_t last) {
        if (last - first < 2 || shortcut(first, last)) return;
        const auto distance = [&](std::size_t i) {
            return std::abs(turn(loop_[first], loop_[last], loop_[i]));
        };
        std::size_t farthest = (first + last) / 2;
        for (std::size_t i = first + 1; i < last; ++i)
            if (distance(i) > distance(farthest)) farthest = i;
        shortcut_or_split(first, farthest);
        shortcut_or_split(farthest, last);
    }

    Loop loop_;
    Corners &corners_;
    Tolerance tolerance_;
    std::vector<std::size_t> strides_; // from each point to the next that is kept; 0 for one that is not
    std::size_t count_;
};

} // namespace

void simplify_outline(std::vector<Island> &islands, Size frame, Tolerance tolerance) {
    if (tolerance.hundredths == 0) return;
    Corners corners(frame);
    std::vector<Ring *> rings;
    const auto add = [&](Ring &ring) {
        corners.add(ring);
        if (ring.size() > least_ring_points) rings.push_back(&ring);
    };
    for (Island &island : islands)
        for_each_ring(island, add);

    std::vector<Simplifier> simplifiers;
    simplifiers.reserve(rings.size());
    for (const Ring *ring : rings)
        simplifiers.emplace_back(*ring, corners, tolerance).follow_plan();
    // Points that were in the way may be gone by now.
    for (std::size_t i = 0; i < rings.size(); ++i) {
        while (simplifiers[i].join_edges()) {
        }
        *rings[i] = simplifiers[i].result();
    }
}

} // namespace hitmask
