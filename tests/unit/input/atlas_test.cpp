// Atlases of every format, their pictures, --pick, and Butano's JSON.
#include "aseprite_writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

using namespace hitmask;
using namespace hitmask::input_test;
using ase::little_endian;

namespace {

// The part "###/#.." upright, turned clockwise, turned over, and turned against the clock.
constexpr const char *turned_parts = "#####..##.\n"
                                     "#...#####.\n"
                                     "....#...##\n";
constexpr const char *trimmed_frame = ".....\n"
                                      ".....\n"
                                      ".###.\n"
                                      ".#...\n"
                                      ".....\n";

Outcome load_atlas(const std::string &name, const std::string &text, const Strings &settings = {}) {
    const Folder folder;
    folder.write("parts.png", rgba_png(turned_parts));
    folder.write("other.png", rgba_png("#.\n"));
    return load({folder.write(name, text)}, settings);
}

std::string names_of(const Outcome &outcome) {
    Strings names;
    for (const Frame &frame : outcome.sprites.frames)
        names.push_back(frame.name);
    return fmt::format("{}{}", outcome.error, fmt::join(names, " "));
}

// Frames of 2x1 that all show the picture's corner.
std::string sheet_json(const Strings &names, const std::string &rest) {
    Strings frames;
    for (const std::string &name : names)
        frames.push_back(fmt::format(R"("{}": {{"frame": {{"x": 0, "y": 0, "w": 2, "h": 1}}}})", name));
    return fmt::format(R"({{"frames": {{{}}}, {}}})", fmt::join(frames, ", "), rest);
}

// `rows` are from the top, and each has a multiple of four bytes. `table` is the palette or the bit fields.
std::string bmp(Size size, int depth, const std::string &table, const std::string &rows) {
    const bool fields = depth > 8;
    return "BM" + little_endian(0, 8) + little_endian(54 + std::ssize(table), 4) +
           little_endian(fields ? 56 : 40, 4) + little_endian(size.w, 4) + little_endian(-size.h, 4) +
           little_endian(1, 2) + little_endian(depth, 2) + little_endian(fields ? 3 : 0, 4) +
           std::string(20, '\0') + table + rows;
}

} // namespace

TEST_CASE("XML atlases, trimmed and turned") {
    const Outcome starling = load_atlas("a.xml", R"(<?xml version="1.0"?><!-- by a packer -->
        <TextureAtlas imagePath="parts.png">
          <SubTexture name="a.png" x="0" y="0" width="3" height="2" frameX="-1" frameY="-2" frameWidth="5"
                      frameHeight="5" pivotX="2.5" pivotY="4"/>
          <SubTexture name="b &amp; c" x="3" y="0" width="2" height="3" rotated="true" frameX="-1" frameY="-2"
                      frameWidth="5" frameHeight="5"/>
          <SubTexture name="empty" x="0" y="0" width="0" height="0"/>
        </TextureAtlas>)");
    CHECK(names_of(starling) == "a b & c empty");
    CHECK(starling.mask(0) == trimmed_frame);
    CHECK(starling.mask(1) == trimmed_frame);
    CHECK(starling.mask(2) == ".\n");
    CHECK(starling.sprites.frames.at(0).points.at(0) == Point{2, 4});

    const Outcome generic = load_atlas("a.xml", R"(<TextureAtlas imagePath="parts.png">
        <sprite n="a" x="3" y="0" w="2" h="3" oX="1" oY="2" oW="5" oH="5" r="y" pX="0.5" pY="1"/></TextureAtlas>)");
    CHECK(generic.mask() == trimmed_frame);
    CHECK(generic.sprites.frames.at(0).points.at(0) == Point{2, 5});
}

