#include "support.hpp"

#include "hitmask/settings/settings.hpp"

using namespace hitmask;
using namespace hitmask::input_test;

namespace {

// Every frame's first layer, with | for each line end and a space between frames.
std::string frames_of(const Outcome &outcome) {
    std::string text = outcome.error;
    for (const Frame &frame : outcome.sprites.frames)
        text += (text.empty() ? "" : " ") + replaced(frame.masks[0].to_text(), "\n", "|");
    return text;
}

std::string mask_and_rules(const Outcome &outcome) {
    return frames_of(outcome) + outcome.rules();
}

} // namespace

TEST_CASE("auto takes alpha, then magenta, then index 0, and says when that is a guess") {
    CHECK(mask_and_rules(load_art(".#k+\n")) == ".###|");
    CHECK(mask_and_rules(load_art("m#k\n")) == ".##|");
    CHECK(mask_and_rules(load_file(png_file({2, 1}, 8, 2, "\xF8\x07\xF8\xF7\x07\xF8"))) == ".#|");
    CHECK(mask_and_rules(load_file(paletted_png("012\n", "g#g"))) == ".##|");
    CHECK(mask_and_rules(load_file(paletted_png("122\n", "gm#."))) == ".##|");
    CHECK(mask_and_rules(load_art(".m#\n")) == ".##|ambiguous-transparency");
    CHECK(mask_and_rules(load_file(paletted_png("012\n", "gm#"))) == "#.#|ambiguous-transparency");
    CHECK(mask_and_rules(load_art("k#\n")) == "##|no-transparency");
    CHECK(mask_and_rules(load_file(png_file({2, 1}, 1, 0, "\x40"))) == "##|no-transparency");
}

TEST_CASE("each rule of --transparent") {
    CHECK(mask_and_rules(load_art(".+m\n", {"transparent alpha"})) == ".##|");
    CHECK(mask_and_rules(load_art(".+m\n", {"transparent alpha:129"})) == "..#|");
    CHECK(mask_and_rules(load_art("gmg\n", {"transparent key:#00ff00"})) == ".#.|");
    CHECK(mask_and_rules(load_art("gmg\n", {"transparent key:0000FF"})) == "###|absent-key");
    CHECK(mask_and_rules(load_art("gmg\n", {"transparent corner"})) == ".#.|");
    CHECK(mask_and_rules(load_art(".k.\n", {"transparent corner"})) == ".#.|");
    CHECK(mask_and_rules(load_art(".m#\n", {"transparent none"})) == "###|");
    CHECK(mask_and_rules(load_file(paletted_png("012\n", "ggg"), {"transparent index:1"})) == "#.#|");
    CHECK_ERROR(load_art("#\n", {"transparent index:0"}), "needs a palette");
}

TEST_CASE("a grid is cut left to right, then down, with its margin, spacing and crop") {
    CHECK(frames_of(load_art("#..#\n..##\n", {"frame 2X1"})) == "#.| .#| ..| ##|");
    const Strings gaps = {"frame 2x1", "margin 1", "spacing 1,0"};
    CHECK(frames_of(load_art("rrrrrrr\nr#.r.#r\nrrrrrrr\n", gaps)) == "#.| .#|");
    CHECK(frames_of(load_art("rrrrrr\nr#.r.#\n", gaps)) == "#.| .#|");
    CHECK(frames_of(load_art("#.r.#r\n", {"frame 2x1", "spacing 1,0"})) == "#.| .#|");
    CHECK(frames_of(load_art("rrrrr\nr#..#\n", {"frame 2x1", "crop 1,1,4,1"})) == "#.| .#|");
    CHECK_ERROR(load_art("#.....\n", {"frame 4x1"}), "try --frame 3x1 or 6x1");
    CHECK_ERROR(load_art("#.\n", {"margin 2"}), "lower --margin");
    CHECK_ERROR(load_art("#.\n", {"crop 1,0,2,1"}), "outside the picture of 2x1");
}

TEST_CASE("several inputs are frames or tags named after their files, whatever the threads") {
    const Folder folder;
    const Strings inputs = {folder.write("ship.png", rgba_png(".#\n")),
                            folder.write("x/big.rock.png", rgba_png("####\n"))};
    for (const unsigned threads : {1U, 4U}) {
        const Outcome outcome = load(inputs, {"frame 2x1", "tag all=0-2"}, {threads});
        CHECK(outcome.tags() == "big.rock:1+2 all:0+3");
        CHECK(outcome.sprites.frames.at(0).name == "ship");
        CHECK(outcome.sprites.frames.at(2).name.empty());
        CHECK(outcome.sprites.frames[2].file == inputs[1]);
        CHECK(outcome.sprites.frames[2].index_in_file == 1);
        CHECK(outcome.files == inputs);

        const Outcome failed =
            load({inputs[1], folder.write("bad.png", ""), folder.write("worse.png", "")}, {}, {threads});
        CHECK_ERROR(failed, "bad.png");
        CHECK(failed.warnings.size() == 1);
    }
    CHECK(load({inputs[0]}).tags().empty());
    CHECK_ERROR(load({inputs[0], folder.write("x/ship.bmp", "")}), "both give the name \"ship\"");
    CHECK_ERROR(load(inputs, {"frame 2x1", "tag big.rock=0"}), "two tags");
    CHECK_ERROR(load(inputs, {"tag run=1-2"}), "the last frame is 1");
}

