// hitmask_bench [PART...]            prints the figures
// hitmask_bench --check PART         fails if a count on the project's own art is worse than its baseline
// hitmask_bench --update [PART...]   writes the baselines
#include "parts.hpp"

#include "hitmask/io/files.hpp"

#include <fmt/format.h>

#include <fstream>

using namespace hitmask;
using namespace hitmask::bench;

namespace {

constexpr double tolerance = 1.03;
constexpr int skipped = 77;
const std::string compiler_line = "# arm-none-eabi-gcc " ARM_GCC_VERSION;

std::string baseline_of(const Part &part) {
    return fmt::format("{}/{}.tsv", BASELINES, part.name);
}

std::map<std::string, double> guarded_counts(const Part &part) {
    static const Suite suite = own_suite(SAMPLE_ART);
    Report report;
    part.measure(suite, report);
    return report.guarded();
}

int update_baselines(const std::vector<const Part *> &parts) {
    for (const Part *part : parts) {
        if (part->kind != Kind::counted) continue;
        const auto counts = guarded_counts(*part);
        if (counts.empty()) continue;
        std::ofstream file(baseline_of(*part));
        file << compiler_line << '\n';
        for (const auto &[name, value] : counts)
            file << fmt::format("{}\t{:.1f}\n", name, value);
        if (!file.flush()) throw std::runtime_error("cannot write " + baseline_of(*part));
    }
    return 0;
}

int check_baseline(const Part &part) {
    const std::string path = baseline_of(part);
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
    for (const auto &[name, value] : guarded_counts(part)) {
        if (value <= baseline[name] * tolerance) continue;
        fmt::print("worse: {}: {:.1f}, from {:.1f}\n", name, value, baseline[name]);
        ++worse;
    }
    if (worse != 0) fmt::print("If that is meant, build the target bench_baseline and commit the result.\n");
    return worse == 0 ? 0 : 1;
}

int print_figures(const std::vector<const Part *> &parts) {
    Report report;
    for (const Part *part : parts)
        if (part->kind == Kind::process) part->measure({}, report);
    const std::string shared = HITMASK_SHARED_DATA "/bench";
    const Suite suite = file_exists(shared + "/sizes.tsv") ? shared_suite(shared) : own_suite(SAMPLE_ART);
    fmt::print(
        "\nThe masks are {}. ARM9 figures are instructions counted in Unicorn, not a console's cycles.\n",
        suite.is_shared ? "the shared benchmark's" : "the sample art's, for which the targets were not set");
    for (const Part *part : parts)
        if (part->kind != Kind::process) part->measure(suite, report);
    if (!report.bars.empty())
        report.write_chart(X86_MODULES "/overlap.svg", suite.is_shared ? "pygame" : "a plain bitmask");
    report.print_targets();
    return 0;
}

} // namespace

int main(int argc, char **argv) try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() == 2 && arguments[0] == "--check")
        return check_baseline(*parts_named({arguments[1]})[0]);
    if (!arguments.empty() && arguments[0] == "--update")
        return update_baselines(parts_named({arguments.begin() + 1, arguments.end()}));
    return print_figures(parts_named(arguments));
} catch (const std::exception &error) {
    std::fprintf(stderr, "hitmask_bench: %s\n", error.what());
    return 1;
}