TEST_CASE("an XML atlas that is wrong says where and why") {
    const std::string atlas =
        "<TextureAtlas imagePath='parts.png'>\n<SubTexture x='0' y='0' width='3' height='2'/></TextureAtlas>";
    const auto changed = [&](const char *from, const char *to) {
        return load_atlas("a.xml", replaced(atlas, from, to));
    };
    CHECK_ERROR(changed("x='0'", ""), "line 2:");
    CHECK_ERROR(changed("x='0'", "x='9'"), "3x2 pixels at (9, 0) do not fit in the picture");
    CHECK_ERROR(changed("x='0'", "x='0' frameWidth='2' frameHeight='2'"),
                "line 2: 3x2 pixels at (0, 0) do not fit");
    CHECK_ERROR(changed("x='0'", "x='0' pivotX='1e9'"), "the pivot lies too far");
    CHECK_ERROR(changed("SubTexture", "Thing"), "no <SubTexture>");
    CHECK(changed("x='0'", "x='0' frameX='-1.5' frameY='-2' frameWidth='4.5' frameHeight='5'").mask() ==
          trimmed_frame);
    CHECK_ERROR(changed("x='0'", "x='0' frameWidth='-1'"), "frameWidth");
    CHECK(changed("parts", "gone").fault == Fault::io);
    const Outcome renamed = load_atlas("parts.xml", replaced(atlas, "parts", "sheet"));
    CHECK(renamed.mask() + renamed.rules() == "###\n#..\nsheet-path");
}

TEST_CASE("libGDX atlases, old and new, with several pages") {
    const std::string atlas =
        "\nparts.png\nsize: 10, 3\nformat: RGBA8888\nfilter: Nearest,Nearest\n"
        "walk\n  rotate: false\n  xy: 0, 0\n  size: 3, 2\n  orig: 5, 5\n  offset: 1, 1\n  index: 10\n"
        "walk\n  rotate: true\n  xy: 8, 0\n  size: 3, 2\n  orig: 5, 5\n  offset: 1, 1\n  index: 9\n"
        "over\nbounds:5,0,3,2\noffsets:1,1,5,5\nrotate:180\n"
        "right\nbounds:3,0,3,2\noffsets:1,1,5,5\nrotate:270\n"
        "\nother.png\nsize:2,1\ndot\nbounds:0,0,2,1\nindex:-1";
    for (const std::string &text :
         {atlas, replaced(atlas, "\n", " \r\n"), "\xEF\xBB\xBF" + atlas, replaced(atlas, "over", "\nover")}) {
        const Outcome outcome = load_atlas("a.atlas", text, {"keep-art"});
        REQUIRE(names_of(outcome) + outcome.rules() == "walk_10 walk_9 over right dot");
        for (std::size_t i = 0; i < 4; ++i) {
            CHECK(outcome.mask(i) == trimmed_frame);
            CHECK(std::ranges::count(outcome.sprites.frames[i].art, Rgba{255, 255, 255, 255}) == 4);
        }
        CHECK(outcome.mask(4) == "#.\n");
    }
    const auto changed = [&](const char *from, const char *to) {
        return load_atlas("a.atlas", replaced(atlas, from, to));
    };
    CHECK_ERROR(changed("xy: 8, 0", "xy: 8"), "line 15: xy is \"8\"; give 2 whole numbers");
    CHECK_ERROR(changed("bounds:0,0,2,1", "split:0,0,2,1"), "the region \"dot\" has no xy");
    CHECK_ERROR(changed("right\n", ""), "has \"bounds\" twice");
    CHECK_ERROR(changed("180", "45"), "rotate is \"45\"");
    CHECK_ERROR(changed("offset: 1, 1", "offset: 1, 4"), "line 6: 3x2 pixels at (1, -1) do not fit");
    CHECK(changed("size:2,1", "size:4,2").rules() == "sheet-size");
    CHECK_ERROR(load_atlas("a.atlas", "images {\n  image: \"/a.png\"\n}\n"), "[unsupported]");
}

