// An island divided into faces by diagonals between its own points.
#pragma once

#include "hitmask/core/polygons.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace hitmask {

// Three indices of points, wound like an outer ring.
using Triangle = std::array<std::uint32_t, 3>;

struct Triangulation {
    std::vector<Point> points;
    std::vector<Triangle> triangles;
};

// Triangles that tile the island. None is flat, but many are thin.
Triangulation triangulate(const Island &island);

// Each face is a cycle of half-edges. A diagonal is two of them, one for each side.
class Mesh {
public:
    using Edge = std::uint32_t;

    explicit Mesh(const Triangulation &triangulation);

    Edge size() const { return static_cast<Edge>(edges_.size()); }
    Point start(Edge e) const { return edges_[e].start; }
    Edge next(Edge e) const { return edges_[e].next; }
    Edge previous(Edge e) const { return edges_[e].previous; }
    Edge twin(Edge e) const { return edges_[e].twin; }
    bool is_present(Edge e) const { return next(e) != none; }
    bool is_diagonal(Edge e) const { return is_present(e) && twin(e) != none; }

    // Makes one face of the two beside a diagonal.
    void remove(Edge diagonal);
    // Puts a removed diagonal between the starts of two edges of one face, running from a's to b's.
    void insert(Edge diagonal, Edge a, Edge b);
    // Swaps the diagonal between two triangles for the other one.
    void flip(Edge diagonal);

private:
    static constexpr Edge none = UINT32_MAX;
    struct HalfEdge {
        Point start;
        Edge next = none;
        Edge previous = none;
        Edge twin = none;
    };

    void link(Edge first, Edge second) {
        edges_[first].next = second;
        edges_[second].previous = first;
    }

    std::vector<HalfEdge> edges_;
};

} // namespace hitmask
