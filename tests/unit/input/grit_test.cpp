#include "support.hpp"

#include "hitmask/input/grit/quantizer.hpp"

#include <filesystem>
#include <set>

using namespace hitmask;
using namespace hitmask::input_test;

namespace {

constexpr const char *cases = HITMASK_TEST_DATA "/grit-cases/";
constexpr const char *corpus = HITMASK_SHARED_DATA "/corpus/";

Mask grits_mask(const std::string &stem, const std::string &dialect) {
    const std::string own = stem + "." + dialect + ".mask.txt";
    return Mask::from_text(read_text(file_exists(own) ? own : stem + ".mask.txt"));
}

// The frames put together again, as a picture of this width.
Mask joined(const Sprites &sprites, int width, bool down_first = false) {
    const Size frame = sprites.frames.at(0).size;
    const int count = static_cast<int>(sprites.frames.size());
    const int columns = std::min((width + frame.w - 1) / frame.w, count);
    const int rows = count / columns;
    Mask whole({columns * frame.w, rows * frame.h});
    for (int i = 0; i < count; ++i) {
        const Point cell = down_first ? Point{i / rows, i % rows} : Point{i % columns, i / columns};
        whole.draw(sprites.frames[i].masks[0], {cell.x * frame.w, cell.y * frame.h});
    }
    return whole;
}

// An 8x8 picture whose first row is magenta, red, green and five times white.
std::string picture() {
    std::string text = "12300000\n";
    for (int y = 1; y < 8; ++y)
        text += "00000000\n";
    return paletted_png(text, "#mrg");
}

Outcome with_grit(const Folder &folder, std::string_view flags, const Strings &settings = {}) {
    folder.write("a.grit", flags);
    return load({folder.write("a.PNG", picture())}, settings);
}

std::string first_row(const Outcome &outcome) {
    return outcome.mask().substr(0, outcome.mask().find('\n'));
}

} // namespace

TEST_CASE("each grit case gives real grit's mask, unless that cannot be foreseen") {
    const std::set<std::string> unforeseeable = {"35 blocksds", "39 devkitpro"};
    const std::vector<Strings> table = read_table(std::string(cases) + "CASES.tsv");
    REQUIRE(table.size() == 40);
    for (const Strings &row : table) {
        const std::string stem = cases + row[0];
        for (const std::string dialect : {"devkitpro", "blocksds"}) {
            const Outcome outcome = load({stem + ".png"}, {"grit-dialect " + dialect});
            INFO(row[0], " ", dialect, " ", outcome.error);
            if (unforeseeable.count(row[0].substr(0, 2) + " " + dialect) != 0) {
                CHECK(outcome.says("--transparent [grit-unpredictable]"));
                continue;
            }
            const Mask expected = grits_mask(stem, dialect);
            CHECK(joined(outcome.sprites, expected.width(), row[0].starts_with("37")).to_text() ==
                  expected.to_text());
        }
        const Outcome either = load({stem + ".png"});
        INFO(row[0], " ", either.error);
        if (unforeseeable.count(row[0].substr(0, 2) + " blocksds") == 0)
            CHECK(either.says("--grit-dialect") == (row[3] == "DIFFERS"));
    }
}

TEST_CASE("the mistakes among the grit cases are warned of, and the rest is quiet") {
    const std::map<std::string, std::string> warnings = {
        {"02", "grit-ignores-alpha"}, {"04", "absent-key"},         {"06", "absent-key"},
        {"09", "grit-holes"},         {"11", "grit-syntax"},        {"12", "grit-syntax"},
        {"14", "absent-key"},         {"16", "grit-holes"},         {"17", "absent-key"},
        {"20", "grit-holes"},         {"18", "grit-ignores-alpha"}, {"19", "absent-key grit-ignores-alpha"},
        {"22", "grit-ignores-alpha"}, {"23", "grit-draws-nothing"}, {"30", "grit-ignores-alpha"},
        {"33", "grit-solid-padding"}, {"34", "grit-solid-padding"}, {"37", "grit-tile-order"}};
    for (const Strings &row : read_table(std::string(cases) + "CASES.tsv")) {
        const Outcome outcome = load({cases + row[0] + ".png"}, {"grit-dialect devkitpro"});
        const auto expected = warnings.find(row[0].substr(0, 2));
        INFO(row[0]);
        if (!outcome.fault) CHECK(outcome.rules() == (expected == warnings.end() ? "" : expected->second));
    }
}

