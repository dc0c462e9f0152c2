#include "support.hpp"

#include "hitmask/core/json.hpp"

#include <fmt/format.h>

#include <random>

using namespace hitmask;
using namespace hitmask::input_test;

namespace {

std::string rect_json(Rect r) {
    return fmt::format(R"({{"x": {}, "y": {}, "w": {}, "h": {}}})", r.x, r.y, r.w, r.h);
}

struct Export {
    bool hash;
    bool trim;
    bool rotate;
    int padding;
};

// Packs the frames in a column as the exporters do, and returns the path of the JSON file.
std::string export_sheet(const Folder &folder, const std::vector<Mask> &frames, Export how) {
    Mask atlas({90, 90 * static_cast<int>(frames.size())});
    std::string entries;
    for (int i = 0; i < std::ssize(frames); ++i) {
        const Mask &frame = frames[i];
        const Rect kept = !how.trim ? frame.frame() : frame.empty() ? Rect{0, 0, 1, 1} : frame.bounds();
        const Rect stored{3, 90 * i + 1, kept.w + 2 * how.padding, kept.h + 2 * how.padding};
        for (int y = 0; y < kept.h; ++y) {
            for (int x = 0; x < kept.w; ++x) {
                const Point to = how.rotate ? Point{kept.h - 1 - y, x} : Point{x, y};
                atlas.set(stored.x + how.padding + to.x, stored.y + how.padding + to.y,
                          frame.at(kept.x + x, kept.y + y));
            }
        }
        // The names do not sort in the order of the frames.
        entries += fmt::format(
            R"({}{}"f{}.png"{}"frame": {}, "rotated": {}, "spriteSourceSize": {}, "sourceSize": {}}})",
            i == 0 ? "" : ",\n", how.hash ? "" : R"({"filename": )", 9 - i, how.hash ? ": {" : ", ",
            rect_json(stored), how.rotate, rect_json(kept), rect_json(frame.frame()));
    }
    folder.write("atlas.png", rgba_png(atlas.to_text()));
    return folder.write("sheet.json", fmt::format(R"({{"frames": {}{}{}, "meta": {{"image": "atlas.png"}}}})",
                                                  how.hash ? '{' : '[', entries, how.hash ? '}' : ']'));
}

// Three frames of 4x2, one to a line of the file from line 2.
std::string hero_json(const std::string &meta = "") {
    std::string entries;
    for (int i = 0; i < 3; ++i)
        entries += fmt::format("{}\n\"hero {}.aseprite\": {{\"frame\": {}, \"duration\": {}}}",
                               i == 0 ? "" : ",", i, rect_json({4 * i, 0, 4, 2}), 100 + i);
    return "{\"frames\": {" + entries + "},\n\"meta\": {" + meta +
           "\"image\": \"hero.png\", \"scale\": \"1\"}}\n";
}

Outcome load_hero(const Folder &folder, const std::string &json, const Strings &settings = {}) {
    folder.write("hero.png", rgba_png("#...##..###.\n............\n"));
    return load({folder.write("hero.json", json)}, settings);
}

constexpr const char *slices = R"("slices": [
    {"name": "hit", "keys": [{"frame": 1, "bounds": {"x": 1, "y": 0, "w": 2, "h": 1}, "pivot": {"x": 2, "y": 1}}]},
    {"name": "hurt", "keys": [{"frame": 0, "bounds": {"x": 0, "y": 1, "w": 1, "h": 1}},
                              {"frame": 2, "bounds": {"x": 0, "y": 0, "w": 0, "h": 0}}]},
    {"name": "hurt", "keys": [{"frame": 1, "bounds": {"x": 3, "y": 1, "w": 1, "h": 1}}]}], )";

constexpr const char *tags = R"("frameTags": [{"name": "walk", "from": 0, "to": 1, "direction": "pingpong"},
                                              {"name": "end", "from": 1, "to": 2}], )";

std::string json_error(const std::string &text) {
    try {
        parse_json(to_bytes(text), "a.json").at("n").integer(0, 9);
    } catch (const Failure &failure) {
        return failure.what();
    }
    return "";
}

} // namespace

