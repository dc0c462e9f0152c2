#include "support.hpp"

#include "hitmask/pipeline/make_blob.hpp"

#include <hitmask.h>

#include <cstring>

using namespace hitmask;
using namespace hitmask::input_test;
using namespace std::string_literals;

namespace {

constexpr const char *maps = HITMASK_TEST_DATA "/grit-maps/";

// What the runtime makes of the tiles and of a map that grit wrote. `layout` is rows, blocks or bytes.
Mask level_of(const Sprites &tiles, const std::string &map_file, Size size, const std::string &layout) {
    const Blob blob = make_blob(tiles);
    hmk_set set;
    REQUIRE(hmk_open(&set, blob.words.data(), 4 * blob.words.size()) == HMK_OK);
    const Bytes bytes = read_file(map_file, 1 << 20);
    std::vector<std::uint16_t> entries(bytes.size() / 2);
    std::memcpy(entries.data(), bytes.data(), 2 * entries.size());
    REQUIRE((layout == "bytes" ? std::ssize(bytes) : std::ssize(entries)) == size.area());
    hmk_tilemap map;
    const hmk_map_layout order = layout == "blocks" ? HMK_MAP_BLOCKS : HMK_MAP_ROWS;
    REQUIRE((layout == "bytes"
                 ? hmk_tilemap_init8(&map, &set, 0, bytes.data(), size.w, size.h)
                 : hmk_tilemap_init(&map, &set, 0, entries.data(), size.w, size.h, order)) == HMK_OK);
    const hmk_shape shape = hmk_tilemap_shape(&map);
    Mask level({hmk_width(shape), hmk_height(shape)});
    for (int y = 0; y < level.height(); ++y)
        for (int x = 0; x < level.width(); ++x)
            level.set(x, y, hmk_overlap_point(shape, 0, 0, x, y));
    return level;
}

Mask arranged(const Sprites &tiles) {
    const TileGrid &grid = tiles.arrangement;
    const Size tile = tiles.frames.at(0).size;
    const int count = static_cast<int>(grid.cells.size());
    Mask level({grid.columns * tile.w, count / grid.columns * tile.h});
    for (int i = 0; i < count; ++i) {
        const TileCell cell = grid.cells[i];
        Mask mask = tiles.frames.at(cell.frame).masks[0];
        if (cell.flip_x) mask = mask.flipped_x();
        level.draw(cell.flip_y ? mask.flipped_y() : mask,
                   {i % grid.columns * tile.w, i / grid.columns * tile.h});
    }
    return level;
}

// A row of 8x8 tiles, each given as its top row; the rest is `blank`.
std::string tile_row(const Strings &tops, char blank) {
    std::string text;
    for (const std::string &top : tops)
        text += top + std::string(8 - top.size(), blank);
    const std::string rest = std::string(text.size(), blank) + "\n";
    text += "\n";
    for (int y = 1; y < 8; ++y)
        text += rest;
    return text;
}

// Indices are digits, and the characters that follow them: '@' is 16 and 'A' 17.
Outcome tiles_of(const Folder &folder, const Strings &tops, const std::string &flags, Strings settings = {}) {
    settings.insert(settings.end(), {"tileset grit", "grit-flags " + flags});
    const std::string palette = "m#rg" + std::string(12, 'k') + "bb";
    return load({folder.write("level.png", paletted_png(tile_row(tops, '0'), palette))}, settings);
}

std::string top_rows(const Outcome &outcome, std::size_t layer = 0) {
    std::string rows = outcome.error;
    for (std::size_t i = 0; i < outcome.sprites.frames.size(); ++i)
        rows += (i == 0 ? "" : " ") + outcome.mask(i, layer).substr(0, 8);
    return rows;
}

} // namespace

TEST_CASE("real grit's maps give the picture's mask with --tileset grit") {
    const std::vector<Strings> table = read_table(maps + "expected.tsv"s);
    REQUIRE(table.size() == 8);
    for (const Strings &row : table) {
        const std::string stem = maps + row[0];
        for (const char *dialect : {"grit-dialect devkitpro", "grit-dialect blocksds", "keep-art"}) {
            const Outcome tiles = load({stem + ".png"}, {"tileset grit", dialect});
            INFO(row[0], " ", dialect, " ", tiles.error);
            REQUIRE(tiles.sprites.tileset);
            CHECK(tiles.rules().empty());
            const Mask level =
                level_of(tiles.sprites, stem + ".map.bin", {std::stoi(row[1]), std::stoi(row[2])}, row[3]);
            CHECK(sha256(level.to_text()) == row[4]);
            CHECK(level.to_text() == load({stem + ".png"}).mask());
            CHECK(level == arranged(tiles.sprites));
        }
    }
}

