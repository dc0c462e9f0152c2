// hmk_overlap in ARM9 instructions.
#include "overlap_cost.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace hitmask::bench {
namespace {

RunQuery with_hitmask(Arm9 &cpu, const Group &group) {
    return with_shapes(cpu, group, {}, {});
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
                const Recipe recipe{.options = {.bake_flip_x = i == 3}};
                const auto run = with_shapes(arm, group, recipe, recipe, i % 3 + 1);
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

// What a game gets without the assembly, and without hitmask.
void measure_peers(const Suite &suite, Report & /*report*/) {
    Arm9 arm(ARM_PROGRAMS "/arm.elf");
    Arm9 portable(ARM_PROGRAMS "/portable.elf");
    std::vector<Row> rows{
        {"Test"}, {"auto, HMK_PORTABLE as Thumb"}, {"a plain bitmask"}, {"a per-pixel loop"}};
    for (const Group &group : suite.classes) {
        rows[0].push_back(group.name);
        auto row = rows.begin();
        for (const RunQuery &run : {with_hitmask(portable, group), with_bitmasks(arm, group, "probe_bitmask"),
                                    with_bitmasks(arm, group, "probe_per_pixel")}) {
            std::string &cell = (++row)->emplace_back();
            for (const Workload &workload : group.workloads)
                cell += (cell.empty() ? "" : " / ") + whole(mean_cost(workload, run, true, 64).instructions);
        }
    }
    print_table("Plainer tests: instructions for random / graze / flight, on an eighth of the queries", rows);
}

const Part overlap_part("overlap", Kind::counted, measure_arm9_overlap);
const Part peers_part("peers", Kind::counted, measure_peers);

} // namespace
} // namespace hitmask::bench