TEST_CASE("trimmed, rotated and padded exports give the masks of the plain frames") {
    std::mt19937 random(4);
    std::vector<Mask> frames{Mask({5, 4})};
    for (const Size size : {Size{7, 12}, Size{70, 9}, Size{9, 70}}) {
        Mask &frame = frames.emplace_back(size);
        for (int i = 0; i < size.area() / 2; ++i)
            frame.set(1 + static_cast<int>(random() % (size.w - 3)),
                      2 + static_cast<int>(random() % (size.h - 3)));
    }
    const Folder folder;
    for (int bits = 0; bits < 16; ++bits) {
        const Export how{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0, (bits & 8) / 4};
        const Outcome outcome = load({export_sheet(folder, frames, how)}, {"keep-art"});
        INFO(bits, " ", outcome.error);
        REQUIRE(outcome.sprites.frames.size() == frames.size());
        CHECK(outcome.sprites.frames[1].name == "f8");
        for (std::size_t i = 0; i < frames.size(); ++i) {
            CHECK(outcome.mask(i) == frames[i].to_text());
            const std::vector<Rgba> &art = outcome.sprites.frames[i].art;
            CHECK(std::count(art.begin(), art.end(), Rgba{255, 255, 255, 255}) == frames[i].count());
        }
    }
}

TEST_CASE("real Aseprite exports give their frames, tags and slices" * doctest::test_suite("shared-data")) {
    for (const char *form : {"hash", "array"}) {
        const std::string stem = fmt::format("{}/aseprite/{}/complex.aseprite", HITMASK_SHARED_DATA, form);
        const Outcome sheet = load({stem + ".json"});
        const Outcome grid = load({stem + ".png"}, {"frame 8x8"});
        REQUIRE(sheet.sprites.frames.size() == 9);
        for (std::size_t i = 0; i < 9; ++i)
            CHECK(sheet.mask(i) == grid.mask(i));
        CHECK(sheet.tags() == "start:0+3 forward:0+2 ping-pong:2+2 reverse:4+2 end:6+3 red:6+2");
        CHECK(sheet.sprites.tags[3].playback == Playback::reverse);
        CHECK(sheet.sprites.frames[1].duration_ms == 200);
        CHECK(sheet.sprites.layers.at(2).name == "9 Slice");
        CHECK(sheet.sprites.frames[8].masks.at(1).bounds() == Rect{5, 1, 2, 2});
        CHECK(sheet.sprites.point_names == Strings{"Top Right Pivot"});
        CHECK(sheet.sprites.frames[8].points.at(0) == Point{11, 3});
    }
}

TEST_CASE("slices become layers and their pivots points") {
    const Folder folder;
    const Outcome all = load_hero(folder, hero_json(slices));
    REQUIRE(all.sprites.layers.size() == 3);
    CHECK(all.mask(0, 1) + all.mask(2, 1) == "....\n....\n.##.\n....\n");
    CHECK(all.mask(0, 2) + all.mask(1, 2) + all.mask(2, 2) == "....\n#...\n....\n#..#\n....\n...#\n");
    CHECK(all.sprites.point_names == Strings{"hit"});
    CHECK(!all.sprites.frames[0].points[0]);
    CHECK(all.sprites.frames[2].points[0] == Point{3, 1});
    CHECK(all.sprites.frames[2].origin == Point{});

    CHECK(load_hero(folder, hero_json(slices), {"layer attack=slice:hit"}).mask(1) == ".##.\n....\n");
    CHECK(load_hero(folder, hero_json(slices), {"layer attack=slice:hti"}).rules() == "absent-source");
    CHECK(load_hero(folder, replaced(hero_json(slices), "hurt", "body")).sprites.layers.at(2).name ==
          "body_slice");
    CHECK_ERROR(load_hero(folder, hero_json(slices), {"origin pivot"}),
                "frame 0: the point hit is the origin");
    const std::string from_start = replaced(hero_json(slices), "\"frame\": 1,", "\"frame\": 0,");
    CHECK(load_hero(folder, from_start, {"origin pivot"}).sprites.frames.at(0).origin == Point{3, 1});
}

