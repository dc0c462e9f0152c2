// Starts from well-shaped triangles and removes the diagonals that convexity does not need, as Hertel and
// Mehlhorn do. Then it swings the others about at random, which frees more of them.
#include "hitmask/geometry/convex.hpp"

#include "hitmask/core/dice.hpp"
#include "hitmask/geometry/mesh.hpp"
#include "hitmask/geometry/vectors.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace hitmask {
namespace {

using Edge = Mesh::Edge;

// Whether d is inside the circle through a triangle's corners.
bool is_in_circle(Point a, Point b, Point c, Point d) {
    return squared_distance(d, a) * turn(d, b, c) + squared_distance(d, b) * turn(d, c, a) +
               squared_distance(d, c) * turn(d, a, b) >
           0;
}

// Lawson's flips, which give the triangulation whose smallest angle is the largest.
void make_delaunay(Mesh &mesh) {
    std::vector<Edge> doubtful(mesh.size());
    std::iota(doubtful.rbegin(), doubtful.rend(), 0);
    while (!doubtful.empty()) {
        const Edge edge = doubtful.back();
        doubtful.pop_back();
        if (!mesh.is_diagonal(edge)) continue;
        const Edge back = mesh.twin(edge);
        const Edge apex = mesh.previous(edge);
        const Edge opposite = mesh.previous(back);
        if (!is_in_circle(mesh.start(edge), mesh.start(back), mesh.start(apex), mesh.start(opposite)))
            continue;
        doubtful.insert(doubtful.end(), {apex, opposite, mesh.next(edge), mesh.next(back)});
        mesh.flip(edge);
    }
}

constexpr int random_rounds = 16;  // more gain under 1%
constexpr int settling_rounds = 2; // these make the pieces plump

// What the search makes small. One piece more is better than a corner that an engine would drop.
constexpr int piece_cost = 8;
constexpr int blunt_corner_cost = 9;
constexpr int sliver_cost = 40;
constexpr int impossible = 1 << 20;

// A face also has the points at which it runs straight on. This many keep every step of the search short.
constexpr int most_straight_points = 24;

// Box2D 3 drops a point that is within 0.32 px of the line between its neighbours, at 32 px a metre.
bool is_blunt(Point before, Point corner, Point after) {
    const std::int64_t area = turn(before, corner, after);
    return 9 * area * area < squared_distance(before, after);
}

// Whether a piece is so thin that all its points are that near to one of its edges' lines.
bool is_sliver(const Ring &piece) {
    Point before = piece.back();
    for (const Point after : piece) {
        if (std::all_of(piece.begin(), piece.end(), [&](Point p) { return is_blunt(before, p, after); }))
            return true;
        before = after;
    }
    return false;
}

// How to choose among equally good places for a diagonal.
enum class Ties { at_random, shortest };

class Merger {
public:
    Merger(Mesh &mesh, int most_points) : mesh_(mesh), most_points_(static_cast<std::size_t>(most_points)) {
        for (Edge edge = 0; edge < mesh.size(); ++edge)
            if (mesh.is_diagonal(edge) && edge < mesh.twin(edge)) diagonals_.push_back(edge);
    }

    // While the faces are triangles. Even Delaunay's can be slivers, along a gently curved outline.
    void flip_slivers_away() {
        for (bool has_flipped = true; std::exchange(has_flipped, false);) {
            for (const Edge diagonal : diagonals_) {
                const int before = cost_beside(diagonal);
                if (before == 2 * piece_cost) continue;
                mesh_.flip(diagonal);
                if (cost_beside(diagonal) < before)
                    has_flipped = true;
                else
                    mesh_.flip(diagonal);
            }
        }
    }

    // Short diagonals make plump pieces, so the long ones are the first to go.
    void remove_needless() {
        const auto length = [&](Edge e) {
            return squared_distance(mesh_.start(e), mesh_.start(mesh_.twin(e)));
        };
        std::stable_sort(diagonals_.begin(), diagonals_.end(),
                         [&](Edge a, Edge b) { return length(a) > length(b); });
        std::erase_if(diagonals_, [&](Edge diagonal) { return try_removing(diagonal); });
        std::sort(diagonals_.begin(), diagonals_.end());
    }

    void shuffle(Ties ties) {
        std::erase_if(diagonals_, [&](Edge diagonal) {
            if (try_removing(diagonal)) return true;
            swing(dice_.roll(2) == 0 ? diagonal : mesh_.twin(diagonal), ties);
            return false;
        });
    }

