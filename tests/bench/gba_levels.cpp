// What a game asks of its level, in the GBA's cycles as mGBA counts them.
#ifdef GBA_PROGRAMS
#include "gba_caller.hpp"
#include "level_calls.hpp"
#include "parts.hpp"
#include "tile_maps.hpp"

#include <fmt/format.h>

#include <cstring>

namespace hitmask::bench {
namespace {

constexpr std::size_t call_count = 64;
enum Slot { map_slot, result_slot };

class GbaLevels {
public:
    explicit GbaLevels(const Suite &suite) : scene_(scene_of(suite, call_count)) {
        for (const Mask &body : scene_.bodies)
            bodies_.push_back(put_shape(body));
    }

    void run(Report &report) {
        const std::uint32_t levels[] = {put_shape(scene_.level), put_map()};
        std::vector<Row> rows{{"Workload", "Compiled", "8x8 tiles"}};
        for (const std::string name :
             {"point", "overlap", "probe-near", "ray", "move-walk", "move-air", "actor-walk"}) {
            Row &row = rows.emplace_back(Row{name});
            for (const std::uint32_t level : levels) {
                double sum = 0;
                for (std::size_t i = 0; i < call_count; ++i)
                    sum += ask(name, scene_.calls.at(name == "actor-walk" ? "move-walk" : name)[i], level)
                               .cycles;
                report.guard(name + ", " + rows[0][row.size()], sum / call_count);
                row.push_back(fmt::format("{:.0f}", sum / call_count));
            }
        }
        print_table(
            "Levels on the GBA: mGBA's cycles, with hmk_overlap in IWRAM and the rest as Thumb in ROM", rows);
    }

private:
    std::uint32_t put_set(const Sprites &sprites) { return gba_.put({gba_.put(compile(sprites)->words)}); }
    std::uint32_t put_shape(const Mask &mask) {
        return gba_.call("hmk_frame", {put_set(sprites_of({mask})), 0}).result;
    }

    std::uint32_t put_map() {
        const CutLevel cut = cut_into_tiles(scene_.level, {8, 8});
        Sprites tiles = sprites_of(cut.tiles);
        tiles.tileset = true;
        std::vector<std::uint32_t> entries((cut.entries.size() + 1) / 2);
        std::memcpy(entries.data(), cut.entries.data(), 2 * cut.entries.size());
        const std::uint32_t map = gba_.put_in_ram(map_slot, {});
        if (gba_.call("hmk_tilemap_init",
                      {map, put_set(tiles), 0, gba_.put(entries), cut.cells.w, cut.cells.h, HMK_MAP_ROWS})
                .result != HMK_OK)
            throw std::runtime_error("the GBA refused the tile map");
        return gba_.call("hmk_tilemap_shape", {map}).result;
    }

    GbaCall ask(const std::string &name, const LevelCall &c, std::uint32_t level) {
        const std::uint32_t body = bodies_[c.body];
        const std::uint32_t at = gba_.put_in_ram(result_slot, {0U + c.x, 0U + c.y});
        if (name == "point") return gba_.call("hmk_overlap_point", {level, 0, 0, c.x, c.y});
        if (name == "overlap") return gba_.call("hmk_overlap_offset", {level, body, c.x, c.y});
        if (name == "probe-near") return gba_.call("hmk_probe", {body, c.x, c.y, c.p, c.q, level, 0, 0});
        if (name == "ray") return gba_.call("hmk_raycast", {c.x, c.y, c.p, c.q, level, 0, 0, at});
        if (name != "actor-walk")
            return gba_.call("hmk_move", {body, at, c.p, c.q, gba_.put({level, 0, 0, 0, 2, 2})});
        std::vector<std::uint32_t> actor{body, 0U + c.x, 0U + c.y, 2, 2, 2};
        actor.resize(sizeof(hmk_actor) / 4);
        return gba_.call("hmk_actor_step", {gba_.put_in_ram(result_slot, actor), 256 * c.p, 256 * c.q,
                                            gba_.put({level, 0, 0, 0, 0, 0}), 1});
    }

    GbaCaller gba_{GBA_PROGRAMS "/caller_iwram"};
    LevelScene scene_;
    std::vector<std::uint32_t> bodies_;
};

void measure_gba_levels(const Suite &suite, Report &report) {
    GbaLevels(suite).run(report);
}

const Part gba_levels_part("gba-levels", Kind::counted, measure_gba_levels);

} // namespace
} // namespace hitmask::bench
#endif
