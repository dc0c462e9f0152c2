// What a Tiled map draws, and the files that it is made of.
#include "input/aseprite_writer.hpp"
#include "map_support.hpp"

#include <fmt/ranges.h>

#include <random>

using namespace hitmask;
using namespace hitmask::input_test;

namespace {

const std::string first_tile = "###\n#..\n...\n";

std::string json_map(std::string_view tilesets, std::string_view layers) {
    return fmt::format(
        R"({{"orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 3, "tileheight": 3,
        "tilesets": [{}], "layers": [{}]}})",
        tilesets, layers);
}

struct RandomMap {
    Size cells{5, 4};
    Size tile;
    Point offset; // the tileset's and the layer's together
    Mask sheet;
    std::vector<std::uint32_t> gids;
};

// Looks up every pixel in every cell.
Mask naive_mask(const RandomMap &map) {
    Mask mask({3 * map.cells.w, 3 * map.cells.h});
    for (int i = 0; i < mask.size().area() * map.cells.area(); ++i) {
        const int cell = i % static_cast<int>(map.cells.area());
        const Point pixel{i / static_cast<int>(map.cells.area()) % mask.width(),
                          i / static_cast<int>(map.cells.area()) / mask.width()};
        const std::uint32_t gid = map.gids[static_cast<std::size_t>(cell)];
        const bool swapped = (gid >> 29 & 1) != 0;
        const Size size = swapped ? Size{map.tile.h, map.tile.w} : map.tile;
        Point at{pixel.x - cell % map.cells.w * 3 - map.offset.x,
                 pixel.y - ((cell / map.cells.w + 1) * 3 - size.h) - map.offset.y};
        if (gid % 4 == 0 || !Rect{0, 0, size.w, size.h}.contains(at)) continue;
        if ((gid >> 31 & 1) != 0) at.x = size.w - 1 - at.x;
        if ((gid >> 30 & 1) != 0) at.y = size.h - 1 - at.y;
        if (swapped) std::swap(at.x, at.y);
        if (map.sheet.at(static_cast<int>(gid % 4 - 1) * map.tile.w + at.x, at.y)) mask.set(pixel.x, pixel.y);
    }
    return mask;
}

} // namespace

TEST_CASE("random maps with every flip, size and offset match a loop over the pixels") {
    std::mt19937 random(14);
    const auto between = [&](int low, int high) {
        return low + static_cast<int>(random() % static_cast<unsigned>(high - low + 1));
    };
    for (int round = 0; round < 60; ++round) {
        RandomMap map;
        map.tile = {between(1, 7), between(1, 7)};
        map.offset = {between(-4, 4), between(-4, 4)};
        map.sheet = Mask({3 * map.tile.w, map.tile.h});
        for (int i = 0; i < map.sheet.size().area(); ++i)
            map.sheet.set(i % map.sheet.width(), i / map.sheet.width(), between(0, 3) == 0);
        for (int i = 0; i < map.cells.area(); ++i)
            map.gids.push_back(static_cast<std::uint32_t>(between(0, 3)) |
                               static_cast<std::uint32_t>(between(0, 15)) << 28);

        const MapFolder folder;
        folder.write("tiles.png", rgba_png(map.sheet.to_text()));
        const std::string text = tmx(map.cells, fmt::format(R"(
            <tileset firstgid="1" tilewidth="{}" tileheight="{}"><tileoffset x="{}" y="1"/><image source="tiles.png"/></tileset>
            <group offsety="{}"><layer name="L" width="5" height="4"><data encoding="csv">{}</data></layer></group>)",
                                                            map.tile.w, map.tile.h, map.offset.x,
                                                            map.offset.y - 1, fmt::join(map.gids, ",")));
        const Outcome outcome =
            folder.build("a.tmx", text, {"layer a=art", "layer b=layer:L", "layer c=color:FFFFFF"});
        for (std::size_t layer = 0; layer < 3; ++layer)
            CHECK(outcome.mask(0, layer) == naive_mask(map).to_text());
    }
}

