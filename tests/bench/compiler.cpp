// The compiler's time and memory, as a whole process.
#include "measures.hpp"
#include "process.hpp"

#include <fmt/core.h>

#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#include <stb_image.h>

#include <filesystem>
#include <fstream>

namespace hitmask::bench {
namespace {

Mask unique_sprite(int side, Random &random) {
    Mask sprite = draw(Style::blob, {side - 2, side - 2}, random).cropped({-1, -1, side, side});
    for (int i = 0; i < 6; ++i) {
        const Point at{random.between(0, side - 1), random.between(0, side - 1)};
        sprite.fill({at.x, at.y, random.between(2, side / 4), random.between(2, side / 4)}, false);
    }
    return sprite;
}

void write_sheet(const std::string &name, Size cells) {
    Random random(1);
    Mask sheet({64 * cells.w, 64 * cells.h});
    for (int i = 0; i < cells.area(); ++i)
        sheet.draw(unique_sprite(64, random), {i % cells.w * 64, i / cells.w * 64});
    write_png(name, sheet);
}

void measure_sheet(std::vector<Row> &rows, Report &report) {
    write_sheet("sheet.png", {64, 64});
    write_sheet("tenth.png", {41, 10});
    const Usage sheet = run_compiler("sheet.png --frame 64x64");
    const Usage tenth = run_compiler("tenth.png --frame 64x64");
    double decode = 1e9;
    for (int i = 0; i < 5; ++i) {
        int n = 0;
        decode =
            std::min(decode, milliseconds_of([&] {
                         stbi_image_free(stbi_load((input_folder + "/sheet.png").c_str(), &n, &n, &n, 4));
                     }));
    }
    rows.push_back({"4096x4096 RGBA, 4,096 frames", fmt::format("{:.0f}", sheet.milliseconds),
                    fmt::format("{:.0f} (stb_image's decode)", decode)});
    rows.push_back({"410 frames", fmt::format("{:.0f}", tenth.milliseconds), ""});
    report.at_most("Compiling the sheet, against its decode", sheet.milliseconds / decode, 2.5, "x");
    report.at_most("Its peak memory, against the decoded image", sheet.bytes / (4096.0 * 4096 * 4), 3, "x");
    report.at_most("Ten times the frames", sheet.milliseconds / tenth.milliseconds, 12, "x");
}

void measure_many_files(std::vector<Row> &rows, Report &report) {
    Random random(1);
    for (int i = 0; i < 1000; ++i)
        write_png(fmt::format("small_{:03}.png", i), unique_sprite(i % 2 == 0 ? 16 : 32, random));
    const double own = run_compiler("small_*.png").milliseconds;
    if (!std::filesystem::exists("/usr/lib/python3/dist-packages/pygame"))
        return report.not_measured("Compiling 1,000 PNGs", "it needs Debian's python3-pygame");
    // Python's start-up and pygame's import are left out of its time.
    run_command(
        "PYGAME_HIDE_SUPPORT_PROMPT=1 /usr/bin/python3 -c 'import pygame, sys, timeit; print(1000 * min("
        "timeit.repeat(lambda: [pygame.mask.from_surface(pygame.image.load(f)) for f in sys.argv[1:]], "
        "number=1, repeat=2)))' small_*.png > pygame.txt");
    double peer = 0;
    std::ifstream(input_folder + "/pygame.txt") >> peer;
    rows.push_back(
        {"1,000 small PNGs", fmt::format("{:.0f}", own), fmt::format("{:.0f} (pygame's load)", peer)});
    report.at_least("Compiling 1,000 PNGs, against pygame loading them", peer / own, 1, "x");
}

void measure_compiler(const Suite & /*suite*/, Report &report) {
    std::filesystem::create_directories(input_folder);
    std::vector<Row> rows{{"Input", "hitmask", "Beside"}};
    measure_many_files(rows, report);
    measure_sheet(rows, report);
    print_table("Compiling, on all cores: milliseconds", rows);
    std::filesystem::remove_all(input_folder);
}

const Part compiler_part("compiler", Kind::process, measure_compiler);

} // namespace
} // namespace hitmask::bench
