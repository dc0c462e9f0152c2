#include "support.hpp"

#include "hitmask/input/image/image_file.hpp"

#include <random>

using namespace hitmask;
using namespace hitmask::input_test;
using namespace std::string_literals;

namespace {

constexpr const char *odd_files = HITMASK_TEST_DATA "/odd-files/";

Image decode(std::string_view file) {
    return decode_image(to_bytes(file), "test");
}

std::string little_endian(std::int64_t value, int size = 4) {
    std::string bytes;
    for (int i = 0; i < size; ++i)
        bytes += static_cast<char>(value >> (8 * i));
    return bytes;
}

// A negative height puts the top row first. `table` holds the palette or the bit fields.
std::string bmp_file(Size size, int depth, int coding, const std::string &table, const std::string &pixels) {
    return "BM" + std::string(8, '\0') + little_endian(54 + std::ssize(table)) + little_endian(40) +
           little_endian(size.w) + little_endian(size.h) + little_endian(1, 2) + little_endian(depth, 2) +
           little_endian(coding) + std::string(20, '\0') + table + pixels;
}

} // namespace

TEST_CASE("odd files are read or refused as their table says") {
    const std::vector<Strings> table = read_table(odd_files + "expected.tsv"s);
    REQUIRE(table.size() == 34);
    for (const Strings &row : table) {
        const Outcome outcome = load({odd_files + row[0]});
        INFO(row[0], ": ", outcome.error);
        if (row[1] == "read") CHECK(!outcome.fault);
        if (row[1] == "refused") CHECK(outcome.fault == Fault::asset);
        if (outcome.fault) CHECK(outcome.says(row[0]));
    }
}

TEST_CASE("odd files give the right masks and the right causes") {
    const auto odd = [](const char *name, const Strings &settings = {}) {
        return load({std::string(odd_files) + name}, settings);
    };
    CHECK(odd("im_v5.bmp").mask() == odd("good.png").mask());
    CHECK(odd("im_v5.bmp").rules().empty());
    CHECK(odd("pil32.bmp").mask() == odd("good.png").mask());
    CHECK(odd("pil32.bmp").rules() == "bmp-alpha");
    CHECK(odd("apng.png").rules() == "animated-png");
    CHECK(odd("dup_palette.png", {"transparent index:0"}).mask().starts_with(".###\n.###\n"));
    CHECK(odd("dup_palette_trns.png").mask().starts_with(".###\n.###\n"));
    CHECK(odd("alpha16_low.png", {"transparent alpha"}).mask().starts_with("...#\n"));
    CHECK_ERROR(odd("lfs_pointer.png"), "git lfs pull");
    CHECK_ERROR(odd("jpeg_named.png"), "is a JPEG");
    CHECK_ERROR(odd("cgbi.png"), "Apple");
    CHECK_ERROR(odd("trns_after_idat.png"), "tRNS");
    CHECK_ERROR(odd("declared_16384.png"), "[limit]");
    CHECK(odd("absent.png").fault == Fault::io);
}

TEST_CASE("PngSuite gives libpng's masks" * doctest::test_suite("shared-data")) {
    const std::string folder = HITMASK_SHARED_DATA "/pngsuite/";
    const std::vector<Strings> table = read_table(folder + "expected.tsv");
    REQUIRE(table.size() == 175);
    for (const Strings &row : table) {
        INFO(row[0]);
        const Outcome outcome = load({folder + row[0]}, {"transparent alpha"});
        REQUIRE(outcome.fault.has_value() == (row[1] == "invalid"));
        if (outcome.fault) continue;
        CHECK(sha256(outcome.mask()) == row[6]);
        CHECK(load({folder + row[0]}, {"transparent alpha:1"}).sprites.frames[0].masks[0].count() ==
              std::stoi(row[4]));
    }
}

