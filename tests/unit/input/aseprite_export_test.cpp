// Tags and slices in the sheets that Aseprite exports with each of its options.
#include "support.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

using namespace hitmask;
using namespace hitmask::input_test;

namespace {

struct Listed {
    const char *name;
    int from;
    int to;
};

// A slice of one pixel in the lower row, whose x is the number of the artist's frame.
std::string counting_slice(const std::string &name, int frames) {
    Strings keys;
    for (int i = 0; i < frames; ++i)
        keys.push_back(fmt::format(R"({{"frame": {0}, "bounds": {{"x": {0}, "y": 1, "w": 1, "h": 1}}}})", i));
    return fmt::format(R"({{"name": "{}", "keys": [{}]}})", name, fmt::join(keys, ", "));
}

struct Export {
    Strings names; // ".aseprite" follows, unless the name has a dot
    std::vector<Listed> tags = {};
    Strings slices = {};
    std::string version = "1.3.7";
};

// Frame n of the sheet is 8x2, and has the pixel (n, 0).
Outcome load_export(const Export &sheet, const Strings &settings = {}) {
    Strings frames;
    Mask picture({8, 2 * static_cast<int>(sheet.names.size())});
    for (int i = 0; i < std::ssize(sheet.names); ++i) {
        const std::string &name = sheet.names[static_cast<std::size_t>(i)];
        frames.push_back(fmt::format(R"("{}{}": {{"frame": {{"x": 0, "y": {}, "w": 8, "h": 2}}}})", name,
                                     name.find('.') == std::string::npos ? ".aseprite" : "", 2 * i));
        picture.set(i, 2 * i);
    }
    Strings tags;
    for (const Listed &tag : sheet.tags)
        tags.push_back(fmt::format(R"({{"name": "{}", "from": {}, "to": {}}})", tag.name, tag.from, tag.to));
    const Folder folder;
    folder.write("a.png", rgba_png(picture.to_text()));
    return load({folder.write("a.json",
                              fmt::format(R"({{"frames": {{{}}}, "meta": {{"app": "https://www.aseprite.org/",
                                                    "version": "{}", "frameTags": [{}], "slices": [{}]}}}})",
                                          fmt::join(frames, ","), sheet.version, fmt::join(tags, ","),
                                          fmt::join(sheet.slices, ",")))},
                settings);
}

// The x of a layer's first pixel in each frame, or "-".
std::string columns(const Outcome &outcome, std::size_t layer = 1) {
    std::string text = outcome.error;
    for (const Frame &frame : outcome.sprites.frames)
        text += frame.masks.at(layer).empty() ? "-" : std::to_string(frame.masks[layer].bounds().x);
    return text;
}

std::string summary(const Export &sheet) {
    const Outcome outcome = load_export(sheet);
    return fmt::format("{} | {} | {}", outcome.tags(),
                       sheet.slices.empty() ? outcome.error : columns(outcome), outcome.rules());
}

} // namespace

TEST_CASE("Ignore Empty is made up for, in the versions that leave it to the reader") {
    const Strings names{"cat 0", "cat 1", "cat 3", "cat 4", "cat 5"};
    const Strings slices{counting_slice("hit", 6)};
    for (const char *version : {"1.1.7", "1.2.35", "1.2.40-x64", "1.3-beta15", "1.3-rc4", "1.3.7", "1.x-dev"})
        CHECK_MESSAGE(summary({names, {{"idle", 0, 2}, {"run", 3, 5}}, slices, version}) ==
                          "idle:0+2 run:2+3 | 01345 | ",
                      version);
    for (const char *version : {"1.1.8", "1.2.25-x64", "1.2.34.1", "1.3-beta14-x64"})
        CHECK_MESSAGE(summary({names, {{"idle", 0, 1}, {"run", 2, 4}}, slices, version}) ==
                          "idle:0+2 run:2+3 | 01345 | ",
                      version);
    CHECK(summary({names, {{"all", 0, 4}, {"none", 2, 1}}, {}, "1.2.25"}) == "all:0+5 |  | tag-range");
}

TEST_CASE("names that start at 1 are taken the likelier way, with a warning") {
    const Strings names{"cat 1", "cat 2", "cat 3", "cat 4"};
    CHECK(summary({names, {{"in", 0, 2}, {"out", 3, 4}}}) == "in:0+2 out:2+2 |  | ");
    CHECK(summary({names, {{"in", 0, 2}}}) == "in:0+2 |  | sheet-numbering");
    CHECK(summary({names, {{"in", 0, 2}, {"out", 3, 3}}}) == "in:0+3 out:3+1 |  | sheet-numbering");
    CHECK(summary({names}) == " |  | ");
    CHECK(summary({{"cat 2", "cat 3"}, {{"in", 0, 2}}}) == "in:0+1 |  | ");
}