TEST_CASE("the corpus gives real grit's masks" * doctest::test_suite("shared-data")) {
    const std::vector<Strings> table = read_table(std::string(corpus) + "SOURCES.tsv");
    REQUIRE(table.size() == 59);
    for (const Strings &row : table) {
        const std::string file = corpus + row[0];
        const std::string masks = corpus + ("masks/" + row[0].substr(0, row[0].size() - 4));
        const Rect area = load({file}, {"no-grit"}).sprites.frames.at(0).masks[0].frame();
        for (const std::string dialect : {"devkitpro", "blocksds"}) {
            const Outcome outcome = load({file}, {"grit-dialect " + dialect});
            INFO(row[0], " ", dialect, " ", outcome.error);
            CHECK(joined(outcome.sprites, area.w).cropped(area) == grits_mask(masks, dialect).cropped(area));
        }
        if (row[7] != "sprite" && row[7] != "sheet") continue;
        INFO(row[0]);
        CHECK(load({file}).rules().empty());
        CHECK(load({file}, {"no-grit"}).mask() == grits_mask(masks, "devkitpro").cropped(area).to_text());
    }
}

TEST_CASE("a .grit file means the same however it is saved") {
    const Folder folder;
    for (const char *flags : {"-gt -gB8 -gTFF00FF\n", "-gt\r\n\t-gB 8\r\n-gT\r\nff00ff",
                              "# caf\xE9 -gT!\n-gT0xFF00FF # key\n", "-gT7C1F\r"}) {
        INFO(flags);
        CHECK(first_row(with_grit(folder, flags)) == ".#######");
        CHECK(with_grit(folder, flags).rules().empty());
    }
    std::string wide = "\xFF\xFE";
    for (const char c : std::string("-gTFF00FF\r\n"))
        wide += {c, '\0'};
    for (const std::string &flags : {wide, wide.substr(2), std::string("\xEF\xBB\xBF-gTFF00FF")}) {
        CHECK(first_row(with_grit(folder, flags)) == ".#######");
        CHECK(with_grit(folder, flags).rules() == "grit-syntax");
    }
}

TEST_CASE("mistakes in a .grit file are named with their line") {
    const Folder folder;
    CHECK_ERROR(with_grit(folder, "-gt\n-gT#FF00FF\n"), "a.grit: error: line 2: # starts a comment");
    CHECK_ERROR(with_grit(folder, "-gT #ff00ff\n"), "line 1: # starts a comment");
    CHECK_ERROR(with_grit(folder, "\n\n-gB7"), "line 3: grit has no format with 7 bits");
    CHECK_ERROR(with_grit(folder, "-gt -gb"), "keep one");
    CHECK_ERROR(with_grit(folder, "-Mw"), "has no value");
    CHECK_ERROR(with_grit(folder, "-Mw99999999999"), "the limit is");
    CHECK_ERROR(with_grit(folder, "-al8 -aw4"), "holds none of");
    CHECK_ERROR(with_grit(folder, "-gt -gB16"), "16-bit tiles");
    CHECK(with_grit(folder, "-gTFFOOFF", {"grit-dialect devkitpro"}).rules() == "grit-syntax absent-key");
    CHECK(with_grit(folder, "-gtFF00FF").rules() == "grit-syntax");
    CHECK(with_grit(folder, "-aw010").rules() == "grit-syntax");
}

TEST_CASE("flags come from the command line first, then from one file") {
    const Folder folder;
    const std::string other = folder.write("other.grit", "-pT3");
    CHECK(first_row(with_grit(folder, "-pT1", {"grit-flags grit a.png -ftb -pT 2"})) == "#.######");
    CHECK(first_row(with_grit(folder, "-pT1", {"grit-flags -gB8"})) == ".#######");
    CHECK(first_row(with_grit(folder, "-pT1", {"grit " + other})) == "##.#####");
    CHECK(first_row(with_grit(folder, "-pT1", {"grit-flags -ff " + other})) == "##.#####");
    CHECK(first_row(with_grit(folder, "-pT3", {"no-grit"})) == ".#######");
    CHECK(with_grit(folder, "").files == Strings{folder.path("a.PNG"), folder.path("a.grit")});
    CHECK(with_grit(folder, "", {"no-grit"}).files == Strings{folder.path("a.PNG")});
    CHECK(with_grit(folder, "", {"grit " + folder.path("absent.grit")}).fault == Fault::io);
}