TEST_CASE("--pick takes frames in the order of their numbers") {
    const std::string sheet =
        sheet_json({"walk10.png", "jump1.png", "jump2.png", "walk9.png", "walk008.png", "x.png"},
                   R"("animations": {"jump": ["jump1.png", "jump2.png"], "go": ["walk9.png", "walk10.png"]},
                                            "meta": {"image": "other.png"})");
    const Outcome outcome =
        load_atlas("a.json", sheet, {"pick walk=walk*.png", "pick x", "pick jump", "tag last=5"});
    CHECK(names_of(outcome) == "walk008 walk9 walk10 x jump1 jump2");
    CHECK(outcome.tags() + outcome.rules() == "walk:0+3 jump:4+2 last:5+1");
    CHECK(load_atlas("a.json", sheet, {"pick jump2", "pick jump1"}).tags().empty());
    CHECK(load_atlas("a.json", sheet, {"pick jump=jump?"}).tags() == "jump:0+2");
    CHECK(names_of(load_atlas("a.json", sheet, {"pick x", "pick jump1", "pick x"})) == " jump1 ");
    CHECK_ERROR(load_atlas("a.json", sheet, {"pick walk"}), "--pick \"walk\" matches no frame");
    CHECK_ERROR(load_art("#.\n", {"pick *"}), "this input has no names");
    CHECK(load_art("#.\n", {"pick a="}).fault == Fault::usage);
}

