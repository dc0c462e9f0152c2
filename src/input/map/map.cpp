#include "hitmask/input/map/map.hpp"

#include "hitmask/core/limits.hpp"
#include "hitmask/input/map/formats.hpp"
#include "hitmask/input/map/painter.hpp"
#include "hitmask/input/map/points.hpp"
#include "hitmask/input/map/review.hpp"
#include "hitmask/input/names.hpp"
#include "hitmask/input/picture.hpp"

#include <fmt/format.h>

#include <memory>

namespace hitmask::maps {
namespace {

bool is_plain_art(const PixelSource &source) {
    return source.kind == PixelSource::Kind::art && !source.map.has_modifiers();
}

// Answers for a Document, which shares it among its functions.
class Pages {
public:
    Pages(Map map, Budget budget, const Input &input)
        : map_(std::move(map)), budget_(budget), input_(input), store_(map_, input, budget_) {}

    const Map &map() const { return map_; }

    // Only what the options look at is drawn. A large level's colors take 32 times the room of its mask.
    Art art(std::size_t page) {
        const InputOptions &options = input_.options;
        budget_.drawing.spend(map_.levels[page].size.area() / 8, input_.report); // for clearing it
        const PixelSource source;
        const Selection selection(map_, source, options.hidden);
        Painter painter(map_, map_.levels[page], selection, store_, budget_);
        Art art{input_.report.file, options.keep_art ? painter.picture() : Image{}, {}};
        art.image.size = map_.levels[page].size;
        const bool wanted = options.keep_art || options.layers.empty() || any_source(options, is_plain_art);
        art.drawn = wanted ? painter.blended() : Mask(art.image.size);
        return art;
    }

    std::optional<Mask> select(const PixelSource &source, std::size_t page) {
        if (is_plain_art(source)) return std::nullopt;
        const Selection selection(map_, source, input_.options.hidden);
        Painter painter(map_, map_.levels[page], selection, store_, budget_);
        if (source.kind != PixelSource::Kind::colors && source.kind != PixelSource::Kind::indices)
            return painter.solid();
        return painter.topmost([&](const TilePicture &picture) { return pixels_named(source, picture); });
    }

    std::vector<PagePoint> points() { return points_of(map_, input_, store_); }

private:
    Mask pixels_named(const PixelSource &source, const TilePicture &picture) const {
        if (source.kind == PixelSource::Kind::colors)
            return select_colors(picture.image, [&source](Rgba color) {
                return std::ranges::any_of(source.colors,
                                           [color](Rgba wanted) { return same_rgb(color, wanted); });
            });
        if (!picture.image.has_palette())
            input_.report.about(picture.file)
                .fail("index: needs a palette, and this tileset has none; save it with indexed colors, or "
                      "name a "
                      "color in place of the index",
                      "no-palette");
        return select_indices(picture.image, source.indices);
    }

    Map map_;
    Budget budget_;
    const Input &input_;
    TileArtStore store_;
};

// The options cut each level as they cut a picture.
Layout layout_of(const Map &map, const Input &input) {
    Layout layout{.cuts = {}, .is_editors_map = true};
    std::vector<int> first_cuts; // of each level, and of one more
    for (const Level &level : map.levels) {
        std::vector<Cut> cuts = cut_grid(grid_of(area_of(level.size, {}, input), {}, input), input.report);
        if (cuts.size() == 1) cuts[0].name = level.name;
        first_cuts.push_back(static_cast<int>(layout.cuts.size()));
        if (cuts.size() > 1 && !level.name.empty())
            layout.tags.push_back({level.name, first_cuts.back(), static_cast<int>(cuts.size())});
        for (Cut &cut : cuts) {
            cut.page = first_cuts.size() - 1;
            layout.cuts.push_back(std::move(cut));
        }
        if (layout.cuts.size() > max_frames)
            input.report.fail(fmt::format("the levels have over {} frames; use larger frames", max_frames),
                              "limit");
    }
    first_cuts.push_back(static_cast<int>(layout.cuts.size()));
    for (const Tag &world : map.worlds) {
        const auto levels = std::span(first_cuts).subspan(static_cast<std::size_t>(world.first));
        layout.tags.push_back(
            {world.name, levels[0], levels[static_cast<std::size_t>(world.count)] - levels[0]});
    }
    number_repeated_tags(layout.tags, input.report);
    return layout;
}

Document document_of(Map map, const Budget &budget, const Input &input) {
    review_options(map, input);
    const auto pages = std::make_shared<Pages>(std::move(map), budget, input);
    Document document{layout_of(pages->map(), input), [pages](std::size_t page) { return pages->art(page); }};
    document.layout.points = pages->points();
    document.select = [pages](const PixelSource &source, std::size_t page) {
        return pages->select(source, page);
    };
    return document;
}

[[noreturn]] void fail_not_a_map(const Input &input) {
    input.report.fail(
        "this is no Tiled map and no LDtk project; for a tileset, a template or a separate level, name "
        "the map or the project that uses it",
        "bad-map");
}

} // namespace
} // namespace hitmask::maps

namespace hitmask {

bool is_ldtk_project(const Json &root) {
    return root.first("defs") != nullptr &&
           (root.first("levels") != nullptr || root.first("worlds") != nullptr);
}

Document read_map(const Json &root, const Input &input) {
    if (!is_ldtk_project(root) && root.first("layers") == nullptr) maps::fail_not_a_map(input);
    maps::Budget budget;
    maps::Map map = is_ldtk_project(root) ? maps::read_ldtk(root, input, budget)
                                          : maps::read_tiled({input.report.file, root}, input, budget);
    return maps::document_of(std::move(map), budget, input);
}

Document read_map(const Xml &root, const Input &input) {
    if (root.name() != "map") maps::fail_not_a_map(input);
    maps::Budget budget;
    maps::Map map = maps::read_tiled({input.report.file, root}, input, budget);
    return maps::document_of(std::move(map), budget, input);
}

} // namespace hitmask