TEST_CASE("PngSuite's interlaced files equal their plain twins" * doctest::test_suite("shared-data")) {
    const std::string folder = HITMASK_SHARED_DATA "/pngsuite/";
    int pairs = 0;
    for (const Strings &row : read_table(folder + "expected.tsv")) {
        const std::string twin = folder + row[0].substr(0, 3) + "n" + row[0].substr(4);
        if (row[0][3] != 'i' || !file_exists(twin)) continue;
        const Image interlaced = decode(read_text(folder + row[0]));
        const Image plain = decode(read_text(twin));
        CHECK_MESSAGE((interlaced.colors == plain.colors && interlaced.indices == plain.indices), row[0]);
        ++pairs;
    }
    CHECK(pairs >= 30);
}

TEST_CASE("an interlaced PNG is put together from its passes") {
    // Each pixel of 5x5 is a letter, in reading order; each row of a pass starts with its filter, 0.
    const std::string passes = "\0a\0e\0uy\0c\0w\0kmo\0bd\0ln\0vx\0fghij\0pqrst"s;
    const std::string file = "\x89PNG\r\n\x1A\n" + png_chunk("IHDR", "\0\0\0\5\0\0\0\5\x08\0\0\0\1"s) +
                             png_chunk("IDAT", zlib_stream(passes)) + png_chunk("IEND", "");
    CHECK(decode(file).indices == to_bytes("abcdefghijklmnopqrstuvwxy"));
}

TEST_CASE("every flipped bit and every cut of a PNG is refused") {
    const std::string good = paletted_png("0120\n1102\n", ".#r");
    REQUIRE(decode(good).indices == Bytes{0, 1, 2, 0, 1, 1, 0, 2});
    for (std::size_t bit = 0; bit < 8 * good.size(); ++bit) {
        std::string damaged = good;
        damaged[bit / 8] = static_cast<char>(damaged[bit / 8] ^ 1 << bit % 8);
        REQUIRE_THROWS_AS(decode(damaged), Failure);
    }
    for (std::size_t size = 0; size < good.size(); ++size)
        REQUIRE_THROWS_AS(decode(good.substr(0, size)), Failure);
}

TEST_CASE("a PNG that is decoded in strips keeps every pixel, in every format") {
    struct Format {
        int color_type;
        std::size_t channels;
    };
    std::mt19937 random(1);
    for (const Format format : {Format{0, 1}, Format{2, 3}, Format{4, 2}, Format{6, 4}}) {
        for (const std::size_t sample_size : {1U, 2U}) {
            // Strips of 32 rows, so that the second and third start with filters that look at the row above.
            const std::size_t pixel_size = format.channels * sample_size;
            const Size size{static_cast<int>(8200 / pixel_size), 66};
            std::string rows(static_cast<std::size_t>(size.area()) * pixel_size, '\0');
            for (char &byte : rows)
                byte = static_cast<char>(random());
            const Image image =
                decode(png_file(size, 8 * static_cast<int>(sample_size), format.color_type, rows));
            int wrong = 0;
            for (int i = 0; i < size.area(); ++i) {
                const auto sample = [&](std::size_t c) {
                    return static_cast<std::uint8_t>(rows[i * pixel_size + c * sample_size]);
                };
                Rgba expected{sample(0), sample(0), sample(0), 255};
                if (format.channels > 2) expected = {sample(0), sample(1), sample(2), 255};
                if (format.channels % 2 == 0) expected.a = sample(format.channels - 1);
                wrong += image.at(i % size.w, i / size.w) == expected ? 0 : 1;
            }
            CHECK(wrong == 0);
        }
    }
}

