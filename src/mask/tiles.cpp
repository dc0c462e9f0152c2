#include "hitmask/mask/tiles.hpp"

#include "hitmask/core/rules/map.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/core/tile_grid.hpp"

#include <fmt/format.h>

namespace hitmask {

void prepare_tiles(Layout &layout, const InputOptions &options, const FileReport &report) {
    if (options.tileset == Tileset::none) return;
    if (options.pad != 0) fail_usage("--pad would move a tileset's tiles apart; leave it out");
    if (options.tileset == Tileset::grit && !options.picks.empty())
        fail_usage("--pick would renumber grit's tiles; leave it out");
    if (options.tileset == Tileset::grit && options.crop)
        fail_usage("--crop would renumber grit's tiles; leave it out, or give grit the area with -al, -at, "
                   "-aw and -ah");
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
    if (const std::optional<TileMismatch> mismatch = first_mismatch(whole, outside, layout))
        report.fail(
            fmt::format("grit merges {} with {}, but they differ in {}; paint both alike, or change a "
                        "pixel of the art so that grit keeps both",
                        mismatch->tile, mismatch->kept, in_quotes(name)),
            "merged-tiles", {.pixel = mismatch->pixel});
}

} // namespace hitmask
