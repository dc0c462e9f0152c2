// hmk_overlap in the GBA's cycles, as mGBA counts them.
#include "measures.hpp"

#ifdef GBA_PROGRAMS
#include "gba_caller.hpp"
#endif

#include <fmt/format.h>

#include <array>

namespace hitmask::bench {
namespace {

#ifdef GBA_PROGRAMS

// Where hmk_overlap and the bitmask both are. The caller is Thumb code, and it and the data are in ROM.
struct Placement {
    const char *name;
    const char *program;
    double target;
};
constexpr std::array<Placement, 2> placements{{{"IWRAM", "caller_iwram", 5.5}, {"ROM", "caller_gba", 4.4}}};

// The address of each of a group's masks.
using Addresses = std::vector<std::uint32_t>;

Addresses put_shapes(GbaCaller &gba, const Group &group) {
    const auto blob = compile(sprites_of(group.masks));
    const std::uint32_t base = gba.put(blob->words);
    Addresses shapes(group.masks.size());
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        const hmk_word *view = hmk_frame(&blob->set, static_cast<int>(i)).view;
        shapes[i] = base + 4 * static_cast<std::uint32_t>(view - blob->words.data());
    }
    return shapes;
}

Addresses put_bitmasks(GbaCaller &gba, const Group &group) {
    Addresses bitmasks;
    for (const Mask &mask : group.masks)
        bitmasks.push_back(gba.put(bitmask_of(mask)));
    return bitmasks;
}

// Over the same eighth of the queries as the ARM9's counts.
double mean_cycles(GbaCaller &gba, const char *function, const Addresses &masks, const Workload &workload) {
    double cycles = 0;
    double count = 0;
    for (std::size_t i = 0; i < workload.queries.size(); ++i) {
        if (i / 16 % 8 != 0) continue;
        const Query &query = workload.queries[i];
        const GbaCall call = gba.call(function, {masks[query.a], masks[query.b], query.dx, query.dy});
        if ((call.result != 0) != (query.hit != 0))
            throw std::runtime_error(
                fmt::format("a wrong answer on the GBA to {} query {}", workload.kind, i));
        cycles += call.cycles;
        ++count;
    }
    return cycles / count;
}

void measure_placement(const Placement &placement, const Suite &suite, Report &report) {
    GbaCaller gba(fmt::format("{}/{}", GBA_PROGRAMS, placement.program));
    std::vector<Row> rows{{"Workload", "A plain bitmask", "hitmask"}};
    std::vector<double> ratios;
    for (const Group &group : suite.classes) {
        const Addresses shapes = put_shapes(gba, group);
        const Addresses bitmasks = put_bitmasks(gba, group);
        for (const Workload &workload : group.workloads) {
            const double own = mean_cycles(gba, "hmk_overlap_offset", shapes, workload);
            const double plain = mean_cycles(gba, "probe_bitmask", bitmasks, workload);
            rows.push_back({group.name + " " + workload.kind, fmt::format("{:.0f}", plain),
                            fmt::format("{:.0f} ({:.1f}x)", own, plain / own)});
            report.guard(fmt::format("{} {}", placement.name, rows.back()[0]), own);
            if (group.counts_in_mean) ratios.push_back(plain / own);
        }
    }
    print_table(
        fmt::format("hmk_overlap on the GBA, from {}: mGBA's cycles, less an empty call", placement.name),
        rows);
    report.at_least(fmt::format("GBA from {}, mean against a plain bitmask", placement.name),
                    geometric_mean(ratios), placement.target, "x");
}

void measure_gba(const Suite &suite, Report &report) {
    for (const Placement &placement : placements)
        measure_placement(placement, suite, report);
}

#else

void measure_gba(const Suite & /*suite*/, Report &report) {
    report.not_measured("The GBA's cycles", "it needs libmgba");
}

#endif

const Part gba_part("gba", Kind::counted, measure_gba);

} // namespace
} // namespace hitmask::bench
