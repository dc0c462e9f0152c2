// The judges here try every pair or every pixel, and share no code with what they judge.
#include "masks.hpp"

#include "hitmask/geometry/outline.hpp"
#include "hitmask/geometry/polygons.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <set>

using namespace hitmask;
using namespace hitmask::testing;

namespace {

struct Segment {
    Point a;
    Point b;
    const Ring *ring = nullptr;
};

void add_segments(std::vector<Segment> &segments, const Ring &ring) {
    for (std::size_t i = 0; i < ring.size(); ++i)
        segments.push_back({ring[i], ring[(i + 1) % ring.size()], &ring});
}

std::vector<Segment> segments_of(const std::vector<Island> &islands) {
    std::vector<Segment> segments;
    for (const Island &island : islands)
        for_each_ring(island, [&](const Ring &ring) { add_segments(segments, ring); });
    return segments;
}

double side_of(const Segment &s, double x, double y) {
    return (s.b.x - s.a.x) * (y - s.a.y) - (s.b.y - s.a.y) * (x - s.a.x);
}

double distance_to(const Segment &s, double x, double y) {
    const double dx = s.b.x - s.a.x;
    const double dy = s.b.y - s.a.y;
    const double t = std::clamp(((x - s.a.x) * dx + (y - s.a.y) * dy) / (dx * dx + dy * dy), 0.0, 1.0);
    return std::hypot(s.a.x + t * dx - x, s.a.y + t * dy - y);
}

int winding_at(const std::vector<Segment> &segments, double x, double y) {
    int winding = 0;
    for (const Segment &s : segments)
        if ((s.a.y <= y) != (s.b.y <= y) && (side_of(s, x, y) > 0) == (s.a.y <= y))
            winding += s.a.y <= y ? 1 : -1;
    return winding;
}

double area_of(const Ring &ring) {
    std::vector<Segment> segments;
    add_segments(segments, ring);
    return std::accumulate(segments.begin(), segments.end(), 0.0,
                           [](double sum, const Segment &s) { return sum + side_of(s, 0, 0) / 2; });
}

// Edges meet only at ends that they both have, and no ring comes to a point twice.
bool meet_only_at_ends(const Segment &s, const Segment &t) {
    if (s.ring == t.ring && s.a == t.a) return false;
    if ((s.a == t.a && s.b == t.b) || (s.a == t.b && s.b == t.a)) return false;
    if (t.a != s.a && t.a != s.b && side_of(s, t.a.x, t.a.y) == 0 && distance_to(s, t.a.x, t.a.y) < 1e-9)
        return false;
    return side_of(s, t.a.x, t.a.y) * side_of(s, t.b.x, t.b.y) >= 0 ||
           side_of(t, s.a.x, s.a.y) * side_of(t, s.b.x, s.b.y) >= 0;
}

// Just inside each edge there is its own island and no other, and just outside there is none.
bool has_solid_on_the_right(const Island &island, const std::vector<Segment> &all) {
    const std::vector<Segment> own = segments_of({island});
    return std::all_of(own.begin(), own.end(), [&](const Segment &s) {
        const auto at = [&](const std::vector<Segment> &segments, double side) {
            return winding_at(segments, (s.a.x + s.b.x) / 2.0 - side * (s.b.y - s.a.y),
                              (s.a.y + s.b.y) / 2.0 + side * (s.b.x - s.a.x));
        };
        return at(own, 1e-6) == 1 && at(all, 1e-6) == 1 && at(all, -1e-6) == 0;
    });
}

bool is_valid(const std::vector<Island> &islands) {
    const std::vector<Segment> all = segments_of(islands);
    for (const Segment &s : all)
        for (const Segment &t : all)
            if (&s != &t && !meet_only_at_ends(s, t)) return false;
    const auto is_hole = [](const Ring &ring) { return ring.size() >= 4 && area_of(ring) < 0; };
    return std::all_of(islands.begin(), islands.end(), [&](const Island &island) {
        return island.outer.size() >= 4 && area_of(island.outer) > 0 &&
               std::all_of(island.holes.begin(), island.holes.end(), is_hole) &&
               has_solid_on_the_right(island, all);
    });
}

// The farthest that `from` gets from `to`, looking every half pixel or less.
double farthest(const std::vector<Segment> &from, const std::vector<Segment> &to) {
    double most = 0;
    for (const Segment &s : from) {
        const int steps = 2 * (std::abs(s.b.x - s.a.x) + std::abs(s.b.y - s.a.y));
        for (int i = 0; i < steps; ++i) {
            double least = 1e9;
            for (const Segment &t : to)
                least = std::min(least, distance_to(t, s.a.x + (s.b.x - s.a.x) * i / double(steps),
                                                    s.a.y + (s.b.y - s.a.y) * i / double(steps)));
            most = std::max(most, least);
        }
    }
    return most;
}

// The groups of solid pixels that are joined by their sides, in reading order.
std::vector<Mask> groups_of(Mask mask) {
    std::vector<Mask> groups;
    for (int i = 0; i < mask.size().area(); ++i) {
        std::vector<Point> open{{i % mask.width(), i / mask.width()}};
        if (mask.at(open[0].x, open[0].y)) groups.emplace_back(mask.size());
        while (!open.empty()) {
            const auto [x, y] = open.back();
            open.pop_back();
            if (!mask.at(x, y)) continue;
            mask.set(x, y, false);
            groups.back().set(x, y);
            open.insert(open.end(), {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
        }
    }
    return groups;
}

std::size_t count_holes(const Mask &island) {
    const Mask around = mask_where({island.width() + 2, island.height() + 2},
                                   [&](int x, int y) { return !island.at(x - 1, y - 1); });
    return groups_of(around).size() - 1;
}

bool is_strictly_convex(const Ring &piece) {
    std::vector<Segment> segments;
    add_segments(segments, piece);
    return std::all_of(segments.begin(), segments.end(), [&](const Segment &s) {
        const auto is_inside = [&](Point p) { return side_of(s, p.x, p.y) > 0; };
        return std::count_if(piece.begin(), piece.end(), is_inside) == std::ssize(piece) - 2;
    });
}

// Convex pieces tile a region exactly if their edges cancel each other, and leave the region's.
bool edges_cancel(const std::vector<Ring> &pieces, const std::vector<Island> &islands) {
    std::map<std::array<int, 4>, int> balance;
    const auto count = [&](const std::vector<Segment> &segments, int sign) {
        for (const Segment &s : segments) {
            const int steps = std::gcd(s.b.x - s.a.x, s.b.y - s.a.y);
            const Point step{(s.b.x - s.a.x) / steps, (s.b.y - s.a.y) / steps};
            for (Point p = s.a; p != s.b; p = {p.x + step.x, p.y + step.y}) {
                balance[{p.x, p.y, p.x + step.x, p.y + step.y}] += sign;
                balance[{p.x + step.x, p.y + step.y, p.x, p.y}] -= sign;
            }
        }
    };
    std::vector<Segment> inner;
    for (const Ring &piece : pieces)
        add_segments(inner, piece);
    count(inner, 1);
    count(segments_of(islands), -1);
    return std::all_of(balance.begin(), balance.end(), [](const auto &edge) { return edge.second == 0; });
}

Polygons traced(const Mask &mask, int hundredths, std::optional<int> convex = {}) {
    return polygons_of(mask, {Tolerance{hundredths}, convex});
}

constexpr int tolerances[] = {50, 71, 100, 100, 150, 200, 400, 25600};

} // namespace

TEST_CASE("an exact outline has each island's pixels and holes") {
    Random random(1);
    for (int i = 0; i < 150; ++i) {
        const Mask mask = awkward_mask(random, i % 30 == 0 ? 70 : 14);
        INFO(mask.to_text());
        const Polygons polygons = traced(mask, 0);
        const std::vector<Mask> groups = groups_of(mask);
        REQUIRE(polygons.islands.size() == groups.size());
        REQUIRE(is_valid(polygons.islands));
        REQUIRE(count_outline_points(mask) == std::ssize(segments_of(polygons.islands)));
        REQUIRE(polygons.mass.twice_area == 2 * mask.count());
        for (std::size_t n = 0; n < groups.size(); ++n) {
            const std::vector<Segment> segments = segments_of({polygons.islands[n]});
            const auto is_inside = [&](int x, int y) { return winding_at(segments, x + 0.5, y + 0.5) != 0; };
            REQUIRE(mask_where(mask.size(), is_inside) == groups[n]);
            REQUIRE(polygons.islands[n].holes.size() == count_holes(groups[n]));
        }
    }
}

TEST_CASE("a simplified outline is valid, and each ring is near its exact one in both directions") {
    Random random(2);
    for (int i = 0; i < 250; ++i) {
        const Mask mask = awkward_mask(random, i % 50 == 0 ? 70 : 22);
        const int hundredths = random.pick(tolerances);
        INFO(hundredths, "\n", mask.to_text());
        const std::vector<Island> exact = traced(mask, 0).islands;
        const std::vector<Island> simple = traced(mask, hundredths).islands;
        REQUIRE(is_valid(simple));
        REQUIRE(simple.size() == exact.size());
        const auto check_ring = [&](const Ring &one, const Ring &other) {
            std::vector<Segment> a;
            std::vector<Segment> b;
            add_segments(a, one);
            add_segments(b, other);
            REQUIRE(std::max(farthest(a, b), farthest(b, a)) <= hundredths / 100.0 + 1e-9);
        };
        for (std::size_t n = 0; n < exact.size(); ++n) {
            check_ring(simple[n].outer, exact[n].outer);
            REQUIRE(simple[n].holes.size() == exact[n].holes.size());
            for (std::size_t hole = 0; hole < exact[n].holes.size(); ++hole)
                check_ring(simple[n].holes[hole], exact[n].holes[hole]);
        }
    }
}

TEST_CASE("convex pieces tile the outline exactly") {
    Random random(3);
    for (int i = 0; i < 300; ++i) {
        const Mask mask = awkward_mask(random, i % 50 == 0 ? 70 : 24);
        const int hundredths = i % 4 == 0 ? 0 : random.pick(tolerances);
        const int most = random.pick(std::array{3, 4, 5, 8, 8, 255});
        INFO(hundredths, " ", most, "\n", mask.to_text());
        const Polygons polygons = traced(mask, hundredths, most);
        const std::vector<Ring> pieces = polygons.pieces.value_or(std::vector<Ring>{});
        REQUIRE(std::all_of(pieces.begin(), pieces.end(), [&](const Ring &piece) {
            return piece.size() >= 3 && std::ssize(piece) <= most && is_strictly_convex(piece);
        }));
        REQUIRE(edges_cancel(pieces, polygons.islands));
    }
}

TEST_CASE("small and thin things keep their shape at any tolerance") {
    CHECK(traced(Mask::from_text("..\n.#\n"), 500).islands ==
          std::vector<Island>{{{{1, 1}, {2, 1}, {2, 2}, {1, 2}}, {}}});
    CHECK(traced(Mask::from_text("#\n#\n#\n#\n#\n"), 100, 8).pieces->size() == 1);
    CHECK(traced(Mask::from_text("#.\n.#\n"), 100).islands.size() == 2);
    // The clear pixel is cut off from the outside by a corner alone.
    CHECK(traced(Mask::from_text("##.\n#.#\n###\n"), 0).islands[0].holes ==
          std::vector<Ring>{{{1, 1}, {1, 2}, {2, 2}, {2, 1}}});
    CHECK(traced(Mask({3, 3}), 100, 8).pieces == std::vector<Ring>{});
}

TEST_CASE("a slope of any length is one edge, out to the largest frame") {
    Mask ramp({16384, 4096});
    for (int y = 0; y < ramp.height(); ++y)
        ramp.fill({0, y, 4 * (y + 1), 1});
    const Polygons polygons = traced(ramp, 100, 8);
    CHECK(polygons.islands[0].outer.size() == 4);
    CHECK(polygons.pieces->size() == 1);
    CHECK(std::abs(polygons.mass.centroid.x - 16384000 / 3) < 4000);
    CHECK(std::abs(polygons.mass.centroid.y - 2 * 4096000 / 3) < 1000);
}

TEST_CASE("the centroid of an exact outline is the mean of the pixels' centres") {
    const Polygons::Mass mass = traced(Mask::from_text("....\n####\n#.##\n####\n"), 0).mass;
    CHECK(mass.twice_area == 22);
    CHECK(mass.centroid == Point{2045, 2500});
}