    std::vector<Ring> pieces() {
        std::vector<Ring> found;
        std::vector<bool> is_done(mesh_.size());
        for (Edge first = 0; first < mesh_.size(); ++first) {
            if (is_done[first] || !mesh_.is_present(first)) continue;
            for (Edge edge = first; !is_done[edge]; edge = mesh_.next(edge))
                is_done[edge] = true;
            read_face(first);
            found.push_back(face_);
        }
        return found;
    }

private:
    std::int64_t turn_at(Edge edge) const {
        return turn(mesh_.start(mesh_.previous(edge)), mesh_.start(edge), mesh_.start(mesh_.next(edge)));
    }

    // Whether the two faces beside the diagonal would be concave at its start without it.
    bool is_needed_at_start(Edge diagonal) const {
        const Edge onwards = mesh_.next(mesh_.twin(diagonal));
        return turn(mesh_.start(mesh_.previous(diagonal)), mesh_.start(diagonal),
                    mesh_.start(mesh_.next(onwards))) < 0;
    }

    // Puts a face's corners in face_. False if it is no piece.
    bool read_face(Edge first) {
        face_.clear();
        int straight = 0;
        Edge edge = first;
        do {
            const std::int64_t bend = turn_at(edge);
            if (bend < 0 || (bend == 0 && ++straight > most_straight_points)) return false;
            if (bend > 0) face_.push_back(mesh_.start(edge));
            edge = mesh_.next(edge);
        } while (edge != first);
        return face_.size() >= 3 && face_.size() <= most_points_;
    }

    int cost_of_face(Edge edge) {
        if (!read_face(edge)) return impossible;
        const std::size_t count = face_.size();
        int blunt = 0;
        Point before = face_[count - 2];
        Point corner = face_[count - 1];
        for (const Point after : face_) {
            if (is_blunt(before, corner, after)) ++blunt;
            before = corner;
            corner = after;
        }
        return piece_cost + blunt_corner_cost * blunt + (blunt != 0 && is_sliver(face_) ? sliver_cost : 0);
    }

    int cost_beside(Edge diagonal) { return cost_of_face(diagonal) + cost_of_face(mesh_.twin(diagonal)); }

    bool try_removing(Edge diagonal) {
        if (is_needed_at_start(diagonal) || is_needed_at_start(mesh_.twin(diagonal))) return false;
        const int before = cost_beside(diagonal);
        const Edge from = mesh_.next(mesh_.twin(diagonal));
        const Edge to = mesh_.next(diagonal);
        mesh_.remove(diagonal);
        if (cost_of_face(from) <= before) return true;
        mesh_.insert(diagonal, from, to);
        return false;
    }

    // Moves the diagonal's end to another point of the two faces, if one is at least as good.
    void swing(Edge diagonal, Ties ties) {
        if (is_needed_at_start(mesh_.twin(diagonal))) diagonal = mesh_.twin(diagonal);
        if (is_needed_at_start(mesh_.twin(diagonal))) return;
        const Edge from = mesh_.next(mesh_.twin(diagonal));
        const Edge old = mesh_.next(diagonal);
        const auto rank = [&](Edge to) {
            return std::pair(cost_beside(diagonal),
                             ties == Ties::at_random ? dice_.roll(INT32_MAX)
                                                     : squared_distance(mesh_.start(from), mesh_.start(to)));
        };
        Edge best = old;
        auto least = rank(old);
        mesh_.remove(diagonal);
        const Point before = mesh_.start(mesh_.previous(from));
        const Point pivot = mesh_.start(from);
        const Point after = mesh_.start(mesh_.next(from));
        for (Edge to = mesh_.next(mesh_.next(from)); to != mesh_.previous(from); to = mesh_.next(to)) {
            const Point end = mesh_.start(to);
            if (to == old || turn(before, pivot, end) < 0 || turn(pivot, after, end) < 0) continue;
            mesh_.insert(diagonal, from, to);
            const auto own = rank(to);
            mesh_.remove(diagonal);
            if (own >= least) continue;
            least = own;
            best = to;
        }
        mesh_.insert(diagonal, from, best);
    }

    Mesh &mesh_;
    std::size_t most_points_;
    std::vector<Edge> diagonals_; // one half of each
    Ring face_;
    Dice dice_;
};

} // namespace

std::vector<Ring> convex_pieces(const Island &island, int most_points) {
    Mesh mesh(triangulate(island));
    make_delaunay(mesh);
    Merger merger(mesh, most_points);
    merger.flip_slivers_away();
    merger.remove_needless();
    for (int round = 0; round < random_rounds + settling_rounds; ++round)
        merger.shuffle(round < random_rounds ? Ties::at_random : Ties::shortest);
    return merger.pieces();
}

} // namespace hitmask
