// draw OUT.png [SCALE] < art: makes the tests' pictures from rows of '#' (opaque), '.' (clear),
// '~' (half clear), '1' to '9' (more and more opaque), 'r', 'g' and 'b' (colors) and '?' (seeded noise).
#include "hitmask/emit/canvas.hpp"
#include "hitmask/io/files.hpp"

#include <cstdlib>
#include <iostream>
#include <random>

using namespace hitmask;

namespace {

Rgba color_of(char c) {
    static std::minstd_rand noise;
    if (c >= '1' && c <= '9') return {40, 90, 200, static_cast<std::uint8_t>((c - '0') * 26)};
    switch (c) {
    case '#': return {40, 90, 200, 255};
    case '~': return {40, 90, 200, 100};
    case 'r': return {255, 0, 0, 255};
    case 'g': return {0, 255, 0, 255};
    case 'b': return {0, 0, 255, 255};
    case '?': return (noise() >> 12 & 1U) != 0 ? Rgba{40, 90, 200, 255} : Rgba{};
    default: return {};
    }
}

} // namespace

int main(int argc, char **argv) {
    if (argc < 2) return 2;
    const int scale = argc > 2 ? std::atoi(argv[2]) : 1;
    std::vector<Rgba> pixels;
    Size size;
    for (std::string row; std::cin >> row;) {
        size = {static_cast<int>(row.size()) * scale, size.h + scale};
        for (int i = 0; i < size.w * scale; ++i)
            pixels.push_back(color_of(row[static_cast<std::size_t>(i % size.w / scale)]));
    }
    write_files({{argv[1], encode_png(pixels, size)}});
    return 0;
}
