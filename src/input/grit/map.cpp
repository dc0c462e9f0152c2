#include "hitmask/input/grit/map.hpp"

#include "hitmask/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <string>
#include <unordered_map>

namespace hitmask {
namespace {

constexpr Size hardware_tile{8, 8};

// ---- The flags ----

void refuse_other_sources(const GritFlags &flags) {
    for (const char *flag : {"-fx", "-gS"})
        if (flags.has(flag))
            flags.fail(
                flag,
                fmt::format("with {} other pictures decide the tiles' numbers; give hitmask the shared "
                            "tileset's own picture, with --tileset 8x8",
                            flag),
                "grit-map");
    if (flags.has("-tc"))
        flags.fail("-tc",
                   "with -tc grit writes the map column after column, and a tile map has rows; remove it",
                   "grit-map");
}

void read_reduction(const GritFlags &flags, GritMapPlan &plan) {
    const std::string letters = flags.text("-mR").value_or("8");
    const char first = letters.empty() ? '8' : letters[0];
    const bool is_preset = std::string_view("!48a").find(first) != std::string_view::npos;
    const auto has = [&](char letter) { return !is_preset && letters.find(letter) != std::string::npos; };
    plan.merges_repeats = first != '!';
    plan.merges_flips = first == '4' || first == '8' || has('f');
    plan.merges_banks = (first == '4' || has('p')) && flags.number("-mp").value_or(-1) < 0;
}

bool has_byte_entries(const GritFlags &flags) {
    const std::string format = flags.text("-mB").value_or("");
    if (format.empty()) return flags.text("-mL").value_or("").starts_with('a');
    const std::string fields = format.substr(format.find(':') + 1); // the size before it changes nothing
    if (fields != "i8" && fields != "p4vhi10")
        flags.fail("-mB",
                   fmt::format("a tile map has the hardware's entries, and -mB asks for {}; remove it",
                               in_quotes(format)),
                   "grit-map");
    return fields == "i8";
}

// -ma is added to whole entries, so it can also choose a palette, or spoil the flips.
int read_offset(const GritFlags &flags) {
    constexpr long long frame_bits = 0x03FF;
    constexpr long long palette_bits = 0xF000;
    const long long offset = std::strtoll(flags.text("-ma").value_or("0").c_str(), nullptr, 0);
    if ((offset & ~(frame_bits | palette_bits)) != 0)
        flags.fail("-ma", "-ma changes the entries' flip bits; give it a tile's number, below 1024",
                   "grit-map");
    return static_cast<int>(offset & frame_bits);
}

// The MetaMap's entries never have flips or an offset.
GritMapPlan plan_metatiles(const GritFlags &flags, const GritMapPlan &tiles) {
    if ((tiles.has_byte_entries && tiles.merges_flips) || (tiles.merges_banks && flags.text("-gB") != "4"))
        flags.fail(flags.has("-Mw") ? "-Mw" : "-Mh",
                   "this reduction can put wrong tiles into the metatiles; use -mRt with -mLa, and p in -mR "
                   "only with -gB4",
                   "grit-map");
    return {.tile = tiles.tile,
            .merges_flips = false,
            .merges_banks = flags.has("-MRp"),
            .in_blocks = tiles.in_blocks};
}

// ---- The tiles ----

// One byte for each pixel, row by row.
std::string read_tile(const GritIndices &picture, Point place, const GritMapPlan &plan, TileCell flips) {
    const auto [w, h] = plan.tile;
    const int kept_bits = plan.merges_banks ? 0x0F : 0xFF;
    std::string pixels;
    for (int y = 0; y < h; ++y)
        for (int x = 0; x < w; ++x)
            pixels += static_cast<char>(kept_bits & picture.at(place.x + (flips.flip_x ? w - 1 - x : x),
                                                               place.y + (flips.flip_y ? h - 1 - y : y)));
    return pixels;
}

class TileReducer {
public:
    // grit's first tile is always a blank one, whether or not the picture has any.
    TileReducer(const GritIndices &picture, Rect area, const GritMapPlan &plan)
        : picture_(picture), area_(area), plan_(plan),
          blank_(static_cast<std::size_t>(plan.tile.area()), '\0') {
        frame_of_[blank_] = plan.first_frame;
        map_.places.resize(static_cast<std::size_t>(plan.first_frame) + 1);
        map_.grid.columns = area.w / plan.tile.w;
        map_.grid.cells.resize(static_cast<std::size_t>(area.size().area() / plan.tile.area()));
    }

