#include "hitmask/core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace hitmask {

void parallel_for(std::size_t count, Threads threads, const std::function<void(std::size_t)> &job) {
    std::atomic<std::size_t> next = 0;
    std::mutex failure_lock;
    std::size_t first_failed = count;
    std::exception_ptr failure;

    const auto work = [&] {
        for (std::size_t i = next++; i < count; i = next++) {
            try {
                job(i);
            } catch (...) {
                const std::lock_guard<std::mutex> lock(failure_lock);
                next = count; // every lower job has been taken already
                if (i < first_failed) {
                    first_failed = i;
                    failure = std::current_exception();
                }
            }
        }
    };

    const std::size_t wanted = threads.count != 0 ? threads.count : std::thread::hardware_concurrency();
    std::vector<std::thread> workers;
    while (workers.size() + 1 < std::min(wanted, count)) {
        try {
            workers.emplace_back(work);
        } catch (const std::system_error &) {
            break; // the threads that did start do the work
        }
    }
    work();
    for (std::thread &worker : workers)
        worker.join();
    if (failure) std::rethrow_exception(failure);
}

} // namespace hitmask
