// hmk_overlap on every --shape and --optimize, in ARM9 instructions, and the bytes that each takes.
#include "overlap_cost.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <map>

namespace hitmask::bench {
namespace {

const std::map<std::string, Recipe> recipes{{"auto", {}},
                                            {"balanced", {.options = {.optimize = Optimize::balanced}}},
                                            {"size", {.options = {.optimize = Optimize::size}}},
                                            {"box", {ShapeKind::box}},
                                            {"circle", {ShapeKind::circle}},
                                            {"rows", {ShapeKind::rows}},
                                            {"spans", {ShapeKind::spans}},
                                            {"rects", {ShapeKind::rects}}};

bool is_exact(const Recipe &recipe) {
    return recipe.kind != ShapeKind::box && recipe.kind != ShapeKind::circle &&
           recipe.kind != ShapeKind::rows;
}

// As Suite::classes has them. In the level's class, a is the level and b is a sprite.
enum Class { small, medium, large, level, hostile, class_count };

// Two recipes, and for each class the least speed against the peer, or 0 where there is no target.
struct Pairing {
    std::string a;
    std::string b;
    std::array<double, class_count> targets{};
};

const Pairing pairings[] = {{"auto", "auto"},
                            {"balanced", "balanced", {1, 1, 1, 0.6}},
                            {"balanced", "auto", {0, 0, 0, 1.2}},
                            {"size", "size", {0.5, 0.25, 0.25}},
                            {"rows", "rows", {1.1, 1.1, 1.1}},
                            {"spans", "spans", {1, 1, 1}},
                            {"rects", "rects", {0.5, 0.25, 0.25}},
                            {"circle", "circle"},
                            {"auto", "rows", {0.5, 0.5, 0.5}},
                            {"auto", "spans", {0.5, 0.5, 0.5}},
                            {"auto", "rects"},
                            {"auto", "box"},
                            {"auto", "circle"},
                            {"balanced", "box"},
                            {"balanced", "circle"}};

class Shapes {
public:
    Shapes(const Suite &suite, Report &report) : suite_(suite), report_(report) {}

    void measure_pairings() {
        std::vector<Row> rows{{"a", "b", "small", "medium", "large", "level", "hostile"}};
        for (const Pairing &pairing : pairings) {
            Row &row = rows.emplace_back(Row{pairing.a, pairing.b});
            for (int i = 0; i < class_count; ++i)
                row.push_back(measure_pairing(pairing, static_cast<Class>(i)));
        }
        print_table(
            "What each shape costs: instructions for random / graze / flight, and the speed against " +
                peer_name(),
            rows);
        report_.at_most("Stack of hmk_overlap as ARM code, any shape", most_stack_, 256, " bytes");
    }

    void measure_flips() {
        std::vector<Row> rows{{"Shapes", "small", "medium", "large"}};
        double dearest = 0;
        for (const std::string name : {"rows", "spans", "rects", "size"}) {
            Row &row = rows.emplace_back(Row{name});
            for (const Class which : {small, medium, large}) {
                const auto cost = [&](unsigned flips) {
                    return geometric_mean(costs({name, name}, which, flips, few_queries));
                };
                const double plain = cost(0);
                const std::array ratios{cost(1) / plain, cost(2) / plain, cost(3) / plain};
                row.push_back(fmt::format("{:.2f}", fmt::join(ratios, " / ")));
                dearest = std::max(dearest, std::ranges::max(ratios));
                report_.guard(fmt::format("{} flipped, {}", name, suite_.classes[which].name),
                              plain * std::ranges::max(ratios));
            }
        }
        print_table("With b flipped in x / y / both, as a multiple of unflipped", rows);
        report_.at_most("Rows, spans, rects or --optimize size flipped, the dearest", dearest, 1.15, "x");
    }

