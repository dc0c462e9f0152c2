// How the compiler's time and memory grow with a picture.
#include "measures.hpp"
#include "process.hpp"

#include <fmt/core.h>

#include <filesystem>

namespace hitmask::bench {
namespace {

constexpr int sides[] = {512, 1619}; // the second has ten times the pixels

Mask picture(const std::string &kind, int side) {
    Random random(1);
    if (kind == "noise") return draw(Style::noise, {side, side}, random);
    Mask mask({side, side});
    for (int i = 0; i < side * side && kind == "checkerboard"; ++i)
        mask.set(i % side, i / side, (i % side + i / side) % 2 == 0);
    for (int i = 0; i < side * side / 4000 && kind == "islands"; ++i)
        mask.draw(draw(Style::blob, {random.between(8, 90), random.between(8, 60)}, random),
                  {random.between(0, side), random.between(0, side)});
    return mask;
}

void measure_scaling(const Suite & /*suite*/, Report & /*report*/) {
    const char *kinds[] = {"islands", "noise", "checkerboard"};
    std::filesystem::create_directories(input_folder);
    std::vector<Row> rows{{"Options"}};
    for (const char *kind : kinds) {
        rows[0].emplace_back(kind);
        for (const int side : sides)
            write_png(fmt::format("{}{}.png", kind, side), picture(kind, side));
    }
    for (const char *options :
         {"--shape auto", "--optimize size", "--shape box", "--shape circle", "--shape rows", "--shape spans",
          "--shape rects", "--shape rects --rects minimal", "--shape rects --rects cover"}) {
        Row &row = rows.emplace_back(Row{options});
        for (const char *kind : kinds) {
            const auto run = [&](int side) {
                return run_compiler(fmt::format("{}{}.png --rule added-pixels=off {}", kind, side, options),
                                    2);
            };
            const Usage usual = run(sides[0]);
            const Usage tenfold = run(sides[1]);
            row.push_back(fmt::format("{:.0f} to {:.0f} ms, {:.0f} to {:.0f} MiB", usual.milliseconds,
                                      tenfold.milliseconds, usual.bytes / (1 << 20),
                                      tenfold.bytes / (1 << 20)));
        }
    }
    print_table("Compiling one shape of 512x512, and one of ten times the pixels", rows);
    std::filesystem::remove_all(input_folder);
}

const Part scaling_part("scaling", Kind::process, measure_scaling);

} // namespace
} // namespace hitmask::bench
