#include "overlap_cost.hpp"

#include "hitmask/core/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace hitmask::bench {

Cost mean_cost(const Workload &workload, const RunQuery &run, bool exact, std::size_t spacing) {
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

RunQuery with_shapes(Arm9 &cpu, const Group &group, const Recipe &a, const Recipe &b, unsigned flips) {
    std::vector<Mask> mirrored;
    mirrored.reserve(group.masks.size());
    for (const Mask &mask : group.masks)
        mirrored.push_back(flipped(mask, flips));
    return [&cpu, flips, first = Uploaded(cpu, group.masks, a.kind, a.options),
            second = Uploaded(cpu, mirrored, b.kind, b.options)](const Query &q) {
        return cpu.call("probe_overlap", {first.frame(q.a), second.frame(q.b, flips), q.dx, q.dy});
    };
}

RunQuery with_bitmasks(Arm9 &cpu, const Group &group, const char *function) {
    std::vector<std::uint32_t> masks;
    masks.reserve(group.masks.size());
    for (const Mask &mask : group.masks)
        masks.push_back(cpu.put(bitmask_of(mask)));
    return [&cpu, masks, function](const Query &q) {
        return cpu.call(function, {masks[q.a], masks[q.b], q.dx, q.dy});
    };
}

} // namespace hitmask::bench
