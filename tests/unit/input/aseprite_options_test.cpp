// The options on an .aseprite file: its layers, tags and slices, and all that works on a PNG.
#include "aseprite_writer.hpp"

using namespace hitmask;
using namespace hitmask::input_test;
using namespace hitmask::input_test::ase;

namespace {

// Two frames of 4x2. "hurt" is translucent, and "attack" is only in the second frame.
std::string hero(int boxes_flags = hidden, const Strings &more = {}) {
    Strings first{layer({.name = "body"}),
                  layer({.name = "boxes", .flags = boxes_flags, .group = true}),
                  layer({.name = "hurt", .level = 1, .opacity = 60}),
                  layer({.name = "attack", .level = 1}),
                  layer({.name = "tip", .flags = hidden, .level = 1}),
                  cel({0}, colors("##..\n#...\n")),
                  cel({2, {1, 0}}, colors("+\nr\n"))};
    first.insert(first.end(), more.begin(), more.end());
    return file({{4, 2}}, {first,
                           {cel({0}, colors("###.\n.#..\n")), linked_cel({2, {0, 0}}, 0),
                            cel({3, {2, 1}}, colors("gb\n")), cel({4, {3, 0}, 1}, colors("#\n"))}});
}

std::string both_frames(const Outcome &outcome, std::size_t layer = 0) {
    return outcome.mask(0, layer) + outcome.mask(1, layer);
}

constexpr const char *body = "##..\n#...\n###.\n.#..\n";

} // namespace

TEST_CASE("any layer or group is a source, and all paint on it counts") {
    const Outcome outcome =
        load_file(hero(), {"layer body=art", "layer hurt=layer:hurt", "layer all=layer:boxes",
                           "layer two=layer:body,boxes/att*", "layer blade=color:0000FF,in=boxes",
                           "layer wide=layer:attack,grow=1", "point tip=layer:tip"});
    CHECK(both_frames(outcome) == body);
    CHECK(both_frames(outcome, 1) == ".#..\n.#..\n#...\n#...\n");
    CHECK(outcome.mask(1, 2) == "#...\n#.##\n");
    CHECK(outcome.mask(1, 3) == "###.\n.###\n");
    CHECK(outcome.mask(1, 4) == "....\n...#\n");
    CHECK(outcome.mask(1, 5) == ".###\n.###\n");
    CHECK(!outcome.sprites.frames.at(0).points.at(0));
    CHECK(outcome.sprites.frames.at(1).points.at(0) == Point{3, 0});
    CHECK_ERROR(load_file(hero(), {"point tip=layer:hurt"}), "2 pixels mark the point tip");
    CHECK(load_file(hero(), {"layer a=layer:attack", "transparent key:0000FF"}).mask(1) == "....\n..#.\n");
}

TEST_CASE("the finished frame's backdrop is no paint, however it is known") {
    const std::string on_magenta = file({{4, 1}}, {{layer({.name = "low"}), layer({.name = "top"}),
                                                    cel({0}, colors("m#mm\n")), cel({1}, colors("..r.\n"))}});
    for (const char *source : {"layer a=layer:low", "layer a=art,in=low"}) {
        CHECK(load_file(on_magenta, {source}).mask() == ".#..\n");
        CHECK(load_file(on_magenta, {source, "transparent corner"}).mask() == ".#..\n");
        CHECK(load_file(on_magenta, {source, "grit-flags -gb -gB16 -gTFFFFFF"}).mask() == "#.##\n");
        CHECK(load_file(on_magenta, {source, "transparent alpha"}).mask() == "####\n");
    }
    const std::string with_hole =
        file({{4, 1}}, {{layer({.name = "low"}), layer({.name = "box", .flags = hidden}),
                         cel({0}, colors("m#..\n")), cel({1}, colors("..mm\n"))}});
    CHECK(load_file(with_hole, {"layer a=layer:box", "grit-flags -gb -gB16 -gTFF00FF"}).mask() == "..##\n");
    const std::string indexed = file({{4, 1}, 8}, {{palette("krr"), layer(), cel({}, indices("1122\n"))}});
    CHECK(load_file(indexed, {"layer a=layer:art", "grit-flags -gb -gB8 -pT1"}).mask() == "..##\n");
}

