#include "../../runtime/specimens.hpp"
#include "hitmask/encode/rects.hpp"
#include "hitmask/pipeline/load.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <bit>
#include <fstream>
#include <random>
#include <sstream>
#include <unordered_map>

using namespace hitmask;

namespace {

using testing::mask_where;

constexpr RectMethod methods[] = {RectMethod::greedy, RectMethod::minimal, RectMethod::cover};

Mask noise(std::mt19937 &random, Size size, unsigned percent) {
    return mask_where(size, [&](int, int) { return random() % 100 < percent; });
}

Mask random_boxes(std::mt19937 &random, Size size) {
    const auto below = [&](int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); };
    Mask mask(size);
    for (int i = 0; i < 24; ++i)
        mask.fill({below(size.w), below(size.h), 1 + below(size.w), 1 + below(size.h)}, i % 3 != 2);
    return mask;
}

Mask transposed(const Mask &mask) {
    return mask_where({mask.height(), mask.width()}, [&](int x, int y) { return mask.at(y, x); });
}

std::size_t merged_row_count(const Mask &mask) {
    std::size_t count = 0;
    std::vector<Span> above;
    for (int y = 0; y < mask.height(); ++y) {
        for (const Span span : mask.spans(y))
            if (std::find(above.begin(), above.end(), span) == above.end()) ++count;
        above = mask.spans(y);
    }
    return count;
}

// Checks all that to_rects promises but the number, which it returns.
std::size_t checked_count(const Mask &mask, RectMethod method) {
    const std::vector<Rect> rects = to_rects(mask, method);
    Mask drawn(mask.size());
    std::int64_t area = 0;
    for (const Rect &rect : rects) {
        drawn.fill(rect);
        area += rect.size().area();
    }
    CHECK(drawn == mask);
    CHECK(std::all_of(rects.begin(), rects.end(),
                      [&](Rect rect) { return !rect.empty() && intersection(rect, mask.frame()) == rect; }));
    CHECK(std::is_sorted(rects.begin(), rects.end(),
                         [](Rect a, Rect b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); }));
    if (method != RectMethod::cover) CHECK(area == mask.count());
    return rects.size();
}

void check_every_method(const Mask &mask) {
    const std::size_t greedy = checked_count(mask, RectMethod::greedy);
    const std::size_t minimal = checked_count(mask, RectMethod::minimal);
    CHECK(greedy <= merged_row_count(mask));
    CHECK(minimal <= greedy);
    CHECK(checked_count(mask, RectMethod::cover) <= minimal);
}

// Tries every way to cover a mask of at most 8x8 pixels, held as one bit each.
class BruteForce {
public:
    BruteForce(const Mask &mask, bool may_overlap) : may_overlap_(may_overlap) {
        for (int y = 0; y < mask.height(); ++y)
            solid_ |= mask.bits(0, y) << 8 * y;
        for (int corner = 0; corner < 64; ++corner) {
            for (int w = 1; corner % 8 + w <= 8; ++w) {
                std::uint64_t rect = 0;
                for (int start = corner; start < 64; start += 8) {
                    rect |= ((std::uint64_t{1} << w) - 1) << start;
                    if ((rect & ~solid_) == 0) rects_.push_back(rect);
                }
            }
        }
    }
    std::size_t fewest() { return fewest(solid_); }

private:
    std::size_t fewest(std::uint64_t left) {
        if (left == 0) return 0;
        if (const auto known = known_.find(left); known != known_.end()) return known->second;
        std::size_t best = 64;
        for (const std::uint64_t rect : rects_)
            if ((rect >> std::countr_zero(left) & 1U) != 0 && (may_overlap_ || (rect & ~left) == 0))
                best = std::min(best, 1 + fewest(left & ~rect));
        return known_[left] = best;
    }

    bool may_overlap_;
    std::uint64_t solid_ = 0;
    std::vector<std::uint64_t> rects_;
    std::unordered_map<std::uint64_t, std::size_t> known_;
};

Mask bench_mask(const std::string &group, int number) {
    const std::string name = group + (number < 10 ? "_0" : "_") + std::to_string(number) + ".png";
    InputOptions options;
    options.transparent.rule = Transparency::Rule::alpha;
    Diagnostics warnings;
    return load_sprites({HITMASK_SHARED_DATA "/bench/" + group + "/" + name}, options, {}, warnings)
        .frames.at(0)
        .masks.at(0);
}

} // namespace

