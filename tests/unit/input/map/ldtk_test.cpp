#include "map_support.hpp"

using namespace hitmask;
using namespace hitmask::input_test;

namespace {

std::string project(std::string_view levels, std::string_view key = "levels") {
    return fmt::format(R"({{"defs": {{
        "tilesets": [
            {{"uid": 1, "identifier": "Tiles", "relPath": "tiles.png", "tileGridSize": 3,
              "enumTags": [{{"enumValueId": "Spikes", "tileIds": [0, 2]}}]}},
            {{"uid": 2, "identifier": "Icons", "relPath": null, "tileGridSize": 3}}],
        "layers": [
            {{"uid": 10, "identifier": "Art", "__type": "Tiles", "tilePivotX": 0, "tilePivotY": 0}},
            {{"uid": 11, "identifier": "Walls", "__type": "IntGrid",
              "intGridValuesGroups": [{{"uid": 1, "identifier": "liquids"}}],
              "intGridValues": [{{"value": 1, "identifier": "stone"}}, {{"value": 2, "identifier": "water", "groupUid": 1}},
                                {{"value": 5, "identifier": null, "groupUid": 1}}]}},
            {{"uid": 12, "identifier": "Zones", "__type": "IntGrid", "intGridValues": [{{"value": 1}}]}},
            {{"uid": 13, "identifier": "Things", "__type": "Entities"}}]}},
        "{}": [{}]}})",
                       key, levels);
}

std::string level(std::string_view layers, std::string_view name = "Level_0") {
    return fmt::format(R"({{"identifier": "{}", "pxWid": 12, "pxHei": 3, "layerInstances": [{}]}})", name,
                       layers);
}

std::string tile(int x, int id, std::string_view more = R"("f": 0)") {
    return fmt::format(R"({{"px": [{}, 0], "src": [{}, 0], "t": {}, {}}})", x, 3 * id, id, more);
}

std::string art(std::string_view tiles, std::string_view more = R"("visible": true)") {
    return fmt::format(
        R"({{"__identifier": "Art", "layerDefUid": 10, "__gridSize": 3, "__tilesetDefUid": 1, {},
        "gridTiles": [{}]}})",
        more, tiles);
}

std::string walls(std::string_view cells, std::string_view more = R"("__tilesetDefUid": null)") {
    return fmt::format(
        R"({{"__identifier": "Walls", "layerDefUid": 11, "__gridSize": 3, "__cWid": 4, "__cHei": 1, {},
        "intGridCsv": [{}]}})",
        more, cells);
}

std::string things(std::string_view entities) {
    return fmt::format(
        R"({{"__identifier": "Things", "layerDefUid": 13, "__gridSize": 3, "entityInstances": [{}]}})",
        entities);
}

std::string entity(std::string_view name, int x, std::string_view more = R"("__tags": [])") {
    return fmt::format(
        R"({{"__identifier": "{}", "px": [{}, 3], "__pivot": [0.5, 1], "width": 3, "height": 3, {}}})", name,
        x, more);
}

Outcome load_level(std::string_view layers, const Strings &settings = {}) {
    return MapFolder().build("a.ldtk", project(level(layers)), settings);
}

std::string picked(std::string_view layers, const std::string &source) {
    return cells_of(load_level(layers, {"layer a=" + source}));
}

} // namespace

TEST_CASE("an LDtk level is its visible tiles, with their flips, offsets and alpha") {
    const std::string flips = tile(0, 0) + "," + tile(3, 0, R"("f": 1)") + "," + tile(6, 0, R"("f": 2)") +
                              "," + tile(9, 0, R"("f": 3)");
    CHECK(load_level(art(flips)).mask() == "######......\n#....##....#\n......######\n");
    CHECK(load_level(art(tile(9, 1), R"("__pxTotalOffsetX": 2, "__pxTotalOffsetY": -1)")).mask() ==
          "...........#\n...........#\n............\n");
    CHECK(cells_of(load_level(art(flips, R"("visible": false)"))) == "....");
    const std::string faint = tile(0, 1, R"("f": 0, "a": 0.6)") + "," + tile(3, 1);
    CHECK(cells_of(load_level(art(faint))) == "##..");
    CHECK(cells_of(load_level(art(faint, R"("__opacity": 0.6)"))) == ".#..");
}

