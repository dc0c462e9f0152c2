// The masks against what the editors themselves draw.
#include "map_support.hpp"

#include "hitmask/core/text.hpp"

using namespace hitmask;
using namespace hitmask::input_test;

namespace {

// `x` is the column of the mask's corner, after which come y, width, height, solid and sha256.
void check_tiled_rows(const std::string &folder, std::size_t x, std::size_t count) {
    const std::vector<Strings> rows = read_table(folder + "/expected.tsv");
    CHECK(rows.size() == count);
    for (const Strings &row : rows) {
        INFO(row[0], " ", row[1]);
        const Outcome outcome =
            load({folder + "/" + row[0]}, row[1] == "tiles" ? Strings{} : Strings{"layer a=" + row[1]});
        REQUIRE_MESSAGE(!outcome.fault, outcome.error);
        CHECK(outcome.rules() == "");
        CHECK(sha256(outcome.mask()) == row[x + 5]);
        if (row[x] != "0")
            CHECK(points_of(outcome).starts_with(
                fmt::format("map_origin={},{}", row[x].substr(1), row[x + 1].substr(1))));
    }
}

Mask one_pixel_per_cell(const Mask &mask, Size cells) {
    const int side = (mask.width() + cells.w - 1) / cells.w;
    Mask small(cells);
    for (int y = 0; y < cells.h; ++y) {
        for (int x = 0; x < cells.w; ++x) {
            const Rect cell = intersection({x * side, y * side, side, side}, mask.frame());
            small.set(x, y, mask.at(cell.x, cell.y));
            if (mask.cropped(cell).count() % cell.size().area() != 0) FAIL("a cell is partly solid");
        }
    }
    return small;
}

} // namespace

TEST_CASE("the project's maps give what Tiled draws") {
    check_tiled_rows(HITMASK_TEST_DATA "/tiled", 2, 16);
}

TEST_CASE("other people's maps give what Tiled draws" * doctest::test_suite("shared-data")) {
    check_tiled_rows(HITMASK_SHARED_DATA "/tiled", 3, 48);
}

TEST_CASE("other people's projects give what LDtk exports" * doctest::test_suite("shared-data")) {
    const std::string folder = HITMASK_SHARED_DATA "/ldtk/";
    const std::vector<Strings> rows = read_table(folder + "expected.tsv");
    CHECK(rows.size() == 11);
    for (const Strings &row : rows) {
        INFO(row[0], " ", row[1]);
        const std::vector<std::string_view> what = split(row[1], ':'); // LEVEL or LEVEL:intgrid:LAYER
        const bool is_intgrid = what.size() > 1;
        const Outcome outcome = load(
            {folder + row[0]}, is_intgrid ? Strings{fmt::format("layer a=intgrid:{}", what[2])} : Strings{});
        if (row[0].starts_with("flame_ldtk/") && !is_folder(folder + "flame_ldtk/world-simplified")) {
            MESSAGE("no mask is compared, since the data lacks the file of this project's level");
            CHECK_ERROR(outcome, R"(the level "world-simplified/Level_0.ldtkl" is not there)");
            continue;
        }
        REQUIRE_MESSAGE(!outcome.fault, outcome.error);
        CHECK(outcome.rules() == "");
        const Mask &mask = outcome.sprites.frames.at(std::stoul(row[1])).masks[0];
        const Size size{std::stoi(row[5]), std::stoi(row[6])};
        CHECK(sha256((is_intgrid ? one_pixel_per_cell(mask, size) : mask).to_text()) == row[8]);
    }
}

TEST_CASE("LDtk's own examples of separate levels and of worlds are read" *
          doctest::test_suite("shared-data")) {
    const Outcome separate = load({HITMASK_SHARED_DATA "/ldtk/ldtk/samples/SeparateLevelFiles.ldtk"});
    REQUIRE_MESSAGE(!separate.fault, separate.error);
    CHECK(std::ranges::count_if(separate.files, [](const std::string &file) {
              return file.ends_with(".ldtkl");
          }) == std::ssize(separate.sprites.frames));
    const Outcome worlds = load({HITMASK_SHARED_DATA "/ldtk/ldtk/multiWorldsTest.ldtk"});
    REQUIRE_MESSAGE(!worlds.fault, worlds.error);
    CHECK(worlds.sprites.tags.size() > 1);
}
