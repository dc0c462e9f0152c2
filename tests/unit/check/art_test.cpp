#include "hitmask/check/art.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace hitmask;

namespace {

// Each frame is its rows, with a space after each.
Sprites sheet(std::vector<std::string> frames, std::vector<Tag> tags = {}) {
    Sprites sprites{{Layer{}}, {}, {}, std::move(tags)};
    for (std::string &text : frames) {
        std::replace(text.begin(), text.end(), ' ', '\n');
        Frame &frame = sprites.frames.emplace_back();
        frame.file = "a.png";
        frame.index_in_file = static_cast<int>(sprites.frames.size()) - 1;
        frame.masks = {Mask::from_text(text)};
        frame.size = frame.masks[0].size();
    }
    return sprites;
}

// The places that one rule finds, each followed by a semicolon.
std::string found(const std::string &rule, const Sprites &sprites) {
    CheckOptions options;
    options.levels[rule] = Level::warning;
    Diagnostics diagnostics;
    check_art(sprites, Policy(options, Scrutiny::check), diagnostics);
    std::string places;
    for (const Diagnostic &diagnostic : diagnostics)
        if (diagnostic.rule == rule) places += to_string(diagnostic.place) + ';';
    return places;
}

} // namespace

TEST_CASE("empty and solid pictures") {
    CHECK(found("empty-image", sheet({".. ", ".. "})) == ";");
    CHECK(found("empty-image", sheet({".. ", ".# "})).empty());
    CHECK(found("all-solid", sheet({"## ", "## "})) == ";");
    CHECK(found("all-solid", sheet({"## ", ".# "})).empty());
}

TEST_CASE("an empty frame counts between drawn ones, and not as a sheet's filling") {
    CHECK(found("empty-frame", sheet({"#. ", ".. ", "#. "})) == "frame 1;");
    CHECK(found("empty-frame", sheet({".. ", "#. ", ".. ", ".. ", "#. ", ".. "})).empty());
}

TEST_CASE("a stray pixel is far from a body, across words too") {
    const std::string body(62, '#');
    CHECK(found("stray-pixel", sheet({body + "..# "})) == "frame 0, pixel (64, 0);");
    CHECK(found("stray-pixel", sheet({body + ".#. "})).empty());
    CHECK(found("stray-pixel", sheet({body + "..#..#..#..# "})).empty());
    CHECK(found("stray-pixel", sheet({"..#.. "})).empty());
}

TEST_CASE("art that runs into the next frame") {
    CHECK(found("cut-off", sheet({"..## ..## ..## ", "#.#. #.#. #.#. "})) == "frame 0, pixel (3, 0);");
    CHECK(found("cut-off", sheet({"... ... ### ", "### ... .#. "})) == "frame 0, pixel (0, 2);");
    CHECK(found("cut-off", sheet({"..## ..## ..## ", "##.. ##.. ##.. "})).empty());
    CHECK(found("cut-off", sheet({"..## ..## ..## ", "#### #### ###. "})).empty());
    CHECK(found("touches-edge", sheet({"... .#. ... ", "... .## ... "})) == "frame 1, pixel (2, 1);");
}

TEST_CASE("neither the parts of one large sprite nor a chance meeting blame the grid") {
    CHECK(found("cut-off", sheet({"#.###### #.###### ..###### ", "#######. #######. ####.... "})).empty());
    std::vector<std::string> frames = {"..## ..## ..## ", "#.#. #.#. #.#. "};
    frames.resize(6, ".##. .##. .##. ");
    CHECK(found("cut-off", sheet(frames)) == "frame 0, pixel (3, 0);");
    frames.resize(7, ".##. .##. .##. ");
    CHECK(found("cut-off", sheet(frames)).empty());
}

TEST_CASE("a part of a large sprite may be empty, or have a lone pixel at its edge") {
    const std::string left = "#...### ....### ....### ";
    const std::string right = "###.... ###.... ###.... ";
    const std::string none = "....... ....... ....... ";
    const Sprites few = sheet({left, right, none, left, right});
    CHECK(found("stray-pixel", few) == "frame 0, pixel (0, 0);frame 3, pixel (0, 0);");
    CHECK(found("empty-frame", few) == "frame 2;");
    const Sprites parts = sheet({left, right, none, left, right, left, right});
    CHECK(found("stray-pixel", parts).empty());
    CHECK(found("empty-frame", parts).empty());
}

TEST_CASE("tiles are judged only on being there at all") {
    Sprites tiles = sheet({"###.... ###...# ###.... "});
    tiles.tileset = true;
    CHECK(found("stray-pixel", tiles).empty());
}

TEST_CASE("a hitbox jumps only inside an animation, and counts from its origin") {
    const std::vector<std::string> frames = {"##... ", ".##.. ", "....# "};
    CHECK(found("hitbox-jump", sheet(frames, {{"walk", 0, 3}})) == "frame 2;");
    CHECK(found("hitbox-jump", sheet(frames, {{"walk", 0, 2}, {"jump", 2, 1}})).empty());
    Sprites moved = sheet(frames, {{"walk", 0, 3}});
    moved.frames[2].origin.x = 2;
    CHECK(found("hitbox-jump", moved).empty());
}

TEST_CASE("sprite sizes") {
    Sprites sprites = sheet({"# ", "# "});
    CHECK(found("sprite-size", sprites) == "frame 0;");
    sprites.frames[0].size = {32, 8};
    sprites.frames[1].size = {64, 16};
    CHECK(found("sprite-size", sprites) == "frame 1;");
}

TEST_CASE("no level silences an error that stops a build") {
    CheckOptions options;
    options.levels["absent-key"] = Level::off;
    options.werror = true;
    Diagnostics diagnostics = {{Severity::warning, "a", "", "absent-key"},
                               {Severity::error, "b", "", "absent-key"},
                               {Severity::warning, "c", "", "grit-holes"},
                               {Severity::note, "d", "", "added-pixels"}};
    Policy(options, Scrutiny::build).judge(diagnostics);
    REQUIRE(diagnostics.size() == 3);
    CHECK(diagnostics[0].file == "b");
    CHECK(diagnostics[1].severity == Severity::error);
    CHECK(diagnostics[2].severity == Severity::note);
}