TEST_CASE("a map in JSON gives the same, in today's form and in the old one") {
    const MapFolder folder;
    const std::string tiles = R"("name": "t", "tilewidth": 3, "tileheight": 3, "image": "tiles.png")";
    const std::string cells = R"({"type": "tilelayer", "name": "L", "width": 2, "height": 1, )";
    const Strings settings = {"layer a=art", "layer b=class:wall", "layer c=property:hurts=2"};
    folder.write("t.tsj", "{" + tiles + R"(, "tiles": [{"id": 0, "class": "wall"},
        {"id": 1, "properties": [{"name": "hurts", "type": "int", "value": 2}]}]})");
    const std::string old_tiles =
        R"({"firstgid": 1, )" + tiles +
        R"(, "tiles": {"0": {"type": "wall"}}, "tileproperties": {"1": {"hurts": "2"}}})";
    const std::string packed = base64(zlib_stream({"\1\0\0\0\2\0\0\0", 8}));
    const std::string current =
        json_map(R"({"firstgid": 1, "source": "t.tsj"})", cells + R"("data": [1, 2]})");
    const std::string old = json_map(
        old_tiles, R"({"type": "group", "layers": [)" + cells +
                       R"("encoding": "base64", "compression": "zlib", "data": ")" + packed + "\"}]}");
    for (const std::string &text : {current, old}) {
        for (const char *name : {"a.tmj", "a.json"}) {
            const Outcome outcome = folder.build(name, text, settings);
            CHECK(cells_of(outcome, 0) == "+#");
            CHECK(cells_of(outcome, 1) == "+.");
            CHECK(cells_of(outcome, 2) == ".#");
        }
    }
}

TEST_CASE("a map's files are found from the file that names them, and each is a dependency") {
    const MapFolder folder;
    make_folders(folder.path("sets/parts"));
    folder.write("sets/t.tsx", replaced(tileset({}, R"(name="t")"), "tiles.png", "..\\tiles.png"));
    folder.write("sets/parts/crate.tx", R"(<template><tileset firstgid="7" source="../t.tsx"/>
        <object name="crate" gid="8" width="3" height="3"/></template>)");
    const Outcome outcome = folder.build(
        "a.tmx",
        tmx({2, 1},
            R"(<tileset firstgid="1" source="sets/t.tsx"/><imagelayer><image source="absent.jpg"/></imagelayer>)" +
                layer("1,0") + objects(R"(<object template="sets/parts/crate.tx" x="3" y="3"/>)")),
        {"layer a=art", "layer b=object:crate"});
    CHECK(cells_of(outcome, 0) == "+.");
    CHECK(cells_of(outcome, 1) == ".#");
    for (const char *file : {"a.tmx", "sets/t.tsx", "sets/parts/crate.tx", "sets/../tiles.png"})
        CHECK(std::ranges::count(outcome.files, folder.path(file)) == 1);
}

TEST_CASE("a picture beside the map goes before the absolute path that it had") {
    const MapFolder folder;
    const Folder elsewhere;
    for (const std::string &path :
         {elsewhere.write("tiles.png", rgba_png("...\n...\n...\n")), std::string("C:/art/tiles.png")})
        CHECK(
            folder.build("a.tmx", tmx({1, 1}, replaced(tileset(), "tiles.png", path) + layer("1"))).mask() ==
            first_tile);
}

TEST_CASE("a picture may be embedded in its tileset") {
    const std::string png = base64(rgba_png(tile_rows));
    for (const std::string &image : {R"(format="png"><data encoding="base64">)" + png + "</data></image>",
                                     R"(source="data:image/png;base64,)" + png + R"("/>)"})
        CHECK(load_tmx({1, 1}, replaced(tileset(), R"(source="tiles.png"/>)", image) + layer("1")).mask() ==
              first_tile);
}