TEST_CASE("layers come from the art, colors, indices and numbers, each with its style") {
    const Outcome outcome = load_file(
        paletted_png("01230\n00000\n00000\n", "mrgb"),
        {"shape spans", "layer body=art", "layer hot=color:FF0000,#0000ff,shape=box", "layer wet=index:2-3",
         "layer feet=rect:1,1,3,2", "layer aura=circle:1,1,1", "layer wide=rect:2,1,1,1,grow=1"});
    REQUIRE(outcome.rules().empty());
    CHECK(outcome.mask(0, 0).starts_with(".###.\n"));
    CHECK(outcome.mask(0, 1).starts_with(".#.#.\n"));
    CHECK(outcome.mask(0, 2).starts_with("..##.\n"));
    CHECK(outcome.mask(0, 3) == ".....\n.###.\n.###.\n");
    CHECK(outcome.mask(0, 4) == ".#...\n###..\n.#...\n");
    CHECK(outcome.mask(0, 5) == ".###.\n.###.\n.###.\n");
    CHECK(outcome.sprites.layers[0].shape == ShapeKind::spans);
    CHECK(outcome.sprites.layers[1].shape == ShapeKind::box);
    CHECK(load_art(".#\n", {"layer a=color:123456"}).rules() == "absent-source");
    CHECK(load_art(".#\n", {"layer a=art", "layer a=art"}).fault == Fault::usage);
}

TEST_CASE("a mask image is cut like its art, and checked against it") {
    const Folder folder;
    const std::string art = folder.write("hero.png", rgba_png("###.\n"));
    const std::string mask = folder.write("hero_hit.png", rgba_png("r.gr\n"));
    const Outcome outcome =
        load({art}, {"frame 2x1", "layer a=image:" + mask, "layer b=color:FF0000,image={input}_hit.png",
                     "point tip=color:00FF00,image={input}_hit.png"});
    CHECK(mask_and_rules(outcome) == "#.| ##|");
    CHECK(outcome.mask(1, 1) == ".#\n");
    CHECK(outcome.sprites.frames[1].points[0] == Point{0, 0});
    CHECK(outcome.files == Strings{art, mask});
    CHECK(load({art}, {"layer a=image:" + mask, "keep-art"}).rules() == "stale-mask");
    CHECK_ERROR(load({art}, {"layer a=image:" + folder.write("small.png", rgba_png("#\n"))}),
                "this mask is 1x1");
}

TEST_CASE("points and origins") {
    const Outcome outcome =
        load_art(".r..\n..#.\n", {"frame 2x2", "point muzzle=color:FF0000", "point foot=1,-3"});
    CHECK(outcome.sprites.point_names == Strings{"muzzle", "foot"});
    CHECK(outcome.sprites.frames.at(0).points ==
          std::vector<std::optional<Point>>{Point{1, 0}, Point{1, -3}});
    CHECK(!outcome.sprites.frames.at(1).points[0]);
    CHECK_ERROR(load_art(".rr\n", {"point p=color:FF0000"}), "frame 0, pixel (1, 0): 2 pixels mark");

    const auto origin = [](const Strings &settings) {
        return load_art("....r\n.....\n.....\n", settings).sprites.frames.at(0).origin;
    };
    CHECK(origin({}) == Point{0, 0});
    CHECK(origin({"origin center"}) == Point{2, 1});
    CHECK(origin({"origin Bottom-Centre"}) == Point{2, 3});
    CHECK(origin({"origin -1, 7"}) == Point{-1, 7});
    CHECK(origin({"point p=color:FF0000", "origin point:p"}) == Point{4, 0});
    CHECK(origin({"origin bottom-center", "pad 2"}) == Point{4, 5});
    CHECK_ERROR(load_art(".#\n", {"point p=0,0", "origin pivot"}), "use point:p");
}

