// What an .aseprite file draws.
#include "aseprite_writer.hpp"

#include "hitmask/input/aseprite/aseprite.hpp"

#include <fmt/format.h>

#include <cmath>
#include <random>

using namespace hitmask;
using namespace hitmask::input_test;
using namespace hitmask::input_test::ase;

namespace {

std::string mask_of(const Header &header, const Strings &chunks, const Strings &settings = {}) {
    return load_file(file(header, {chunks}), settings).mask();
}

Rgba first_pixel_of(const Header &header, const Strings &chunks) {
    return decode_aseprite(to_bytes(file(header, {chunks})), "a.aseprite").at(0, 0);
}

Pixels one_pixel(Rgba c) {
    return {{1, 1}, little_endian(c.r | c.g << 8 | c.b << 16 | std::int64_t{c.a} << 24, 4)};
}

int times(int a, int b) {
    return static_cast<int>(std::lround(a * b / 255.0));
}

} // namespace

TEST_CASE("real Aseprite files give the masks that Aseprite exports" * doctest::test_suite("shared-data")) {
    const std::string folder = fmt::format("{}/aseprite-native/", HITMASK_SHARED_DATA);
    const std::vector<Strings> rows = read_table(folder + "expected.tsv");
    REQUIRE(rows.size() >= 145);
    std::map<std::string, std::pair<Outcome, Outcome>> loaded;
    for (const Strings &row : rows) {
        const std::string path = folder + row[0];
        if (!loaded.contains(path)) loaded[path] = {load({path}, {"transparent alpha"}), load({path})};
        const Outcome &by_alpha = loaded[path].first;
        const Outcome &by_default = loaded[path].second;
        const std::size_t frame = std::stoul(row[1]);
        INFO(row[0], ", frame ", frame, " ", by_alpha.error);
        CHECK(sha256(by_alpha.mask(frame)) == row[8]);
        CHECK(sha256(by_default.mask(frame)) == row[8]);
    }
}

TEST_CASE("random stacks of cels have the alpha that a loop over their pixels gives") {
    std::mt19937 random(14);
    const auto below = [&random](int limit) {
        return static_cast<int>(random() % static_cast<unsigned>(limit));
    };
    const auto opacity = [&] { return below(2) == 0 ? 255 : below(256); };
    for (int round = 0; round < 60; ++round) {
        const Header header{{1 + below(70), 1 + below(6)}, round % 2 == 0 ? 32 : 16};
        const auto depth = static_cast<std::size_t>(header.depth / 8);
        Strings chunks;
        std::map<std::pair<int, int>, int> alpha;
        for (int number = 0; number < 4; ++number) {
            const LayerSpec spec{
                .flags = below(4) == 0 ? hidden : visible, .opacity = opacity(), .blend_mode = below(19)};
            const CelSpec place{number, {below(20) - 10, below(6) - 3}, opacity()};
            Pixels pixels{{1 + below(70), 1 + below(8)}, {}};
            for (int i = 0; i < pixels.size.area(); ++i) {
                const int a = below(3) == 0 ? 0 : opacity();
                pixels.bytes += std::string(depth - 1, static_cast<char>(below(256))) + static_cast<char>(a);
                int &sum = alpha[{place.at.x + i % pixels.size.w, place.at.y + i / pixels.size.w}];
                const int added = spec.flags == visible ? times(a, times(place.opacity, spec.opacity)) : 0;
                sum += added - times(sum, added);
            }
            chunks.push_back(layer(spec));
            chunks.push_back(cel(place, pixels, below(2) == 0));
        }
        const Image image = decode_aseprite(to_bytes(file(header, {chunks})), "a.aseprite");
        int wrong = 0;
        for (int y = 0; y < header.canvas.h; ++y)
            for (int x = 0; x < header.canvas.w; ++x)
                wrong += image.at(x, y).a != alpha[{x, y}] ? 1 : 0;
        CHECK_MESSAGE(wrong == 0, "round ", round);
    }
}

TEST_CASE("a layer is drawn if it and its groups are visible, and it is no reference") {
    const Pixels dot = colors("#\n");
    CHECK(mask_of({{5, 1}}, {layer({.name = "shut", .flags = hidden, .group = true}),
                             layer({.level = 1, .group = true}), layer({.level = 2}),
                             layer({.name = "open", .group = true}), layer({.level = 1}),
                             layer({.flags = hidden, .level = 1}), layer({.flags = visible | reference}),
                             layer(), cel({2, {0, 0}}, dot), cel({4, {1, 0}}, dot), cel({5, {2, 0}}, dot),
                             cel({6, {3, 0}}, dot), cel({7, {4, 0}}, dot)}) == ".#..#\n");
}

