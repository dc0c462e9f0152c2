// The cube of colors is cut into boxes, and each box becomes one palette entry. Near ties are settled by
// rounding, so every sum here has grit's type and order: float, from left to right, with no fused steps.
#include "hitmask/input/grit/quantizer.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <vector>

namespace hitmask {
namespace {

// Red, green and blue. A channel's 32 levels count from 1, so that running sums have a plane of zeros.
using Cell = std::array<int, 3>;
constexpr int levels = 32;
constexpr std::size_t table_side = levels + 1;
constexpr std::size_t table_size = table_side * table_side * table_side;

std::size_t place_of(Cell cell) {
    std::size_t place = 0;
    for (const int level : cell)
        place = place * table_side + static_cast<std::size_t>(level);
    return place;
}

Cell cell_of(Rgba color) {
    return {color.r / 8 + 1, color.g / 8 + 1, color.b / 8 + 1};
}

// The cells past `low`, up to and including `high`.
struct Box {
    Cell low = {};
    Cell high = {levels, levels, levels};

    int cells() const { return (high[0] - low[0]) * (high[1] - low[1]) * (high[2] - low[2]); }

    template <typename Visit>
    void for_each_cell(Visit visit) const {
        for (int r = low[0] + 1; r <= high[0]; ++r)
            for (int g = low[1] + 1; g <= high[1]; ++g)
                for (int b = low[2] + 1; b <= high[2]; ++b)
                    visit(Cell{r, g, b});
    }
};

// Over some pixels.
struct Sums {
    std::int64_t count = 0;
    std::int64_t r = 0;
    std::int64_t g = 0;
    std::int64_t b = 0;
    float squares = 0;

    Sums operator+(const Sums &s) const {
        return {count + s.count, r + s.r, g + s.g, b + s.b, squares + s.squares};
    }
    Sums operator-(const Sums &s) const {
        return {count - s.count, r - s.r, g - s.g, b - s.b, squares - s.squares};
    }

    // What `squares` would be if every pixel had the mean color.
    float score() const {
        const auto square = [](std::int64_t sum) {
            return static_cast<float>(sum) * static_cast<float>(sum);
        };
        return (square(r) + square(g) + square(b)) / static_cast<float>(count);
    }

    Rgba mean() const {
        const auto of = [this](std::int64_t sum) { return static_cast<std::uint8_t>(sum / count); };
        return {of(r), of(g), of(b), 255};
    }
};

// Gives the sums over any box from its eight corners.
class Histogram {
public:
    Histogram(const Image &image, Rect area) : table_(table_size) {
        const Rect inside = intersection(area, {0, 0, image.size.w, image.size.h});
        table_[place_of(cell_of({}))].count = area.size().area() - inside.size().area();
        for (int y = inside.y; y < inside.bottom(); ++y) {
            for (int x = inside.x; x < inside.right(); ++x) {
                const Rgba c = image.at(x, y);
                Sums &sums = table_[place_of(cell_of(c))];
                sums = sums + Sums{1, c.r, c.g, c.b, static_cast<float>(c.r * c.r + c.g * c.g + c.b * c.b)};
            }
        }
        for (const std::size_t step : {std::size_t{1}, table_side, table_side * table_side})
            Box{}.for_each_cell([&](Cell cell) {
                const std::size_t place = place_of(cell);
                table_[place] = table_[place - step] + table_[place];
            });
    }

    Sums over(const Box &box) const {
        const auto at = [this](Cell r, Cell g, Cell b) { return table_[place_of({r[0], g[1], b[2]})]; };
        const Cell h = box.high;
        const Cell l = box.low;
        return at(h, h, h) - at(h, h, l) - at(h, l, h) + at(h, l, l) - at(l, h, h) + at(l, h, l) +
               at(l, l, h) - at(l, l, l);
    }

    float variance(const Box &box) const {
        const Sums sums = over(box);
        return box.cells() > 1 ? sums.squares - sums.score() : 0;
    }

private:
    std::vector<Sums> table_;
};

// The lower and the upper part of the box's best cut; nothing where all of its pixels lie in one cell.
std::optional<std::array<Box, 2>> best_cut(const Histogram &histogram, const Box &box) {
    const Sums whole = histogram.over(box);
    std::optional<std::array<Box, 2>> best;
    float best_worth = 0;
    for (std::size_t axis = 0; axis < box.low.size(); ++axis) {
        for (int plane = box.low[axis] + 1; plane < box.high[axis]; ++plane) {
            std::array<Box, 2> parts = {box, box};
            parts[0].high[axis] = parts[1].low[axis] = plane;
            const Sums lower = histogram.over(parts[0]);
            if (lower.count == 0 || lower.count == whole.count) continue;
            const float worth = lower.score() + (whole - lower).score();
            if (worth <= best_worth) continue;
            best_worth = worth;
            best = parts;
        }
    }
    return best;
}

// In the order of their indices. The box with the greatest variance is cut next.
std::vector<Box> cut_into_boxes(const Histogram &histogram, std::size_t most) {
    std::vector<Box> boxes(1);
    std::vector<float> variances{1}; // the whole cube is tried, whatever its variance
    while (boxes.size() < most) {
        const auto widest = std::max_element(variances.begin(), variances.end());
        if (*widest <= 0) break;
        Box &box = boxes[static_cast<std::size_t>(widest - variances.begin())];
        *widest = 0;
        if (const auto parts = best_cut(histogram, box)) {
            const auto [lower, upper] = *parts;
            box = lower;
            *widest = histogram.variance(lower);
            boxes.push_back(upper);
            variances.push_back(histogram.variance(upper));
        }
    }
    return boxes;
}

} // namespace

std::optional<Image> quantize_as_grit(const Image &image, Rect area, int most_colors) {
    const Histogram histogram(image, area);
    const Sums all = histogram.over({});
    if (std::max({all.r, all.g, all.b}) > std::numeric_limits<std::int32_t>::max()) return std::nullopt;

    Image quantized;
    quantized.size = image.size;
    std::vector<std::uint8_t> index_of_cell(table_size);
    for (const Box &box : cut_into_boxes(histogram, static_cast<std::size_t>(most_colors))) {
        const auto index = static_cast<std::uint8_t>(quantized.palette.size());
        box.for_each_cell([&](Cell cell) { index_of_cell[place_of(cell)] = index; });
        quantized.palette.push_back(histogram.over(box).mean());
    }
    quantized.indices.reserve(static_cast<std::size_t>(image.size.area()));
    for (int y = 0; y < image.size.h; ++y)
        for (int x = 0; x < image.size.w; ++x)
            quantized.indices.push_back(index_of_cell[place_of(cell_of(image.at(x, y)))]);
    return quantized;
}

} // namespace hitmask
