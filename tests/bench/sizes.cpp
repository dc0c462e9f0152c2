// Bytes of data and code, and numbers of rectangles.
#include "measures.hpp"

#include "hitmask/encode/rects.hpp"

#include <fmt/core.h>

namespace hitmask::bench {
namespace {

struct Totals {
    double bitmask = 0;
    double speed = 0;
    double size = 0;
    double greedy = 0;
    double minimal = 0;
    double cover = 0;
};

// The blob's size, with the names that the files give it.
double blob_bytes(const Group &group, const std::vector<Mask> &masks, Optimize optimize) {
    std::vector<std::string> files = group.files;
    files.resize(std::min(files.size(), masks.size()));
    const Sprites sprites = files.empty() ? sprites_of(masks) : load_files(files);
    return 4.0 * static_cast<double>(compile(sprites, {.optimize = optimize})->words.size());
}

Totals totals_of(const Group &group) {
    const std::vector<Mask> masks = group.name == "level" ? std::vector{group.masks[0]} : group.masks;
    Totals totals{0, blob_bytes(group, masks, Optimize::speed), blob_bytes(group, masks, Optimize::size)};
    for (const Mask &mask : masks) {
        totals.bitmask += 4.0 * static_cast<double>(bitmask_of(mask).size());
        totals.greedy += static_cast<double>(to_rects(mask, RectMethod::greedy).size());
        totals.minimal += static_cast<double>(to_rects(mask, RectMethod::minimal).size());
        totals.cover += static_cast<double>(to_rects(mask, RectMethod::cover).size());
    }
    return totals;
}

void measure_data(const Suite &suite, Report &report) {
    std::vector<Row> rows{{"Class", "Bitmask bytes", "--optimize speed", "--optimize size", "Rects: greedy",
                           "minimal", "cover"}};
    Totals sprites;
    Totals level;
    double extra_rects = 0;
    double least_cover = 0;
    for (const Group &group : suite.classes) {
        const Totals t = totals_of(group);
        Row &row = rows.emplace_back(Row{group.name});
        for (const double value : {t.bitmask, t.speed, t.size, t.greedy, t.minimal, t.cover})
            row.push_back(fmt::format("{:.0f}", value));
        report.guard("bytes for speed, " + group.name, t.speed);
        report.guard("bytes for size, " + group.name, t.size);
        extra_rects += std::abs(t.minimal - group.minimal_partition.value_or(0));
        if (group.name == "level") level = t;
        if (group.name == "level" || !group.counts_in_mean) continue;
        sprites = {sprites.bitmask + t.bitmask, sprites.speed + t.speed, sprites.size + t.size, 0, 0,
                   sprites.cover + t.cover};
        least_cover += group.minimal_cover.value_or(0);
    }
    print_table("Data", rows);
    report.at_most("Sprites with --optimize speed, against a bitmask's bytes",
                   sprites.speed / sprites.bitmask, 1, "x");
    report.at_most("The level with --optimize speed", level.speed / level.bitmask, 0.5, "x");
    report.at_most("Sprites with --optimize size", sprites.size / sprites.bitmask, 0.25, "x");
    report.at_most("The level with --optimize size", level.size / level.bitmask, 0.125, "x");
    if (!suite.is_shared)
        return report.not_measured("--rects minimal and cover", "the minima come with the shared data");
    report.at_most("--rects minimal, away from the minimum", extra_rects, 0, " rectangles");
    report.at_most("--rects cover, above the minimum", 100 * (sprites.cover / least_cover - 1), 2, "%");
}

// What --gc-sections leaves of the runtime, built as ARM code at -O2. tests/arm9/CMakeLists.txt lists the
// calls.
void measure_code(Report &report) {
    std::vector<Row> rows{{"A program that calls", "Bytes"}};
    const auto linked = [&](const char *calls, const char *program) {
        const auto bytes =
            static_cast<double>(ArmProgram(fmt::format("{}/{}.elf", ARM_PROGRAMS, program)).code_bytes);
        rows.push_back({calls, fmt::format("{:.0f}", bytes)});
        report.guard(fmt::format("code for {}", calls), bytes);
        return bytes;
    };
    const double overlap = linked("hmk_overlap alone", "overlap");
    linked("hmk_overlap and hmk_open", "open");
    linked("those, a tile map, hmk_probe, hmk_raycast and hmk_move", "platformer");
    linked("everything", "whole");
    print_table("The ARM9 code that a program links", rows);
    report.at_most("Code that hmk_overlap alone links", overlap, 10 * 1024, " bytes");
}

void measure_sizes(const Suite &suite, Report &report) {
    measure_data(suite, report);
    measure_code(report);
}

const Part sizes_part("sizes", Kind::counted, measure_sizes);

} // namespace
} // namespace hitmask::bench