TEST_CASE("a tileset may be a BMP, or the first frame of an Aseprite file") {
    const MapFolder folder;
    folder.write("t.aseprite", ase::file({{3, 3}}, {{ase::layer(), ase::cel({}, ase::colors(first_tile))},
                                                    {ase::cel({}, ase::colors("###\n###\n###\n"))}}));
    CHECK(folder.build("a.tmx", tmx({1, 1}, replaced(tileset(), "tiles.png", "t.aseprite") + layer("1")))
              .mask() == first_tile);

    const std::string bmp = folder.write("t.bmp", read_text(HITMASK_TEST_DATA "/odd-files/pal8.bmp"));
    const Outcome alone = load({bmp}, {"transparent corner"});
    REQUIRE_FALSE(alone.fault);
    const Size size = alone.sprites.frames[0].size;
    const std::string text =
        fmt::format(R"(<map orientation="orthogonal" width="1" height="1" {0}>
        <tileset firstgid="1" {0}><image source="t.bmp"/></tileset>{1}</map>)",
                    fmt::format(R"(tilewidth="{}" tileheight="{}")", size.w, size.h), layer("1"));
    CHECK(folder.build("a.tmx", text, {"transparent corner"}).mask() == alone.mask());
}

TEST_CASE("transparency is decided for each tileset's picture") {
    const MapFolder folder;
    folder.write("tiles.png", paletted_png("0011\n2211\n1111\n", "k#r"));
    const std::string plain = tmx({1, 1}, tileset() + layer("1"));
    const std::string keyed = replaced(plain, "<image", R"(<image trans="ff0000")");

    const Outcome as_drawn = folder.build("a.tmx", plain);
    CHECK(cells_of(as_drawn) == "#");
    CHECK(as_drawn.rules() == "no-transparency");
    CHECK(folder.build("a.tmx", plain, {"transparent alpha"}).rules() == "");
    CHECK(folder.build("a.tmx", plain, {"layer a=art,as=cells"}).rules() == "");
    CHECK(folder.build("a.tmx", plain, {"transparent index:0"}).mask() == "..#\n###\n###\n");
    CHECK(folder.build("a.tmx", keyed).mask() == "###\n..#\n###\n");
    CHECK(folder.build("a.tmx", keyed, {"transparent none"}).mask() == "###\n..#\n###\n");
    CHECK(folder.build("a.tmx", keyed, {"transparent corner"}).mask() == "..#\n..#\n###\n");
    CHECK(folder.build("a.tmx", plain, {"layer a=index:2"}).mask() == "...\n##.\n...\n");

    folder.write("tiles.grit", "-gb -gB8");
    const Outcome converted = folder.build("a.tmx", plain);
    CHECK(converted.mask() == "..#\n###\n###\n");
    CHECK(std::ranges::count(converted.files, folder.path("tiles.grit")) == 1);
    CHECK(cells_of(folder.build("a.tmx", plain, {"no-grit"})) == "#");
}

TEST_CASE("opacity and tint count in the art, and not in a layer that is asked for by name") {
    const std::string half = layer("2,0,0", R"(name="glass" opacity="0.5")");
    const std::string tinted =
        layer("0,2,2", R"(name="fog" tintcolor="#66ffffff")") + layer("0,0,2", R"(name="fog" opacity="0.4")");
    CHECK(cells_of(load_tmx({3, 1}, tileset() + half + tinted)) == "..#");
    CHECK(cells_of(load_tmx({3, 1}, tileset() + half + tinted, {"transparent alpha:127"})) == "#.#");
    CHECK(cells_of(load_tmx({3, 1}, tileset() + half + tinted, {"layer a=layer:glass"})) == "#..");
}

TEST_CASE("a tile may be a part of its picture, or be stretched to the grid") {
    const auto collection = [](std::string_view attributes, std::string_view part) {
        return load_tmx({1, 1}, fmt::format(R"(<tileset firstgid="1" tilewidth="9" tileheight="9" {}>
            <tile id="4" {}><image source="tiles.png"/></tile></tileset>)",
                                            attributes, part) +
                                    layer("5"))
            .mask();
    };
    const std::string_view column = R"(x="1" y="0" width="1" height="3")";
    CHECK(collection("", R"(x="0" y="0" width="2" height="2")") == "...\n##.\n#..\n");
    CHECK(collection(R"(tilerendersize="grid")", column) == "###\n...\n...\n");
    CHECK(collection(R"(tilerendersize="grid" fillmode="preserve-aspect-fit")", column) == ".#.\n...\n...\n");
}

