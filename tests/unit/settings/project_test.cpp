#include "hitmask/core/suggest.hpp"
#include "hitmask/input/identify.hpp"
#include "hitmask/settings/project.hpp"

#include <doctest/doctest.h>

using namespace hitmask;

namespace {

Json json(std::string_view text) {
    return parse_json({reinterpret_cast<const std::uint8_t *>(text.data()), text.size()}, "game/game.json");
}

Options only_asset(std::string_view text) {
    Diagnostics errors;
    const std::vector<ProjectAsset> assets = read_project(json(text), "game/game.json", {}, errors);
    REQUIRE(errors.empty());
    REQUIRE(assets.size() == 1);
    return assets[0].options;
}

bool is_project(std::string_view text) {
    InputFile file("game.json", {text.begin(), text.end()});
    return identify(file) == FileKind::project;
}

} // namespace

TEST_CASE("a project's paths count from its folder") {
    const Options options =
        only_asset(R"({"assets": [{"input": ["art\\a.png", "/b.png"], "grit": "c.grit"}]})");
    CHECK(options.inputs == std::vector<std::string>{"game/art/a.png", "/b.png"});
    CHECK(options.input.grit.file == "game/c.grit");
}

TEST_CASE("an asset replaces the defaults' values and lists, and adds to their rules") {
    const Options options = only_asset(R"({
        "assets": [{"input": "a.png", "werror": false, "frame": null, "layer": ["c=art"], "rule": {"cut-off": "error"}}],
        "defaults": {"werror": true, "frame": "8x8", "bake-flips": "y", "layer": {"a": "art", "b": "art"},
                     "rule": ["cut-off=off", "stray-pixel=note"]}})");
    CHECK_FALSE(options.check.werror);
    CHECK_FALSE(options.input.frame.has_value());
    CHECK((options.encode.bake_flip_y && !options.encode.bake_flip_x));
    REQUIRE(options.input.layers.size() == 1);
    CHECK(options.input.layers[0].name == "c");
    CHECK(options.check.levels ==
          std::map<std::string, Level>{{"cut-off", Level::error}, {"stray-pixel", Level::note}});
}

TEST_CASE("a mistake in a project names its line and leaves no asset") {
    const std::pair<const char *, const char *> cases[] = {
        {R"({"assets": []})", "has no assets"},
        {R"({"asets": []})", "did you mean \"assets\"?"},
        {R"({"assets": [{"input": "a"}], "shape": "box"})", "belong under"},
        {R"({"assets": [{"input": "a"}], "defaults": {"output": "a.h"}})", "cannot share"},
        {R"({"assets": [{"inputs": "a"}]})", "did you mean \"input\"?"},
        {R"({"assets": [{"input": "a", "maxBytes": 1}]})", "did you mean \"max-bytes\"?"},
        {R"({"assets": [{"input": "a", "depfile": "a.d"}]})", "no key \"depfile\""},
        {R"({"assets": [{"input": "a", "grow": 1.5}]})", "whole number"},
        {R"({"assets": [{"input": "a", "grow": true}]})", "number"},
        {R"({"assets": [{"input": "a", "shape": "rect"}]})", "did you mean \"rects\"?"},
        {R"({"assets": [{"input": "a", "plain": "yes"}]})", "true or false"},
        {R"({"assets": [{"input": "a", "grow": 1, "grow": 2}]})", "grow"},
        {R"({"assets": [{"input": "a", "grit": "b", "no-grit": true}]})", "contradict"},
        {R"({"assets": [{"input": "a\u0000b"}]})", "u0000"},
        {R"({"assets": [{"input": "-"}]})", "name of a file"},
        {R"({"assets": [{"shape": "box"}]})", "has no input"},
    };
    for (const auto &[text, message] : cases) {
        Diagnostics errors;
        CHECK(read_project(json(std::string("\n") + text), "game/game.json", {}, errors).empty());
        REQUIRE(errors.size() == 1);
        INFO(errors[0].message);
        CHECK(errors[0].message.find(message) != std::string::npos);
        CHECK(errors[0].place.line == 2);
    }
}

TEST_CASE("projects and sheets are told apart") {
    CHECK(is_project(R"({"assets": []})"));
    CHECK_FALSE(is_project(R"({"frames": [], "assets": []})"));
    CHECK_FALSE(is_project("[]"));
    CHECK_FALSE(is_project(R"({"type": "sprite"})"));
}

TEST_CASE("every value that the table offers is accepted") {
    for (const Setting *setting : project_settings()) {
        for (const std::string &value : setting->choices.empty() ? setting->hints : setting->choices) {
            Assignments source;
            CHECK_NOTHROW(add_assignment(source, {setting, {value}, ""}));
        }
    }
}

TEST_CASE("only a near word is suggested") {
    const std::vector<std::string> known = {"frame", "format", "transparent"};
    CHECK(closest("farme", known) == "frame");
    CHECK(closest("FORMAT", known) == "format");
    CHECK(closest("transp", known) == "transparent");
    CHECK(closest("", known).empty());
    CHECK(suggest("size", known) == "use frame, format or transparent");
}