TEST_CASE("sheets with different slices share their layers by name") {
    const Folder folder;
    load_hero(folder, hero_json(std::string(slices) + tags));
    const std::string plain = folder.write("rock.png", rgba_png(".#\n"));
    const Outcome both = load({plain, folder.path("hero.json")});
    CHECK(both.tags() == "hero:1+3 hero_walk:1+2 hero_end:2+2");
    CHECK(both.mask(0, 2) == "..\n");
    CHECK(both.mask(2, 1) == ".##.\n....\n");
    CHECK(both.sprites.frames[0].points == std::vector<std::optional<Point>>(1));
}

TEST_CASE("tags follow the frames that an export leaves out, or are reported") {
    const Folder folder;
    const Outcome whole = load_hero(folder, hero_json(tags));
    CHECK(whole.tags() == "walk:0+2 end:1+2");
    CHECK(whole.sprites.tags[0].playback == Playback::ping_pong);
    CHECK(whole.sprites.frames[2].name == "hero 2");
    CHECK(whole.sprites.frames[2].duration_ms == 102);

    const std::string gap =
        replaced(replaced(hero_json(std::string(tags) + slices), "hero 2", "hero 3"), "hero 1", "hero 2");
    CHECK(load_hero(folder, gap).tags() == "walk:0+1 end:1+1");
    CHECK(load_hero(folder, gap).mask(1, 2) == "....\n...#\n");
    const Outcome partial = load_hero(folder, replaced(hero_json(tags), "\"to\": 2", "\"to\": 7"));
    CHECK(partial.tags() == "walk:0+2");
    CHECK(partial.rules() == "tag-range");
    const Outcome twice = load_hero(folder, replaced(hero_json(tags), "end", "walk"));
    CHECK(twice.tags() == "walk:0+2 walk_2:1+2");
    CHECK(twice.rules() == "repeated-tag");
}

TEST_CASE("TexturePacker's pivots, animations and pages are read") {
    const Folder folder;
    folder.write("one.png", rgba_png("#..\n"));
    folder.write("two.png", rgba_png(".##\n"));
    const std::string file = folder.write("atlas.json", R"({"textures": [
        {"image": "one.png", "frames": [{"filename": "a.png", "frame": {"x": 0, "y": 0, "w": 3, "h": 1},
                                         "pivot": {"x": 0.333333, "y": 1}}]},
        {"image": "two.png", "frames": [{"filename": "b.png", "frame": {"x": 0, "y": 0, "w": 3, "h": 1},
                                         "anchor": {"x": 0.5, "y": 0}}]}],
        "animations": {"run": ["a.png", "b.png"], "back": ["b.png", "a.png"]},
        "meta": {"version": "1.0", "version": "3.0"}})");
    const Outcome outcome = load({file}, {"origin pivot"});
    CHECK(outcome.mask(0) + outcome.mask(1) == "#..\n.##\n");
    CHECK(outcome.sprites.frames[0].origin == Point{1, 1});
    CHECK(outcome.sprites.frames[1].origin == Point{1, 0});
    CHECK(outcome.tags() == "run:0+2");
    CHECK(outcome.rules() == "tag-range");
    CHECK(outcome.files == Strings{file, folder.path("one.png"), folder.path("two.png")});
    CHECK_ERROR(load({file}, {"layer a=image:" + folder.path("one.png")}), "has 2 pictures");
}

