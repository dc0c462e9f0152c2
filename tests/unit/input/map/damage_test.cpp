// Tiled maps that are damaged, unsupported or past a limit.
#include "map_support.hpp"

#include <zstd.h>

using namespace hitmask;
using namespace hitmask::input_test;

namespace {

std::string packed_layer(Size cells, std::string_view compression, std::string_view data) {
    return fmt::format(
        R"(<layer width="{}" height="{}"><data encoding="base64" compression="{}">{}</data></layer>)",
        cells.w, cells.h, compression, base64(data));
}

std::string zstd_frame(const std::string &data) {
    std::string frame(ZSTD_compressBound(data.size()), '\0');
    frame.resize(ZSTD_compress(frame.data(), frame.size(), data.data(), data.size(), 1));
    return frame;
}

std::string repeated(std::string_view text, int count) {
    std::string all;
    for (int i = 0; i < count; ++i)
        all += text;
    return all;
}

} // namespace

TEST_CASE("other orientations are refused by name, under a rule of their own") {
    for (const char *orientation : {"isometric", "staggered", "hexagonal", "oblique"}) {
        const Outcome outcome =
            MapFolder().build("a.tmx", replaced(tmx({1, 1}, {}), "orthogonal", orientation));
        CHECK_ERROR(outcome, fmt::format("this map is {}", orientation));
        CHECK_ERROR(outcome, "[unsupported]");
    }
    CHECK_ERROR(MapFolder().build("a.tmx", replaced(tmx({1, 1}, {}), "orthogonal", "orthogonl")),
                "[bad-map]");
}

TEST_CASE("a tileset that only the editor can draw is unsupported, and a damaged one is not") {
    const MapFolder folder;
    const auto with_picture = [&](const std::string &name, std::string_view content) {
        folder.write(name, content);
        return folder.build("a.tmx", tmx({1, 1}, replaced(tileset(), "tiles.png", name) + layer("1")));
    };
    CHECK_ERROR(with_picture("b.gif", "GIF89a and so on"), "[unsupported]");
    CHECK_ERROR(with_picture("b.png", ""), "[unknown-format]");
    const std::string built_in = R"(<tileset firstgid="5" source=":/automap-tiles.tsx"/>)";
    CHECK(cells_of(load_tmx({1, 1}, tileset() + built_in + layer("2"))) == "#");
    CHECK_ERROR(load_tmx({1, 1}, tileset() + built_in + layer("5")), "[unsupported]");
}

TEST_CASE("a map that is cut anywhere is refused") {
    const MapFolder folder;
    const std::string text = tmx({2, 1}, tileset() + layer("1,2"));
    for (std::size_t length = 0; length + 1 < text.size(); ++length)
        CHECK_MESSAGE(folder.build("a.tmx", text.substr(0, length)).fault == Fault::asset, length);
}

TEST_CASE("a layer's data must fill it exactly") {
    const auto refused = [](const std::string &layer) { return load_tmx({1, 1}, tileset() + layer); };
    const std::string cell{"\1\0\0\0", 4};
    CHECK_ERROR(refused(replaced(layer("1,2"), "1,2", "1")), "calls for 2 cells, and its data holds 1");
    CHECK_ERROR(refused(replaced(layer("1"), ">1<", ">1,2<")), "calls for 1 cells, and its data holds 2");
    CHECK_ERROR(refused(layer("")), "holds 0");
    CHECK_ERROR(refused(layer("1,x")), R"(cell 2 of the layer is "x")");
    CHECK_ERROR(refused(layer("-1")), "not the number of a tile");
    CHECK_ERROR(refused(layer("4294967296")), "not the number of a tile");
    CHECK_ERROR(refused(R"(<layer width="1" height="1"/>)"), "has no <data>");
    CHECK_ERROR(refused(replaced(layer("1"), "csv", "hex")), R"(the encoding "hex")");
    CHECK_ERROR(refused(replaced(layer("!"), "csv", "base64")), "not base64");
    CHECK_ERROR(refused(packed_layer({1, 1}, "", "abc")), "holds 0.75");
    CHECK_ERROR(refused(packed_layer({1, 1}, "lz4", cell)), R"(the compression "lz4" is unknown)");
    for (const auto &[name, pack] : {std::pair{"zlib", &zlib_stream}, {"zstd", &zstd_frame}}) {
        CHECK(cells_of(refused(packed_layer({1, 1}, name, pack(cell)))) == "+");
        CHECK_ERROR(refused(packed_layer({2, 1}, name, pack(cell))), "holds 1");
        CHECK_ERROR(refused(packed_layer({1, 1}, name, pack(std::string(1 << 20, '\0')))), "holds more");
        CHECK_ERROR(refused(packed_layer({1, 1}, name, pack(cell).substr(1))), "is damaged");
    }
}

TEST_CASE("a tile that no tileset has is refused with its place") {
    const Outcome outcome = load_tmx({2, 1}, tileset() + "\n" + layer("1,5"));
    CHECK_ERROR(outcome, R"(the tileset "t" has no tile 4)");
    CHECK_ERROR(outcome, "pixel (3, 0)");
    CHECK_ERROR(outcome, "line 3");
    CHECK_ERROR(load_tmx({1, 1}, tileset() + layer("5"), {"layer a=art,as=cells"}), "has no tile 4");
    CHECK_ERROR(load_tmx({1, 1}, tileset({}, R"(firstgid="2")") + layer("1")),
                "tile number 1 is in none of the tilesets");
    CHECK_ERROR(
        load_tmx({1, 1},
                 tileset(R"(<tile id="0"><animation><frame tileid="9"/></animation></tile>)") + layer("1")),
        "has no tile 9");
}

