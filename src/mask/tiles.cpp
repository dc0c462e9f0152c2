#include "hitmask/mask/tiles.hpp"

#include "hitmask/core/cut.hpp"
#include "hitmask/core/rules/grit.hpp"
#include "hitmask/core/rules/map.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/core/tile_grid.hpp"

#include <fmt/format.h>

#include <iterator>

namespace hitmask {
namespace {

// A place of the picture whose pixels are not those of its frame.
struct Mismatch {
    Point pixel;      // the first that differs
    std::string tile; // "the tile at (8, 16)"
    std::string kept; // the same for the frame
};

std::string tile_at(const Cut &cut) {
    return cut.source.empty() ? "the blank tile"
                              : fmt::format("the tile at ({}, {})", cut.source.x, cut.source.y);
}

std::optional<Mismatch> first_mismatch(const Mask &whole, bool outside, const Layout &layout) {
    if (!layout.map_corner) return std::nullopt;
    const TileGrid &grid = layout.arrangement;
    for (int i = 0; i < std::ssize(grid.cells); ++i) {
        const TileCell cell = grid.cells[static_cast<std::size_t>(i)];
        const Cut &kept = layout.cuts[static_cast<std::size_t>(cell.frame)];
        const Cut here{{layout.map_corner->x + i % grid.columns * kept.size.w,
                        layout.map_corner->y + i / grid.columns * kept.size.h, kept.size.w, kept.size.h},
                       kept.size};
        Mask expected = cut_mask(whole, kept, outside);
        if (cell.flip_x) expected = expected.flipped_x();
        if (cell.flip_y) expected = expected.flipped_y();
        const Mask found = cut_mask(whole, here, outside);
        if (found == expected) continue;
        Mask differences = without(found, expected);
        differences.draw(without(expected, found), {});
        const Point pixel = first_pixel(differences).value_or(Point{});
        return Mismatch{{here.source.x + pixel.x, here.source.y + pixel.y}, tile_at(here), tile_at(kept)};
    }
    return std::nullopt;
}

} // namespace

void prepare_tiles(Layout &layout, const InputOptions &options, const FileReport &report) {
    if (options.tileset == Tileset::none) return;
    if (options.pad != 0) fail_usage("--pad would move a tileset's tiles apart; leave it out");
    if (options.tileset == Tileset::grit && !options.picks.empty())
        fail_usage("--pick would renumber grit's tiles; leave it out");
    if (options.tileset == Tileset::grit && layout.arrangement.cells.empty())
        report.fail("--tileset grit needs the picture that grit converts; give that, or use --tileset WxH",
                    "grit-map");
    if (options.tileset == Tileset::by_size) layout.arrangement = arrange_tiles(layout.cuts);
}

void check_tile_count(std::size_t tiles, const FileReport &report) {
    constexpr std::size_t most = 1024; // in an entry's ten bits
    if (tiles > most)
        report.warn(fmt::format("there are {} tiles, and a map can name only the first {}; take those that "
                                "it uses with --crop, or split the tileset",
                                tiles, most),
                    rules::tile_count);
}

void require_equal_tiles(const Mask &whole, bool outside, const Layout &layout, const std::string &name,
                         const FileReport &report) {
    if (const std::optional<Mismatch> mismatch = first_mismatch(whole, outside, layout))
        report.fail(
            fmt::format("grit merges {} with {}, but they differ in {}; paint both alike, or change a "
                        "pixel of the art so that grit keeps both",
                        mismatch->tile, mismatch->kept, in_quotes(name)),
            "merged-tiles", {.pixel = mismatch->pixel});
}

void warn_of_wrong_tiles(const Art &art, const Layout &layout, const FileReport &report) {
    if (const std::optional<Mismatch> mismatch = first_mismatch(art.drawn, art.padding_drawn, layout))
        report.warn(
            fmt::format("grit's map shows {} in place of {}, and that is what collides; use -mRt with "
                        "-mLa, and p in -mR only with -gB4",
                        mismatch->kept, mismatch->tile),
            rules::grit_wrong_tile, {.pixel = mismatch->pixel});
}

} // namespace hitmask
