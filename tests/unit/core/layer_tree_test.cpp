#include "hitmask/core/layer_tree.hpp"
#include "hitmask/core/wildcard.hpp"

#include <doctest/doctest.h>

using namespace hitmask;

namespace {

LayerTree hero(const std::vector<std::string> &hidden = {}) {
    return {{{"body", {}},
             {"boxes", {}, false},
             {"hurt", 1},
             {"old", 1, false},
             {"gear", {}},
             {"hurt", 4},
             {"left/right", 4}},
            hidden};
}

std::string text(const LayerSet &set) {
    std::string flags;
    for (const bool flag : set)
        flags += flag ? '#' : '.';
    return flags;
}

} // namespace

TEST_CASE("wildcards") {
    for (const char *pattern : {"walk01", "walk*", "*", "*1", "w*k*1*", "walk??", "**walk01"})
        CHECK_MESSAGE(matches_wildcards(pattern, "walk01"), pattern);
    for (const char *pattern : {"", "walk", "Walk*", "walk?", "walk01?", "*0", "alk*"})
        CHECK_MESSAGE(!matches_wildcards(pattern, "walk01"), pattern);
    CHECK(matches_wildcards("*", ""));
    CHECK(matches_wildcards("*ab", "aab"));
    CHECK(matches_wildcards("?p?e", "\xC3\xA9p\xC3\xA9\x65"));
}

TEST_CASE("a layer is drawn if it and its groups are visible") {
    CHECK(text(hero().drawn()) == "#...###");
    CHECK(text(hero({"gear"}).drawn()) == "#......");
    CHECK(text(hero({"hurt", "b*"}).drawn()) == "....#.#");
}

TEST_CASE("a name picks layers whether or not they are visible") {
    CHECK(text(hero().picked({"hurt"})) == "..#..#.");
    CHECK(text(hero().picked({"boxes"})) == ".##....");
    CHECK(text(hero().picked({"boxes/*"})) == "..##...");
    CHECK(text(hero().picked({"gear/hurt", "old"})) == "...#.#.");
    CHECK(text(hero().picked({"left/right"})) == "......#");
    CHECK(text(hero().picked({"body/hurt"})) == ".......");
    CHECK(text(hero({"hurt"}).picked({"gear"})) == "....#.#");
    CHECK(text(hero({"hurt"}).picked({"hurt"})) == "..#..#.");
}

TEST_CASE("a layer that is not there gets a suggestion") {
    CHECK(hero().has("gear/*"));
    CHECK_FALSE(hero().has("Hurt"));
    CHECK(LayerTree({{"shadow, soft", {}}}, {}).absence_of("shadow").ends_with(R"("shadow? soft"?)"));
    CHECK(hero().absence_of("Hurt") == R"(there is no layer "Hurt"; did you mean "hurt"?)");
    CHECK(hero().absence_of("sword").find(R"(; the file has "body", "boxes")") != std::string::npos);
}