TEST_CASE("offsets, areas, other tile sizes and metatiles follow real grit") {
    const std::vector<Strings> table = read_table(maps + "other-flags.tsv"s);
    REQUIRE(table.size() == 11);
    for (const Strings &row : table) {
        const std::string picture = maps + row[1] + ".png";
        const Outcome tiles = load({picture}, {"tileset grit", "no-grit", "grit-flags " + row[5]});
        INFO(row[0], " ", tiles.error);
        REQUIRE(!tiles.fault);
        const Mask level = level_of(tiles.sprites, maps + row[0] + ".map.bin",
                                    {std::stoi(row[2]), std::stoi(row[3])}, row[4]);
        const Point corner = row[0] == "area" ? Point{12, 4} : Point{};
        const Mask whole = Mask::from_text(load({picture}).mask());
        CHECK(level == whole.cropped({corner.x, corner.y, level.width(), level.height()}));
        CHECK(level == arranged(tiles.sprites));
    }
}

TEST_CASE("each reduction keeps the tiles that grit keeps") {
    const Folder folder;
    const Strings tiles = {"11", "00000011", "AA", "11", "22"};
    const auto kept = [&](const std::string &flags) { return top_rows(tiles_of(folder, tiles, flags)); };
    CHECK(kept("-gB4") == "##...... ......## ##...... ##...... ##......");
    CHECK(kept("-gB4 -m -m!") == kept("-gB4"));
    CHECK(kept("-gB4 -mR!") == "........ " + kept("-gB4"));
    CHECK(kept("-gB4 -mRt") == "........ ##...... ......## ##...... ##......");
    CHECK(kept("-gB4 -m") == "........ ##...... ##...... ##......");
    CHECK(kept("-gB4 -mRtp") == "........ ##...... ......## ##......");
    CHECK(kept("-gB4 -mR4") == "........ ##...... ##......");
    CHECK(kept("-gB4 -mR4 -mp0") == kept("-gB4 -m"));
    CHECK(kept("-gB4 -mR4 -ma2") == "........ ........ " + kept("-gB4 -mR4"));
}

TEST_CASE("where grit's map spoils a tile, what the screen shows collides") {
    const Folder folder;
    const Outcome unflipped = tiles_of(folder, {"1", "00000001"}, "-gB8 -mLa");
    CHECK(arranged(unflipped.sprites).to_text().starts_with("#.......#.......\n"));
    CHECK(unflipped.rules() == "grit-wrong-tile");
    const Outcome banked = tiles_of(folder, {"@", "1"}, "-gB8 -mRtp");
    CHECK(top_rows(banked) == "........ #.......");
    REQUIRE(banked.rules() == "grit-wrong-tile");
    CHECK(banked.warnings[0].message.starts_with(
        "grit's map shows the blank tile in place of the tile at (0, 0)"));
}

TEST_CASE("a picture that is not taken as tiles also hears what grit's map spoils") {
    const Folder folder;
    const auto rules_with = [&](const std::string &picture, const std::string &flags) {
        return load({folder.write("a.png", picture)}, {"grit-flags " + flags}).rules();
    };
    const std::string mirrored = paletted_png(tile_row({"1", "00000001"}, '0'), "m#");
    CHECK(rules_with(mirrored, "-gB8 -mLa") == "grit-wrong-tile");
    CHECK(rules_with(mirrored, "-gB8 -mLa -mRt").empty());
    CHECK(rules_with(mirrored, "-gB8 -m").empty());
    CHECK(rules_with(mirrored, "-gB8 -mLa -gS").empty()); // other pictures decide
    CHECK(rules_with(paletted_png(tile_row(Strings(255, "1"), '0'), "m#"), "-gB8 -mLa -mR!").empty());
    CHECK(rules_with(paletted_png(tile_row(Strings(256, "1"), '0'), "m#"), "-gB8 -mLa -mR!") ==
          "grit-wrong-tile");
}

TEST_CASE("options that would renumber or move grit's tiles are refused") {
    const Folder folder;
    for (const char *setting : {"crop 8,0,8,8", "pad 1"})
        CHECK(tiles_of(folder, {"1", "2"}, "-gB8 -m", {setting}).fault == Fault::usage);
}

TEST_CASE("tiles that -tc transposes are reported") {
    const Folder folder;
    CHECK(tiles_of(folder, {"1", "2"}, "-gB8 -tc -Mw2 -Mh2").rules() == "grit-tile-order");
}