TEST_CASE("a visible hit box is reported, and --hide leaves it out") {
    const Outcome joined = load_file(hero(visible));
    CHECK(joined.mask(1) == "###.\n.###\n");
    CHECK(joined.rules() == "visible-hitbox");
    CHECK(joined.warnings.at(0).message.find(R"(--hide "boxes")") != std::string::npos);

    const Outcome left_out =
        load_file(hero(visible), {"hide boxes", "layer body=art", "layer hit=layer:boxes"});
    CHECK(both_frames(left_out) == body);
    CHECK(left_out.mask(1, 1) == "#...\n#.##\n");
    CHECK(left_out.rules().empty());
    CHECK(load_file(hero(visible), {"hide hurt", "hide attack"}).rules().empty());
    CHECK(both_frames(load_file(hero(visible), {"hide hurt,attack"})) == body);
    CHECK(load_file(hero(visible), {"layer body=layer:body"}).rules().empty());

    const auto rules_for = [](const std::string &name) {
        return load_file(file({{2, 1}}, {{layer({.name = name}), cel({}, colors("#\n"))}})).rules();
    };
    for (const char *name : {"Hit Box", "hurtbox_2", "Collisions", "attack"})
        CHECK_MESSAGE(rules_for(name) == "visible-hitbox", name);
    for (const char *name : {"white", "attack effect", "Layer 1"})
        CHECK_MESSAGE(rules_for(name).empty(), name);
}

TEST_CASE("a name that matches no layer is reported once") {
    for (const char *setting :
         {"layer a=layer:hrut", "layer a=layer:body,hrut", "point a=layer:hrut", "hide hrut"}) {
        const Outcome outcome = load_file(hero(), {setting});
        REQUIRE(outcome.rules() == "absent-source");
        CHECK(outcome.warnings[0].message.find(R"(did you mean "hurt"?)") != std::string::npos);
    }
    const Folder folder;
    const Strings inputs{folder.write("hero.ase", hero()), folder.write("rock.png", rgba_png("#.\n")),
                         folder.write("bat.ase", file({{2, 1}}, {{layer(), cel({}, colors("#\n"))}}))};
    CHECK(load(inputs, {"layer a=layer:attack"}).rules().empty());
    CHECK(load(inputs, {"layer a=layer:attack"}).mask(2) == "..\n");
    for (const char *setting : {"layer a=layer:atack", "layer a=layer:body,atack"})
        CHECK_MESSAGE(load(inputs, {setting}).rules() == "absent-source", setting);
    CHECK(load({inputs[2], inputs[0]}, {"hide hrut"}).rules() == "absent-source");
    CHECK(load({inputs[2], inputs[0]}, {"hide hurt"}).rules().empty());
    CHECK(load_art("#.\n", {"hide a"}).rules() == "unused-option");
    CHECK(load_art("#.\n", {"layer a=art,as=cells"}).rules() == "unused-option");
    for (const char *setting :
         {"layer a=layer:", "layer a=rect:0,0,1,1,in=b", "layer a=layer:b,image=c.png", "hide  "})
        CHECK_MESSAGE(load_art("#.\n", {setting}).fault == Fault::usage, setting);
}

TEST_CASE("an Aseprite file's tags and slices are kept") {
    const Outcome outcome = load_file(
        hero(hidden,
             {tags({{"Tag", 0, 2, Playback::ping_pong}, {"Tag", 1, 9}, {"Tag_2", 1, 1}, {"gone", 5, 1}}),
              slice("feet", {{1, {}}, {0, {1, 1, 2, 1}}}),
              slice("hand", {{0, {0, 0, 1, 1}, {INT32_MIN, INT32_MIN}}, {1, {2, 0, 1, 1}, {1, -1}}}, true)}));
    CHECK(outcome.tags() == "Tag:0+2 Tag_3:1+1 Tag_2:1+1");
    CHECK(outcome.sprites.tags.at(0).playback == Playback::ping_pong);
    CHECK(outcome.rules() == "tag-range repeated-tag");
    CHECK(both_frames(outcome, 1) == "....\n.##.\n....\n....\n");
    CHECK(outcome.sprites.point_names == Strings{"hand"});
    CHECK(outcome.sprites.frames.at(0).points.at(0) == Point{0, 0});
    CHECK(outcome.sprites.frames.at(1).points.at(0) == Point{3, -1});

    Strings icons;
    for (int i = 0; i < 40; ++i)
        icons.push_back(slice("icon" + std::to_string(i), {{0, {0, 0, 1, 1}}}));
    CHECK(both_frames(load_file(hero(hidden, icons))) == body);
    CHECK(load_file(hero(hidden, icons)).rules() == "dropped-slices");
}

