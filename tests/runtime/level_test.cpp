#include "specimens.hpp"

#include <doctest/doctest.h>

#include <set>

using namespace hitmask;
using namespace hitmask::testing;

TEST_CASE("one call says which layers a point or a shape touches") {
    Random random(20);
    Sprites sprites = sprites_of({Mask({90, 300})});
    sprites.layers.resize(32);
    sprites.layers[1].shape = ShapeKind::rects;
    std::vector<Mask> &layers = sprites.frames[0].masks;
    layers.resize(32, layers[0]);
    for (const int layer : {0, 1, 5, 31})
        layers[layer] = draw(layer == 5 ? Style::ring : Style::blocks, {90, 300}, random);
    const auto level = compile(sprites);
    for (int i = 0; i < 300; ++i) {
        const Specimen s = any_specimen(random, 20);
        const Point at{random.between(-10, 100), random.between(-10, 310)};
        std::uint32_t under_point = 0;
        std::uint32_t under_shape = 0;
        for (const int layer : {0, 1, 5, 31}) {
            under_point |= std::uint32_t{layers[layer].at(at.x, at.y)} << layer;
            under_shape |= std::uint32_t{collide(model_of(layers[layer]), s.model, at)} << layer;
        }
        REQUIRE(hmk_layers_at(&level->set, 0, 4, -6, at.x + 4, at.y - 6) == under_point);
        REQUIRE(hmk_layers_touching(&level->set, 0, 4, -6, s.shape, at.x + 4, at.y - 6) == under_shape);
    }
}

TEST_CASE("a tile map is read in place, in either layout, and says which tiles are hit") {
    Random random(21);
    for (const hmk_map_layout layout : {HMK_MAP_ROWS, HMK_MAP_BLOCKS}) {
        const Size tile = layout == HMK_MAP_ROWS ? Size{35, 18} : Size{8, 8};
        const Size cells = layout == HMK_MAP_ROWS ? Size{5, 7} : Size{64, 64};
        const std::vector tiles{Mask(tile), draw(Style::diagonal, tile, random),
                                draw(Style::blob, tile, random)};
        const auto tileset = compile(sprites_of(tiles));
        std::vector<std::uint16_t> entries(cells.area());
        const auto index_of = [&](int column, int row) {
            if (layout == HMK_MAP_ROWS) return row * cells.w + column;
            return (row >= 32 ? 2048 : 0) + (column >= 32 ? 1024 : 0) + row % 32 * 32 + column % 32;
        };
        hmk_tilemap map;
        REQUIRE(hmk_tilemap_init(&map, &tileset->set, 0, entries.data(), cells.w, cells.h, layout) == HMK_OK);

        Model level = model_of(Mask({tile.w * cells.w, tile.h * cells.h}));
        for (int i = 0; i < cells.area(); ++i) {
            const int frame = random.between(0, 2);
            const int flips = random.between(0, 3);
            entries[index_of(i % cells.w, i / cells.w)] = static_cast<std::uint16_t>(frame | flips << 10);
            level.pixels.draw(model_of(tiles[frame]).flipped(flips).pixels,
                              {i % cells.w * tile.w, i / cells.w * tile.h});
        }
        REQUIRE(matches(hmk_tilemap_shape(&map), level));

        for (int i = 0; i < 300; ++i) {
            const Specimen s = any_specimen(random, 70);
            const Point at{random.between(-50, level.frame.w + 20), random.between(-50, level.frame.h + 20)};
            std::set<std::pair<int, int>> expected;
            for (const Point p : shared_pixels(level, s.model, at))
                expected.emplace(p.y / tile.h, p.x / tile.w);
            std::vector<hmk_tile> hits(std::min<std::size_t>(expected.size(), 6));
            REQUIRE(hmk_tilemap_hits(&map, 3, -2, s.shape, at.x + 3, at.y - 2, hits.data(),
                                     static_cast<int>(hits.size())) == std::ssize(expected));
            auto next = expected.begin();
            for (const hmk_tile &hit : hits) {
                REQUIRE(std::pair{hit.row, hit.column} == *next++);
                REQUIRE(hit.index == index_of(hit.column, hit.row));
            }
        }
    }
}

