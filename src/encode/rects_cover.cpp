// The smallest cover is NP-hard to find. This is a greedy set cover by maximal rectangles. A shape that is
// too large or too tangled for that is halved until it isn't, so the whole takes about linear time.
#include "hitmask/encode/rects_cover.hpp"

#include "hitmask/encode/rects_chords.hpp"

#include <algorithm>
#include <queue>
#include <tuple>

namespace hitmask::rects {
namespace {

constexpr std::int64_t max_cells = std::int64_t{1} << 21;

// A wide diagonal band has as many maximal rectangles as cells, each with a good part of all the cells in it.
std::int64_t work_allowed(Size cells) {
    return (std::int64_t{1} << 22) + 4 * cells.area();
}

// The distinct coordinates of rectangles' sides along one axis. Between two of them lies one cell.
class Axis {
public:
    Axis(const std::vector<Rect> &rects, int Rect::*position, int Rect::*length) {
        for (const Rect &rect : rects) {
            const auto end =
                static_cast<std::size_t>(rect.*position) + static_cast<std::size_t>(rect.*length);
            if (end >= cell_at_.size()) cell_at_.resize(end + 1);
            cell_at_[static_cast<std::size_t>(rect.*position)] = cell_at_[end] = 1;
        }
        for (std::size_t pixel = 0; pixel < cell_at_.size(); ++pixel) {
            if (cell_at_[pixel] != 0) pixel_at_.push_back(static_cast<int>(pixel));
            cell_at_[pixel] = cells();
        }
    }
    int cells() const { return static_cast<int>(pixel_at_.size()) - 1; }
    int to_cell(int pixel) const { return cell_at_[static_cast<std::size_t>(pixel)]; }
    int to_pixel(int cell) const { return pixel_at_[static_cast<std::size_t>(cell)]; }

private:
    std::vector<int> cell_at_;
    std::vector<int> pixel_at_;
};

// Each cell knows the solid runs through it. Clear cells, and a border around the grid, have empty runs.
class Grid {
public:
    struct Cell {
        Span across;
        Span down;
        bool solid() const { return across.end != 0; }
    };

    explicit Grid(const Mask &mask)
        : size_(mask.size()), cells_(static_cast<std::size_t>(Size{size_.w + 2, size_.h + 2}.area())) {
        for (int y = 0; y < size_.h; ++y)
            for (const Span span : mask.spans(y))
                for (int x = span.begin; x < span.end; ++x)
                    cells_[index(x, y)] = {span, {at(x, y - 1).solid() ? at(x, y - 1).down.begin : y, y + 1}};
        for (int y = size_.h - 1; y >= 0; --y)
            for (int x = 0; x < size_.w; ++x)
                if (at(x, y).solid() && at(x, y + 1).solid()) cells_[index(x, y)].down = at(x, y + 1).down;
    }
    Size size() const { return size_; }
    const Cell &at(int x, int y) const { return cells_[index(x, y)]; }

private:
    std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(std::int64_t{y + 1} * (size_.w + 2) + x + 1);
    }