TEST_CASE("hitmask's own options override grit's") {
    const Folder folder;
    CHECK(first_row(with_grit(folder, "-gT#FF00FF -gB16", {"transparent index:2"})) == "#.######");
    CHECK(with_grit(folder, "-pT1 -Mw2 -Mh2", {"frame 4x8"}).sprites.frames.size() == 2);
    CHECK(with_grit(folder, "-pT1 -Mw2 -Mh2", {"frame 4x8"}).rules().empty());
    CHECK(with_grit(folder, "-pT1 -gb -al4", {"crop 0,0,2,1"}).mask() == ".#\n");
    CHECK(first_row(with_grit(folder, "-Mw2", {"transparent none"})) == "########........");
}

TEST_CASE("a shared palette hides every entry of the transparent color") {
    const Folder folder;
    const std::string file = folder.write("a.png", paletted_png("0120\n", "m#m"));
    CHECK(load({file}, {"grit-flags -gb -gB8"}).mask() == ".##.\n");
    CHECK(load({file}, {"grit-flags -gb -gB8 -pS"}).mask() == ".#..\n");
}

// The expected masks are those of real grit.
TEST_CASE("the forks' loaders change pictures with a tRNS chunk") {
    const Folder folder;
    const auto first_row_of = [&](const std::string &png, const std::string &flags,
                                  const std::string &dialect) {
        return first_row(
            load({folder.write("a.png", png)}, {"grit-flags -gb -gB8 " + flags, "grit-dialect " + dialect}));
    };
    // BlocksDS's turns the transparent color black, so that -gT no longer finds it.
    const std::string keyed = png_file({4, 1}, 8, 2, "abcxyzxyzabc", png_chunk("tRNS", {"\0a\0b\0c", 6}));
    CHECK(first_row_of(keyed, "-gT616263", "devkitpro") == ".##.");
    CHECK(first_row_of(keyed, "-gT616263", "blocksds") == "####");
    // devkitPro's widens gray levels to 8 bits.
    const std::string gray = png_file({4, 1}, 4, 0, "\x01\x21", png_chunk("tRNS", {"\0\2", 2}));
    CHECK(first_row_of(gray, "-pT17", "devkitpro") == "#.#.");
}

TEST_CASE("the quantizer gives real grit's masks") {
    const std::string folder = HITMASK_TEST_DATA "/grit-quantizer/";
    const std::vector<Strings> table = read_table(folder + "expected.tsv");
    REQUIRE(table.size() == 18);
    for (const Strings &row : table) {
        const std::string file = folder + row[0] + ".png";
        const Rect picture{0, 0, std::stoi(row[1]), std::stoi(row[2])};
        const auto hash_with = [&](const Strings &settings) {
            return sha256(joined(load({file}, settings).sprites, picture.w).cropped(picture).to_text());
        };
        INFO(row[0]);
        CHECK(hash_with({"grit-dialect devkitpro"}) == row[3]);
        CHECK(hash_with({"grit-dialect blocksds"}) == row[4]);
        if (row[3] == row[4])
            CHECK(hash_with({}) == row[3]);
        else
            CHECK_ERROR(load({file}), "--grit-dialect");
    }
}

// The expected masks are those of real grit.
TEST_CASE("a color that the quantizer hides along with the key is reported") {
    const auto magenta_with = [](const std::string &colors, const std::string &flags) {
        std::string rows = colors;
        while (rows.size() < std::size_t{3} * 256 * 256)
            rows += {'\xFF', '\0', '\xFF'};
        return load_file(png_file({256, 256}, 8, 2, rows), {"grit-flags " + flags, "grit-dialect blocksds"});
    };
    const std::string near_and_far = "\xF0\x08\xF0\x01\xFF\x01\xFF\xFF\xFF";
    const Outcome crowded = magenta_with(near_and_far, "-gB2 -gTFF00FF");
    CHECK(first_row(crowded).starts_with(".##."));
    REQUIRE(crowded.rules() == "grit-hidden-color");
    CHECK(crowded.warnings[0].message.starts_with(
        "grit's quantizer makes F008F0 transparent along with FF00FF"));
    CHECK(crowded.warnings[0].place.pixel == Point{0, 0});
    CHECK(magenta_with("\x01\xFF\x01", "-gB8 -gTFF00FF").rules().empty());
    CHECK(magenta_with("\xFA\x02\xFA", "-gB8 -gTFF00FF").rules().empty()); // the DS shows the same color
    CHECK(magenta_with("\x01\x01\x7F", "-gB8").rules() == "grit-holes");
}