    void measure_bytes() {
        std::vector<Mask> sprites;
        for (const Class which : {small, medium, large})
            std::ranges::copy(suite_.classes[which].masks, std::back_inserter(sprites));
        std::vector<Row> rows{{"Shape", "The sprites", "The level"}};
        for (const std::string name : {"auto", "balanced", "size", "rows", "spans", "rects"}) {
            rows.push_back({name, measure_blob(name, "sprites", sprites, 0.4),
                            measure_blob(name, "the level", {suite_.classes[level].masks[0]}, 0.1)});
        }
        print_table("Bytes without names, and against a bitmask's", rows);
    }

private:
    static constexpr std::size_t few_queries = 64; // as mean_cost's spacing

    std::string peer_name() const { return suite_.is_shared ? "pygame" : "a plain bitmask"; }

    // The mean of each of a class's workloads.
    std::vector<double> costs(const Pairing &pairing, Class which, unsigned flips, std::size_t spacing) {
        const Recipe &a = recipes.at(pairing.a);
        const Recipe &b = recipes.at(pairing.b);
        const RunQuery run = with_shapes(cpu_, suite_.classes[which], a, b, flips);
        std::vector<double> means;
        for (const Workload &workload : suite_.classes[which].workloads) {
            const Cost cost = mean_cost(workload, run, is_exact(a) && is_exact(b), spacing);
            most_stack_ = std::max(most_stack_, cost.stack);
            means.push_back(cost.instructions);
        }
        return means;
    }

    double peer_cost(Class which) {
        if (peer_costs_[which] != 0) return peer_costs_[which];
        const Group &group = suite_.classes[which];
        const RunQuery run = with_bitmasks(cpu_, group, "probe_bitmask");
        std::vector<double> means;
        for (const Workload &workload : group.workloads)
            means.push_back(suite_.is_shared ? workload.pygame_arm
                                             : mean_cost(workload, run, true, few_queries).instructions);
        return peer_costs_[which] = geometric_mean(means);
    }

    std::string measure_pairing(const Pairing &pairing, Class which) {
        const double target = pairing.targets[which];
        // A target is measured on the same queries as pygame's figure.
        const std::vector<double> means =
            costs(pairing, which, 0, target != 0 && suite_.is_shared ? 8 : few_queries);
        const double speed = peer_cost(which) / geometric_mean(means);
        const std::string name =
            fmt::format("{} with {}, {}", pairing.a, pairing.b, suite_.classes[which].name);
        report_.guard(name, geometric_mean(means));
        if (target != 0) report_.at_least(name + ", against " + peer_name(), speed, target, "x");
        return fmt::format("{:.0f} ({:.2f}x)", fmt::join(means, " / "), speed);
    }

    std::string measure_blob(const std::string &name, const std::string &what, const std::vector<Mask> &masks,
                             double balanced_target) {
        const Recipe &recipe = recipes.at(name);
        const auto words =
            static_cast<double>(compile(sprites_of(masks, recipe.kind), recipe.options)->words.size());
        double peer_words = 0;
        for (const Mask &mask : masks)
            peer_words += static_cast<double>(bitmask_of(mask).size());
        report_.guard(fmt::format("bytes of {} as {}", what, name), 4 * words);
        if (name == "balanced")
            report_.at_most("Bytes of " + what + " with --optimize balanced, against a bitmask's",
                            words / peer_words, balanced_target, "x");
        return fmt::format("{:.0f} ({:.2f})", 4 * words, words / peer_words);
    }

    const Suite &suite_;
    Report &report_;
    Arm9 cpu_{ARM_PROGRAMS "/arm.elf"};
    std::array<double, class_count> peer_costs_{};
    double most_stack_ = 0;
};

void measure_shapes(const Suite &suite, Report &report) {
    Shapes shapes(suite, report);
    shapes.measure_pairings();
    shapes.measure_flips();
    shapes.measure_bytes();
}

const Part shapes_part("shapes", Kind::counted, measure_shapes);

} // namespace
} // namespace hitmask::bench