TEST_CASE("tiles have layers, which must agree wherever grit merges them") {
    const Folder folder;
    const Strings tiles = {"12", "", "00000021", "3", ""};
    const auto with_mask = [&](const Strings &tops, const std::string &use = "layer lava=image:") {
        const std::string mask = folder.write("mask.png", rgba_png(tile_row(tops, '.')));
        return tiles_of(folder, tiles, "-gB8 -m", {use + mask});
    };
    CHECK(top_rows(tiles_of(folder, tiles, "-gB8 -m", {"layer rock=index:1", "layer ice=index:2-3"}), 1) ==
          "........ .#...... #.......");
    CHECK(top_rows(with_mask({"###", "#", ".....###", "", "#"})) == "#....... ###..... ........");
    CHECK_ERROR(
        with_mask({"###", "", "......##", "", ""}),
        "level.png: error: pixel (21, 0): grit merges the tile at (16, 0) with the tile at (0, 0), but they "
        "differ in \"lava\"");
    CHECK_ERROR(with_mask({"", "", "", "", "#"}), "merges the tile at (32, 0) with the tile at (8, 0)");
    CHECK_ERROR(with_mask({"#", "", "", "", ""}, "point spawn=color:FFFFFF,image="),
                "they differ in \"spawn\"");
    CHECK_ERROR(tiles_of(folder, {"1", "A"}, "-gB4 -mR4", {"layer water=index:17"}), "[merged-tiles]");
    CHECK_ERROR(tiles_of(folder, {"1", "A"}, "-gB4 -mR4", {"transparent index:17"}), "[merged-tiles]");
}

TEST_CASE("a map that the runtime could not read in place is refused by name") {
    const Folder folder;
    const auto with = [&](const std::string &flags) { return tiles_of(folder, {"1"}, flags); };
    CHECK_ERROR(with("-gb -gB8"), "makes a bitmap");
    CHECK_ERROR(with("-m -gT!"), "makes a bitmap");
    CHECK_ERROR(with("-m -tc"), "column after column");
    CHECK_ERROR(with("-m -fx tiles.png"), "with -fx other pictures");
    CHECK_ERROR(with("-m -gS"), "with -gS other pictures");
    CHECK_ERROR(with("-mR4 -gB4 -pS"), "with -pS other pictures");
    CHECK_ERROR(with("-mB16:i12p4"), "-mB asks for");
    CHECK_ERROR(with("-ma1024"), "flip bits");
    CHECK_ERROR(with("-ma-1"), "flip bits");
    CHECK_ERROR(with("-ma1023"), "can name 1024 tiles");
    CHECK_ERROR(with("-mLs -Mw2 -Mh2 -aw512"), "metatiles");
    CHECK_ERROR(with("-mLs -Mw3"), "metatiles");
    CHECK_ERROR(with("-mLa -Mw2"), "wrong tiles into the metatiles");
    CHECK_ERROR(tiles_of(folder, Strings(256, "1"), "-mR! -mLa"),
                "pixel (2040, 0): the map's entries can name 256");
    CHECK(tiles_of(folder, Strings(255, "1"), "-mR! -mLa").sprites.frames.size() == 256);

    const std::string level = folder.path("level.png");
    CHECK_ERROR(load({level}, {"tileset grit"}), "needs grit's flags");
    CHECK_ERROR(load({level}, {"tileset grit", "grit " + folder.write("empty.grit", "# -m\n")}),
                "needs grit's flags");
    CHECK(load({level, maps + "map0.png"s}, {"tileset grit"}).fault == Fault::usage);
    CHECK(load({level}, {"tileset 8x8", "pad 1"}).fault == Fault::usage);
    const std::string sheet =
        folder.write("level.json", R"({"frames": [{"frame": {"x":0, "y":0, "w":8, "h":8}}]})");
    CHECK_ERROR(load({sheet}, {"tileset grit"}), "the picture that grit converts");
}

TEST_CASE("--tileset WxH cuts as --frame does, and keeps the picture's arrangement") {
    const std::string art = "#.##.#\n......\n.#..##\n";
    const Outcome tiles = load_art(art, {"tileset 2x1"});
    CHECK(tiles.sprites.tileset);
    CHECK(tiles.sprites.frames.size() == 9);
    CHECK(arranged(tiles.sprites).to_text() == art);
    CHECK(!load_art(art, {"frame 2x1"}).sprites.tileset);
    CHECK(load_art(art, {"frame 2x1"}).sprites.arrangement.cells.empty());
    CHECK_ERROR(load_art(art, {"tileset 8"}), "grit, or a tile's size");
}
