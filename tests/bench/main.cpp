// hitmask_bench [PART...]      prints the figures: overlap, shapes, queries, sizes, x86, compiler, scaling
// hitmask_bench --check FILE   fails if a count on the project's own art is worse than the baseline's
// hitmask_bench --update FILE  writes that baseline
#include "measures.hpp"

#include "hitmask/io/files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

using namespace hitmask;
using namespace hitmask::bench;

namespace {

constexpr double tolerance = 1.03;
constexpr int skipped = 77;
const std::string compiler_line = "# arm-none-eabi-gcc " ARM_GCC_VERSION;

std::map<std::string, double> repeatable_counts() {
    const Suite suite = own_suite(SAMPLE_ART);
    Report report;
    measure_arm9_overlap(suite, report);
    measure_arm9_queries(suite, report);
    measure_sizes(suite, report);
    return report.guarded();
}

int update_baseline(const std::string &path) {
    const auto counts = repeatable_counts();
    std::ofstream file(path);
    file << compiler_line << '\n';
    for (const auto &[name, value] : counts)
        file << fmt::format("{}\t{:.1f}\n", name, value);
    return file.flush() ? 0 : 1;
}

int check_baseline(const std::string &path) {
    std::ifstream file(path);
    std::string line;
    if (!std::getline(file, line)) throw std::runtime_error("cannot read " + path);
    if (line != compiler_line) {
        fmt::print("skipped: the baseline's counts are those of another compiler ({})\n", line);
        return skipped;
    }
    std::map<std::string, double> baseline;
    while (std::getline(file, line))
        baseline[line.substr(0, line.find('\t'))] = std::stod(line.substr(line.find('\t')));
    int worse = 0;
    for (const auto &[name, value] : repeatable_counts()) {
        if (value <= baseline[name] * tolerance) continue;
        fmt::print("worse: {}: {:.1f}, from {:.1f}\n", name, value, baseline[name]);
        ++worse;
    }
    if (worse != 0) fmt::print("If that is meant, build the target bench_baseline and commit the result.\n");
    return worse == 0 ? 0 : 1;
}

int print_figures(const std::vector<std::string> &parts) {
    const auto wanted = [&](const char *part) {
        return parts.empty() || std::ranges::count(parts, part) != 0;
    };
    const std::string shared = HITMASK_SHARED_DATA "/bench";
    Report report;
    // These come first, while this process is small: children inherit its peak.
    if (wanted("scaling")) measure_scaling();
    if (wanted("compiler")) measure_compiler(report);
    const Suite suite = file_exists(shared + "/sizes.tsv") ? shared_suite(shared) : own_suite(SAMPLE_ART);
    fmt::print(
        "\nThe masks are {}. ARM9 figures are instructions counted in Unicorn, not a console's cycles.\n",
        suite.is_shared ? "the shared benchmark's" : "the sample art's, for which the targets were not set");
    if (wanted("overlap")) {
        measure_arm9_overlap(suite, report);
        report.write_chart(X86_MODULES "/overlap.svg", suite.is_shared ? "pygame" : "a plain bitmask");
    }
    if (wanted("shapes")) measure_arm9_shapes(suite, report);
    if (wanted("queries")) measure_arm9_queries(suite, report);
    if (wanted("sizes")) measure_sizes(suite, report);
    if (wanted("x86")) measure_x86(suite, report);
    report.print_targets();
    return 0;
}

} // namespace

int main(int argc, char **argv) try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() == 2 && arguments[0] == "--check") return check_baseline(arguments[1]);
    if (arguments.size() == 2 && arguments[0] == "--update") return update_baseline(arguments[1]);
    return print_figures(arguments);
} catch (const std::exception &error) {
    std::fprintf(stderr, "hitmask_bench: %s\n", error.what());
    return 1;
}