TEST_CASE("a multipack is one input, unless its packs are named one by one") {
    const Folder folder;
    folder.write("p0.png", rgba_png("#.\n"));
    folder.write("p1.png", rgba_png(".#\n"));
    const std::string first = folder.write("p0.json", sheet_json({"a"}, R"("animations": {"go": ["a", "b"]},
        "meta": {"related_multi_packs": ["p1.json", "p0.json", "p1.json"]})"));
    CHECK(load({first}).rules() == "sheet-path tag-range");
    const std::string second =
        folder.write("p1.json", sheet_json({"b"}, R"("meta": {"related_multi_packs": ["p0.json"]})"));
    const Outcome outcome = load({first});
    CHECK(outcome.mask(0) + outcome.mask(1) + outcome.tags() + outcome.rules() == "#.\n.#\ngo:0+2");
    CHECK(outcome.files == Strings{first, second, folder.path("p0.png"), folder.path("p1.png")});
    CHECK(names_of(load({first, second})) == "p0 p1");
    CHECK(names_of(load({first, folder.path("./p1.json")})) == "p0 p1");
    CHECK(names_of(load({first}, {"image " + folder.path("p1.png")})) == "a");
    folder.write("p1.json", "{\n\"frames\": 3}");
    CHECK_ERROR(load({first}), "p1.json: error: line 2");
}

TEST_CASE("a sheet's picture may be inside it, and an absolute path comes last") {
    const Folder folder;
    const auto with_image = [&](const std::string &image) {
        return load({folder.write("new/a.json",
                                  sheet_json({"a"}, fmt::format(R"("meta": {{"image": "{}"}})", image)))});
    };
    const std::string uri =
        "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAgAAAAECAYAAACzzX7wAAAAGElEQVR4nGPQqDjxnwEJaFSc+"
        "I8uRmMAAEtFBzblLijJAAAAAElFTkSuQmCC";
    CHECK(with_image(uri).mask() == "#.\n");
    CHECK(with_image(uri).files.size() == 1);
    CHECK_ERROR(with_image(uri + "!"), "not valid base64");
    CHECK_ERROR(with_image(replaced(uri, "nwEJ", "nwEK")), "checksum");

    const std::string old = folder.write("old/img/b.png", rgba_png("#.\n"));
    CHECK(with_image(old).mask() + with_image(old).rules() == "#.\nsheet-path");
    folder.write("new/img/b.png", rgba_png("##\n..\n"));
    CHECK(with_image(old).mask() + with_image(old).rules() == "##\n");
    folder.write("new/b.png", rgba_png(".#\n"));
    CHECK(with_image(old).mask() + with_image(old).rules() == ".#\n");
    CHECK(with_image("img/b.png").mask() == "##\n");
}

TEST_CASE("a scaled sheet may count in halves") {
    const auto scaled = [](const char *numbers) {
        return load_atlas(
                   "a.json",
                   fmt::format(R"({{"frames": [{{{}}}], "meta": {{"image": "parts.png", "scale": "0.5"}}}})",
                               numbers))
            .mask();
    };
    CHECK(scaled(R"("frame": {"x": 0, "y": 0, "w": 3, "h": 2}, "sourceSize": {"w": 4.5, "h": 4.25},
                    "spriteSourceSize": {"x": 1.5, "y": 2, "w": 2.5, "h": 2})") == trimmed_frame);
    CHECK(scaled(R"("frame": {"x": 0.25, "y": 0.5, "w": 2.5, "h": 2})") == "###\n#..\n");
}

TEST_CASE("Butano's JSON gives its BMP's frames") {
    const Folder folder;
    // Index 1 is magenta, which Butano draws like any other color.
    const std::string table = std::string("\0\0\0\0\xFF\0\xFF\0", 8) + std::string(60, '\x40');
    const std::string picture =
        folder.write("a.bmp", bmp({4, 2}, 8, table, std::string("\1\0\0\2\0\0\x10\1", 8)));
    const auto item = [&](const std::string &fields, const Strings &settings = {}) {
        const Outcome outcome = load({folder.write("a.json", "{\"type\": " + fields + "}")}, settings);
        std::string masks = outcome.error;
        for (const Frame &frame : outcome.sprites.frames)
            masks += frame.masks[0].to_text() + "|";
        return masks + outcome.rules();
    };
    CHECK(item(R"("sprite")") == "#..#\n..##\n|");
    CHECK(item(R"("sprite", "width": 2, "height": "1")") == "#.\n|.#\n|..\n|##\n|");
    CHECK(item(R"("regular_bg", "width": 2, "height": 1, "bpp_mode": "bpp_4_manual")") == "#..#\n|...#\n|");
    CHECK(item(R"("sprite", "height": 1)", {"frame 2x2", "transparent index:1"}) == ".#\n##\n|##\n#.\n|");
    CHECK(item(R"("sprite", "height": 3)").find("frames of 4x3 do not divide") != std::string::npos);
    CHECK(item(R"("sprite", "height": 0)").find("line 1: \"height\" is 0") != std::string::npos);
    CHECK(item(R"("regular_bg_tiles")").find("frames of 8x8") != std::string::npos);
    CHECK(item(R"("bg_palette")").find("[unsupported]") != std::string::npos);
    CHECK(load({folder.write("b.json", R"({"type": "sprite"})")}).fault == Fault::io);

    // The BMP itself stays one frame.
    const auto rules_beside = [&](const std::string &json, Strings settings = {}) {
        folder.write("a.json", json);
        settings.emplace_back("transparent index:0");
        const Outcome outcome = load({picture}, settings);
        CHECK(outcome.mask() == "#..#\n..##\n");
        return outcome.rules();
    };
    CHECK(rules_beside(R"({"type": "sprite", "height": 1})") == "butano-frames");
    CHECK(rules_beside(R"({"type": "sprite", "height": 1})", {"frame 4x2"}).empty());
    for (const char *json : {R"({"type": "sprite", "height": 2})", R"({"height": 1})", "{", "[]"})
        CHECK_MESSAGE(rules_beside(json).empty(), json);
}

TEST_CASE("BMP files with bit fields, as GIMP and Photoshop write them") {
    const auto fields = [](std::int64_t red, std::int64_t green, std::int64_t blue, std::int64_t alpha) {
        return little_endian(red, 4) + little_endian(green, 4) + little_endian(blue, 4) +
               little_endian(alpha, 4);
    };
    const std::string bytes = fields(0xFF0000, 0xFF00, 0xFF, 0xFF000000);
    CHECK(load_file(bmp({2, 1}, 24, bytes, "\xFF\1\xFF\1\2\3..")).mask() == ".#\n");
    CHECK(load_file(bmp({2, 1}, 32, bytes, std::string("\xFF\0\xFF\0\1\2\3\0", 8))).mask() == ".#\n");
    CHECK(load_file(bmp({2, 1}, 32, bytes, std::string(8, '\0'))).mask() == "..\n");
    const std::string fives = fields(0x7C00, 0x3E0, 0x1F, 0x8000);
    CHECK(load_file(bmp({2, 1}, 16, fives, "\x1F\x7C\xE0\3")).mask() == ".#\n");
    CHECK(load_file(bmp({2, 1}, 16, fives, "\xE0\x83\xE0\3")).mask() == "#.\n");
}
