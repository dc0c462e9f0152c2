#include "hitmask/mask/merge.hpp"

#include "hitmask/core/limits.hpp"
#include "hitmask/core/paths.hpp"
#include "hitmask/core/rules/layer.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/mask/frames.hpp"
#include "hitmask/mask/points.hpp"
#include "hitmask/mask/tiles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace hitmask {
namespace {

template <typename Named>
void check_names(const std::vector<Named> &list, const char *option, int most) {
    if (list.size() > static_cast<std::size_t>(most))
        fail_usage(
            fmt::format("{} is given {} times, and the limit is {}; use fewer", option, list.size(), most));
    std::unordered_set<std::string_view> seen;
    for (const Named &item : list)
        if (!seen.insert(item.name).second)
            fail_usage(fmt::format("{} defines {} twice; rename one", option, in_quotes(item.name)));
}

std::string name_of_input(const std::string &input) {
    return input == "-" ? "stdin" : std::string(stem_of(input));
}

// Among several inputs, each names its lone frame or is a tag. Its name goes before those that it brings.
void name_after_input(Sprites &part, const std::string &input) {
    const std::string name = name_of_input(input);
    for (Tag &tag : part.tags)
        tag.name = name + "_" + tag.name;
    for (Frame &frame : part.frames)
        if (!frame.name.empty()) frame.name = name + "_" + frame.name;
    if (part.frames.size() == 1)
        part.frames[0].name = name;
    else
        part.tags.insert(part.tags.begin(), {name, 0, static_cast<int>(part.frames.size())});
}

// The place of each of `names` in `all`, which gains those that it lacks.
std::vector<std::size_t> places_in(std::vector<std::string> &all, const std::vector<std::string> &names) {
    std::vector<std::size_t> places;
    for (const std::string &name : names) {
        places.push_back(static_cast<std::size_t>(std::find(all.begin(), all.end(), name) - all.begin()));
        if (places.back() == all.size()) all.push_back(name);
    }
    return places;
}

void add_families(Sprites &all, const Sprites &input) {
    for (const auto &[name, family] : input.point_families)
        if (all.point_families.try_emplace(name, family).first->second != family)
            fail_asset(input.frames[0].file,
                       fmt::format("{} is an object's name in one map, and a repeated point's number in "
                                   "another; rename the object",
                                   in_quotes(name)),
                       "name-clash");
}

// Moves each family's points behind its first, in the order of their numbers.
void gather_families(Sprites &sprites) {
    const std::vector<std::string> names = sprites.point_names;
    std::ranges::sort(sprites.point_names, {}, [&](const std::string &name) {
        const auto family = sprites.point_families.find(name);
        const std::string &first = family != sprites.point_families.end() ? family->second : name;
        return std::tuple(std::ranges::find(names, first), name.size(), std::string_view(name));
    });
}

template <typename Value>
void spread(std::vector<Value> &values, const std::vector<std::size_t> &places, std::size_t count) {
    if (values.size() == count && std::is_sorted(places.begin(), places.end())) return;
    std::vector<Value> spread_out(count);
    for (std::size_t i = 0; i < places.size(); ++i)
        spread_out[places[i]] = std::move(values[i]);
    values = std::move(spread_out);
}

std::vector<std::string> layer_names(const Sprites &sprites) {
    std::vector<std::string> names;
    for (const Layer &layer : sprites.layers)
        names.push_back(layer.name);
    return names;
}

// Sheets may differ in their slices. A frame's layer is empty where its own sheet lacks it.
Sprites merge(std::vector<Sprites> &inputs, Diagnostics &diagnostics) {
    Sprites all;
    std::vector<std::string> layers;
    std::vector<Size> sizes;
    for (const Sprites &input : inputs) {
        places_in(layers, layer_names(input));
        places_in(all.point_names, input.point_names);
        add_families(all, input);
        for (const Frame &frame : input.frames)
            sizes.push_back(frame.size);
        const std::string &file = input.frames[0].file;
        if (sizes.size() > static_cast<std::size_t>(max_frames))
            fail_asset(
                file,
                fmt::format("with this input there are {} frames, and the limit is {}; build several files",
                            sizes.size(), max_frames),
                "limit");
        check_point_count(all.point_names.size(), {file, diagnostics});
    }
    gather_families(all);
    check_frame_sizes(sizes, layers.size(), {inputs.back().frames[0].file, diagnostics});

    for (const std::string &name : layers)
        all.layers.push_back({name});
    all.frames.reserve(sizes.size());
    for (Sprites &input : inputs) {
        Sprites part = std::move(input);
        for (Tag &tag : part.tags) {
            tag.first += static_cast<int>(all.frames.size());
            all.tags.push_back(std::move(tag));
        }
        const std::vector<std::size_t> layer_places = places_in(layers, layer_names(part));
        const std::vector<std::size_t> point_places = places_in(all.point_names, part.point_names);
        for (Frame &frame : part.frames) {
            spread(frame.masks, layer_places, layers.size());
            spread(frame.points, point_places, all.point_names.size());
            for (Mask &mask : frame.masks)
                if (mask.size() != frame.size) mask = Mask(frame.size);
            all.frames.push_back(std::move(frame));
        }
    }
    return all;
}

void add_tags(Sprites &sprites, const std::vector<Tag> &tags) {
    for (const Tag &tag : tags) {
        if (tag.first + tag.count > static_cast<int>(sprites.frames.size()))
            fail_asset(
                sprites.frames.back().file,
                fmt::format("--tag {} ends at frame {}, and the last frame is {}; correct it, or --frame",
                            in_quotes(tag.name), tag.first + tag.count - 1, sprites.frames.size() - 1),
                "bad-tag");
        sprites.tags.push_back(tag);
    }
    std::unordered_set<std::string_view> seen;
    for (const Tag &tag : sprites.tags)
        if (!seen.insert(tag.name).second)
            fail_asset(sprites.frames[static_cast<std::size_t>(tag.first)].file,
                       fmt::format("two tags are called {}; rename one", in_quotes(tag.name)), "name-clash");
}

// The options' layers come first in `sprites`, in their order.
void warn_of_absent_sources(const Sprites &sprites, const InputOptions &options, const FileReport &report) {
    // A reader that misses a name says so itself, with a better hint.
    const bool said = std::ranges::find(report.diagnostics, rules::absent_source.name, &Diagnostic::rule) !=
                      report.diagnostics.end();
    const auto check = [&](const char *what, const std::string &name, const PixelSource &source,
                           const auto &is_in) {
        using Kind = PixelSource::Kind;
        const bool from_editor = source.names_things() || source.map.has_modifiers();
        const std::string thing = source.kind == Kind::colors    ? "color"
                                  : source.kind == Kind::indices ? "index"
                                  : source.kind == Kind::slice   ? "slice " + in_quotes(source.slice)
                                  : from_editor && !said         ? "pixels"
                                                                 : "";
        const char *hint = source.map.as == MapSource::TileAs::shapes ? ", or give the tiles collision shapes"
                           : source.kind == Kind::map ? ", and mind that a point object has no pixels"
                                                      : "";
        if (!thing.empty() && std::none_of(sprites.frames.begin(), sprites.frames.end(), is_in))
            report.warn(fmt::format("no frame has the {} of the {} {}; correct --{}{}", thing, what,
                                    in_quotes(name), what, hint),
                        rules::absent_source);
    };
    for (std::size_t i = 0; i < options.layers.size(); ++i)
        check("layer", options.layers[i].name, options.layers[i].source,
              [i](const Frame &frame) { return !frame.masks[i].empty(); });
    const std::vector<std::string> &names = sprites.point_names;
    for (const PointOptions &point : options.points) {
        const auto i = static_cast<std::size_t>(std::ranges::find(names, point.name) - names.begin());
        check("point", point.name, point.source,
              [i](const Frame &frame) { return frame.points[i].has_value(); });
    }
}

} // namespace