// The expected masks are those of real grit.
TEST_CASE("--crop takes a part of what grit makes of its own area") {
    const std::string near_key_green_white("\xF0\x08\xF0\xFF\x00\xFF\x01\xFF\x01\xFF\xFF\xFF", 12);
    const auto cropped = [&](const std::string &area) {
        return load_file(png_file({4, 1}, 8, 2, near_key_green_white),
                         {"grit-flags -gb -gB2 -gTFF00FF " + area, "grit-dialect blocksds", "crop 0,0,2,1"})
            .mask();
    };
    CHECK(cropped("") == "..\n");
    CHECK(cropped("-aw2") == "#.\n");
    CHECK(cropped("-al2") == "#.\n"); // outside grit's area, it takes that one's place
    CHECK(cropped("-al9") == "#.\n");
}

// The expected masks are those of real grit.
TEST_CASE("the forks differ on the fourth byte of a BMP's pixels") {
    const auto bmp = [](const std::string &pixels, const std::string &masks = "") {
        std::string header("BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\2\0\0\0\1\0\0\0\1\0\x20\0", 30);
        header.resize(54);
        header[10] = static_cast<char>(header.size() + masks.size());
        header[30] = masks.empty() ? 0 : 3;
        return header + masks + pixels;
    };
    const auto converted = [](const std::string &file, const std::string &flags, const std::string &dialect) {
        return load_file(file, {"grit-flags -gb " + flags, "grit-dialect " + dialect});
    };
    const std::string half = bmp({"abc\xFFxyz\0", 8});
    CHECK(converted(half, "-gBa3i5", "devkitpro").mask() == "#.\n");
    CHECK(converted(half, "-gBa3i5", "blocksds").mask() == "##\n");
    const std::string spare = bmp({"abc\0xyz\0", 8});
    CHECK_ERROR(converted(spare, "-gBa3i5", "devkitpro"), "spare byte");
    CHECK(converted(spare, "-gBa3i5", "blocksds").mask() == "##\n");
    CHECK(converted(spare, "-gB16 -gT636261", "devkitpro").mask() == ".#\n");
    const std::string shifted = bmp({"\0uvw\0ghi", 8}, {"\0\0\0\xFF\0\0\xFF\0\0\xFF\0\0", 12});
    CHECK_ERROR(converted(shifted, "-gB16 -gT777675", "devkitpro"), "mixes up the channels");
    CHECK(converted(shifted, "-gB16 -gT777675", "blocksds").mask() == ".#\n");
}

TEST_CASE("a picture that overflows the quantizer's sums is refused") {
    Image white;
    white.size = {4096, 2057};
    white.palette = {{255, 255, 255, 255}};
    white.indices.resize(static_cast<std::size_t>(white.size.area()));
    CHECK(!quantize_as_grit(white, {0, 0, 4096, 2057}, 256));
}

TEST_CASE("grit's odd areas are followed") {
    const std::string folder = HITMASK_TEST_DATA "/grit-areas/";
    CHECK(load({folder + "opaque-map.png"}, {"grit-dialect devkitpro"}).sprites.frames.at(0).size ==
          Size{256, 256});
    const std::string crop = folder + "offset-crop.png";
    CHECK(load({crop}, {"grit-dialect devkitpro"}).mask() == read_text(folder + "offset-crop.mask.txt"));
    CHECK_ERROR(load({crop}), "--grit-dialect");
    CHECK_ERROR(load({crop}, {"grit-flags -al-3", "grit-dialect devkitpro"}), "make it a multiple of 8");
}

TEST_CASE("a bitmap that -mLs pads has the padding, or a warning") {
    const Folder folder;
    const Outcome padded = with_grit(folder, "-gb -gB8 -m -mLs");
    CHECK(padded.sprites.frames.at(0).size == Size{256, 256});
    CHECK(padded.rules().empty());
    CHECK(with_grit(folder, "-gb -m -mLs").rules() == "grit-syntax");
    CHECK(with_grit(folder, "-gb -gB16 -gTFF00FF -m -mLs").rules().empty());
    CHECK(with_grit(folder, "-gb").rules().empty());
}

TEST_CASE("a .grit file is found as Windows saves it, and missed aloud") {
    const Folder folder;
    const std::string file = folder.write("G.PNG", picture());
    const std::string sidecar = folder.write("G.GRIT", "-pT2");
    CHECK(first_row(load({file})) == "#.######");
#ifndef _WIN32
    std::filesystem::remove(sidecar);
    std::filesystem::create_symlink("gone.grit", folder.path("G.grit"));
    CHECK(load({file}).fault == Fault::io);
    CHECK_ERROR(load({file}), "G.grit");
#endif
}