TEST_CASE("a missing or wrong file is named, with the line that names it") {
    const MapFolder folder;
    const Outcome missing = load_tmx({1, 1}, R"(<tileset firstgid="1" source="t.tsx"/>)");
    CHECK_ERROR(missing, R"(line 2: the tileset "t.tsx" is not there)");
    CHECK(missing.fault == Fault::io);
    CHECK_ERROR(load_tmx({1, 1}, replaced(tileset(), "tiles.png", "b.png") + layer("1")),
                R"(the picture "b.png" is not there)");
    CHECK_ERROR(load_tmx({1, 1}, objects(R"(<object template="b.tx"/>)")),
                R"(the template "b.tx" is not there)");
    CHECK_ERROR(load_tmx({1, 1}, R"(<tileset firstgid="1" source="a.tmx"/>)"), "this is not a tileset");
    folder.write("t.tsx", "");
    CHECK_ERROR(folder.build("a.tmx", tmx({1, 1}, R"(<tileset firstgid="1" source="t.tsx"/>)")),
                "should hold XML");
    CHECK_ERROR(folder.build("t.tsx", tileset()), "name the map or the project that uses it");
}

TEST_CASE("templates that include each other are refused") {
    const MapFolder folder;
    folder.write("a.tx", R"(<template><object template="./b.tx"/></template>)");
    folder.write("b.tx", R"(<template><object template="a.tx"/></template>)");
    CHECK_ERROR(folder.build("a.tmx", tmx({1, 1}, objects(R"(<object template="a.tx"/>)"))),
                "leads back to itself");
    folder.write("a.tx", R"(<template><tileset firstgid="1" source="t.tsx"/><object gid="1"/></template>)");
    folder.write("t.tsx",
                 tileset(R"(<tile id="0"><objectgroup><object template="a.tx"/></objectgroup></tile>)"));
    CHECK_ERROR(load({folder.path("a.tmx")}), "leads back to itself");
}

TEST_CASE("malformed values are refused") {
    CHECK_ERROR(load_tmx({1, 1}, layer("0", R"(opacity="0,5")")), "it must be a number");
    CHECK_ERROR(load_tmx({1, 1}, layer("0", R"(visible="no")")), "it must be a number");
    CHECK_ERROR(load_tmx({1, 1}, layer("0", R"(tintcolor="red")")), "it must be a color");
    CHECK_ERROR(load_tmx({1, 1}, objects(R"(<object gid="1.5"/>)")), "not the number of a tile");
    CHECK_ERROR(load_tmx({1, 1}, objects(R"(<object><polygon points="0,0 1 2,2"/></object>)")),
                R"("1" is not a corner)");
    CHECK_ERROR(load_tmx({1, 1}, objects(R"(<object><polygon points="0,nan"/></object>)")),
                "is not a corner");
    CHECK_ERROR(load_tmx({0, 1}, {}), "from 1 to");
}

TEST_CASE("a small map that asks for too much is refused") {
    CHECK_ERROR(load_tmx({5462, 1}, {}), "the level is 16386x3 pixels");
    CHECK_ERROR(load_tmx({3000, 3000}, {}), "the level is 9000x9000 pixels");
    CHECK_ERROR(load_tmx({1, 1}, packed_layer({4097, 4096}, "zstd", "")), "over 16777216 cells");
    CHECK_ERROR(
        load_tmx({1, 1}, packed_layer({4096, 2049}, "zstd", zstd_frame(std::string(4096 * 2049 * 4, '\1')))),
        "over 8388608 placed tiles");
    CHECK_ERROR(load_tmx({1, 1}, repeated("<group>", 25) + repeated("</group>", 25)), "nested over 24 deep");
    CHECK_FALSE(load_tmx({1, 1}, repeated("<group>", 24) + repeated("</group>", 24)).fault);
    CHECK_ERROR(load_tmx({1, 1}, objects(R"(<object x="1e300"/>)")), "[limit]");

    const std::string huge = R"(<object gid="2" y="8000" width="8000" height="8000"/>)";
    CHECK_ERROR(load_tmx({2700, 2700}, tileset() + objects(repeated(huge, 70)), {"layer a=layer:O"}),
                "pixels to draw");
    const std::string shapes = R"(<tile id="0"><objectgroup><object type="top"/>)" +
                               repeated("<object/>", 1 << 13) + "</objectgroup></tile>";
    CHECK_ERROR(load_tmx({4096, 1}, tileset(shapes) + layer(repeated("1,", 4095) + "1"),
                         {"layer a=class:top,as=shapes"}),
                "pixels to draw");

    const MapFolder folder;
    folder.write("b.tx", R"(<template><object name=")" + std::string(1 << 20, 'a') + R"("/></template>)");
    CHECK_ERROR(folder.build("a.tmx", tmx({1, 1}, objects(repeated(R"(<object template="b.tx"/>)", 130)))),
                "bytes of layers, objects");
}