TEST_CASE("one call says which layers of a tile map a point or a shape touches") {
    Random random(23);
    const Size tile{8, 8};
    const Size cells{12, 9};
    Sprites sprites = sprites_of(std::vector(6, Mask(tile)));
    sprites.layers.resize(3);
    for (std::size_t frame = 0; frame < sprites.frames.size(); ++frame) {
        sprites.frames[frame].masks.assign(3, Mask(tile));
        for (std::size_t layer = 0; layer < 3; ++layer)
            if ((frame >> layer & 1) != 0)
                sprites.frames[frame].masks[layer] =
                    draw(frame == 4 ? Style::full : Style::diagonal, tile, random);
    }
    const auto tileset = compile(sprites);
    std::vector<std::uint16_t> entries;
    std::vector layers(3, Mask({tile.w * cells.w, tile.h * cells.h}));
    for (int i = 0; i < cells.area(); ++i) {
        const int frame =
            random.chance(60) ? 0 : random.between(1, 6); // 6 is past the tileset, and so is clear
        const int flips = random.between(0, 3);
        entries.push_back(static_cast<std::uint16_t>(frame | flips << 10));
        for (int layer = 0; layer < 3 && frame < 6; ++layer)
            layers[layer].draw(model_of(sprites.frames[frame].masks[layer]).flipped(flips).pixels,
                               {i % cells.w * tile.w, i / cells.w * tile.h});
    }
    hmk_tilemap map;
    REQUIRE(hmk_tilemap_init(&map, &tileset->set, 1, entries.data(), cells.w, cells.h, HMK_MAP_ROWS) ==
            HMK_OK);
    REQUIRE(matches(hmk_tilemap_shape(&map), model_of(layers[1])));
    for (int i = 0; i < 1000; ++i) {
        const Specimen s = any_specimen(random, 20);
        const Point at{random.between(-10, 105), random.between(-10, 80)};
        std::uint32_t under_point = 0;
        std::uint32_t under_shape = 0;
        for (int layer = 0; layer < 3; ++layer) {
            under_point |= std::uint32_t{layers[layer].at(at.x, at.y)} << layer;
            under_shape |= std::uint32_t{collide(model_of(layers[layer]), s.model, at)} << layer;
        }
        REQUIRE(hmk_tilemap_layers_at(&map, 4, -6, at.x + 4, at.y - 6) == under_point);
        REQUIRE(hmk_tilemap_layers_touching(&map, 4, -6, s.shape, at.x + 4, at.y - 6) == under_shape);
    }
}

TEST_CASE("every pixel of the largest map is found in its own tile, whatever the tiles' size") {
    for (const int size : {1, 3, 7, 10, 24, 31, 33, 100, 255, 5461}) {
        Mask mark({size, 1});
        mark.set(size - 1, 0);
        const auto tileset = compile(sprites_of({Mask({size, 1}), mark}));
        std::vector<std::uint8_t> entries(16384 / size);
        for (std::size_t i = 0; i < entries.size(); ++i)
            entries[i] = i % 3 == 0 ? 1 : 0;
        hmk_tilemap map;
        REQUIRE(hmk_tilemap_init8(&map, &tileset->set, 0, entries.data(), 16384 / size, 1) == HMK_OK);
        int wrong = 0;
        for (int x = 0; x < 16384 / size * size; ++x)
            wrong += hmk_overlap_point(hmk_tilemap_shape(&map), 0, 0, x, 0) != (x % (3 * size) == size - 1);
        CHECK(wrong == 0);
    }
}

TEST_CASE("a tileset need not start with a clear tile, or have one") {
    for (const int solid_tiles : {3, 1024}) {
        const auto tileset = compile(sprites_of(std::vector(solid_tiles, Mask::from_text("#.\n"))));
        const std::uint16_t entries[] = {0, 1023, 0xFFFF};
        hmk_tilemap map;
        REQUIRE(hmk_tilemap_init(&map, &tileset->set, 0, entries, 3, 1, HMK_MAP_ROWS) == HMK_OK);
        CHECK(matches(hmk_tilemap_shape(&map),
                      model_of(Mask::from_text(solid_tiles == 3 ? "#.....\n" : "#.#..#\n"))));
    }
}

TEST_CASE("a tile map past the limits is refused, and is empty") {
    const auto tileset = compile(sprites_of({Mask::from_text("##\n##\n")}));
    const std::uint16_t entries[2] = {};
    hmk_tilemap map;
    for (const Size cells : {Size{0, 1}, {1, -1}, {8193, 1}, {1, 1 << 30}})
        CHECK(hmk_tilemap_init(&map, &tileset->set, 0, entries, cells.w, cells.h, HMK_MAP_ROWS) ==
              HMK_ERROR_RANGE);
    CHECK(hmk_tilemap_init(&map, &tileset->set, 1, entries, 1, 1, HMK_MAP_ROWS) == HMK_ERROR_RANGE);
    Sprites moved = sprites_of({Mask({2, 2}), Mask({2, 2}), Mask({2, 2})});
    moved.frames[1].origin.x = moved.frames[2].origin.y = 1;
    for (const Sprites &unlike :
         {sprites_of({Mask({2, 2}), Mask({3, 2})}), sprites_of({Mask({2, 2}), Mask({2, 3})}), moved,
          sprites_of({Mask::from_text("#####\n")}, ShapeKind::circle)})
        CHECK(hmk_tilemap_init(&map, &compile(unlike)->set, 0, entries, 1, 1, HMK_MAP_ROWS) ==
              HMK_ERROR_RANGE);
    CHECK(hmk_tilemap_init(&map, &tileset->set, 0, nullptr, 1, 1, HMK_MAP_ROWS) == HMK_ERROR_ALIGNMENT);
    const auto *odd = reinterpret_cast<const std::uint16_t *>(reinterpret_cast<const char *>(entries) + 1);
    CHECK(hmk_tilemap_init(&map, &tileset->set, 0, odd, 1, 1, HMK_MAP_ROWS) == HMK_ERROR_ALIGNMENT);
    const std::uint8_t byte = 0;
    CHECK(hmk_tilemap_init8(&map, &tileset->set, 0, nullptr, 1, 1) == HMK_ERROR_ALIGNMENT);
    CHECK(hmk_tilemap_init8(&map, &tileset->set, 0, &byte, 1, 0) == HMK_ERROR_RANGE);
    CHECK_FALSE(hmk_overlap_point(hmk_tilemap_shape(&map), 0, 0, 0, 0));
    CHECK(hmk_tilemap_layers_at(&map, 0, 0, 0, 0) == 0);
    CHECK(hmk_tilemap_hits(&map, 0, 0, hmk_frame(&tileset->set, 0), 0, 0, nullptr, 0) == 0);
}