TEST_CASE("a grid cuts each frame, and tags and slices follow") {
    const std::string bytes = hero(hidden, {tags({{"hit", 1, 1}}), slice("feet", {{0, {1, 1, 3, 1}}})});
    const Outcome cells = load_file(bytes, {"frame 2x2", "point p=slice:feet"});
    CHECK(cells.mask(2) + cells.mask(3) == "##\n.#\n#.\n..\n");
    CHECK(both_frames(cells, 1) == "..\n.#\n..\n##\n");
    CHECK(cells.tags() == "hit:2+2");
    CHECK(!cells.sprites.frames.at(0).points.at(0));
    CHECK(cells.sprites.frames.at(1).points.at(0) == Point{0, 1});
    CHECK(cells.rules().empty());

    const Outcome picked = load_file(bytes, {"pick hit", "crop 1,1,2,1", "pad 1"});
    REQUIRE(picked.sprites.frames.size() == 1);
    CHECK(picked.mask(0, 0) + picked.mask(0, 1) == "....\n.#..\n....\n....\n.##.\n....\n");
    CHECK(picked.tags() == "hit:0+1");
}

TEST_CASE("a document of one frame takes every option as its PNG does") {
    const char *art = "mm#rmmmm\nm##gm#bm\nm#m#mmmm\nm###mmm#\n";
    const std::vector<Strings> choices = {
        {},
        {"frame 4x2"},
        {"frame 3x1", "margin 0,1", "spacing 2,0", "tag a=1-2"},
        {"crop 1,0,6,3", "origin center"},
        {"transparent key:FFFFFF"},
        {"transparent corner", "fill-holes", "drop-specks 1"},
        {"transparent none", "shrink 1"},
        {"grit-flags -gb -gB16 -gTFF0000"},
        {"grit-flags -gt -gB8 -gTFF00FF -Mw1 -Mh1"},
        {"layer a=color:FF0000,00FF00", "layer b=circle:2,2,1", "point c=color:0000FF", "pad 2", "grow 1"},
        {"tileset 4x2"},
        {"tileset grit", "grit-flags -gt -gB8 -gTFF00FF -m -mRtf"},
        {"frame 4x4", "union all", "keep-art"},
    };
    for (const Strings &settings : choices) {
        const Outcome png = load_art(art, settings);
        const Outcome native = load_file(file({{8, 4}}, {{layer(), cel({}, colors(art))}}), settings);
        REQUIRE(png.error.empty());
        REQUIRE(native.sprites.frames.size() == png.sprites.frames.size());
        CHECK(native.rules() + native.tags() == png.rules() + png.tags());
        for (std::size_t i = 0; i < png.sprites.frames.size(); ++i) {
            const Frame &a = native.sprites.frames[i];
            const Frame &b = png.sprites.frames[i];
            CHECK((a.masks == b.masks && a.points == b.points && a.origin == b.origin && a.art == b.art));
        }
    }
}

TEST_CASE("a .grit file beside a document decides each frame") {
    const Folder folder;
    const std::string grit = folder.write("a.grit", "-gb -gB8 -pT1");
    const std::string path =
        folder.write("a.aseprite", file({{4, 1}, 8}, {{palette("krg"), layer(), cel({}, indices("1122\n"))},
                                                      {cel({}, indices("2121\n"))}}));
    CHECK(both_frames(load({path})) == "..##\n#.#.\n");
    CHECK(load({path}).files == Strings{path, grit});
}

TEST_CASE("a mask image of an animation is one frame, a grid or an animation") {
    const Folder folder;
    const std::string path = folder.write("hero.aseprite", hero());
    const auto with_mask = [&](const std::string &content) {
        folder.write("hero_mask", content);
        return load({path}, {"layer a=image:{input}_mask"});
    };
    constexpr const char *two = "#...\n....\n....\n...#\n";
    CHECK(both_frames(with_mask(rgba_png("#...\n....\n"))) == "#...\n....\n#...\n....\n");
    CHECK(both_frames(with_mask(rgba_png("#.......\n.......#\n"))) == two);
    CHECK(both_frames(with_mask(rgba_png(two))) == two);
    CHECK(both_frames(with_mask(file({{4, 4}}, {{layer(), cel({}, colors(two))}}))) == two);
    CHECK(both_frames(with_mask(hero())) == body);
    CHECK(with_mask(hero()).files == Strings{path, folder.path("hero_mask")});
    CHECK_ERROR(with_mask(rgba_png("#....\n.....\n")), "has 2 frames of 4x2");
    CHECK_ERROR(with_mask(file({{4, 2}}, {{}, {}, {}})), "this mask has 3 frames");
}