TEST_CASE("the tiles of a collection share one picture, which counts once towards the limit") {
    const MapFolder folder;
    folder.write("large.png", png_file({1024, 1024}, 1, 0, std::string(128 * 1024, '\xFF')));
    std::string tiles;
    std::string cells;
    for (int id = 0; id < 65; ++id) {
        tiles += fmt::format(
            R"(<tile id="{0}" x="{0}" width="3" height="3"><image source="large.png"/></tile>)", id);
        cells += fmt::format("{}{}", id == 0 ? "" : ",", id + 1);
    }
    const std::string collection =
        R"(<tileset firstgid="1" tilewidth="3" tileheight="3">)" + tiles + "</tileset>";
    CHECK(cells_of(folder.build("a.tmx", tmx({65, 1}, collection + layer(cells)))) == std::string(65, '#'));
}

TEST_CASE("colors come from the topmost tile, in the map's render order") {
    const std::string wide = replaced(tileset(), R"(tilewidth="3")", R"(tilewidth="6")");
    const std::string text = tmx({3, 1}, wide + layer("1,2,0"));
    const MapFolder folder;
    const Outcome rightwards = folder.build("a.tmx", text, {"layer a=color:FF0000", "keep-art"});
    CHECK(rightwards.mask() == "...##....\n.........\n.........\n");
    CHECK(rightwards.sprites.frames[0].art[3] == Rgba{255, 0, 0, 255});
    const std::string leftwards = replaced(text, "<map", R"(<map renderorder="left-up")");
    CHECK(cells_of(folder.build("a.tmx", leftwards, {"layer a=color:FF0000"})) == "...");
    CHECK_ERROR(folder.build("a.tmx", text, {"layer a=index:1"}), "index: needs a palette");
}

TEST_CASE("the options of a picture work on a map") {
    const MapFolder folder;
    const std::string text =
        tmx({3, 1}, tileset() + layer("0,1,2") + objects(R"(<object name="p" x="7" y="1"/>)"));
    const Outcome cut = folder.build("a.tmx", text, {"crop 3,0,6,3", "frame 3x3"});
    CHECK(cut.mask(0) == first_tile);
    CHECK(points_of(cut, 0) == "");
    CHECK(points_of(cut, 1) == "p=1,1");

    const Outcome tiles = folder.build("a.tmx", text, {"tileset 3x3"});
    CHECK(tiles.mask(1) == first_tile);
    CHECK(points_of(tiles, 2) == "");
    CHECK_ERROR(folder.build("a.tmx", text, {"tileset grit"}), "this input is a map");

    const Outcome grown = folder.build("a.tmx", text, {"pad 1", "grow 1", "origin point:p"});
    CHECK(grown.mask() == "...########\n...########\n...########\n...########\n......#####\n");
    CHECK(grown.sprites.frames[0].origin == Point{8, 2});

    folder.write("a_mask.png", rgba_png("r........\n.........\n.........\n"));
    CHECK(cells_of(folder.build("a.tmx", text, {"layer a=color:FF0000,image={input}_mask.png"})) == "+..");
    CHECK(folder.build("a.tmx", text, {"image x.png"}).rules() == "unused-option");
}

TEST_CASE("an infinite map covers its squares of 16 cells, and says where Tiled counts from") {
    const auto infinite = [](std::string_view chunks) {
        return MapFolder().build(
            "a.tmx",
            replaced(
                tmx({2, 1},
                    tileset() +
                        fmt::format(R"(<layer width="2" height="1"><data encoding="csv">{}</data></layer>)",
                                    chunks) +
                        objects(R"(<object name="p" x="-1" y="2"><point/></object>)")),
                "<map", R"(<map infinite="1")"));
    };
    const Outcome outcome = infinite(R"(<chunk x="-2" y="17" width="3" height="1">0,2,0</chunk>)");
    REQUIRE(points_of(outcome) == "map_origin=48,-48 p=47,-46");
    CHECK(outcome.sprites.frames[0].size == Size{48, 48});
    CHECK(outcome.sprites.frames[0].masks[0].bounds() == Rect{45, 3, 3, 3});
    CHECK(cells_of(infinite("")) == "..");
}
