#include "level_forms.hpp"

#include "tile_maps.hpp"

namespace hitmask::bench {
namespace {

void require_ok(const ArmCall &call) {
    if (call.result != HMK_OK)
        throw std::runtime_error(hmk_status_name(static_cast<hmk_status>(call.result)));
}

PlacedLevel place_canvas(Arm9 &cpu, const Mask &level) {
    const std::uint32_t source = Uploaded(cpu, {level}).frame(0);
    const std::uint32_t bytes = cpu.call("hmk_canvas_size", {source}).result;
    const std::uint32_t canvas = cpu.put(std::vector<hmk_canvas>(1));
    require_ok(cpu.call("hmk_canvas_init", {canvas, source, cpu.put(std::vector<char>(bytes)), bytes}));
    return {cpu.call("hmk_canvas_shape", {canvas}).result};
}

PlacedLevel place_map(Arm9 &cpu, const Mask &level, LevelForm form) {
    const bool bytes = form.kind == LevelForm::Kind::bytes;
    const CutLevel cut = cut_into_tiles(level, {form.tile, form.tile}, !bytes);
    if (cut.tiles.size() > (bytes ? 256U : 1024U)) return {};
    Sprites tiles = sprites_of(cut.tiles);
    tiles.tileset = form.is_tileset;
    const std::uint32_t set = cpu.put(std::vector{cpu.put(compile(tiles)->words)});
    const std::uint32_t map = cpu.put(std::vector<hmk_tilemap>(1));
    if (bytes) {
        const std::vector<std::uint8_t> entries(cut.entries.begin(), cut.entries.end());
        require_ok(cpu.call("hmk_tilemap_init8", {map, set, 0, cpu.put(entries), cut.cells.w, cut.cells.h}));
    } else {
        const bool blocks = form.kind == LevelForm::Kind::blocks;
        require_ok(
            cpu.call("hmk_tilemap_init", {map, set, 0, cpu.put(blocks ? entries_in_blocks(cut) : cut.entries),
                                          cut.cells.w, cut.cells.h, blocks ? HMK_MAP_BLOCKS : HMK_MAP_ROWS}));
    }
    return {cpu.call("hmk_tilemap_shape", {map}).result, map};
}

} // namespace

PlacedLevel place_level(Arm9 &cpu, const Mask &level, LevelForm form) {
    switch (form.kind) {
    case LevelForm::Kind::compiled: return {Uploaded(cpu, {level}).frame(0)};
    case LevelForm::Kind::balanced:
        return {Uploaded(cpu, {level}, ShapeKind::automatic, {.optimize = Optimize::balanced}).frame(0)};
    case LevelForm::Kind::canvas: return place_canvas(cpu, level);
    default: return place_map(cpu, level, form);
    }
}

std::uint32_t place_hand_level(Arm9 &cpu, const Mask &level) {
    const CutLevel cut = cut_into_tiles(level, {8, 8});
    std::vector<std::uint8_t> solid;
    solid.reserve(cut.tiles.size());
    for (const Mask &tile : cut.tiles)
        solid.push_back(tile.count() >= 32 ? 1 : 0);
    return cpu.put(
        std::vector<std::uint32_t>{0U + cut.cells.w, 0U + cut.cells.h, cpu.put(cut.entries), cpu.put(solid)});
}

} // namespace hitmask::bench