TEST_CASE("what outgrows its frame is reported, and --pad makes room") {
    CHECK(mask_and_rules(load_art("#.\n", {"grow 1"})) == "##|clipped");
    CHECK(mask_and_rules(load_art("#.\n", {"layer a=rect:-1,0,2,1"})) == "#.|clipped");
    CHECK(mask_and_rules(load_art("#.\n", {"layer a=circle:0,0,1"})) == "##|clipped");
    const Outcome padded = load_art("#.\n", {"grow 1", "pad 1", "point p=1,0"});
    CHECK(mask_and_rules(padded) == "###.|###.|###.|");
    CHECK(padded.sprites.frames[0].origin == Point{1, 1});
    CHECK(padded.sprites.frames[0].points[0] == Point{2, 1});
    CHECK_ERROR(load_art("#.\n", {"pad 8192"}), "[limit]");
}

TEST_CASE("styles apply in their order, and a layer's own come first") {
    const char *ring = "###..\n#.#.#\n###..\n";
    CHECK(frames_of(load_art(ring, {"drop-specks 1"})) == "###..|#.#..|###..|");
    CHECK(frames_of(load_art(ring, {"shrink 1", "fill-holes"})) == ".....|.#...|.....|");
    CHECK(frames_of(load_art(ring, {"shrink 1", "layer a=art,shrink=0,fill-holes"})) == "###..|###.#|###..|");
}

TEST_CASE("a union joins the frames of a tag, or all, at their origins") {
    const char *strip = "#...#...#\n";
    CHECK(frames_of(load_art(strip, {"frame 3x1", "union tag"})) == "###| ###| ###|");
    CHECK(frames_of(load_art(strip, {"frame 3x1", "union tag", "tag a=0-1"})) == "##.| ##.| ..#|");
    CHECK(frames_of(load_art(strip, {"frame 3x1", "union tag", "tag b=0-2", "tag a=0-1"})) ==
          "##.| ##.| ###|");
    CHECK(frames_of(load_art(strip, {"frame 3x1", "union all", "tag a=0-1"})) == "###| ###| ###|");
    const Folder folder;
    const Strings inputs = {folder.write("a.png", rgba_png(".#\n")),
                            folder.write("b.png", rgba_png("#...\n"))};
    CHECK(mask_and_rules(load(inputs, {"union all", "origin top-right"})) == ".#| #..#|clipped");
}

TEST_CASE("the art is kept only on request, with alpha 0 where it is not drawn") {
    CHECK(load_art("mr\n").sprites.frames.at(0).art.empty());
    CHECK(load_art("mr\n", {"keep-art"}).sprites.frames.at(0).art == std::vector<Rgba>{{}, {255, 0, 0, 255}});
    CHECK(load_art(".+\n", {"keep-art"}).rules() == "soft-edge");
}

TEST_CASE("values are parsed strictly") {
    for (const char *setting : {"frame 32",
                                "frame 0x8",
                                "frame 8x8x8",
                                "frame 8.0x8",
                                "frame 99999x1",
                                "frame",
                                "margin -1",
                                "crop 0,0,0,1",
                                "transparent key:FF00F",
                                "transparent key:FFOOFF",
                                "transparent alpha:0",
                                "transparent index:256",
                                "transparent none:1",
                                "shape blob",
                                "grit-dialect gba",
                                "grit",
                                "grow 1px",
                                "shrink -1",
                                "fill-holes yes",
                                "union each",
                                "origin middle",
                                "origin 1",
                                "tag walk",
                                "tag walk=3-1",
                                "tag a=-1",
                                "layer hurt",
                                "layer =art",
                                "layer a=art:1",
                                "layer a=index:",
                                "layer a=slice:",
                                "layer a=circle:1,1",
                                "layer a=art,grwo=1",
                                "layer a=rect:0,0,1,1,image=b.png",
                                "point p=art",
                                "point p=1,1,grow=1"}) {
        const Outcome outcome = load({"absent.png"}, {setting});
        INFO(std::string(setting), ": ", outcome.error);
        CHECK(outcome.fault == Fault::usage);
    }
}

TEST_CASE("every choice and hint of a setting is accepted, and paths count from their base") {
    Options options;
    for (const Setting *row : settings_of({Group::input})) {
        const Setting &setting = *row;
        for (const auto &values : {setting.choices, setting.hints})
            for (const std::string_view value : values)
                CHECK_NOTHROW(setting.apply(options, value, ""));
        if (setting.name == "grit") setting.apply(options, "flags\\a.grit", "game");
        if (setting.name == "image") setting.apply(options, "/art/a.png", "game");
        if (setting.name == "frame") setting.apply(options, " 010 \xC3\x97 8 ", "game");
        if (setting.name != "layer") continue;
        setting.apply(options, "a=image:hit,v2.png,grow=1", "game/");
        setting.apply(options, "b=image:{input}_hit.png", "game");
    }
    CHECK(options.input.grit.file == "game/flags/a.grit");
    CHECK(options.input.sheet_image == "/art/a.png");
    CHECK(options.input.frame == Size{10, 8});
    CHECK(options.input.layers.at(0).source.image == "game/hit,v2.png");
    CHECK(options.input.layers.at(1).source.image == "{input}_hit.png");
}
