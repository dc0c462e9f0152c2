// Standard error: messages, in color on a terminal, and a progress bar.
#pragma once

#include "hitmask/pipeline/compile.hpp"

#include <chrono>
#include <cstddef>
#include <mutex>

namespace hitmask::cli {

void print(const Diagnostic &diagnostic);
void print(const Diagnostics &diagnostics);

enum class Repeats { listed, folded };

// Prints the messages, and gives the worst status.
Status conclude(const std::vector<Outcome> &outcomes, Repeats repeats = Repeats::listed);

// compile_all, with a progress bar.
std::vector<Outcome> compile_with_progress(const Selection &selection, Scrutiny scrutiny, Threads threads,
                                           const Consumer &consume);

// Shows only on a terminal, and only once the work has lasted long enough to wonder about.
class Progress {
public:
    explicit Progress(std::size_t total);
    ~Progress();
    Progress(const Progress &) = delete;
    Progress &operator=(const Progress &) = delete;

    // Any thread may call it.
    void advance();

private:
    std::mutex lock_;
    std::chrono::steady_clock::time_point next_draw_;
    std::size_t total_;
    std::size_t done_ = 0;
    bool enabled_;
    bool drawn_ = false;
};

} // namespace hitmask::cli
