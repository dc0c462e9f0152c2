// Compiling a Tiled map, beside the same level as a PNG.
#include "parts.hpp"
#include "process.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

namespace hitmask::bench {
namespace {

constexpr int tile_side = 16;
constexpr int tile_count = 64;
constexpr int sides[] = {162, 512}; // in tiles; the second has ten times as many

// Half of the cells hold a tile, which is flipped in any way.
void write_level(int side) {
    Random random(1);
    Mask sheet({tile_count * tile_side, tile_side});
    for (int i = 0; i < tile_count; ++i)
        sheet.draw(draw(Style::blob, {tile_side, tile_side}, random), {i * tile_side, 0});
    write_png("tiles.png", sheet);

    Mask level({side * tile_side, side * tile_side});
    std::vector<unsigned> gids;
    for (int cell = 0; cell < side * side; ++cell) {
        const int id = random.between(-tile_count, tile_count - 1);
        const auto flips = static_cast<unsigned>(random.between(0, 3));
        gids.push_back(id < 0 ? 0 : static_cast<unsigned>(id + 1) | flips << 30);
        Mask tile = sheet.cropped({id * tile_side, 0, tile_side, tile_side});
        if ((flips & 2) != 0) tile = tile.flipped_x();
        if ((flips & 1) != 0) tile = tile.flipped_y();
        level.draw(tile, {cell % side * tile_side, cell / side * tile_side});
    }
    write_png(fmt::format("level{}.png", side), level);
    std::ofstream(fmt::format("{}/level{}.tmx", input_folder, side)) << fmt::format(
        R"(<map orientation="orthogonal" width="{0}" height="{0}" tilewidth="{1}" tileheight="{1}">
           <tileset firstgid="1" tilewidth="{1}" tileheight="{1}"><image source="tiles.png"/></tileset>
           <layer width="{0}" height="{0}"><data encoding="csv">{2}</data></layer></map>)",
        side, tile_side, fmt::join(gids, ","));
    std::ofstream(fmt::format("{}/level{}.tmj", input_folder, side)) << fmt::format(
        R"({{"orientation": "orthogonal", "width": {0}, "height": {0}, "tilewidth": {1}, "tileheight": {1},
             "tilesets": [{{"firstgid": 1, "tilewidth": {1}, "tileheight": {1}, "image": "tiles.png"}}],
             "layers": [{{"type": "tilelayer", "width": {0}, "height": {0}, "data": [{2}]}}]}})",
        side, tile_side, fmt::join(gids, ","));
}

// In a process of its own, whose peak memory no later measurement inherits.
void write_levels() {
    const pid_t child = fork();
    if (child == 0) {
        for (const int side : sides)
            write_level(side);
        _exit(0);
    }
    waitpid(child, nullptr, 0);
}

void measure_maps(const Suite &, Report &report) {
    std::filesystem::create_directories(input_folder);
    write_levels();
    std::vector<Row> rows{{"Input", "162x162 tiles", "512x512 tiles"}};
    double png = 0;
    for (const std::string_view ending : {"png", "tmx", "tmj"}) {
        const Usage tenth = run_compiler(fmt::format("level{}.{}", sides[0], ending), 3);
        const Usage whole = run_compiler(fmt::format("level{}.{}", sides[1], ending), 3);
        run_command(ending == "png" ? "mv out.hmk png.hmk" : "cmp out.hmk png.hmk",
                    1); // it is the same level
        Row &row = rows.emplace_back(Row{fmt::format(".{}", ending)});
        for (const Usage &usage : {tenth, whole})
            row.push_back(fmt::format("{:.0f} ms, {:.0f} MiB", usage.milliseconds, usage.bytes / (1 << 20)));
        if (ending == "png") {
            png = whole.milliseconds;
            continue;
        }
        report.at_most(fmt::format("Compiling a .{} map, against its PNG", ending), whole.milliseconds / png,
                       1.1, "x");
        report.at_most("Ten times its tiles", whole.milliseconds / tenth.milliseconds, 12, "x");
    }
    print_table("Compiling a level of 16-pixel tiles", rows);
    std::filesystem::remove_all(input_folder);
}

const Part maps_part("maps", Kind::process, measure_maps);

} // namespace
} // namespace hitmask::bench
