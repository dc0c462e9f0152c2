// The most chords that don't meet: by Kőnig's theorem, they follow from a maximum matching between the
// horizontal and the vertical ones. The matching is found by push-relabel (Kaya et al. 2013), which stays
// near linear on noise, where augmenting paths grow long.
#include "hitmask/encode/rects_chords.hpp"

#include <limits>

namespace hitmask::rects {
namespace {

constexpr Index none = std::numeric_limits<Index>::max();

class Matching {
public:
    explicit Matching(const Chords &chords)
        : verticals_of_(chords.crossings),
          horizontals_of_(chords.crossings.inverted(static_cast<Index>(chords.vertical.size()))),
          vertical_mate_(verticals_of_.size(), none), horizontal_mate_(horizontals_of_.size(), none),
          distance_(horizontals_of_.size(), 0) {
        std::vector<Index> waiting;
        for (Index horizontal = 0; horizontal < verticals_of_.size(); ++horizontal)
            waiting.push_back(horizontal);

        std::size_t pushes = 0;
        while (!waiting.empty()) {
            pushes += waiting.size();
            for (Index &horizontal : waiting)
                horizontal = push(horizontal);
            std::erase(waiting, none);
            if (pushes > distance_.size() / 2) {
                measure_distances();
                pushes = 0;
            }
        }
        measure_distances();
    }

    // Whether an alternating path leads from this vertical chord to an unmatched one.
    bool leads_to_unmatched(Index vertical) const { return distance_[vertical] != none; }

private:
    // Matches a horizontal chord with its nearest neighbour, and returns the chord that this displaces.
    Index push(Index horizontal) {
        Index nearest = none;
        Index least = none;
        Index second_least = none;
        for (const Index vertical : verticals_of_[horizontal]) {
            const Index distance = distance_[vertical];
            if (distance < least) {
                second_least = least;
                least = distance;
                nearest = vertical;
            } else if (distance < second_least) {
                second_least = distance;
            }
        }
        if (nearest == none) return none;

        const Index displaced = horizontal_mate_[nearest];
        if (displaced != none) vertical_mate_[displaced] = none;
        horizontal_mate_[nearest] = horizontal;
        vertical_mate_[horizontal] = nearest;
        distance_[nearest] = second_least >= distance_.size() ? none : second_least + 1;
        return displaced;
    }

    // Pushes keep only lower bounds. This makes them exact, breadth first from the unmatched chords.
    void measure_distances() {
        std::vector<Index> queue;
        for (Index vertical = 0; vertical < distance_.size(); ++vertical) {
            const bool unmatched = horizontal_mate_[vertical] == none;
            distance_[vertical] = unmatched ? 0 : none;
            if (unmatched) queue.push_back(vertical);
        }
        for (std::size_t i = 0; i < queue.size(); ++i) {
            for (const Index horizontal : horizontals_of_[queue[i]]) {
                const Index mate = vertical_mate_[horizontal];
                if (mate == none || distance_[mate] != none) continue;
                distance_[mate] = distance_[queue[i]] + 1;
                queue.push_back(mate);
            }
        }
    }

    const IndexLists &verticals_of_;
    const IndexLists horizontals_of_;
    std::vector<Index> vertical_mate_;   // of each horizontal chord
    std::vector<Index> horizontal_mate_; // of each vertical chord
    std::vector<Index> distance_;        // from each vertical chord to an unmatched one
};

} // namespace

std::vector<bool> choose_most_chords(const Chords &chords) {
    const Matching matching(chords);
    std::vector<bool> chosen(chords.vertical.size());
    for (Index vertical = 0; vertical < chosen.size(); ++vertical)
        chosen[vertical] = matching.leads_to_unmatched(vertical);
    return chosen;
}

} // namespace hitmask::rects