TEST_CASE("packed PNG indices and tRNS colors are read") {
    const Image packed = decode(png_file({3, 2}, 2, 3, "\x18\xE4", png_chunk("PLTE", std::string(12, 'x'))));
    CHECK(packed.indices == Bytes{0, 1, 2, 3, 2, 1});
    CHECK(select_alpha(decode(png_file({2, 1}, 4, 0, "\x73", png_chunk("tRNS", "\0\3"s))), 1).to_text() ==
          "#.\n");
    CHECK(select_alpha(decode(png_file({2, 1}, 8, 2, "abcabd", png_chunk("tRNS", "\0a\0b\0c"s))), 1)
              .to_text() == ".#\n");
    CHECK(select_alpha(decode(png_file({2, 1}, 16, 0, "abac", png_chunk("tRNS", "ac"))), 1).to_text() ==
          "#.\n");
    CHECK_THROWS_AS(decode(png_file({1, 1}, 8, 0, "a", png_chunk("NEWS", ""))), Failure);
    CHECK_THROWS_AS(decode(png_file({1, 1}, 8, 3, "\0"s)), Failure);
}

TEST_CASE("BMP files are read in every coding") {
    const std::string palette(64, 'x');
    CHECK(decode(bmp_file({3, 2}, 4, 0, palette, "\x12\x30..\x45\x60..")).indices == Bytes{4, 5, 6, 1, 2, 3});
    CHECK(decode(bmp_file({3, -2}, 1, 0, palette, "\xA0...\x40")).indices == Bytes{1, 0, 1, 0, 1, 0});
    // A run, the row's end, a jump, three literal pixels and the picture's end.
    CHECK(decode(bmp_file({4, 2}, 4, 2, palette, "\3\x12\0\0\0\2\1\0\0\3\x45\x60\0\1"s)).indices ==
          Bytes{0, 4, 5, 6, 1, 2, 1, 0});
    CHECK(decode(bmp_file({3, 2}, 8, 1, palette, "\4\7\0\0\0\3\1\2\3\0\0\1"s)).indices ==
          Bytes{1, 2, 3, 7, 7, 7});
    CHECK(decode(bmp_file({1, 1}, 24, 0, "", "\1\2\3.")).at(0, 0) == Rgba{3, 2, 1, 255});
    CHECK(decode(bmp_file({1, 1}, 32, 0, "", "\1\2\3\0"s)).at(0, 0) == Rgba{3, 2, 1, 255});
    CHECK(decode(bmp_file({1, 1}, 16, 0, "", "\x1F\x7C")).at(0, 0) == Rgba{255, 0, 255, 255});
    const std::string fields = little_endian(0xF800) + little_endian(0x7E0) + little_endian(0x1F);
    CHECK(decode(bmp_file({1, 1}, 16, 3, fields, "\xE0\x07")).at(0, 0) == Rgba{0, 255, 0, 255});
}

TEST_CASE("damaged BMP files are refused") {
    const std::string runs = bmp_file({3, 2}, 8, 1, std::string(16, 'x'), "\3\1\0\0\3\2\0\1"s);
    REQUIRE(decode(runs).indices == Bytes{2, 2, 2, 1, 1, 1});
    for (std::size_t size = 0; size < runs.size(); ++size)
        REQUIRE_THROWS_AS(decode(runs.substr(0, size)), Failure);
    CHECK_THROWS_AS(decode(replaced(runs, "\3\2", "\5\2")), Failure); // too long a run
    CHECK_THROWS_AS(decode(replaced(runs, "\3\2", "\3\4")), Failure); // outside the palette
    CHECK_THROWS_AS(decode(bmp_file({1, 1}, 24, 4, "", "....")), Failure);
    CHECK_THROWS_AS(decode(bmp_file({16384, 16384}, 24, 0, "", "....")), Failure);
}

TEST_CASE("other formats are refused by name, and the ending does not count") {
    const Folder folder;
    CHECK_ERROR(load({folder.write("a.png", "GIF89a....")}), "a GIF");
    CHECK(load({folder.write("b.BMP", rgba_png(".#\n"))}).mask() == ".#\n");
    CHECK(load({folder.write("c.json", rgba_png(".#\n"))}).mask() == ".#\n");
}
