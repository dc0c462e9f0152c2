// Runs independent jobs on all cores.
#pragma once

#include <cstddef>
#include <functional>

namespace hitmask {

// 0, the default, means one thread for each core.
struct Threads {
    unsigned count = 0;
};

// Calls job(0) to job(count - 1). If jobs throw, the lowest one's exception is passed on, so the
// outcome does not depend on the number of threads.
void parallel_for(std::size_t count, Threads threads, const std::function<void(std::size_t)> &job);

} // namespace hitmask
