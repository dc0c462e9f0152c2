// The other queries in ARM9 instructions.
#include "measures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace hitmask::bench {
namespace {

class Queries {
public:
    Queries(const Suite &suite, Report &report)
        : report_(report), level_(suite.classes[3].masks[0]),
          blob_(cpu_, {level_, draw(Style::blob, {32, 32}, random_), draw(Style::blob, {16, 32}, random_),
                       draw(Style::blob, {16, 16}, random_), draw(Style::ring, {32, 32}, random_)}),
          scratch_(cpu_.put(std::vector<std::uint32_t>(scratch_bytes / 4))),
          out_(cpu_.put(std::vector<std::uint32_t>(16))) {}

    void run() {
        transforms();
        sweeps();
        crowds();
        others();
        print_table("Other queries: instructions", rows_);
    }

private:
    enum Frames { level, ball, walker, body, ring };
    static constexpr int scratch_bytes = 65536;

    double count(const char *function, std::initializer_list<std::int64_t> arguments) {
        return static_cast<double>(cpu_.call(function, arguments).instructions);
    }

    template <typename Run>
    double mean_of(const std::string &name, int times, Run run) {
        double sum = 0;
        for (int i = 0; i < times; ++i)
            sum += run(i);
        rows_.push_back({name, fmt::format("{:.0f}", sum / times)});
        report_.guard(name, sum / times);
        return sum / times;
    }

    std::uint32_t matrix(int angle, int scale, bool double_size) {
        const hmk_affine m = hmk_rotate_scale(angle, scale, scale, double_size);
        return cpu_.put(&m, sizeof m);
    }

    void transforms() {
        double most = 0;
        for (const bool doubled : {false, true}) {
            mean_of(fmt::format("hmk_transform, 32x32{}", doubled ? " at double size" : ""), 48, [&](int i) {
                const int scales[] = {256, 192, 384};
                const double cost = count("hmk_transform", {out_, blob_.frame(ball),
                                                            matrix(i * 32768 / 48, scales[i % 3], doubled),
                                                            scratch_, scratch_bytes});
                most = std::max(most, cost / (doubled ? 64 * 64 : 32 * 32));
                return cost;
            });
        }
        report_.at_most("Transforming a 32x32 sprite, the dearest matrix", most, 12, " instructions a pixel");
    }

    // A place from which the walker can go 16 px any way without its box meeting the level.
    Point open_place() {
        for (;;) {
            const Point at{random_.between(16, level_.width() - 32),
                           random_.between(16, level_.height() - 48)};
            if (level_.cropped({at.x - 16, at.y - 16, 48, 64}).empty()) return at;
        }
    }

    void sweeps() {
        std::vector<Point> places(200);
        std::ranges::generate(places, [&] { return open_place(); });
        const double overlap = mean_of("hmk_overlap, 16x32 in empty level", 200, [&](int i) {
            return count("probe_overlap",
                         {blob_.frame(level), blob_.frame(walker), places[i].x, places[i].y});
        });
        const double sweep = mean_of("hmk_sweep, 16 px through empty level", 200, [&](int i) {
            const Point moves[] = {{16, 0}, {-16, 0}, {0, 16}, {0, -16}, {11, 11}, {-11, 11}};
            const Point move = moves[i % 6];
            return count("hmk_sweep", {blob_.frame(walker), places[i].x, places[i].y, move.x, move.y,
                                       blob_.frame(level), 0, 0, out_});
        });
        report_.at_most("A 16 px sweep through empty level", sweep / overlap, 3, " overlaps");
        mean_of("hmk_probe, down to the floor", 200, [&](int i) {
            return count("hmk_probe", {blob_.frame(walker), places[i].x, places[i].y, HMK_DOWN, 256,
                                       blob_.frame(level), 0, 0});
        });
        mean_of("hmk_raycast, up to 100 px across and 60 down", 200, [&](int i) {
            return count("hmk_raycast", {places[i].x, places[i].y, 100, 60, blob_.frame(level), 0, 0, out_});
        });
        const std::uint32_t nothing = cpu_.call("hmk_empty", {}).result;
        const std::uint32_t terrain =
            cpu_.put(std::vector<std::uint32_t>{blob_.frame(level), nothing, 0, 0, 2, 2});
        mean_of("hmk_move, a walk of 2 px", 200, [&](int i) {
            const std::uint32_t position = cpu_.put(&places[i], sizeof(Point));
            count("hmk_move", {blob_.frame(walker), position, 0, 500, terrain});
            return count("hmk_move", {blob_.frame(walker), position, 2, 1, terrain});
        });
    }

    double crowd(int bodies) {
        const double side = std::sqrt(bodies / 128.0);
        return mean_of(fmt::format("hmk_overlap_all, {} bodies of 16x16", bodies), 10, [&](int /*frame*/) {
            std::vector<std::uint32_t> words;
            for (int i = 0; i < bodies; ++i)
                words.insert(words.end(),
                             {blob_.frame(body), 0U + random_.between(0, static_cast<int>(256 * side) - 16),
                              0U + random_.between(0, static_cast<int>(192 * side) - 16), 0x10001});
            const std::uint32_t pairs = cpu_.put(std::vector<hmk_collision>(4096));
            return count("hmk_overlap_all",
                         {cpu_.put(words), bodies, pairs, 4096, out_, scratch_, scratch_bytes});
        });
    }

    void crowds() {
        const double screen = crowd(128);
        report_.at_most("All pairs of 128 bodies on the screen", screen, 40000, " instructions");
        report_.at_most("Ten times the bodies at that density", crowd(1280) / screen, 12, "x");
    }

    void others() {
        const std::uint32_t a = blob_.frame(ball);
        const std::uint32_t b = blob_.frame(ring);
        const auto near = [&] { return random_.between(-31, 31); };
        const auto inside = [&] { return random_.between(0, 31); };
        mean_of("hmk_overlap_point, 32x32", 200, [&](int) {
            return count("hmk_overlap_point", {a, 0, 0, inside(), inside()});
        });
        mean_of("hmk_overlap_rect, 32x32 and 8x8", 200, [&](int) {
            return count("hmk_overlap_rect", {b, 0, 0, inside(), inside(), 8, 8});
        });
        mean_of("hmk_overlap_circle, 32x32 and radius 4", 200, [&](int) {
            return count("hmk_overlap_circle", {b, 0, 0, inside(), inside(), 4});
        });
        mean_of("hmk_overlap_area, two 32x32", 200, [&](int) {
            return count("probe_area", {a, b, near(), near()});
        });
        mean_of("hmk_get_contact, two 32x32", 200, [&](int) {
            return count("hmk_get_contact", {a, 0, 0, b, near(), near(), out_});
        });
        mean_of("hmk_overlap_affine, two turned 32x32", 200, [&](int i) {
            return count("hmk_overlap_affine", {a, 0, 0, matrix(i * 300, 256, false), b, near(), near(),
                                                matrix(i * 700, 256, false)});
        });
    }

    Arm9 cpu_{ARM_PROGRAMS "/arm.elf"};
    Random random_{1};
    Report &report_;
    const Mask &level_;
    Uploaded blob_;
    std::uint32_t scratch_;
    std::uint32_t out_;
    std::vector<Row> rows_{{"Query", "Mean"}};
};

void measure_arm9_queries(const Suite &suite, Report &report) {
    Queries(suite, report).run();
}

const Part queries_part("queries", Kind::counted, measure_arm9_queries);

} // namespace
} // namespace hitmask::bench
