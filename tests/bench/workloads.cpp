// Queries of the three kinds: anywhere, near contact, and along flights that end at first contact.
#include "suite.hpp"

#include <array>

namespace hitmask::bench {
namespace {

class Maker {
public:
    Maker(const std::vector<Mask> &masks, int a_count, int b_first)
        : masks_(masks), a_count_(a_count), b_first_(b_first) {}

    Query anywhere() {
        const int a = random_.between(0, a_count_ - 1);
        const int b = random_.between(b_first_, static_cast<int>(masks_.size()) - 1);
        const Size p = masks_[a].size();
        const Size q = masks_[b].size();
        const bool inside = p.w > 8 * q.w && p.h > q.h; // a sprite stays in its level
        const int dx = inside ? random_.between(0, p.w - q.w) : random_.between(1 - q.w, p.w - 1);
        return make(a, b, dx, inside ? random_.between(0, p.h - q.h) : random_.between(1 - q.h, p.h - 1));
    }

    // A fifth of them hit.
    Query grazing() {
        const bool hit = random_.chance(20);
        for (;;) {
            const Query query = anywhere();
            if ((query.hit != 0) != hit) continue;
            for (const Point step : {Point{2, 0}, {-2, 0}, {0, 2}, {0, -2}})
                if (moved(query, step).hit != query.hit) return query;
        }
    }

    Query flying(std::size_t lane) {
        Flight &flight = flights_[lane];
        if (flight.frames_left-- > 0 && flight.query.hit == 0)
            return flight.query = moved(flight.query, flight.step);
        do {
            flight.step.x = random_.between(-3, 3);
            flight.step.y = random_.between(-3, 3);
            const int lead = random_.between(8, 24);
            flight.query = moved(anywhere(), {-lead * flight.step.x, -lead * flight.step.y});
            flight.frames_left = 2 * lead;
        } while (flight.query.hit != 0 || flight.step == Point{});
        return flight.query;
    }

private:
    struct Flight {
        Query query{};
        Point step;
        int frames_left = 0;
    };

    Query make(int a, int b, int dx, int dy) const {
        bool hit = false;
        for (int y = 0; y < masks_[b].height() && !hit; ++y)
            for (int x = 0; x < masks_[b].width(); x += Mask::word_bits)
                hit = hit || (masks_[b].bits(x, y) & masks_[a].bits(x + dx, y + dy)) != 0;
        const auto narrow = [](int n) { return static_cast<std::int16_t>(n); };
        return {narrow(a), narrow(b), narrow(dx), narrow(dy), narrow(hit)};
    }

    Query moved(const Query &query, Point step) const {
        return make(query.a, query.b, query.dx + step.x, query.dy + step.y);
    }

    const std::vector<Mask> &masks_;
    int a_count_;
    int b_first_;
    Random random_{1};
    std::array<Flight, 16> flights_;
};

} // namespace

std::vector<Workload> make_workloads(const std::vector<Mask> &masks, int a_count, int b_first, int queries) {
    Maker maker(masks, a_count, b_first);
    std::vector<Workload> workloads{{"random"}, {"graze"}, {"flight"}};
    for (int i = 0; i < queries; ++i) {
        workloads[0].queries.push_back(maker.anywhere());
        workloads[1].queries.push_back(maker.grazing());
        workloads[2].queries.push_back(maker.flying(i % 16));
    }
    return workloads;
}

} // namespace hitmask::bench