TEST_CASE("rects: simple shapes") {
    for (const RectMethod method : methods) {
        CHECK(to_rects(Mask(), method).empty());
        CHECK(to_rects(Mask({70, 3}), method).empty());
        CHECK(to_rects(Mask::from_text("....\n.###\n.###\n"), method) == std::vector<Rect>{{1, 1, 3, 2}});
        CHECK(checked_count(Mask::from_text("#.\n.#\n"), method) == 2);
        CHECK(checked_count(Mask::from_text("###\n#.#\n###\n"), method) == 4);
        CHECK(checked_count(Mask::from_text("#.#\n###\n#.#\n"), method) == 3);
    }
    const Mask plus = Mask::from_text(".#.\n###\n.#.\n");
    CHECK(checked_count(plus, RectMethod::minimal) == 3);
    CHECK(to_rects(plus, RectMethod::cover) == std::vector<Rect>{{1, 0, 1, 3}, {0, 1, 3, 1}});
}

TEST_CASE("rects: every method is exact, and each does at least as well as the one before") {
    std::mt19937 random(1);
    for (const int width : {1, 2, 31, 32, 33, 63, 64, 65, 128, 129, 255, 256, 257}) {
        CAPTURE(width);
        for (const unsigned percent : {30U, 60U, 85U, 97U, 100U})
            check_every_method(noise(random, {width, 13}, percent));
        for (int i = 0; i < 5; ++i)
            check_every_method(random_boxes(random, {width, 40}));
        check_every_method(mask_where({width, 9}, [](int x, int y) { return (x + y) % 2 == 0; }));
    }
}

TEST_CASE("rects: against brute force on tiny masks") {
    std::mt19937 random(2);
    std::size_t covers = 0;
    std::size_t best_covers = 0;
    for (unsigned i = 0; i < 400; ++i) {
        const Mask mask = noise(random, {6, 6}, 60 + i % 30);
        CAPTURE(mask.to_text());
        CHECK(checked_count(mask, RectMethod::minimal) == BruteForce(mask, false).fewest());
        if (i % 4 != 0) continue;
        covers += checked_count(mask, RectMethod::cover);
        best_covers += BruteForce(mask, true).fewest();
    }
    CHECK(covers * 100 <= best_covers * 102);
}

// Too large for brute force, but a matching that stopped short would differ between orientations.
TEST_CASE("rects: the minimal number is the same in every orientation") {
    std::mt19937 random(3);
    for (const unsigned percent : {70U, 85U, 95U}) {
        const Mask mask = noise(random, {150, 110}, percent);
        const std::size_t count = checked_count(mask, RectMethod::minimal);
        for (const Mask &turned : {mask.flipped_x(), mask.flipped_y(), transposed(mask)})
            CHECK(checked_count(turned, RectMethod::minimal) == count);
    }
}

TEST_CASE("rects: shapes that a cover must take in parts") {
    check_every_method(mask_where({400, 400}, [](int x, int y) { return std::abs(x - y) < 130; }));
    const Mask lattice = mask_where({1501, 1401}, [](int x, int y) { return x % 2 == 0 || y % 2 == 0; });
    CHECK(checked_count(lattice, RectMethod::cover) <= 1501 + 1401);
}

TEST_CASE("rects: the benchmark's masks reach the known minima" * doctest::test_suite("shared-data")) {
    std::ifstream table(HITMASK_SHARED_DATA "/bench/sizes.tsv");
    std::string line;
    REQUIRE(std::getline(table, line));
    std::size_t covers = 0;
    std::size_t best_covers = 0;
    while (std::getline(table, line)) {
        std::string group;
        int masks = 0;
        std::size_t bytes = 0, merged = 0, best_partition = 0, best_cover = 0;
        std::istringstream(line) >> group >> masks >> bytes >> merged >> best_partition >> best_cover;
        std::size_t totals[3] = {};
        for (int number = 0; number < masks; ++number) {
            const Mask mask = bench_mask(group, number);
            for (int i = 0; i < 3; ++i)
                totals[i] += checked_count(mask, methods[i]);
        }
        CAPTURE(group);
        CHECK(totals[0] <= merged);
        CHECK(totals[1] == best_partition);
        if (group == "level" || group == "hostile") continue;
        covers += totals[2];
        best_covers += best_cover;
    }
    REQUIRE(best_covers > 0);
    CHECK(covers * 100 <= best_covers * 102);
}
