// Blobs made from docs/format.md alone, with none of the definitions that the compiler and runtime share.
#include <doctest/doctest.h>
#include <hitmask.h>

#include <cstdint>
#include <fstream>
#include <string>
#include <vector>

namespace {

using Words = std::vector<std::uint32_t>;

Words example_from_the_page() {
    std::ifstream page(FORMAT_PAGE);
    std::string line;
    while (std::getline(page, line) && line != "```text") {
    }
    Words words;
    while (std::getline(page, line) && line != "```") {
        for (std::size_t at = 0; at < 52 && line[at] != ' '; at += 13) {
            words.push_back(0);
            for (std::size_t byte = 0; byte < 4; ++byte)
                words.back() |= std::stoul(line.substr(at + 3 * byte, 2), nullptr, 16) << 8 * byte;
        }
    }
    return words;
}

Words sealed(Words words) {
    words[2] = 4 * words.size();
    words[3] = 0;
    for (std::size_t i = 4; i < words.size(); ++i)
        words[3] = ((words[3] << 13 | words[3] >> 19) ^ words[i]) * 0x9E3779B1U + 1;
    return words;
}

// The example, with another payload for its 2x2 box.
Words with_payload(std::uint32_t encoding, std::uint32_t r, const Words &body) {
    Words words = example_from_the_page();
    words.resize(24);
    for (std::uint32_t view = 0; view < 4; ++view)
        words[13 + 3 * view] = (view == 0 && r < 3 ? r << 2 : 12 | r) << 28 | view << 26 | (14 - 3 * view);
    words.push_back(encoding << 28 | body.size());
    words.insert(words.end(), body.begin(), body.end());
    return sealed(words);
}

Words with_section(const char *id, const Words &section) {
    Words words = example_from_the_page();
    const auto name = static_cast<std::uint32_t>(id[0] | id[1] << 8 | id[2] << 16 | id[3] << 24);
    words.insert(words.begin() + 11, {name, 29, static_cast<std::uint32_t>(section.size())});
    words.insert(words.end(), section.begin(), section.end());
    words[7] = 1;
    words[9] += 3;
    return sealed(words);
}

hmk_status status_of(const Words &words) {
    hmk_set set;
    return hmk_open(&set, words.data(), 4 * words.size());
}

hmk_set opened(const Words &words) {
    hmk_set set;
    REQUIRE(hmk_open(&set, words.data(), 4 * words.size()) == HMK_OK);
    return set;
}

std::string picture(const Words &words, unsigned flips = 0) {
    const hmk_set set = opened(words);
    const hmk_shape shape = hmk_flip(hmk_frame(&set, 0), flips);
    std::string text;
    for (int y = 0; y < hmk_height(shape); ++y, text += ' ')
        for (int x = 0; x < hmk_width(shape); ++x)
            text += hmk_overlap_point(shape, 0, 0, x, y) ? '#' : '.';
    return text;
}

const std::string drawn = ".#.. .##. .... ";

} // namespace

TEST_CASE("the example on the format's page opens, and is its picture") {
    const Words words = example_from_the_page();
    REQUIRE(words.size() == 26);
    CHECK(words == sealed(words));
    CHECK(picture(words) == drawn);
    CHECK(picture(words, HMK_FLIP_X) == "..#. .##. .... ");
    CHECK(picture(words, HMK_FLIP_X | HMK_FLIP_Y) == ".... .##. ..#. ");
}

TEST_CASE("each encoding is read as the page says") {
    CHECK(picture(with_payload(0, 3, {})) == ".... .... .... ");
    CHECK(picture(with_payload(1, 3, {})) == ".##. .##. .... ");
    CHECK(picture(with_payload(2, 3, {2})) == ".##. .##. .... ");
    CHECK(picture(with_payload(2, 3, {1})) == ".... .... .... ");
    CHECK(picture(with_payload(4, 3, {0x00010000, 0x00000002, 0x02000100})) == drawn);
    CHECK(picture(with_payload(5, 3, {2, 0x01000200, 0x02010201})) == drawn);

    Words piece{12, 0x02000200};
    piece.insert(piece.end(), 7, 0x020000FF);
    piece.insert(piece.end(), {0, 0, 0, 1, 3, 0, 0, 0});
    CHECK(picture(with_payload(6, 0, piece)) == drawn);
    piece.insert(piece.begin(), 1);
    CHECK(picture(with_payload(7, 2, piece)) == drawn);
}

TEST_CASE("a span that ends where it begins holds no pixel") {
    const Words words = with_payload(3, 3, {0x01010101});
    const hmk_set set = opened(words);
    CHECK_FALSE(hmk_overlap_rect(hmk_frame(&set, 0), 0, 0, 0, 0, 4, 3));
}

TEST_CASE("cells are read as the page says, where the blob asks for their feature") {
    // The grid, three rows of pixels, and a cell of three slabs: row 0, row 1, and rows 2 to 31.
    Words words = with_payload(8, 3, {4, 1, 3, 0, 3 | (1 << 11 | 2) << 16, 31 << 11 | 1});
    CHECK(status_of(words) == HMK_ERROR_CORRUPT);
    words[4] = 1;
    CHECK(picture(sealed(words)) == drawn);
    CHECK((HMK_FORMAT_FEATURES & 1) == 1);
}

TEST_CASE("each section is read as the page says") {
    Words words = with_section("TAGS", {1, 0x00010000, 2});
    hmk_set set = opened(words);
    CHECK(hmk_get_tag(&set, 0).count == 1);
    CHECK(hmk_get_tag(&set, 0).playback == HMK_PLAY_PING_PONG);
    set = opened(words = with_section("TIME", {1, 250}));
    CHECK(hmk_get_duration(&set, 0) == 250);
    set = opened(words = with_section("NAM1", {1, 8, 0x00006261}));
    CHECK(hmk_find(&set, HMK_LAYERS, "ab") == 0);

    set = opened(words = with_section("PNTS", {2, 0x80008000, 0xFFFE0003}));
    hmk_point point;
    CHECK_FALSE(hmk_get_point(&set, 0, 0, 0, &point));
    REQUIRE(hmk_get_point(&set, 0, 1, 0, &point));
    CHECK(std::pair{point.x, point.y} == std::pair{3, -2});

    set = opened(words = with_section("PAIR", {1, 2, ~0U, 5, 34, 2, 0, 0, 0, 2}));
    CHECK(hmk_pair_overlap(hmk_get_pair(&set, 0), 0, 0, 32, 6));
    CHECK_FALSE(hmk_pair_overlap(hmk_get_pair(&set, 0), 0, 0, 32, 5));
}

TEST_CASE("an unknown section is skipped") {
    CHECK(picture(with_section("NEW!", {~0U, ~0U, 7})) == drawn);
    CHECK(picture(with_section("TAGS", {})) == drawn);
}

TEST_CASE("an unknown feature or version is refused by name") {
    Words words = example_from_the_page();
    words[4] = 1U << 31;
    CHECK(hmk_status_name(status_of(sealed(words))) == std::string("HMK_ERROR_FEATURE"));
    words[4] = 0;
    words[1] = 1000;
    CHECK(hmk_status_name(status_of(sealed(words))) == std::string("HMK_ERROR_VERSION"));
}