TEST_CASE("each file of a sheet gets its own tags and slices") {
    const Strings names{"cat 0", "cat 1", "cat 2", "big_dog 0", "big_dog 1"};
    CHECK(summary({names, {{"run", 0, 1}, {"sit", 2, 2}, {"run", 0, 0}, {"bark", 1, 1}}}) ==
          "cat_run:0+2 sit:2+1 big_dog_run:3+1 bark:4+1 |  | ");
    CHECK(summary({names, {{"big_dog_run", 0, 1}}, {counting_slice("big_dog_hit", 2)}}) ==
          "big_dog_run:3+2 | ---01 | ");
    CHECK(summary({names, {{"run", 0, 1}}}) == "run:0+2 |  | sheet-numbering");
    CHECK(summary({names, {}, {counting_slice("hit", 1), counting_slice("hit", 2)}}) ==
          " | 00001 | sheet-numbering");
    CHECK(summary({{"a 0", "a 1", "a 0", "a 1"}, {{"x", 0, 1}, {"y", 0, 1}}}) == "x:0+2 y:2+2 |  | ");
}

TEST_CASE("one tag, and Split Tags") {
    const std::vector<Listed> tags{{"idle", 0, 1}, {"attack", 2, 4}, {"blow", 3, 4}, {"attack 2", 6, 6}};
    const Strings slices{counting_slice("hit", 7)};
    CHECK(summary({{"cat #attack 0", "cat #attack 1", "cat #attack 2"}, tags, slices}) ==
          "attack:0+3 blow:1+2 | 234 | ");
    CHECK(summary({{"cat #attack 0", "cat #attack 2"}, tags, slices}) == "attack:0+2 blow:1+1 | 24 | ");
    CHECK(summary({{"cat #idle 0", "cat #idle 1", "cat #attack 0", "cat #attack 1", "cat #attack 2",
                    "cat #blow 0", "cat #blow 1", "cat #attack 2"},
                   tags,
                   slices}) == "idle:0+2 attack:2+3 blow:5+2 attack 2:7+1 | 01234346 | ");
    CHECK(summary({{"cat #run 0", "cat #run 1"}, {{"cat_run", 3, 4}}, slices}) == "cat_run:0+2 | 34 | ");
    CHECK(summary({{"cat #Tag 0", "cat #Tag 1", "cat #Tag 0", "cat #Tag 1"},
                   {{"Tag", 1, 2}, {"Tag", 4, 5}},
                   slices}) == "Tag:0+2 Tag_2:2+2 | 1245 | repeated-tag");
    CHECK(summary({{"Sprite #2 0", "Sprite #2 1"}, {{"run", 1, 1}}}) == "run:1+1 |  | ");
    CHECK(summary({{"cat #run 0", "cat #run 1"}, {}, slices}) == " | 01 | sheet-numbering");
    CHECK(summary({{"cat #run 0", "cat #run 1"}, {}, {counting_slice("hit", 1)}}) == " | 00 | ");
}

TEST_CASE("Split Layers repeats tags and slices, or gives layers") {
    const Export sheet{{"cat (fur) 0", "cat (fur) 1", "cat (fur) 2", "cat (hurt) 0", "cat (hurt) 2"},
                       {{"run", 1, 2}},
                       {counting_slice("hit", 3)}};
    CHECK(summary(sheet) == "run:1+2 hurt_run:4+1 | 01202 | ");

    const Outcome stacked = load_export(sheet, {"hide hurt", "layer body=art", "layer hurt=layer:hurt",
                                                "layer hit=slice:hit", "point p=layer:fur", "keep-art"});
    CHECK(columns(stacked, 0) + " " + columns(stacked, 1) + " " + columns(stacked, 2) == "012 3-4 012");
    CHECK(stacked.tags() + stacked.rules() == "run:1+2");
    CHECK(stacked.sprites.frames.at(2).points.at(0) == Point{2, 0});
    const Outcome joined = load_export(sheet, {"layer body=art", "layer hurt=layer:hurt"});
    CHECK(joined.mask() == "#..#....\n........\n");
    CHECK(joined.rules() == "visible-hitbox");

    const Export with_tags{{"cat (a) #x 0", "cat (a) #x 1", "cat (b) #x 1", "cat (a) #y", "cat (b) #y"},
                           {{"x", 1, 2}, {"y", 4, 4}},
                           {counting_slice("hit", 5)}};
    CHECK(summary(with_tags) == "x:0+2 y:3+1 b_x:2+1 b_y:4+1 | 12244 | ");
    CHECK(columns(load_export(with_tags, {"layer b=layer:b"}), 0) == "-24");
    CHECK(load_export(with_tags, {"layer b=layer:b"}).tags() == "x:0+2 y:2+1");
}