TEST_CASE("LDtk lists its top layer first") {
    CHECK(picked(art(tile(0, 2)) + "," + art(tile(0, 1)), "color:FF0000") == "+...");
    CHECK(picked(art(tile(0, 1)) + "," + art(tile(0, 2)), "color:FF0000") == "....");
}

TEST_CASE("a tile of another size than its cell sits at the layer's pivot, and is mirrored within the cell") {
    const auto wide = [](std::string_view flips, std::string_view pivot) {
        const std::string layer =
            replaced(art(tile(0, 1, flips)), R"("__gridSize": 3)", R"("__gridSize": 9)");
        return cells_of(
            MapFolder().build("a.ldtk", replaced(project(level(layer)), R"("tilePivotX": 0)", pivot)));
    };
    CHECK(wide(R"("f": 0)", R"("tilePivotX": 0)") == "#...");
    CHECK(wide(R"("f": 1)", R"("tilePivotX": 0)") == "..#.");
    CHECK(wide(R"("f": 0)", R"("tilePivotX": 0.5)") == ".#..");
}

TEST_CASE("IntGrid cells are picked by value, by name, by group or by layer") {
    const std::string cells = walls("1, 2, 0, 5");
    CHECK(picked(cells, "intgrid:1") == "#...");
    CHECK(picked(cells, "intgrid:2-9") == ".#.#");
    CHECK(picked(cells, "intgrid:stone,5") == "#..#");
    CHECK(picked(cells, "intgrid:liquids") == ".#.#");
    CHECK(picked(cells, "intgrid:Walls") == "##.#");
    CHECK(picked(cells, "layer:Walls") == "##.#");
    CHECK(warns(load_level(cells, {"layer a=intgrid:ston"}), R"(did you mean "stone"?)"));

    const std::string painted =
        walls("1, 1, 0, 0", R"("__tilesetDefUid": 1, "autoLayerTiles": [)" + tile(0, 0) + "]");
    CHECK(picked(painted, "layer:Walls") == "+...");
    CHECK(picked(painted, "intgrid:1") == "##..");

    const std::string old = replaced(walls(R"({"coordId": 2, "v": 0})"), "intGridCsv", "intGrid");
    CHECK(picked(old, "intgrid:stone") == "..#.");
}

TEST_CASE("a value that two IntGrid layers use needs in=") {
    const std::string both =
        walls("1, 0, 0, 0") + "," + replaced(replaced(walls("0, 1, 0, 0"), "Walls", "Zones"), "11", "12");
    CHECK_ERROR(load_level(both, {"layer a=intgrid:1"}), "say which with in=LAYER");
    CHECK(picked(both, "intgrid:1,in=Zones") == ".#..");
    CHECK(picked(both, "intgrid:stone") == "#...");
}

TEST_CASE("an IntGrid without tiles is not in the art, and a warning says so") {
    const std::string layers = walls("1, 0, 0, 0") + "," + art(tile(3, 1));
    CHECK(cells_of(load_level(layers)) == ".#..");
    CHECK(load_level(layers).rules() == "unused-intgrid");
    CHECK(load_level(layers, {"layer body=art"}).rules() == "");
    CHECK(load_level(replaced(layers, "Walls", "Music")).rules() == "");
}

TEST_CASE("LDtk's tiles are picked by enum tag or id") {
    const std::string tiles = art(tile(0, 0) + "," + tile(3, 1) + "," + tile(6, 2));
    CHECK(picked(tiles, "enum:Spikes") == "+.+.");
    CHECK(picked(tiles, "enum:Spikes,as=cells") == "#.#.");
    CHECK(picked(tiles, "class:Spikes") == "....");
    CHECK(picked(tiles + "," + walls("1, 1, 1, 1"), "tile:1") == ".#..");
}

