// The benchmark's parts. Each file of measurements names its own:
//
//     const Part part("levels", Kind::counted, measure_levels);
#pragma once

#include "report.hpp"
#include "suite.hpp"

#include <string>
#include <vector>

namespace hitmask::bench {

// In the order in which they run.
enum class Kind {
    process, // times the program, and comes first because children inherit this process's peak memory
    counted, // repeats exactly; what it guards is checked against baselines/NAME.tsv
    timed
};

struct Part {
    using Measure = void (*)(const Suite &suite, Report &report); // a process part gets an empty suite
    Part(const char *name, Kind kind, Measure measure) noexcept;

    const char *name;
    Kind kind;
    Measure measure;
    const Part *next;
};

// The parts with these names, or all of them, by kind and then by name.
std::vector<const Part *> parts_named(const std::vector<std::string> &names);

} // namespace hitmask::bench