TEST_CASE("the header says whose opacity counts") {
    const Strings faint_layer{layer({.opacity = 127}), cel({}, colors("#\n"))};
    CHECK(mask_of({{2, 1}}, faint_layer) == "..\n");
    CHECK(mask_of({{2, 1}}, faint_layer, {"transparent alpha:127"}) == "#.\n");
    CHECK(mask_of({.canvas = {2, 1}, .flags = 0}, faint_layer) == "#.\n");
    CHECK(mask_of({{2, 1}}, {layer({.flags = visible | background, .opacity = 0}), cel({}, colors("#\n"))}) ==
          "#.\n");

    // Drawn one by one, the two layers would add up to more than half.
    const Strings faint_group{layer({.opacity = 127, .group = true}),
                              layer({.level = 1}),
                              layer({.level = 1}),
                              layer(),
                              cel({1}, colors("#\n")),
                              cel({2}, colors("#\n")),
                              cel({3, {1, 0}}, colors("#\n"))};
    CHECK(mask_of({{3, 1}}, faint_group) == "##.\n");
    CHECK(mask_of({.canvas = {3, 1}, .flags = 3}, faint_group) == ".#.\n");
    CHECK(first_pixel_of({.canvas = {3, 1}, .flags = 3}, faint_group).a == 127);
}

TEST_CASE("a linked cel has its own place and opacity, and a frame may lack a cel") {
    const Outcome outcome = load_file(file({{3, 1}}, {{layer(), cel({}, colors("##\n"))},
                                                      {linked_cel({0, {2, 0}}, 0)},
                                                      {},
                                                      {linked_cel({0, {-1, 0}}, 1)},
                                                      {linked_cel({.opacity = 100}, 0)}}));
    CHECK(outcome.mask(0) + outcome.mask(1) + outcome.mask(2) + outcome.mask(3) + outcome.mask(4) ==
          "##.\n..#\n...\n#..\n...\n");
    CHECK(outcome.sprites.frames.at(3).duration_ms == 103);
    CHECK(outcome.rules().empty());
}

TEST_CASE("an indexed file names its transparent index") {
    const Header header{{4, 1}, 8, 1, 2};
    const std::string row = cel({}, indices("0123\n"));
    CHECK(mask_of(header, {old_palette("rgbk"), layer(), row}) == "##.#\n");
    CHECK(mask_of(header, {palette("r.b#"), old_palette("rgbk"), layer(), row}) == "#..#\n");
    CHECK(mask_of(header, {palette("rgb"), layer(), row}) == "##..\n"); // 3 is past the palette
    CHECK(mask_of(header, {palette("rgbk"), layer(), cel({}, indices("0131\n"))}) == "####\n");
    CHECK(mask_of(header, {old_palette("rgbk"), layer(), row}, {"layer a=color:00FF00"}) == ".#..\n");
    CHECK(first_pixel_of(header, {chunk(0x0011, std::string("\1\0\0\1\x3F\x20\0", 7)), layer(), row}) ==
          Rgba{255, 130, 0, 255});

    const Strings backdrop{palette("rgbk"), layer({.flags = visible | background}), row};
    CHECK(mask_of(header, backdrop, {"transparent alpha"}) == "####\n");
    CHECK(mask_of(header, backdrop) == "####\n");
    CHECK(load_file(file(header, {backdrop})).warnings.at(0).message.find("index:0") != std::string::npos);
    CHECK(mask_of(header, {palette("mgbk"), layer({.flags = visible | background}), row}) == ".###\n");
    CHECK(mask_of(header, backdrop, {"transparent index:3"}) == "###.\n");
}

TEST_CASE("a translucent indexed layer has both its alpha and its indices") {
    const Strings chunks{palette("krg"), layer(), layer({.opacity = 100}), cel({0}, indices("100\n")),
                         cel({1}, indices("220\n"))};
    CHECK(mask_of({{3, 1}, 8}, chunks) == "#..\n");
    CHECK(mask_of({{3, 1}, 8}, chunks, {"transparent index:0"}) == "##.\n");
    CHECK(mask_of({{3, 1}, 8}, chunks, {"layer a=index:2"}) == "##.\n");
}

TEST_CASE("a palette holds from its frame on") {
    const std::string bytes = file({{2, 1}, 8}, {{palette("krg"), layer(), cel({}, indices("12\n"))},
                                                 {palette("kgr"), linked_cel({}, 0)},
                                                 {linked_cel({}, 0)}});
    const Outcome red = load_file(bytes, {"layer a=color:FF0000"});
    CHECK(red.mask(0) + red.mask(1) + red.mask(2) == "#.\n.#\n.#\n");
}

