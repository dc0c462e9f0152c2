#include "hitmask/geometry/mesh.hpp"

#include <algorithm>

namespace hitmask {

Mesh::Mesh(const Triangulation &triangulation) {
    // Sorted by their two ends, the halves of a diagonal come together.
    std::vector<std::pair<std::uint64_t, Edge>> by_ends;
    for (const Triangle &triangle : triangulation.triangles) {
        const Edge first = size();
        for (Edge i = 0; i < 3; ++i) {
            edges_.push_back({triangulation.points[triangle[i]], first + (i + 1) % 3, first + (i + 2) % 3});
            const auto [low, high] = std::minmax(triangle[i], triangle[(i + 1) % 3]);
            by_ends.emplace_back(std::uint64_t{low} << 32 | high, first + i);
        }
    }
    std::sort(by_ends.begin(), by_ends.end());
    for (std::size_t i = 1; i < by_ends.size(); ++i) {
        if (by_ends[i].first != by_ends[i - 1].first) continue;
        edges_[by_ends[i].second].twin = by_ends[i - 1].second;
        edges_[by_ends[i - 1].second].twin = by_ends[i].second;
    }
}

void Mesh::remove(Edge diagonal) {
    const Edge back = twin(diagonal);
    link(previous(diagonal), next(back));
    link(previous(back), next(diagonal));
    edges_[diagonal].next = edges_[back].next = none;
}

void Mesh::insert(Edge diagonal, Edge a, Edge b) {
    const Edge back = twin(diagonal);
    edges_[diagonal].start = start(a);
    edges_[back].start = start(b);
    link(previous(a), diagonal);
    link(previous(b), back);
    link(diagonal, b);
    link(back, a);
}

void Mesh::flip(Edge diagonal) {
    const Edge apex = previous(diagonal);
    const Edge opposite = previous(twin(diagonal));
    remove(diagonal);
    insert(diagonal, apex, opposite);
}

} // namespace hitmask
