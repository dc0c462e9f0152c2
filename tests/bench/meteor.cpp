// A turned meteor of 32x32 at double size, in the middle of a GBA's screen that is full of bullets.
#include "measures.hpp"

#ifdef GBA_PROGRAMS
#include "gba_caller.hpp"
#endif

#include <fmt/format.h>

#include <cstring>
#include <stdexcept>

namespace hitmask::bench {
namespace {

constexpr int bullet_count = 300;
constexpr int angles = 8;

// `cost_of` takes what the CPU's call returns.
template <typename Cpu, typename CostOf>
Row measure_on(Cpu &cpu, const std::string &name, CostOf cost_of, Report &report) {
    Random random(1);
    const std::vector<Mask> masks{draw(Style::blob, {32, 32}, random), draw(Style::blob, {8, 8}, random)};
    const auto blob = compile(sprites_of(masks));
    const std::uint32_t base = cpu.put(blob->words);
    const auto shape = [&](int frame) {
        return base + 4 * static_cast<std::uint32_t>(hmk_frame(&blob->set, frame).view - blob->words.data());
    };
    std::vector<std::uint32_t> bodies;
    for (int i = 0; i < bullet_count; ++i)
        bodies.insert(bodies.end(),
                      {shape(1), 0U + random.between(-88, 144), 0U + random.between(-48, 104), 1});
    const std::uint32_t bullets = cpu.put(bodies);
    const std::uint32_t meteor_bitmask = cpu.put(bitmask_of(masks[0]));
    const std::uint32_t bullet_bitmask = cpu.put(bitmask_of(masks[1]));

    double by_hand = 0;
    double directly = 0;
    double turned_once = 0;
    for (int i = 0; i < angles; ++i) {
        const hmk_affine turn = hmk_rotate_scale(1000 + i * 32768 / angles, 256, 256, true);
        std::vector<std::uint32_t> words((sizeof turn + 3) / 4);
        std::memcpy(words.data(), &turn, sizeof turn);
        const std::uint32_t m = cpu.put(words);
        const auto peer = cpu.call("peer_meteor", {meteor_bitmask, m, bullets, bullet_count, bullet_bitmask});
        const auto mean_share = [&](const char *function) {
            const auto call = cpu.call(function, {shape(0), m, bullets, bullet_count});
            if (call.result != peer.result)
                throw std::runtime_error(fmt::format("{} miscounts on {}", function, name));
            return cost_of(call) / angles;
        };
        by_hand += cost_of(peer) / angles;
        directly += mean_share("probe_meteor_directly");
        turned_once += mean_share("probe_meteor_turned_once");
    }
    report.guard(name + ", directly", directly);
    report.guard(name + ", turned once", turned_once);
    return {name, fmt::format("{:.0f}", directly), fmt::format("{:.0f}", turned_once),
            fmt::format("{:.0f}", by_hand)};
}

void measure_meteor(const Suite & /*suite*/, Report &report) {
    std::vector<Row> rows{{"CPU", "hmk_overlap_affine for each", "hmk_transform, hmk_overlap_bodies",
                           "Box tests and a pixel loop"}};
    Arm9 arm9(ARM_PROGRAMS "/arm.elf");
    rows.push_back(measure_on(
        arm9, "ARM9 instructions", [](const ArmCall &call) { return static_cast<double>(call.instructions); },
        report));
#ifdef GBA_PROGRAMS
    GbaCaller gba(GBA_PROGRAMS "/caller_iwram");
    rows.push_back(measure_on(
        gba, "GBA cycles in mGBA", [](const GbaCall &call) { return static_cast<double>(call.cycles); },
        report));
#endif
    print_table("A turned meteor against 300 bullets", rows);
}

const Part meteor_part("meteor", Kind::counted, measure_meteor);

} // namespace
} // namespace hitmask::bench
