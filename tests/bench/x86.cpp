// Times on this machine, beside the C functions of Debian's pygame in the same process.
#include "measures.hpp"
#include "x86_loops.h"

#include <dlfcn.h>
#include <fmt/core.h>
#include <glob.h>

#include <algorithm>
#include <chrono>

namespace hitmask::bench {
namespace {

void *open_library(const char *pattern, int flags) {
    glob_t found;
    void *library = glob(pattern, 0, nullptr, &found) == 0 ? dlopen(found.gl_pathv[0], flags) : nullptr;
    globfree(&found);
    return library;
}

template <typename Function>
Function function_of(void *library, const char *name) {
    return reinterpret_cast<Function>(dlsym(library, name));
}

// pygame's mask is two ints, then stripes of 64 columns.
std::vector<std::uint64_t> pygame_mask(const Mask &mask) {
    std::vector<std::uint64_t> words{0ULL + mask.width() + ((0ULL + mask.height()) << 32)};
    for (int x = 0; x < mask.width() + 64; x += 64)
        for (int y = 0; y < mask.height(); ++y)
            words.push_back(mask.bits(x, y));
    return words;
}

struct Times {
    double peer = 1e9;
    double own = 1e9;
};

// The two sides take turns, and each keeps its best, in nanoseconds a query.
Times race(timed_loop loop, peer_function peer, const Group &group, const Workload &workload) {
    const auto compiled = compile(sprites_of(group.masks));
    std::vector<std::vector<std::uint64_t>> masks;
    masks.reserve(group.masks.size());
    for (const Mask &mask : group.masks)
        masks.push_back(pygame_mask(mask));
    std::vector<timed_query> queries[2];
    for (const Query &q : workload.queries) {
        queries[0].push_back({masks[q.a].data(), masks[q.b].data(), q.dx, q.dy});
        queries[1].push_back(
            {hmk_frame(&compiled->set, q.a).view, hmk_frame(&compiled->set, q.b).view, q.dx, q.dy});
    }
    Times best;
    const int count = static_cast<int>(workload.queries.size());
    for (int round = 0; round < 25; ++round) {
        long answers[2];
        for (const int side : {0, 1}) {
            const auto start = std::chrono::steady_clock::now();
            answers[side] = loop(queries[side].data(), count, side == 0 ? peer : nullptr);
            const std::chrono::duration<double, std::nano> time = std::chrono::steady_clock::now() - start;
            double &least = side == 0 ? best.peer : best.own;
            least = std::min(least, time.count() / count);
        }
        if (answers[0] != answers[1])
            throw std::runtime_error("pygame and hitmask disagree on " + group.name);
    }
    return best;
}

struct Column {
    std::string name;
    const char *module;
    bool is_area;
    double target; // of the mean
    double least;  // of each workload
};

void measure_x86(const Suite &suite, Report &report) {
    open_library("/usr/lib/*/libpython3*.so.1*", RTLD_LAZY | RTLD_GLOBAL);
    void *pygame = open_library("/usr/lib/python3/dist-packages/pygame/mask.*.so", RTLD_LAZY);
    if (pygame == nullptr) return report.not_measured("x86-64", "it needs Debian's python3-pygame");
    const Column columns[] = {{"AVX2", X86_MODULES "/libx86_avx2.so", false, 2.5, 1.3},
                              {"SSE2", X86_MODULES "/libx86_sse2.so", false, 2.5, 1.3},
                              {"Area, SSE2", X86_MODULES "/libx86_sse2.so", true, 1, 1}};
    std::vector<Row> rows{{"Workload"}};
    for (const Group &group : suite.classes)
        for (const Workload &workload : group.workloads)
            rows.push_back({group.name + " " + workload.kind});

    for (const Column &column : columns) {
        void *module = dlopen(column.module, RTLD_NOW);
#ifdef __x86_64__
        if (column.name == "AVX2" && !__builtin_cpu_supports("avx2")) module = nullptr;
#endif
        if (module == nullptr) {
            report.not_measured("x86-64, " + column.name, "this CPU lacks it");
            continue;
        }
        const auto loop = function_of<timed_loop>(module, column.is_area ? "area_loop" : "overlap_loop");
        const auto peer =
            function_of<peer_function>(pygame, column.is_area ? "bitmask_overlap_area" : "bitmask_overlap");
        std::vector<double> ratios;
        double least = 1e9;
        auto row = rows.begin();
        row->push_back(column.name);
        for (const Group &group : suite.classes) {
            for (const Workload &workload : group.workloads) {
                const Times times = race(loop, peer, group, workload);
                (++row)->push_back(
                    fmt::format("{:.1f} / {:.1f} ({:.1f}x)", times.peer, times.own, times.peer / times.own));
                least = std::min(least, times.peer / times.own);
                if (group.counts_in_mean) ratios.push_back(times.peer / times.own);
            }
        }
        report.at_least("x86-64, " + column.name + ", mean against pygame", geometric_mean(ratios),
                        column.target, "x");
        report.at_least("x86-64, " + column.name + ", the worst workload", least, column.least, "x");
    }
    print_table("On this machine: nanoseconds a query, pygame / hitmask", rows);
}

const Part x86_part("x86", Kind::timed, measure_x86);

} // namespace
} // namespace hitmask::bench
