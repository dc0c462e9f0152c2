// Writes scene_data.h: blobs with every encoding and every section, for scenes.c.
#include "specimens.hpp"

#include <fmt/core.h>

#include <fstream>

using namespace hitmask;
using namespace hitmask::testing;

namespace {

Sprites scene_sprites() {
    const std::pair<Style, Size> frames[] = {
        {Style::blob, {16, 16}},     {Style::empty, {16, 16}},   {Style::diagonal, {16, 16}},
        {Style::dust, {16, 16}},     {Style::full, {1, 1}},      {Style::ring, {31, 29}},
        {Style::comb, {32, 20}},     {Style::dust, {33, 40}},    {Style::ring, {70, 66}},
        {Style::diagonal, {20, 75}}, {Style::blocks, {255, 30}}, {Style::ring, {257, 40}},
        {Style::blocks, {90, 300}}};
    Random random(1);
    Sprites sprites;
    sprites.layers = {{"auto", ShapeKind::automatic}, {"box", ShapeKind::box},
                      {"circle", ShapeKind::circle},  {"rows", ShapeKind::rows},
                      {"spans", ShapeKind::spans},    {"rects", ShapeKind::rects}};
    sprites.point_names = {"tip"};
    sprites.tags = {{"tiles", 0, 4}};
    for (const auto &[style, size] : frames) {
        const int index = static_cast<int>(sprites.frames.size());
        sprites.frames.push_back({.name = fmt::format("frame{}", index),
                                  .size = size,
                                  .origin = {index % 3, index % 2},
                                  .duration_ms = 10 * index,
                                  .masks = std::vector(sprites.layers.size(), draw(style, size, random)),
                                  .points = {Point{index, 2}}});
    }
    return sprites;
}

} // namespace

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    const Sprites sprites = scene_sprites();
    std::vector<Mask> tiles;
    for (const Frame &frame : std::span(sprites.frames).first(4))
        tiles.push_back(frame.masks[0]);
    Sprites tileset = sprites_of(tiles);
    tileset.tileset = true;
    std::vector<Mask> masks;
    for (const Frame &frame : sprites.frames)
        masks.push_back(frame.masks[0]);
    Random random(2);
    masks.push_back(draw(Style::blocks, {400, 200}, random));
    std::ofstream file(argv[1]);
    file << "#include <stdint.h>\n\nstatic const uint32_t scene_words[] = {\n";
    for (const auto &compiled :
         {compile(sprites, {.pairs = {{"5", "7"}}}), compile(sprites_of(tiles)), compile(tileset),
          compile(sprites_of(masks), {.optimize = Optimize::balanced})})
        for (const std::uint32_t word : compiled->words)
            file << fmt::format("    0x{:08X}u,\n", word);
    file << "};\n";
    file.close();
    return file ? 0 : 1;
}
