#include "specimens.hpp"

#include "hitmask/blob/unpack.hpp"

#include <stdexcept>

namespace hitmask::testing {
namespace {

// What an inexact shape must make of a mask. A circle's centre and radius have a test of their own.
Model inexact_model(const Mask &mask, ShapeKind kind, hmk_shape shape, Point origin) {
    const Rect box = mask.bounds();
    Model model = model_of(mask, origin);
    if (kind == ShapeKind::box)
        model.pixels = mask_where(mask.size(), [&](int x, int y) { return box.contains({x, y}); });
    for (int y = 0; y < mask.height() && kind == ShapeKind::rows; ++y)
        for (int x = 0, last = -1; x < mask.width(); ++x)
            if (mask.at(x, y)) {
                model.pixels.fill({last < 0 ? x : last, y, last < 0 ? 1 : x - last, 1});
                last = x;
            }
    if (const auto circle = shape_circle(shape); circle && kind == ShapeKind::circle) {
        const int margin = std::max(mask.width(), mask.height()) * 3 / 4 + 1;
        model.area = {mask.width() / 2 - margin, mask.height() / 2 - margin, 2 * margin + 1, 2 * margin + 1};
        model.pixels = mask_where(model.area.size(), [&](int x, int y) {
            const int dx = 2 * (x + model.area.x) + 1 - circle->centre.x;
            const int dy = 2 * (y + model.area.y) + 1 - circle->centre.y;
            return 0U + dx * dx + dy * dy <= circle->radius_squared;
        });
    }
    return model;
}

Specimen as_canvas(const Specimen &source) {
    const auto memory =
        std::make_shared<std::vector<std::uint32_t>>(hmk_canvas_size(source.shape) / 4, 0xDEADBEEF);
    hmk_canvas canvas;
    if (hmk_canvas_init(&canvas, source.shape, memory->data(), 4 * memory->size()) != HMK_OK)
        throw std::logic_error("no canvas for " + source.name);
    return {hmk_canvas_shape(&canvas), source.model, "canvas of " + source.name, memory};
}

Specimen random_tilemap(Size tile, Size cells, Random &random) {
    struct Level {
        std::shared_ptr<const Compiled> tileset;
        std::vector<std::uint16_t> entries;
        hmk_tilemap map;
    };
    std::vector<Mask> tiles;
    for (const Style style : {Style::empty, Style::full, Style::blob, Style::diagonal, Style::dust})
        tiles.push_back(draw(style, tile, random));
    const auto level = std::make_shared<Level>();
    level->tileset = compile(sprites_of(tiles, ShapeKind::automatic, {1, 2}));
    Mask pixels({tile.w * cells.w, tile.h * cells.h});
    for (int i = 0; i < cells.area(); ++i) {
        const int frame = random.chance(50) ? 0 : random.between(0, 5); // 5 is past the tileset
        const int flips = random.between(0, 3);
        level->entries.push_back(
            static_cast<std::uint16_t>(frame | flips << 10 | random.between(0, 15) << 12));
        if (frame < 5)
            pixels.draw(model_of(tiles[frame]).flipped(flips).pixels,
                        {i % cells.w * tile.w, i / cells.w * tile.h});
    }
    hmk_tilemap_init(&level->map, &level->tileset->set, 0, level->entries.data(), cells.w, cells.h,
                     HMK_MAP_ROWS);
    return {hmk_tilemap_shape(&level->map), model_of(pixels), "tile map", level};
}

Specimen plain_box(Size size) {
    const auto storage = std::make_shared<hmk_shape_storage>();
    Mask pixels(size);
    pixels.fill(pixels.frame());
    return {hmk_box(storage.get(), size.w, size.h), model_of(pixels), "hmk_box", storage};
}

std::vector<Mask> test_masks(Random &random) {
    const Style styles[] = {Style::blob,     Style::ring,   Style::noise, Style::dust,
                            Style::diagonal, Style::blocks, Style::comb,  Style::full};
    const Size sizes[] = {{1, 1},    {1, 40},    {37, 1},    {2, 2},    {7, 9},    {16, 16},
                          {31, 31},  {32, 32},   {33, 33},   {32, 70},  {31, 255}, {64, 20},
                          {65, 66},  {97, 48},   {255, 37},  {256, 12}, {257, 35}, {20, 256},
                          {40, 257}, {255, 255}, {130, 300}, {520, 70}};
    std::vector<Mask> masks;
    for (const Size size : sizes) {
        // The first keeps its exact width; the second has clear margins to trim.
        Mask tight = draw(random.pick(styles), size, random);
        tight.set(0, 0);
        tight.set(size.w - 1, size.h - 1);
        masks.push_back(tight);
        masks.push_back(draw(styles[masks.size() / 2 % 8], size, random)
                            .cropped({-random.between(0, 5), -random.between(0, 5), size.w + 6, size.h + 7}));
    }
    masks.push_back(draw(Style::empty, {9, 5}, random));
    return masks;
}

std::vector<std::vector<Specimen>> make_families() {
    struct Recipe {
        ShapeKind kind;
        EncodeOptions options;
    };
    const Recipe recipes[] = {{ShapeKind::automatic, {}},
                              {ShapeKind::automatic, {.bake_flip_x = true}},
                              {ShapeKind::automatic, {.optimize = Optimize::size, .bake_flip_y = true}},
                              {ShapeKind::automatic, {.optimize = Optimize::balanced}},
                              {ShapeKind::box, {}},
                              {ShapeKind::circle, {}},
                              {ShapeKind::rows, {}},
                              {ShapeKind::spans, {}},
                              {ShapeKind::rects, {}},
                              {ShapeKind::rects, {.rects = RectMethod::cover}}};
    Random random(2);
    std::vector<std::vector<Specimen>> all;
    for (const Recipe &recipe : recipes) {
        std::vector<Specimen> &family = all.emplace_back();
        for (const Mask &mask : test_masks(random)) {
            const Point origin =
                random.chance(50) ? Point{} : Point{random.between(-9, 40), random.between(-9, 40)};
            if (recipe.kind != ShapeKind::rects || mask.count() < 8000 ||
                mask.spans(mask.height() / 2).size() < 9)
                family.push_back(specimen_of(mask, recipe.kind, recipe.options, origin));
        }
    }
    std::vector<Specimen> canvases;
    for (const Specimen &source : all[0])
        canvases.push_back(as_canvas(source.flipped(random.between(0, 3))));
    all.push_back(canvases);
    all.push_back({random_tilemap({8, 8}, {9, 5}, random), random_tilemap({5, 7}, {3, 4}, random),
                   random_tilemap({40, 33}, {3, 3}, random), plain_box({1, 1}), plain_box({40, 3}),
                   Specimen{hmk_empty(), {}, "hmk_empty", nullptr}});
    return all;
}

} // namespace

Model model_of(const Mask &mask, Point origin) {
    return {mask.size(), origin, mask.frame(), mask};
}

Model Model::flipped(unsigned flips) const {
    const bool x = (flips & HMK_FLIP_X) != 0;
    const bool y = (flips & HMK_FLIP_Y) != 0;
    const Mask across = x ? pixels.flipped_x() : pixels;
    return {frame,
            origin,
            {x ? frame.w - area.right() : area.x, y ? frame.h - area.bottom() : area.y, area.w, area.h},
            y ? across.flipped_y() : across};
}

Specimen Specimen::flipped(unsigned flips) const {
    return {hmk_flip(shape, flips), model.flipped(flips), name + ", flips " + std::to_string(flips), memory};
}

Sprites sprites_of(const std::vector<Mask> &masks, ShapeKind kind, Point origin) {
    Sprites sprites;
    sprites.layers = {{"body", kind}};
    for (const Mask &mask : masks)
        sprites.frames.push_back(
            {.file = "test.png", .size = mask.size(), .origin = origin, .masks = {mask}});
    return sprites;
}

std::shared_ptr<const Compiled> compile(const Sprites &sprites, const EncodeOptions &options) {
    const Blob blob = make_blob(sprites, options);
    const auto compiled = std::make_shared<Compiled>(Compiled{blob.words, {}});
    hmk_open(&compiled->set, compiled->words.data(), 4 * compiled->words.size());
    return compiled;
}

Specimen specimen_of(const Mask &mask, ShapeKind kind, const EncodeOptions &options, Point origin) {
    const auto compiled = compile(sprites_of({mask}, kind, origin), options);
    const hmk_shape shape = hmk_frame(&compiled->set, 0);
    return {shape, inexact_model(mask, kind, shape, origin),
            encoding_name(shape) + (" " + std::to_string(mask.width())) + "x" + std::to_string(mask.height()),
            compiled};
}

Mask draw(Style style, Size size, Random &random) {
    const int lean = random.between(-20, 20);
    const int block = random.between(3, 24);
    const unsigned pattern = random.between(1, 1 << 30);
    return mask_where(size, [&](int x, int y) {
        const int u = (2 * x + 1 - size.w) * 100 / size.w;
        const int v = (2 * y + 1 - size.h) * 100 / size.h;
        const int oval = u * u + v * v + lean * u * v / 25;
        switch (style) {
        case Style::blob: return oval <= 9000;
        case Style::ring: return oval <= 9800 && oval >= 7500;
        case Style::noise: return random.chance(30);
        case Style::dust: return random.between(0, 60) == 0;
        case Style::diagonal: return (lean < 0 ? size.w - 1 - x : x) % size.h == y;
        case Style::blocks: return (pattern >> (x / block * 7 + y / block * 3) % 30 & 3) == 0;
        case Style::comb: return x % 4 == 0 || y == 0;
        default: return style == Style::full;
        }
    });
}

const std::vector<std::vector<Specimen>> &families() {
    static const std::vector<std::vector<Specimen>> all = make_families();
    return all;
}

Specimen any_specimen(Random &random, int max_side) {
    for (;;) {
        const Specimen &specimen = random.pick(random.pick(families()));
        if (std::max(specimen.model.area.w, specimen.model.area.h) <= max_side)
            return specimen.flipped(random.chance(40) ? 0 : random.between(0, 3));
    }
}

std::vector<Point> shared_pixels(const Model &a, const Model &b, Point at, std::size_t limit) {
    const Rect b_reach = b.reach();
    const Rect common = intersection(a.reach(), {b_reach.x + at.x, b_reach.y + at.y, b_reach.w, b_reach.h});
    std::vector<Point> shared;
    for (int y = common.y; y < common.bottom() && shared.size() < limit; ++y)
        for (int x = common.x; x < common.right(); ++x)
            if (a.at(x, y) && b.at(x - at.x, y - at.y)) shared.push_back({x, y});
    return shared;
}

std::vector<Point> telling_offsets(const Specimen &a, const Specimen &b, Random &random) {
    const Rect p = a.model.reach();
    const Rect q = b.model.reach();
    const Point start{random.between(p.x - q.right() - 1, p.right() - q.x + 1),
                      random.between(p.y - q.bottom() - 1, p.bottom() - q.y + 1)};
    if (!hmk_overlap(a.shape, 0, 0, b.shape, start.x, start.y)) return {start};
    const Point steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    const Point step = random.pick(steps);
    const auto after = [&](int n) { return Point{start.x + n * step.x, start.y + n * step.y}; };
    int hit = 0;
    for (int miss = 2048; miss - hit > 1;) {
        const int middle = (hit + miss) / 2;
        (hmk_overlap(a.shape, 0, 0, b.shape, after(middle).x, after(middle).y) ? hit : miss) = middle;
    }
    return {start, after(hit), after(hit + 1)};
}

bool matches(hmk_shape shape, const Model &model) {
    const hmk_point origin = hmk_origin(shape);
    if (Size{hmk_width(shape), hmk_height(shape)} != model.frame || Point{origin.x, origin.y} != model.origin)
        return false;
    const Rect around{model.area.x - 35, model.area.y - 35, model.area.w + 70, model.area.h + 70};
    return shape_pixels(shape, around) == model.pixels.cropped({-35, -35, around.w, around.h});
}

} // namespace hitmask::testing