TEST_CASE("a sheet means the same however it is saved") {
    const Folder folder;
    folder.write("art/hero.png", rgba_png("#...##..###.\n............\n"));
    const std::string clean = hero_json(tags);
    std::string wide = "\xFE\xFF";
    for (const char c : clean)
        wide += {'\0', c};
    for (const std::string &json :
         {replaced(clean, "\n", "\r\n"), "\xEF\xBB\xBF" + clean, wide,
          "// exported\n" + replaced(clean, " \"y\"", "\t/* down */\"y\""),
          replaced(clean, "\"w\": 4", "\"w\": 4.0"), replaced(clean, "hero.png", R"(art\\hero.png)"),
          replaced(clean, "hero.png", R"(C:\\Users\\Ann\\hero.png)"),
          replaced(clean, R"("image": "hero.png", )", "")}) {
        const Outcome outcome = load_hero(folder, json);
        CHECK(outcome.mask(2) == "###.\n....\n");
        CHECK(outcome.tags() == "walk:0+2 end:1+2");
        CHECK(outcome.rules().empty());
    }
}

TEST_CASE("a sheet that is wrong says where and why") {
    const Folder folder;
    const auto changed = [&](const char *from, const char *to, const Strings &settings = {}) {
        return load_hero(folder, replaced(hero_json(), from, to), settings);
    };
    CHECK_ERROR(changed("hero.png", "gone.png"), "line 5: the sheet's picture, \"gone.png\", is not there");
    CHECK(changed("hero.png", "gone.png", {"image " + folder.path("hero.png")}).mask() == "#...\n....\n");
    CHECK_ERROR(changed("\"x\": 8", "\"x\": 9"), "frame 2: 4x2 pixels at (9, 0) do not fit");
    CHECK_ERROR(changed("\"x\": 4", "\"x\": 4.5"), "line 3: \"x\" is 4.5");
    CHECK_ERROR(changed("\"duration\": 101", R"("sourceSize": {"w": 3, "h": 2})"),
                "line 3: 4x2 pixels at (0, 0)");
    CHECK_ERROR(changed("\"duration\": 101", R"("sourceSize": {"w": 16384, "h": 16384})"), "[limit]");
    CHECK_ERROR(changed("\"duration\": 101", R"("triangles": [])"), "polygon");
    CHECK_ERROR(changed("frames", "assets"), "has no \"frames\"");
    CHECK(changed("\"scale\": \"1\"", R"("size": {"w": 6, "h": 1})").rules() == "sheet-size");
    CHECK(changed("hero 1", "hero 10").rules() == "frame-order");
    CHECK(load_hero(folder, hero_json(), {"frame 2x2"}).rules() == "unused-option");
}

TEST_CASE("JSON is strict, and its errors have a line and a cause") {
    const std::pair<std::string, std::string> wrong[] = {
        {"{\n\"n\": true}", "line 2: \"n\" is true or false"},
        {"{\n\"n\": 4294967301\n}", "line 2: \"n\" is 4294967301"},
        {"{\"n\": 1,\r\n\r\n\"n\": 2}", "line 3: \"n\" is already given in line 1"},
        {"{\"n\": 1,\n}", "line 2: a comma stands before"},
        {"{\"a\":\n\"b\nc\"}", "line 2: a line break stands inside quotes"},
        {R"({"a": "art\hero.png"})", "backslash"},
        {"{\"a\": \"caf\xE9\"}", "not UTF-8"},
        {"{\"a\": [1,\n2", "line 2: the file ends too soon"},
        {"{\"a\": 1e999}", "too large"},
        {"{'a': 1}", "not valid JSON"},
        {" \n", "empty"},
        {std::string("\xFF\xFE{\0\0\xD8", 6), "not valid Unicode"},
        {std::string(100000, '['), "nested over 64 deep"}};
    for (const auto &[text, cause] : wrong) {
        const std::string error = json_error(text);
        CHECK_MESSAGE(error.find(cause) != std::string::npos, error);
    }
    CHECK(json_error("{\"n\": 9}").empty());
    CHECK_THROWS_AS(parse_json(to_bytes(R"({"a": 1, "a": 1})"), "a.json").members(), Failure);
    CHECK(parse_json(to_bytes(std::string("\xFF\xFE\"\0\xE9\0\x3D\xD8\x00\xDE\"\0", 12)), "a").string() ==
          "\xC3\xA9\xF0\x9F\x98\x80");
}