TEST_CASE("other names count the sheet's frames, and signs against that are reported") {
    const std::vector<Listed> tags{{"idle", 0, 1}, {"run", 2, 3}};
    CHECK(summary({{"idle 0", "idle 1", "run 0", "run 1"}, tags}) == "idle:0+2 run:2+2 |  | ");
    CHECK(summary({{"idle 0", "idle 1", "run 2", "run 3"}, tags}) == "idle:0+2 run:2+2 |  | ");
    CHECK(summary({{"c_idle0.png", "c_idle1.png", "c_run0.png", "c_run1.png"}, tags}) ==
          "idle:0+2 run:2+2 |  | ");
    CHECK(summary({{"c_run0.png", "c_run1.png", "c_idle0.png", "c_idle1.png"}, tags}) ==
          "idle:0+2 run:2+2 |  | sheet-numbering");
    CHECK(summary({{"0.png", "1.png", "2.png"}, {{"a", 1, 1}, {"b", 0, 0}}}) ==
          "a:1+1 b:0+1 |  | sheet-numbering");
    CHECK(summary({{"cat 0", "cat 1"}, {}, {counting_slice("hit", 4)}}) == " | 01 | sheet-numbering");
}

TEST_CASE("Split Grid, Trim by Grid and a slice with no keys") {
    const Folder folder;
    folder.write("a.png", rgba_png("#..#\n"));
    const auto load_frames = [&](const std::string &frames) {
        return load({folder.write("a.json", R"({"frames": [)" + frames + R"(], "meta": {"app": "aseprite",
            "frameTags": [{"name": "t", "from": 0, "to": 0}], "slices": [{"name": "none"},
            {"name": "s", "keys": [{"frame": 0, "bounds": {"x": 1, "y": 0, "w": 2, "h": 1}}]}]}})")});
    };
    const auto frame = [](int x, int width, int offset, int size) {
        return fmt::format(R"({{"filename": "a.aseprite", "frame": {{"x": {0}, "y": 0, "w": {1}, "h": 1}},
            "spriteSourceSize": {{"x": {2}, "y": 0, "w": {1}, "h": 1}}, "sourceSize": {{"w": {3}, "h": 1}}}})",
                           x, width, offset, size);
    };
    const Outcome grid = load_frames(frame(0, 2, 0, 2) + "," + frame(2, 2, 2, 2));
    CHECK(grid.mask(0) + grid.mask(1) == "#.\n.#\n");
    CHECK(grid.mask(0, 1) + grid.mask(0, 2) + grid.mask(1, 2) == "..\n.#\n#.\n");
    CHECK(grid.tags() + grid.rules() == "t:0+2");
    CHECK(load_frames(frame(0, 4, 0, 3)).mask() == "#..\n");
    CHECK(load_frames(frame(0, 4, -1, 3)).mask() == "..#\n");
}

TEST_CASE("the sheets that release 1.0 misread" * doctest::test_suite("shared-data")) {
    const auto load_case = [](const char *name) {
        return load({fmt::format("{}/sheet-cases/{}", HITMASK_SHARED_DATA, name)});
    };
    const auto pixels = [&](const char *name) {
        const Outcome outcome = load_case(name);
        std::string counts = outcome.error;
        for (const Frame &frame : outcome.sprites.frames)
            counts += fmt::format("{} ", frame.masks[0].count());
        return counts + outcome.rules();
    };
    CHECK(load_case("aseprite-old-tags/sheet.json").tags() == "idle:0+2 run:2+3");
    CHECK(load_case("aseprite-first-empty/sheet.json").tags() == "appear:0+2");
    CHECK(load_case("aseprite-two-files/sheet.json").tags() == "cat_run:0+2 dog_run:2+2");
    CHECK(load_case("aseprite-slice-keys/sheet.json").rules() == "sheet-numbering");
    CHECK(load_case("aseprite-same-tag/sheet.json").tags() == "fall:0+1 duck:1+1 fall_2:2+1");
    CHECK(pixels("aseprite-same-tag/sheet.json") == "1 2 3 repeated-tag");
    CHECK(load_case("aseprite-options/split_layers.json").tags() == "run:0+4 hat_run:4+4");
    CHECK(columns(load_case("aseprite-options/split_layers.json")) == "00440044");
    CHECK(pixels("aseprite-options/split_grid.json") == "8 16 ");
    CHECK(pixels("aseprite-options/trim_by_grid.json") == "24 ");
    CHECK(pixels("aseprite-options/no_keys.json") == "8 ");
    CHECK(pixels("multipack/p0.json") == "1 2 1 2 ");
    CHECK(load_case("multipack/p0.json").tags() == "walk:0+4");
    for (const char *name :
         {"data-uri/sheet.json", "half-scale/sheet.json", "xml-atlas/sheet.xml", "libgdx-atlas/sheet.atlas"})
        CHECK_MESSAGE(pixels(name) == "1 2 ", name);
    CHECK(pixels("gimp-24bit-bmp/gem.bmp") == "4 ");
    CHECK(pixels("photoshop-16bit-bmp/gem.bmp") == "4 ");
}