TEST_CASE("entities are points at their pivots, and boxes for a layer") {
    const std::string first = things(
        entity("Player", 1) + "," + entity("Door", 4, R"("__tags": ["solid"])") + "," +
        entity(
            "Door", 10,
            R"("fieldInstances": [{"__identifier": "locked", "__value": true}, {"__identifier": "key", "__value": null}])"));
    const Outcome outcome =
        MapFolder().build("a.ldtk", project(level(first) + "," + level(things(entity("Door", 7)), "Cave")));
    CHECK(points_of(outcome, 0) == "Player=1,3 Door=4,3 Door_2=10,3");
    CHECK(points_of(outcome, 1) == "Door=7,3");
    CHECK(picked(first, "object:Door") == ".#.#");
    CHECK(picked(first, "entity:Door") == ".#.#");
    CHECK(picked(first, "class:solid") == ".#..");
    CHECK(picked(first, "enum:solid") == "....");
    CHECK(picked(first, "property:locked") == "...#");
    CHECK(picked(first, "property:key") == "....");
    CHECK(picked(first, "layer:Things") == "##.#");
}

TEST_CASE("each level is a named frame, also in worlds and in separate files") {
    const MapFolder folder;
    make_folders(folder.path("a"));
    const std::string separate = folder.write("a/Cave.ldtkl", level(art(tile(3, 1)), "Cave"));
    const std::string stub =
        R"({"identifier": "Cave", "layerInstances": null, "externalRelPath": "a/Cave.ldtkl"})";
    const std::string text = project(fmt::format(R"({{"identifier": "Up", "levels": [{0}]}},
        {{"identifier": "Down", "levels": [{0}, {1}]}})",
                                                 level(art(tile(0, 1))), stub),
                                     "worlds");
    const Outcome outcome = folder.build("a.ldtk", text);
    REQUIRE(outcome.mask(2) == "...###......\n...###......\n...###......\n");
    CHECK(outcome.sprites.frames[0].name == "Up_Level_0");
    CHECK(outcome.sprites.frames[2].name == "Down_Cave");
    CHECK(outcome.tags() == "Up:0+1 Down:1+2");
    CHECK(outcome.files == Strings{folder.path("a.ldtk"), separate, folder.path("tiles.png")});
    CHECK(folder.build("a.ldtk", text, {"frame 6x3"}).tags() ==
          "Up_Level_0:0+2 Down_Level_0:2+2 Down_Cave:4+2 Up:0+2 Down:2+4");
    CHECK_ERROR(load({separate}), "name the map or the project that uses it");
    CHECK_ERROR(folder.build("a.ldtk", replaced(text, "a/Cave", "b/Cave")),
                R"(the level "b/Cave.ldtkl" is not there)");
}

TEST_CASE("a project from before LDtk 0.5 is unsupported") {
    const auto of_version = [](const std::string &version) {
        return MapFolder().build("a.json",
                                 R"({"jsonVersion": ")" + version + "\"," + project(level("")).substr(1));
    };
    CHECK_ERROR(of_version("0.4.0"), "[unsupported]");
    for (const char *version : {"0.5.0", "0.10.0", "1.0.0"})
        CHECK(cells_of(of_version(version)) == "....");
}

TEST_CASE("a damaged LDtk project is refused") {
    CHECK_ERROR(load_level(walls("1, 0, 0")), "calls for 4 cells, and its data holds 3");
    CHECK_ERROR(load_level(art(tile(3, 4))), R"(the tileset "Tiles" has no tile 4)");
    CHECK_ERROR(load_level(art(tile(3, 1, R"("f": 4)"))), "from 0 to 3");
    CHECK_ERROR(load_level(replaced(art(tile(3, 1)), "[3, 0]", "[3]")), "must hold two numbers");
    CHECK_ERROR(load_level(replaced(art(""), "10", "99")), "which the project does not define");
    CHECK_ERROR(load_level(replaced(art(tile(0, 1)), R"(DefUid": 1,)", R"(DefUid": 2,)")), "[unsupported]");
    CHECK_ERROR(MapFolder().build("a.ldtk", project("")), "has no level");
    CHECK_ERROR(MapFolder().build("a.ldtk", project(replaced(level(""), "12", "16385"))), "[limit]");
}