    Size size_;
    std::vector<Cell> cells_;
};

// The rectangles that can grow in no direction: each row is the floor of a histogram.
std::vector<Rect> maximal_rects(const Grid &grid) {
    std::vector<Rect> found;
    std::vector<Point> corners; // the top-left ones of the rectangles still growing, tallest last
    for (int y = 0; y < grid.size().h; ++y) {
        for (int x = 0; x <= grid.size().w; ++x) {
            const int top = grid.at(x, y).solid() ? grid.at(x, y).down.begin : y + 1;
            int left = x;
            for (; !corners.empty() && corners.back().y < top; corners.pop_back()) {
                left = corners.back().x;
                const bool grows_down = grid.at(left, y + 1).across.end >= x;
                if (!grows_down)
                    found.push_back({left, corners.back().y, x - left, y + 1 - corners.back().y});
            }
            if (top <= y && (corners.empty() || corners.back().y > top)) corners.push_back({left, top});
        }
    }
    return found;
}

// If a neighbour's run lies within the cell's parallel run, every maximal rectangle that covers the
// neighbour covers the cell too. The other cells are the keys: covering them covers everything.
bool is_key(const Grid &grid, int x, int y) {
    const auto within = [](Span inner, Span outer) {
        return inner.end != 0 && inner.begin >= outer.begin && inner.end <= outer.end;
    };
    const auto strictly_within = [&](Span inner, Span outer) {
        return inner != outer && within(inner, outer);
    };
    const Grid::Cell &cell = grid.at(x, y);
    return cell.solid() && !within(grid.at(x - 1, y).down, cell.down) &&
           !strictly_within(grid.at(x + 1, y).down, cell.down) &&
           !within(grid.at(x, y - 1).across, cell.across) &&
           !strictly_within(grid.at(x, y + 1).across, cell.across);
}

struct CoverProblem {
    IndexLists keys_in; // each candidate rectangle
    Index key_count = 0;
};

// Nothing, if that is more work than is allowed.
std::optional<CoverProblem> find_keys(const Grid &grid, const std::vector<Rect> &candidates) {
    CoverProblem problem;
    std::vector<Index> keys_before; // each cell, in reading order
    for (int y = 0; y < grid.size().h; ++y) {
        for (int x = 0; x < grid.size().w; ++x) {
            keys_before.push_back(problem.key_count);
            if (is_key(grid, x, y)) ++problem.key_count;
        }
    }
    keys_before.push_back(problem.key_count);

    const auto first_key = [&](int x, int y) {
        return keys_before[static_cast<std::size_t>(std::int64_t{y} * grid.size().w + x)];
    };
    std::int64_t work_left = work_allowed(grid.size());
    for (const Rect &rect : candidates) {
        for (int y = rect.y; y < rect.bottom(); ++y)
            for (Index key = first_key(rect.x, y); key < first_key(rect.right(), y); ++key)
                problem.keys_in.add(key);
        problem.keys_in.end_list();
        work_left -= rect.h + std::ssize(problem.keys_in[problem.keys_in.size() - 1]);
        if (work_left < 0) return std::nullopt;
    }
    return problem;
}

// Takes the candidates that are some key's only one, then greedily, then drops any that became needless.
std::vector<Index> choose_candidates(const CoverProblem &problem) {
    const IndexLists candidates_of = problem.keys_in.inverted(problem.key_count);
    std::vector<Index> chosen;
    std::vector<int> times_covered(problem.key_count);
    const auto take = [&](Index candidate) {
        chosen.push_back(candidate);
        for (const Index key : problem.keys_in[candidate])
            ++times_covered[key];
    };
    for (Index key = 0; key < problem.key_count; ++key)
        if (times_covered[key] == 0 && candidates_of[key].size() == 1) take(candidates_of[key].front());

    // A key counts for more the fewer ways there are to cover it.
    const auto worth = [&](Index candidate) {
        constexpr std::uint64_t whole = std::uint64_t{1} << 32;
        std::uint64_t sum = 0;
        for (const Index key : problem.keys_in[candidate])
            if (times_covered[key] == 0) sum += whole / candidates_of[key].size();
        return sum;
    };
    // Worth only falls, so an entry needs refreshing only when it reaches the top.
    std::priority_queue<std::pair<std::uint64_t, Index>> queue;
    const auto offer = [&](std::uint64_t value, Index candidate) {
        if (value > 0) queue.emplace(value, candidate);
    };
    for (Index candidate = 0; candidate < problem.keys_in.size(); ++candidate)
        offer(worth(candidate), candidate);
    while (!queue.empty()) {
        const auto [recorded, candidate] = queue.top();
        queue.pop();
        const std::uint64_t current = worth(candidate);
        if (current == recorded)
            take(candidate);
        else
            offer(current, candidate);
    }

    std::vector<Index> needed;
    for (const Index candidate : chosen) {
        const std::span<const Index> keys = problem.keys_in[candidate];
        if (std::any_of(keys.begin(), keys.end(), [&](Index key) { return times_covered[key] == 1; })) {
            needed.push_back(candidate);
        } else {
            for (const Index key : keys)
                --times_covered[key];
        }
    }
    return needed;
}

bool try_to_cover(const Mask &cells, Rect area, std::vector<Rect> &found) {
    if (area.size().area() > max_cells) return false;
    const Grid grid(cells.cropped(area));
    const std::vector<Rect> candidates = maximal_rects(grid);
    const std::optional<CoverProblem> problem = find_keys(grid, candidates);
    if (!problem) return false;
    for (const Index chosen : choose_candidates(*problem)) {
        const Rect rect = candidates[chosen];
        found.push_back({area.x + rect.x, area.y + rect.y, rect.w, rect.h});
    }
    return true;
}

std::vector<Rect> cover_cells(const Mask &cells) {
    std::vector<Rect> found;
    std::vector<Rect> areas{cells.frame()};
    while (!areas.empty()) {
        const Rect area = areas.back();
        areas.pop_back();
        if (try_to_cover(cells, area, found)) continue;
        const auto [x, y, w, h] = area;
        if (w > h)
            areas.insert(areas.end(), {{x, y, w / 2, h}, {x + w / 2, y, w - w / 2, h}});
        else
            areas.insert(areas.end(), {{x, y, w, h / 2}, {x, y + h / 2, w, h - h / 2}});
    }
    return found;
}

} // namespace

std::optional<std::vector<Rect>> smaller_cover(std::vector<Rect> partition) {
    const std::size_t to_beat = partition.size();
    if (to_beat == 0) return std::nullopt;
    const Axis columns(partition, &Rect::x, &Rect::w);
    const Axis rows(partition, &Rect::y, &Rect::h);
    const auto convert = [&](Rect rect, int (Axis::*to)(int) const) {
        const int x = (columns.*to)(rect.x);
        const int y = (rows.*to)(rect.y);
        return Rect{x, y, (columns.*to)(rect.right()) - x, (rows.*to)(rect.bottom()) - y};
    };
    Mask cells({columns.cells(), rows.cells()});
    for (const Rect &rect : partition)
        cells.fill(convert(rect, &Axis::to_cell));
    partition = std::vector<Rect>(); // up to 512 MiB

    std::vector<Rect> found = cover_cells(cells);
    if (found.size() >= to_beat) return std::nullopt;
    for (Rect &rect : found)
        rect = convert(rect, &Axis::to_pixel);
    std::sort(found.begin(), found.end(),
              [](const Rect &a, const Rect &b) { return std::tie(a.y, a.x, a.w) < std::tie(b.y, b.x, b.w); });
    return found;
}

} // namespace hitmask::rects
