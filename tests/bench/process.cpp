#include "process.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

#include <algorithm>
#include <stdexcept>

namespace hitmask::bench {

Usage run_command(const std::string &command, int runs) {
    Usage best;
    for (int i = 0; i < runs; ++i) {
        int status = 0;
        rusage usage{};
        best.milliseconds = std::min(best.milliseconds, milliseconds_of([&] {
                                         const pid_t child = fork();
                                         if (child == 0 && chdir(input_folder.c_str()) == 0)
                                             execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
                                         if (child == 0) _exit(127);
                                         wait4(child, &status, 0, &usage);
                                     }));
        if (status != 0) throw std::runtime_error("this failed: " + command);
        best.bytes = 1024.0 * static_cast<double>(usage.ru_maxrss);
    }
    return best;
}

Usage run_compiler(const std::string &arguments, int runs) {
    return run_command(fmt::format("exec '{}' build {} -o out.hmk", HITMASK_PROGRAM, arguments), runs);
}

void write_png(const std::string &name, const Mask &mask) {
    std::vector<std::uint32_t> pixels(mask.size().area());
    for (int y = 0; y < mask.height(); ++y)
        for (int x = 0; x < mask.width(); ++x)
            if (mask.at(x, y))
                pixels[y * mask.width() + x] = 0xFF203040 + 0x181410 * ((x / 5 + y / 3 + x * y / 97) % 8);
    if (stbi_write_png((input_folder + "/" + name).c_str(), mask.width(), mask.height(), 4, pixels.data(),
                       0) == 0)
        throw std::runtime_error("cannot write " + name);
}

} // namespace hitmask::bench