TEST_CASE("z-indices and blend modes decide the colors") {
    const auto top_color = [](int z_index) {
        return first_pixel_of({{1, 1}},
                              {layer(), layer(), cel({.layer = 0, .z_index = z_index}, colors("r\n")),
                               cel({1}, colors("g\n"))});
    };
    CHECK(top_color(0) == Rgba{0, 255, 0, 255});
    CHECK(top_color(1) == Rgba{255, 0, 0, 255});

    // By the formulas of the W3C's "Compositing and Blending", in the order of the file's numbers.
    const Rgba mixed[] = {{51, 153, 102},  {41, 61, 20},    {214, 194, 133}, {173, 122, 41}, {51, 102, 51},
                          {204, 153, 102}, {255, 255, 85},  {0, 0, 0},       {82, 133, 41},  {180, 114, 43},
                          {153, 51, 51},   {173, 133, 112}, {28, 181, 104},  {179, 111, 77}, {61, 163, 112},
                          {194, 92, 41},   {255, 255, 153}, {153, 0, 0},     {255, 170, 128}};
    for (int mode = 0; mode < std::ssize(mixed); ++mode) {
        const Rgba color = first_pixel_of({{1, 1}}, {layer(), layer({.blend_mode = mode}),
                                                     cel({0}, one_pixel({204, 102, 51, 255})),
                                                     cel({1}, one_pixel({51, 153, 102, 255}))});
        const Rgba wanted = mixed[mode];
        CHECK_MESSAGE(std::max({std::abs(color.r - wanted.r), std::abs(color.g - wanted.g),
                                std::abs(color.b - wanted.b)}) <= 1,
                      "mode ", mode, " gives ", to_hex(color));
    }
}

TEST_CASE("a tile has eight orientations, and its axes are swapped first") {
    const Mask tile = Mask::from_text("###\n#..\n...\n");
    for (std::uint32_t flips = 0; flips < 8; ++flips) {
        const std::uint32_t entry = flips << 29 | 1;
        Mask wanted = (entry & swap_axes) != 0 ? Mask::from_text("##.\n#..\n#..\n") : tile;
        if ((entry & flip_x) != 0) wanted = wanted.flipped_x();
        if ((entry & flip_y) != 0) wanted = wanted.flipped_y();
        CHECK(mask_of({{5, 3}}, {tileset(colors("###\n###\n###\n" + tile.to_text()), 3),
                                 layer({.tileset = 0}), tilemap_cel({0, {-1, 0}}, {3, 1}, {0, entry, 1})}) ==
              wanted.cropped({-2, 0, 5, 3}).to_text());
    }
}

TEST_CASE("tiles that are not square, and tilesets of the first betas") {
    const std::string tilemap = layer({.tileset = 0});
    CHECK(mask_of({{3, 2}}, {tileset(colors("...\n...\n###\n..#\n"), 2), tilemap,
                             tilemap_cel({}, {1, 1}, {swap_axes | 1})}) == "#..\n#..\n");
    CHECK(mask_of({{4, 1}}, {tileset(colors("#.\n"), 1, 2), tilemap, tilemap_cel({}, {2, 1}, {~0U, 0})}) ==
          "..#.\n");
}

TEST_CASE("--transparent auto decides for all frames at once") {
    const auto frames = [](std::string_view first, std::string_view second) {
        const Outcome outcome =
            load_file(file({{2, 1}}, {{layer(), cel({}, colors(first))}, {cel({}, colors(second))}}));
        return outcome.mask(0) + outcome.mask(1) + outcome.rules();
    };
    CHECK(frames("##\n", "#.\n") == "##\n#.\n");
    CHECK(frames("##\n", "m#\n") == "##\n.#\n");
    CHECK(frames("m#\n", "#.\n") == "##\n#.\nambiguous-transparency");
    CHECK(frames("##\n", "rg\n") == "##\n##\nno-transparency");
}

TEST_CASE("every cut of a file is refused, and no change to a cel's stream goes unseen") {
    const Pixels art = colors("#r.\n.gb\n");
    const std::string whole =
        file({{3, 2}}, {{tags({{"a", 0, 2}}), slice("b", {{0, {0, 0, 1, 1}}}), layer()}, {cel({}, art)}});
    const Image clean = decode_aseprite(to_bytes(file({{3, 2}}, {{layer(), cel({}, art)}})), "a");
    const Folder folder;
    for (std::size_t size = 6; size < whole.size(); ++size)
        CHECK_ERROR(load({folder.write("a.ase", whole.substr(0, size))}), "the file is cut off");
    for (std::size_t bit = 8 * (whole.size() - zlib_stream(art.bytes).size()); bit < 8 * whole.size();
         ++bit) {
        std::string changed = whole;
        changed[bit / 8] = static_cast<char>(changed[bit / 8] ^ 1 << bit % 8);
        const Outcome outcome = load({folder.write("a.ase", changed)});
        // The stream's last byte has bits to spare.
        CHECK((outcome.says("frame 1, layer art: the compressed pixels are damaged") ||
               outcome.mask(1) == select_alpha(clean, 1).to_text()));
    }
}

