// hmk_overlap in ARM9 instructions.
#include "measures.hpp"

#include "hitmask/core/figures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

namespace hitmask::bench {
namespace {

struct Cost {
    double instructions = 0;
    double data_lines = 0;
    double code_lines = 0;
    double most = 0;
    double stack = 0;
};

// The mean over the records whose index i has i / 16 % spacing == 0. An exact shape's answers are checked.
Cost mean_cost(const Workload &workload, const std::function<ArmCall(const Query &)> &run, bool exact = true,
               std::size_t spacing = 8) {
    Cost sum;
    double count = 0;
    for (std::size_t i = 0; i < workload.queries.size(); ++i) {
        if (i / 16 % spacing != 0) continue;
        const ArmCall call = run(workload.queries[i]);
        if (exact && (call.result != 0) != (workload.queries[i].hit != 0))
            throw std::runtime_error(fmt::format("a wrong answer to {} query {}", workload.kind, i));
        sum.instructions += static_cast<double>(call.instructions);
        sum.data_lines += static_cast<double>(call.data_lines);
        sum.code_lines += static_cast<double>(call.code_lines);
        sum.most = std::max(sum.most, static_cast<double>(call.instructions));
        sum.stack = std::max<double>(sum.stack, call.stack_bytes);
        ++count;
    }
    return {sum.instructions / count, sum.data_lines / count, sum.code_lines / count, sum.most, sum.stack};
}

auto with_hitmask(Arm9 &cpu, const Group &group, ShapeKind kind = ShapeKind::automatic,
                  const EncodeOptions &options = {}) {
    return [&cpu, blob = Uploaded(cpu, group.masks, kind, options)](const Query &q) {
        return cpu.call("probe_overlap", {blob.frame(q.a), blob.frame(q.b), q.dx, q.dy});
    };
}

// b is compiled mirrored and flipped back, so the scene and its answers stay the same.
auto with_flips(Arm9 &cpu, const Group &group, unsigned flips, const EncodeOptions &options = {}) {
    std::vector<Mask> mirrored;
    mirrored.reserve(group.masks.size());
    for (const Mask &mask : group.masks)
        mirrored.push_back(flipped(mask, flips));
    return [&cpu, flips, a = Uploaded(cpu, group.masks, ShapeKind::automatic, options),
            b = Uploaded(cpu, mirrored, ShapeKind::automatic, options)](const Query &q) {
        return cpu.call("probe_overlap", {a.frame(q.a), b.frame(q.b, flips), q.dx, q.dy});
    };
}

auto with_bitmasks(Arm9 &cpu, const Group &group, const char *function) {
    std::vector<std::uint32_t> masks;
    masks.reserve(group.masks.size());
    for (const Mask &mask : group.masks)
        masks.push_back(cpu.put(bitmask_of(mask)));
    return [&cpu, masks, function](const Query &q) {
        return cpu.call(function, {masks[q.a], masks[q.b], q.dx, q.dy});
    };
}

std::string whole(double value) {
    return fmt::format("{:.0f}", value);
}

std::string against(double own, double peer) {
    return fmt::format("{:.1f} ({:.1f}x)", own, peer / own);
}

void measure_classes(Arm9 &arm, Arm9 &thumb, const Suite &suite, Report &report) {
    const std::string peer = suite.is_shared ? "pygame" : "a plain bitmask";
    std::vector<Row> rows{
        {"Workload", "Peer, ARM", "ARM", "Peer, Thumb", "Thumb", "Data lines", "Bitmask's", "Code lines"}};
    std::vector<double> ratios[2];
    double least = 1e9;
    for (const Group &group : suite.classes) {
        for (const Workload &workload : group.workloads) {
            const Cost own = mean_cost(workload, with_hitmask(arm, group));
            const Cost own_thumb = mean_cost(workload, with_hitmask(thumb, group));
            const Cost plain = mean_cost(workload, with_bitmasks(arm, group, "probe_bitmask"));
            const double peer_arm = suite.is_shared ? workload.pygame_arm : plain.instructions;
            const double peer_thumb =
                suite.is_shared
                    ? workload.pygame_thumb
                    : mean_cost(workload, with_bitmasks(thumb, group, "probe_bitmask")).instructions;
            const std::string name = group.name + " " + workload.kind;
            rows.push_back({name, whole(peer_arm), against(own.instructions, peer_arm), whole(peer_thumb),
                            against(own_thumb.instructions, peer_thumb),
                            fmt::format("{:.1f}", own.data_lines), fmt::format("{:.1f}", plain.data_lines),
                            fmt::format("{:.1f}", own.code_lines)});
            report.guard("ARM " + name, own.instructions);
            report.guard("Thumb " + name, own_thumb.instructions);
            report.bars.push_back({name, peer_arm, own.instructions});
            least = std::min({least, peer_arm / own.instructions, peer_thumb / own_thumb.instructions});
            if (!group.counts_in_mean) continue;
            ratios[0].push_back(peer_arm / own.instructions);
            ratios[1].push_back(peer_thumb / own_thumb.instructions);
        }
    }
    print_table("hmk_overlap against " + peer + ": instructions, and 32-byte cache lines touched", rows);
    report.at_least("ARM9 as ARM, mean against " + peer, geometric_mean(ratios[0]), 5, "x");
    report.at_least("ARM9 as Thumb, mean", geometric_mean(ratios[1]), 4.5, "x");
    report.at_least("ARM9, the worst workload", least, 2, "x");
}

void measure_flips(Arm9 &arm, const Suite &suite, Report &report) {
    std::vector<Row> rows{{"Workload", "Unflipped", "X", "Y", "X and Y", "X, baked"}};
    std::vector<double> ratios[4];
    double worst = 0;
    for (const Group &group : suite.classes) {
        for (const Workload &workload : group.workloads) {
            const double plain = mean_cost(workload, with_hitmask(arm, group)).instructions;
            Row &row = rows.emplace_back(Row{group.name + " " + workload.kind, fmt::format("{:.1f}", plain)});
            for (unsigned i = 0; i < 4; ++i) {
                const auto run = with_flips(arm, group, i % 3 + 1, {.bake_flip_x = i == 3});
                const double cost = mean_cost(workload, run).instructions;
                row.push_back(against(cost, cost * cost / plain));
                report.guard(fmt::format("flip {} {}", rows[0][2 + i], row[0]), cost);
                worst = std::max(worst, cost / plain);
                if (group.counts_in_mean) ratios[i].push_back(cost / plain);
            }
        }
    }
    print_table("With one shape flipped: instructions, and as a multiple of unflipped", rows);
    report.at_most(
        "Flipped against unflipped, mean of the dearest flip",
        std::max({geometric_mean(ratios[0]), geometric_mean(ratios[1]), geometric_mean(ratios[2])}), 2, "x");
    report.at_most("Flipped against unflipped, the worst workload", worst, 2, "x");
    report.at_most("Flipped with --bake-flips, mean", geometric_mean(ratios[3]), 1, "x");
}

void measure_mixed(Arm9 &arm, const Suite &suite, Report &report) {
    std::vector<Row> rows{{"Workload", "Bitmask", "hitmask"}};
    double least = 1e9;
    for (const Group &group : suite.mixed) {
        for (const Workload &workload : group.workloads) {
            const double own = mean_cost(workload, with_hitmask(arm, group)).instructions;
            const double plain = mean_cost(workload, with_bitmasks(arm, group, "probe_bitmask")).instructions;
            rows.push_back({group.name + " " + workload.kind, whole(plain), against(own, plain)});
            report.guard("ARM " + rows.back()[0], own);
            least = std::min(least, plain / own);
        }
    }
    print_table("Shapes of different classes: instructions", rows);
    report.at_least("Different classes against a plain bitmask, the worst workload", least, 2, "x");
}

void measure_pairs(Arm9 &arm, const Suite &suite, Report &report) {
    double most = 0;
    for (const Group &group : suite.classes) {
        Workload one_pair = group.workloads[0];
        const Query first = one_pair.queries[0];
        std::erase_if(one_pair.queries, [&](const Query &q) { return q.a != first.a || q.b != first.b; });
        const Uploaded blob(arm, group.masks, ShapeKind::automatic,
                            {.pairs = {{std::to_string(first.a), std::to_string(first.b)}}});
        const auto run = [&](const Query &q) { return arm.call("probe_pair", {blob.pair(0), q.dx, q.dy}); };
        most = std::max(most, mean_cost(one_pair, run, true, 1).most);
    }
    report.guard("pair", most);
    report.at_most("--pair, the dearest query", most, 20, " instructions");
}

void measure_arm9_overlap(const Suite &suite, Report &report) {
    Arm9 arm(ARM_PROGRAMS "/arm.elf");
    Arm9 thumb(ARM_PROGRAMS "/thumb.elf");
    measure_classes(arm, thumb, suite, report);
    measure_flips(arm, suite, report);
    measure_mixed(arm, suite, report);
    measure_pairs(arm, suite, report);
}

void measure_arm9_shapes(const Suite &suite, Report &report) {
    Arm9 arm(ARM_PROGRAMS "/arm.elf");
    Arm9 portable(ARM_PROGRAMS "/portable.elf");
    std::vector<Row> rows{{"Shape"}};
    for (const Group &group : suite.classes)
        rows[0].push_back(group.name);
    rows[0].emplace_back("Stack bytes");
    double most_stack = 0;
    const auto add_row = [&](const std::string &name, bool exact, const auto &make_run) {
        Row &row = rows.emplace_back(Row{name});
        double stack = 0;
        for (const Group &group : suite.classes) {
            const auto run = make_run(group);
            std::string cell;
            for (const Workload &workload : group.workloads) {
                const Cost cost = mean_cost(workload, run, exact, 64);
                cell += (cell.empty() ? "" : " / ") + whole(cost.instructions);
                stack = std::max(stack, cost.stack);
            }
            row.push_back(cell);
        }
        row.push_back(whole(stack));
        most_stack = std::max(most_stack, stack);
    };
    add_row("auto", true, [&](const Group &g) { return with_hitmask(arm, g); });
    add_row("auto, --optimize size", true, [&](const Group &g) {
        return with_hitmask(arm, g, ShapeKind::automatic, {.optimize = Optimize::size});
    });
    add_row("box (inexact)", false, [&](const Group &g) { return with_hitmask(arm, g, ShapeKind::box); });
    add_row("circle (inexact)", false,
            [&](const Group &g) { return with_hitmask(arm, g, ShapeKind::circle); });
    add_row("rows (inexact)", false, [&](const Group &g) { return with_hitmask(arm, g, ShapeKind::rows); });
    add_row("spans", true, [&](const Group &g) { return with_hitmask(arm, g, ShapeKind::spans); });
    add_row("rects", true, [&](const Group &g) { return with_hitmask(arm, g, ShapeKind::rects); });
    report.at_most("Stack of hmk_overlap as ARM code, any shape", most_stack, 256, " bytes");
    add_row("auto, HMK_PORTABLE as Thumb", true, [&](const Group &g) { return with_hitmask(portable, g); });
    add_row("a plain bitmask", true, [&](const Group &g) { return with_bitmasks(arm, g, "probe_bitmask"); });
    add_row("a per-pixel loop", true,
            [&](const Group &g) { return with_bitmasks(arm, g, "probe_per_pixel"); });
    print_table(
        "What each shape costs: instructions for random / graze / flight, on an eighth of the queries", rows);
}

const Part overlap_part("overlap", Kind::counted, measure_arm9_overlap);
const Part shapes_part("shapes", Kind::counted, measure_arm9_shapes);

} // namespace
} // namespace hitmask::bench