void check_request(const std::vector<std::string> &inputs, const InputOptions &options) {
    if (inputs.empty()) fail_usage("there is no input; name a picture, a sheet or an editor's file");
    if (options.tileset == Tileset::grit && inputs.size() > 1)
        fail_usage(
            "grit numbers each picture's tiles on its own, so --tileset grit takes one input; build each "
            "level apart");
    check_names(options.layers, "--layer", max_layers);
    check_names(options.points, "--point", max_points);
    check_names(options.tags, "--tag", max_frames);
    std::unordered_map<std::string, const std::string *> owners;
    for (const std::string &input : inputs) {
        const auto [owner, fresh] = owners.emplace(name_of_input(input), &input);
        if (!fresh)
            fail_asset(input,
                       fmt::format("this input and {} both give the name {}; rename one, or build them apart",
                                   *owner->second, in_quotes(owner->first)),
                       "name-clash");
    }
}

Sprites merge_inputs(std::vector<Sprites> parts, const std::vector<std::string> &inputs,
                     const InputOptions &options, Diagnostics &diagnostics) {
    if (parts.size() > 1)
        for (std::size_t i = 0; i < parts.size(); ++i)
            name_after_input(parts[i], inputs[i]);
    TileGrid arrangement = parts.size() == 1 ? std::move(parts[0].arrangement) : TileGrid{};
    Sprites sprites = merge(parts, diagnostics);
    sprites.tileset = options.tileset != Tileset::none;
    sprites.arrangement = std::move(arrangement);
    if (options.tileset == Tileset::by_size)
        check_tile_count(sprites.frames.size(), {inputs[0], diagnostics});
    add_tags(sprites, options.tags);
    warn_of_absent_sources(sprites, options, {inputs[0], diagnostics});
    return sprites;
}

} // namespace hitmask
