// Points, regions and moves against one sprite, in ARM9 instructions, for every kind of shape.
#include "measures.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hitmask::bench {
namespace {

constexpr int call_count = 256;
constexpr int side = 32;

class Queries {
public:
    Queries(const Suite &suite, Report &report) : report_(report), level_(suite.classes[3].masks[0]) {
        std::ranges::copy_if(suite.classes[0].masks, std::back_inserter(sprites_), [](const Mask &mask) {
            return mask.size() == Size{side, side};
        });
    }

    void run() {
        rows_ = {{"Shape", "Point", "8x8 rectangle", "Circle, radius 4", "Ray", "Probe", "Sweep"}};
        const double circle = on_shape("auto", ShapeKind::automatic, 0)[2];
        report_.at_most("hmk_overlap_circle, radius 4 on a 32x32", circle, 150, " instructions");
        on_shape("auto, flipped", ShapeKind::automatic, HMK_FLIP_X);
        on_shape("box", ShapeKind::box, 0);
        on_shape("circle", ShapeKind::circle, 0);
        on_shape("rows", ShapeKind::rows, 0);
        on_shape("spans", ShapeKind::spans, 0);
        on_shape("rects", ShapeKind::rects, 0);
        on_bitmasks();
        print_table("Against a 32x32 sprite: instructions", rows_);
        sweep_in_the_open();
    }

private:
    double count(const char *function, std::initializer_list<std::int64_t> arguments) {
        return static_cast<double>(cpu_.call(function, arguments).instructions);
    }

    // Each sprite in turn, with a place up to 4 px around it. Every row gets the same places.
    template <typename Ask>
    double mean_of(Ask ask) {
        Random random(1);
        double sum = 0;
        for (int i = 0; i < call_count; ++i) {
            const int x = random.between(-4, side + 3);
            sum += ask(i % static_cast<int>(sprites_.size()), x, random.between(-4, side + 3));
        }
        return sum / call_count;
    }

    std::vector<double> on_shape(const std::string &name, ShapeKind kind, unsigned flips) {
        const Uploaded blob(cpu_, sprites_, kind);
        const auto shape = [&](int i) { return blob.frame(i, flips); };
        std::vector<double> means{
            mean_of([&](int i, int x, int y) {
                return count("hmk_overlap_point", {shape(i), 0, 0, x, y});
            }),
            mean_of([&](int i, int x, int y) {
                return count("hmk_overlap_rect", {shape(i), 0, 0, x - 4, y - 4, 8, 8});
            }),
            mean_of([&](int i, int x, int y) {
                return count("hmk_overlap_circle", {shape(i), 0, 0, x, y, 4});
            }),
            mean_of([&](int i, int x, int y) {
                return count("hmk_raycast", {-20, y, 70, x - y, shape(i), 0, 0, out_});
            }),
            mean_of([&](int i, int x, int) {
                return count("hmk_probe", {ball_, x - 4, -16, HMK_DOWN, 48, shape(i), 0, 0});
            }),
            mean_of([&](int i, int x, int y) {
                return count("hmk_sweep", {ball_, -20, y - 4, 30, x - y, shape(i), 0, 0, out_});
            })};
        Row &row = rows_.emplace_back(Row{name});
        for (const double mean : means) {
            report_.guard(rows_[0][row.size()] + ", " + name, mean);
            row.push_back(fmt::format("{:.0f}", mean));
        }
        return means;
    }

    // A plain bitmask takes each region as a mask that is ready, and a move as a test at every step.
    void on_bitmasks() {
        std::vector<std::uint32_t> masks;
        masks.reserve(sprites_.size());
        for (const Mask &sprite : sprites_)
            masks.push_back(cpu_.put(bitmask_of(sprite)));
        Row &row = rows_.emplace_back(Row{"A plain bitmask"});
        const auto add = [&](const Mask &other, auto start_and_move) {
            const std::uint32_t moving = cpu_.put(bitmask_of(other));
            row.push_back(fmt::format("{:.0f}", mean_of([&](int i, int x, int y) {
                                          const auto [at, by] = start_and_move(x, y);
                                          return count(by == Point{} ? "probe_bitmask"
                                                                     : "probe_bitmask_sweep",
                                                       {masks[i], moving, at.x, at.y, by.x, by.y});
                                      })));
        };
        const auto still = [](int less) {
            return [less](int x, int y) { return std::pair{Point{x - less, y - less}, Point{}}; };
        };
        const Mask dot = Mask::from_text("#\n");
        add(dot, still(0));
        add(mask_where({8, 8}, [](int, int) { return true; }), still(4));
        add(disc_, still(4));
        add(dot, [](int x, int y) { return std::pair{Point{-20, y}, Point{70, x - y}}; });
        add(disc_, [](int x, int) { return std::pair{Point{x - 4, -16}, Point{0, 48}}; });
        add(disc_, [](int x, int y) { return std::pair{Point{-20, y - 4}, Point{30, x - y}}; });
    }

    // From places where a 16x32 sprite can go 16 px any way without its box meeting the level.
    void sweep_in_the_open() {
        Random random(2);
        const Uploaded blob(cpu_, {level_, draw(Style::blob, {16, 32}, random)});
        double overlaps = 0;
        double sweeps = 0;
        for (int i = 0; i < call_count;) {
            const Point at{random.between(16, level_.width() - 32), random.between(16, level_.height() - 48)};
            if (!level_.cropped({at.x - 16, at.y - 16, 48, 64}).empty()) continue;
            const Point moves[] = {{16, 0}, {-16, 0}, {0, 16}, {0, -16}, {11, 11}, {-11, 11}};
            const Point move = moves[i++ % 6];
            overlaps += count("probe_overlap", {blob.frame(0), blob.frame(1), at.x, at.y});
            sweeps +=
                count("hmk_sweep", {blob.frame(1), at.x, at.y, move.x, move.y, blob.frame(0), 0, 0, out_});
        }
        report_.guard("hmk_sweep, 16 px through empty level", sweeps / call_count);
        report_.at_most("A 16 px sweep through empty level", sweeps / overlaps, 3, " overlaps");
    }

    Arm9 cpu_{ARM_PROGRAMS "/arm.elf"};
    Report &report_;
    const Mask &level_;
    std::vector<Mask> sprites_;
    Mask disc_ = mask_where({9, 9}, [](int x, int y) { return (x - 4) * (x - 4) + (y - 4) * (y - 4) <= 16; });
    std::uint32_t ball_ = Uploaded(cpu_, {disc_}).frame(0);
    std::uint32_t out_ = cpu_.put(std::vector<std::uint32_t>(4));
    std::vector<Row> rows_;
};

void measure_queries(const Suite &suite, Report &report) {
    Queries(suite, report).run();
}

const Part queries_part("queries", Kind::counted, measure_queries);

} // namespace
} // namespace hitmask::bench