TEST_CASE("drawing into a canvas and erasing from it changes what every query sees") {
    Random random(22);
    for (const Size size : {Size{20, 30}, {100, 255}, {70, 256}, {150, 333}}) {
        Specimen ground = specimen_of(draw(Style::blocks, size, random), ShapeKind::rects, {}, {6, -3});
        std::vector<std::uint32_t> memory(hmk_canvas_size(ground.shape) / 4);
        hmk_canvas canvas;
        REQUIRE(hmk_canvas_init(&canvas, ground.shape, memory.data(), 4 * memory.size()) == HMK_OK);
        ground.shape = hmk_canvas_shape(&canvas);
        for (int i = 0; i < 150; ++i) {
            const Specimen brush = any_specimen(random, 110);
            const Point at{random.between(-60, size.w), random.between(-60, size.h)};
            const bool solid = random.chance(30);
            (solid ? hmk_canvas_draw : hmk_canvas_erase)(&canvas, brush.shape, at.x, at.y);
            for (int y = 0; y < size.h; ++y)
                for (int x = 0; x < size.w; ++x)
                    if (brush.model.at(x - 6 - at.x, y + 3 - at.y)) ground.model.pixels.set(x, y, solid);
            REQUIRE(matches(ground.shape, ground.model));
            for (int query = 0; query < 10; ++query) {
                const Specimen &other = random.pick(families()[0]);
                for (const Point p : telling_offsets(ground, other, random))
                    REQUIRE(hmk_overlap(ground.shape, 0, 0, other.shape, p.x, p.y) ==
                            collide(ground.model, other.model, p));
            }
        }
    }
}

TEST_CASE("a canvas that could not be made is empty") {
    hmk_shape_storage storage;
    const hmk_shape box = hmk_box(&storage, 8, 8);
    std::uint32_t memory[64];
    hmk_canvas canvas;
    CHECK(hmk_canvas_init(&canvas, box, memory, hmk_canvas_size(box) - 1) == HMK_ERROR_SCRATCH);
    hmk_canvas_draw(&canvas, box, 0, 0);
    CHECK_FALSE(hmk_overlap(hmk_canvas_shape(&canvas), 0, 0, box, 0, 0));
    CHECK(hmk_canvas_init(&canvas, hmk_empty(), memory, sizeof memory) == HMK_OK);
    const Specimen distant = specimen_of(Mask::from_text(".#.\n"), ShapeKind::automatic, {}, {16385, 0});
    CHECK(hmk_canvas_init(&canvas, distant.shape, memory, sizeof memory) == HMK_ERROR_RANGE);
    for (const Size size : {Size{0, 1}, {1, 0}, {16385, 1}, {1, 16385}})
        CHECK(hmk_width(hmk_box(&storage, size.w, size.h)) == 0);
}

TEST_CASE("a level at the size limit is one shape") {
    Mask level({16384, 4096});
    level.fill({0, 4000, 16384, 96});
    level.set(16383, 0);
    const auto compiled = compile(sprites_of({level}));
    const hmk_shape shape = hmk_frame(&compiled->set, 0);
    const Specimen dot = specimen_of(Mask::from_text("#\n"));
    CHECK(hmk_overlap(shape, 0, 0, dot.shape, 16383, 0));
    CHECK(hmk_overlap(hmk_flip(shape, HMK_FLIP_X | HMK_FLIP_Y), 0, 0, dot.shape, 0, 4095));
    CHECK(hmk_probe(dot.shape, 9000, 0, HMK_DOWN, 1 << 29, shape, 0, 0) == 3999);
    CHECK(4 * compiled->words.size() < 300000);
}

TEST_CASE("the tiles of a map have one origin") {
    const std::uint16_t entry = 0;
    for (const Point other : {Point{1, 0}, Point{0, 1}}) {
        Sprites tiles = sprites_of({Mask({8, 8}), Mask({8, 8})});
        tiles.frames[1].origin = other;
        hmk_tilemap map;
        CHECK(hmk_tilemap_init(&map, &compile(tiles)->set, 0, &entry, 1, 1, HMK_MAP_ROWS) == HMK_ERROR_RANGE);
    }
}
