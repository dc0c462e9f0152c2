// Runs the compiler as a whole process, on pictures made for it.
#pragma once

#include "hitmask/core/mask.hpp"

#include <chrono>
#include <string>

namespace hitmask::bench {

inline const std::string input_folder = X86_MODULES "/inputs";

struct Usage {
    double milliseconds = 1e9;
    double bytes = 0;
};

template <typename Job>
double milliseconds_of(Job job) {
    const auto start = std::chrono::steady_clock::now();
    job();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

// Both run in the input folder, and give the best time of their runs.
Usage run_command(const std::string &command, int runs = 5);
Usage run_compiler(const std::string &arguments, int runs = 5);

// Shaded in a few colours, as pixel art is.
void write_png(const std::string &name, const Mask &mask);

} // namespace hitmask::bench
