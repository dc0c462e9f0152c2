#include "hitmask/input/map/review.hpp"

#include "hitmask/core/rules/layer.hpp"
#include "hitmask/core/rules/map.hpp"
#include "hitmask/core/suggest.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/core/wildcard.hpp"
#include "hitmask/input/map/selection.hpp"
#include "hitmask/input/names.hpp"

#include <fmt/format.h>

#include <limits>
#include <map>
#include <set>
#include <span>

namespace hitmask::maps {
namespace {

using Pick = MapSource::Pick;
using Names = std::set<std::string>;

// All that a source can ask for by name.
struct Vocabulary {
    Names classes;
    Names enum_tags;
    Names properties;
    std::map<std::string, Names> property_values;
    Names objects;
    Names values; // of IntGrids
    Names tilesets;

    explicit Vocabulary(const Map &map) {
        for (const Tileset &tileset : map.tilesets)
            add(tileset);
        for (const Level &level : map.levels) {
            for (const Layer &layer : level.layers) {
                add(layer.labels);
                add(layer.objects);
            }
        }
    }

    void add(const Labels &labels) {
        classes.insert(labels.classes.begin(), labels.classes.end());
        enum_tags.insert(labels.enum_tags.begin(), labels.enum_tags.end());
        for (const auto &[name, value] : labels.properties) {
            properties.insert(name);
            property_values[name].insert(value);
        }
    }

    void add(const std::vector<Object> &list) {
        for (const Object &object : list) {
            if (!object.name.empty()) objects.insert(object.name);
            add(object.labels);
        }
    }

    void add(const Tileset &tileset) {
        (tileset.is_intgrid ? values : tilesets).insert(tileset.name);
        for (const auto &[id, notes] : tileset.notes) {
            if (tileset.is_intgrid)
                values.insert(notes.labels.classes.begin(), notes.labels.classes.end());
            else
                add(notes.labels);
            add(notes.shapes);
        }
    }
};

bool has(const Names &known, const std::string &pattern) {
    return std::ranges::any_of(known,
                               [&](const std::string &name) { return matches_wildcards(pattern, name); });
}

void review_names(const MapSource &source, const Vocabulary &known, const Input &input) {
    const auto review = [&](const std::string &pattern, std::string_view what, const Names &names) {
        if (has(names, pattern)) return;
        const std::string name = fmt::format("{} {}", what, in_quotes(pattern));
        const std::string fix =
            known.objects.contains(pattern)   ? "an object has that name, so write object: before it"
            : known.classes.contains(pattern) ? "a class has that name, so write class: before it"
                                              : suggest_from_file(pattern, {names.begin(), names.end()});
        input.lacks({name, fmt::format("there is no {}; {}", name, fix)});
    };
    for (const std::string &name : source.tilesets)
        review(name, "tileset", known.tilesets);
    if (source.pick == Pick::property) {
        const auto values = known.property_values.find(source.names[0]);
        review(source.names[0], "property", known.properties);
        for (const std::string &value : std::span(source.names).subspan(1))
            if (values != known.property_values.end()) review(value, "value", values->second);
    }
    for (const std::string &name : source.names) {
        if (source.pick == Pick::objects) review(name, "object or entity", known.objects);
        if (source.pick == Pick::intgrid) review(name, "IntGrid value", known.values);
        if (source.pick == Pick::classes) review(name, "class", known.classes);
        if (source.pick == Pick::enum_tags) review(name, "enum tag", known.enum_tags);
    }
}

// Each tileset counts its tiles from 0, and each IntGrid layer its values from 1.
void review_numbers(const PixelSource &source, const Map &map, const Input &input) {
    const bool is_intgrid = source.map.pick == Pick::intgrid;
    if (source.map.ranges.empty() || !source.map.tilesets.empty() ||
        (is_intgrid && !source.map.within.empty()))
        return;
    PixelSource any_number = source;
    any_number.map.ranges = {{0, std::numeric_limits<int>::max()}};
    const Selection selection(map, any_number, input.options.hidden);
    const Tileset *first = nullptr;
    for (const Level &level : map.levels) {
        selection.for_each(level, [&](const Item &item) {
            const Tileset &tileset = map.tileset_of(item.tile()->tile);
            if (first == nullptr) first = &tileset;
            if (&tileset == first) return;
            input.report.fail(fmt::format("{} could mean the numbers of {} or of {}; say which with {}",
                                          is_intgrid ? "intgrid:" : "tile:", in_quotes(first->name),
                                          in_quotes(tileset.name), is_intgrid ? "in=LAYER" : "tileset=NAME"),
                              "ambiguous-source");
        });
    }
}

// LDtk leaves such a layer out of a level's picture, and yet it is often all that should collide.
void review_bare_intgrids(const Map &map, const FileReport &report) {
    const bool has_art = std::ranges::any_of(
        map.tiles, [&](const Tile &tile) { return !map.tilesets[tile.tileset].is_intgrid; });
    for (const Level &level : map.levels) {
        for (std::size_t i = 0; i < level.layers.size(); ++i) {
            if (level.layers[i].has_tileset || level.layers[i].intgrid.empty()) continue;
            const std::string &name = level.outline[i].name;
            const auto says = [lower = lower_case(name)](const char *word) {
                return lower.find(word) != std::string::npos;
            };
            if (!has_art || says("colli") || says("solid") || says("wall"))
                return report.warn(
                    fmt::format("the IntGrid layer {} has no tiles, so it is not in the mask; take its "
                                "cells with --layer solid=intgrid:NAME, or confirm with --layer body=art",
                                in_quotes(name)),
                    rules::unused_intgrid);
        }
    }
}

} // namespace

void review_options(const Map &map, const Input &input) {
    const InputOptions &options = input.options;
    if (options.tileset == hitmask::Tileset::grit)
        input.report.fail(
            "--tileset grit takes the picture that grit converts, and this input is a map; name that "
            "picture, or remove the option to get the whole level",
            "grit-map");
    if (!options.sheet_image.empty())
        input.report.warn("--image is for a sheet's JSON, and this input is a map; remove the option",
                          rules::unused_option);
    check_layer_names(LayerTree(map.levels[0].outline, {}), input); // all levels have the same
    if (options.layers.empty()) review_bare_intgrids(map, input.report);

    const Vocabulary vocabulary(map);
    const auto review = [&](const PixelSource &source) {
        review_names(source.map, vocabulary, input);
        review_numbers(source, map, input);
    };
    for (const LayerOptions &layer : options.layers)
        review(layer.source);
    for (const PointOptions &point : options.points)
        review(point.source);
}

} // namespace hitmask::maps
