#include "support.hpp"

#include "hitmask/input/image/image_file.hpp"

using namespace hitmask;
using namespace hitmask::input_test;
using namespace std::string_literals;

namespace {

enum Type { indexed = 1, color = 2, gray = 3, in_runs = 8 };
enum Descriptor { right_to_left = 16, top_down = 32 };

struct Tga {
    int type = color;
    int depth = 24;
    int descriptor = top_down; // its low bits count those of alpha
    Size size = {3, 2};
    std::string pixels = {};
    std::string palette = {};
    int entry_depth = 24;
    int first_index = 0;
    std::string comment = {};

    std::string file() const {
        const auto two = [](std::size_t n) {
            return std::string{static_cast<char>(n), static_cast<char>(n >> 8)};
        };
        const auto one = [&](std::size_t n) { return two(n).substr(0, 1); };
        return one(comment.size()) + one(palette.empty() ? 0 : 1) + one(type) + two(first_index) +
               two(palette.size() / (entry_depth / 8)) + one(entry_depth) + two(0) + two(0) + two(size.w) +
               two(size.h) + one(depth) + one(descriptor) + comment + palette + pixels;
    }
};

// '#' is `solid`, '.' is `clear`, and any other character stands for itself.
std::string pixels(std::string_view text, const std::string &solid, const std::string &clear) {
    std::string bytes;
    for (const char c : text)
        bytes += c == '#' ? solid : c == '.' ? clear : std::string{c};
    return bytes;
}

std::string on_magenta(std::string_view text) {
    return pixels(text, "\x10\x20\x30", "\xFF\0\xFF"s);
}

std::string with_footer(const std::string &file, std::optional<char> alpha_type = {}) {
    const std::string extension = alpha_type ? std::string(494, '\0') + *alpha_type : "";
    return file + extension + static_cast<char>(alpha_type ? file.size() : 0) + std::string(7, '\0') +
           "TRUEVISION-XFILE.\0"s;
}

constexpr const char *expected = "##.\n#..\n";

} // namespace

TEST_CASE("a TGA is read from each of its four corners") {
    CHECK(load_file(Tga{.pixels = on_magenta("##.#..")}.file()).mask() == expected);
    CHECK(load_file(Tga{.descriptor = 0, .pixels = on_magenta("#..##.")}.file()).mask() == expected);
    CHECK(load_file(Tga{.descriptor = right_to_left, .pixels = on_magenta("..#.##")}.file()).mask() ==
          expected);
    CHECK(load_file(Tga{.descriptor = top_down | right_to_left, .pixels = on_magenta(".##..#")}.file())
              .mask() == expected);
    CHECK(decode_tga(to_bytes(Tga{.pixels = on_magenta("##.#..")}.file()), "a").at(0, 0) ==
          Rgba{0x30, 0x20, 0x10, 255});
}

TEST_CASE("every kind of TGA gives the same mask") {
    const std::string palette = on_magenta(".#");
    const std::string indices = pixels("##.#..", "\1", "\0"s);
    const Tga files[] = {
        {.type = color | in_runs, .pixels = on_magenta("\x81#\x01.#\x81.")},
        {.depth = 32, .descriptor = top_down | 8, .pixels = pixels("##.#..", "abc\xFF", "abc\0"s)},
        {.depth = 16, .descriptor = top_down | 1, .pixels = pixels("##.#..", "\1\x80", "\1\0"s)},
        {.depth = 16, .descriptor = top_down | 1, .pixels = pixels("##.#..", "\1\0"s, "\x1F\x7C")},
        {.depth = 15, .pixels = pixels("##.#..", "\1\0"s, "\x1F\xFC")},
        {.type = gray, .depth = 16, .descriptor = top_down | 8, .pixels = pixels("##.#..", "a\xFF", "a\0"s)},
        {.type = indexed, .depth = 8, .pixels = indices, .palette = palette},
        {.type = indexed, .depth = 8, .pixels = indices, .palette = "\x1F\x7C\1\0"s, .entry_depth = 16},
        {.type = indexed, .depth = 8, .pixels = "\6\6\5\6\5\5", .palette = palette, .first_index = 5},
        {.pixels = on_magenta("##.#.."), .palette = palette},
        {.pixels = on_magenta("##.#.."), .comment = std::string(std::size_t{'{'}, 'c')},
        {.pixels = on_magenta("##.#.."), .comment = std::string(std::size_t{'<'}, 'c')},
        {.pixels = on_magenta("##.#.."), .comment = std::string(0x89, 'c')}};
    for (const Tga &tga : files) {
        INFO("file ", &tga - files);
        CHECK(load_file(tga.file()).mask() == expected);
        CHECK(load_file(with_footer(tga.file())).mask() == expected);
        CHECK(load_file(tga.file()).rules().empty());
    }
    const Tga levels{.type = gray, .depth = 8, .pixels = "AAZAZZ"};
    CHECK(load_file(levels.file(), {"transparent key:5A5A5A"}).mask() == expected);
}

TEST_CASE("a TGA's fourth byte is alpha unless the file shows that it is not") {
    const Tga undeclared{.depth = 32, .pixels = pixels("##.#..", "abc\xFF", "abc\0"s)};
    CHECK(load_file(undeclared.file()).mask() == expected);
    CHECK(load_file(undeclared.file()).rules() == "bmp-alpha");
    CHECK(load_file(with_footer(undeclared.file(), 3)).mask() == expected);
    CHECK(load_file(with_footer(undeclared.file(), 2)).mask() == "###\n###\n");
    const Tga padded{.depth = 32, .pixels = pixels("##.#..", "abc\0"s, "\xFF\0\xFF\0"s)};
    CHECK(load_file(padded.file()).mask() == expected);
}

TEST_CASE("only devkitPro's grit reads TGA") {
    const std::string file = Tga{.pixels = on_magenta("##.#..")}.file();
    CHECK(load_file(file, {"grit-flags -gb -gB8 -gTFF00FF"}).mask() == expected);
    CHECK_ERROR(load_file(file, {"grit-flags -gb -gB8", "grit-dialect blocksds"}), "cannot read TGA");
}

TEST_CASE("a damaged TGA is refused") {
    for (const Tga &tga : {Tga{.pixels = on_magenta("##.#..")},
                           Tga{.type = color | in_runs, .pixels = on_magenta("\x81#\x01.#\x81.")}}) {
        const std::string file = tga.file();
        for (std::size_t size = 18; size < file.size(); ++size) {
            CHECK_ERROR(load_file(file.substr(0, size)), "cut off");
            CHECK_ERROR(load_file(with_footer(file.substr(0, size))), "cut off");
        }
    }
    CHECK_ERROR(load_file(Tga{.type = color | in_runs, .pixels = on_magenta("\x86#")}.file()),
                "leaves the picture");
    CHECK_ERROR(
        load_file(Tga{.type = indexed, .depth = 8, .pixels = "\1\1\1\1\2\1", .palette = "aaabbb"}.file()),
        "pixel (1, 1): index 2 lies outside");
    CHECK_ERROR(load_file(Tga{.size = {0, 2}}.file()), "a size of 0x2");
    CHECK_ERROR(load_file(Tga{.size = {65535, 65535}}.file()), "[limit]");
    CHECK_ERROR(load_file(with_footer(Tga{.depth = 48}.file())), "this kind of TGA is not read");
}

TEST_CASE("JSON in UTF-16 is not taken for a TGA") {
    std::string wide;
    for (const char c : "{\n        \"frames\": []}"s)
        wide += {c, '\0'};
    CHECK(!is_tga(to_bytes(wide)));
}