    GritMap run() {
        const Size block = plan_.in_blocks ? screen_block : area_.size();
        for (int y = 0; y < area_.h; y += block.h)
            for (int x = 0; x < area_.w; x += block.w)
                add_block({x, y, block.w, block.h});
        return std::move(map_);
    }

private:
    // `block` counts from the area's corner.
    void add_block(Rect block) {
        const auto [w, h] = plan_.tile;
        for (int y = block.y; y < block.bottom(); y += h) {
            for (int x = block.x; x < block.right() && !map_.overflow; x += w) {
                const int cell = y / h * map_.grid.columns + x / w;
                map_.grid.cells[static_cast<std::size_t>(cell)] = add_tile({area_.x + x, area_.y + y});
            }
        }
    }

    // Where a tile is the same in two flips, the order decides which of them its entry has.
    std::optional<TileCell> find(Point place) const {
        for (TileCell cell : {TileCell{}, {0, true, false}, {0, true, true}, {0, false, true}}) {
            if (!(cell == TileCell{} ? plan_.merges_repeats : plan_.merges_flips)) break;
            const auto found = frame_of_.find(read_tile(picture_, place, plan_, cell));
            if (found == frame_of_.end()) continue;
            cell.frame = found->second;
            return plan_.has_byte_entries ? TileCell{cell.frame} : cell;
        }
        return std::nullopt;
    }

    TileCell add_tile(Point place) {
        if (const std::optional<TileCell> cell = find(place)) {
            // A tile of other banks' index 0 also matches the blank one, but it is not blank.
            std::optional<Point> &kept = map_.places[static_cast<std::size_t>(cell->frame)];
            if (!kept && read_tile(picture_, place, {.tile = plan_.tile}, {}) == blank_) kept = place;
            return *cell;
        }
        const int frame = static_cast<int>(map_.places.size());
        if (frame == plan_.most_frames()) map_.overflow = place;
        map_.places.emplace_back(place);
        frame_of_.emplace(read_tile(picture_, place, plan_, {}), frame);
        return {frame};
    }

    const GritIndices &picture_;
    Rect area_;
    GritMapPlan plan_;
    std::string blank_;
    std::unordered_map<std::string, int> frame_of_;
    GritMap map_;
};

} // namespace

std::optional<GritMapPlan> plan_grit_map(const GritFlags &flags, Rect area) {
    if (!flags.asks_for_map()) return std::nullopt;
    refuse_other_sources(flags);
    GritMapPlan plan{.tile = grit_frame(flags),
                     .in_blocks = flags.in_screen_blocks(),
                     .has_byte_entries = has_byte_entries(flags)};
    read_reduction(flags, plan);
    if (flags.number("-Mw").value_or(1) > 1 || flags.number("-Mh").value_or(1) > 1)
        plan = plan_metatiles(flags, plan);
    else if (!plan.has_byte_entries)
        plan.first_frame = read_offset(flags);

    // One column of blocks is the same as rows.
    const bool fills_blocks = divides({.area = {0, 0, screen_block.w, screen_block.h}, .frame = plan.tile});
    const bool is_hardwares = plan.tile == hardware_tile && !plan.has_byte_entries;
    if (plan.in_blocks && !is_hardwares && !(fills_blocks && area.w == screen_block.w))
        flags.fail("-mL",
                   "only 16-bit entries of 8x8 tiles can lie in blocks, and not bytes, metatiles or other "
                   "sizes; use -mLf",
                   "grit-map");
    if (plan.merges_banks && flags.has("-pS"))
        flags.fail("-pS",
                   "with -pS other pictures decide which tiles differ only in their palette; use -mRtf",
                   "grit-map");
    return plan;
}

GritMap reduce_tiles(const GritIndices &picture, Rect area, const GritMapPlan &plan) {
    return TileReducer(picture, area, plan).run();
}

} // namespace hitmask