TEST_CASE("a damaged Aseprite file says what is wrong") {
    const std::string dot = cel({}, colors("#\n"));
    const std::string tiles = tileset(colors(".\n#\n"), 1);
    const std::string tilemap = layer({.tileset = 0});
    const std::string scaled =
        chunk(0x2006, little_endian(1, 4) + std::string(8, '\0') + little_endian(0x2000000020000, 8));
    const std::pair<Strings, const char *> wrong[] = {
        {{dot}, "frame 0: a cel belongs to layer 0"},
        {{layer({.group = true}), dot}, "is a group"},
        {{layer(), layer({.level = 1})}, "a group that is not there"},
        {{layer(), dot, dot}, "two cels"},
        {{layer(), linked_cel({}, 0)}, "links to one in frame 0"},
        {{layer(), cel({}, {{2, 2}, "abcd"})}, "compressed pixels are damaged"},
        {{layer(), cel({}, {{1, 1}, std::string(1 << 20, 'a')})}, "compressed pixels are damaged"},
        {{layer(), cel({}, {{2, 2}, "abcd"}, false)}, "too short for 2x2"},
        {{layer(), cel({}, {{8192, 8192}, "abcd"})}, "too short for 8192x8192"},
        {{chunk(0x2004, "abc")}, "a chunk is too short"},
        {{little_endian(99, 4) + "ab"}, "a chunk reaches past its frame"},
        {{layer() + layer()}, "holds more than its header counts"},
        {{tiles, tilemap, dot}, "another kind than its layer"},
        {{tilemap, tilemap_cel({}, {1, 1}, {1})}, "tileset is not there"},
        {{tiles, tilemap, tilemap_cel({}, {1, 1}, {2})}, "pixel (0, 0): tile 2 is not among the tileset's 2"},
        {{tileset(colors("#\n"), 1, 5), tilemap, tilemap_cel({}, {1, 1}, {1})}, "[unsupported]"},
        {{layer().replace(8, 1, "\7")}, "a layer of type 7, which hitmask does not know"},
        {{layer(), dot, scaled}, "reference layer is scaled"},
    };
    for (const auto &[chunks, cause] : wrong)
        CHECK_ERROR(load_file(file({{1, 1}}, {chunks})), cause);
    CHECK_ERROR(load_file(file({{1, 1}}, {})), "no frames");
    CHECK_ERROR(load_file(file({{1, 1}, 24}, {{}})), "24 bits a pixel");
    CHECK_ERROR(load_file(file({{0, 1}}, {{}})), "a size of 0x1");
    CHECK_ERROR(load_file(file({{1, 1}}, {{}, {}}).replace(6, 1, "\1")), "and more follow");
    CHECK(mask_of({{2, 1}}, {layer(), chunk(0x7777, "new"), dot}) == "#.\n");
}

TEST_CASE("an Aseprite file past a limit is refused before it is drawn") {
    const auto refusal = [](const Header &header, const std::vector<Strings> &frames) {
        Outcome outcome = load_file(file(header, frames));
        CHECK_ERROR(outcome, "[limit]");
        return outcome;
    };
    CHECK_ERROR(refusal({{16385, 1}}, {{}}), "16384 pixels a side");
    CHECK_ERROR(refusal({{8192, 8192}}, std::vector<Strings>(17)), "pixels to draw");
    CHECK_ERROR(refusal({{1, 1}}, {{layer(), cel({}, {{9000, 9000}, ""})}}), "the cel is 9000x9000");
    CHECK_ERROR(refusal({{1, 1}}, {{tileset({{4096, 8192}, ""}, 8)}}), "pixels in its tilesets");
    CHECK_ERROR(refusal({{1, 1}}, {Strings(4097, layer())}), "4096 layers");
    CHECK_ERROR(refusal({{1, 1}}, {Strings(1025, slice("a", {}))}), "1024 slices");
    CHECK_ERROR(refusal({{1, 1}}, {{tags(std::vector<Tag>(4097))}}), "4096 tags");

    std::vector<Strings> links(2000, {linked_cel({}, 0)});
    links[0] = {layer(), cel({}, {{1024, 1024}, ""})};
    CHECK_ERROR(refusal({{1, 1}}, links), "pixels to draw");
    links[0] = {layer(), cel({}, {{1, 1}, std::string(4 << 20, '\0')}, false)};
    CHECK_ERROR(refusal({{1, 1}}, links), "pixels to draw");
    Strings groups;
    for (int level = 0; level < 34; ++level)
        groups.push_back(layer({.level = level, .group = true}));
    CHECK_ERROR(refusal({{1, 1}}, {groups}), "32 groups inside one another");
    CHECK_ERROR(refusal({.canvas = {4096, 4096}, .flags = 3}, {groups}), "pixels in groups");
}
