#include "hitmask/input/names.hpp"

#include "hitmask/core/rules/layer.hpp"
#include "hitmask/core/rules/sheet.hpp"
#include "hitmask/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace hitmask {
namespace {

bool sounds_like_hitbox(std::string_view name) {
    std::string letters = lower_case(name);
    std::erase_if(letters, [](char c) { return c < 'a' || c > 'z'; });
    // "attack" is one, but "attack effect" is art.
    for (const char *whole : {"hit", "hits", "hurt", "attack", "boxes", "bbox"})
        if (letters == whole) return true;
    for (const char *part : {"hitbox", "hurtbox", "attackbox", "pushbox", "damagebox", "boundingbox",
                             "hitmask", "hitarea", "collision", "collider"})
        if (letters.find(part) != std::string::npos) return true;
    return false;
}

bool takes_the_art(const InputOptions &options) {
    return options.layers.empty() || any_source(options, [](const PixelSource &source) {
               return source.kind == PixelSource::Kind::art && source.image.empty() &&
                      source.map.within.empty();
           });
}

} // namespace

void check_layer_names(const LayerTree &tree, const Input &input) {
    const auto check = [&](const std::vector<std::string> &patterns) {
        for (const std::string &pattern : patterns)
            if (!tree.has(pattern)) input.lacks({"layer " + in_quotes(pattern), tree.absence_of(pattern)});
    };
    const auto check_sources = [&](const auto &definitions) {
        for (const auto &definition : definitions) {
            check(definition.source.names);
            check(definition.source.map.within);
        }
    };
    check_sources(input.options.layers);
    check_sources(input.options.points);
    check(input.options.hidden);
}

void check_visible_hitboxes(const LayerTree &tree, LayerSet used, const Input &input) {
    if (!takes_the_art(input.options)) return;
    const std::vector<EditorLayer> &layers = tree.layers();
    const LayerSet drawn = tree.drawn();
    for (std::size_t i = layers.size(); i-- > 0;)
        if (const std::optional<std::size_t> group = layers[i].group; group && used[i] && drawn[i])
            used[*group] = true;

    LayerSet reported(layers.size()); // with all that is inside them
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const std::optional<std::size_t> group = layers[i].group;
        reported[i] = group && reported[*group];
        if (reported[i] || !drawn[i] || !used[i] || !sounds_like_hitbox(layers[i].name)) continue;
        reported[i] = true;
        input.report.warn(
            fmt::format("the layer {0} is visible, so it has joined the art; if it is a hit box, "
                        "hide it in the editor or with --hide {0}",
                        in_quotes(layers[i].name)),
            rules::visible_hitbox);
    }
}

void number_repeated_tags(std::vector<Tag> &tags, const FileReport &report) {
    std::unordered_set<std::string> taken;
    for (const Tag &tag : tags)
        taken.insert(tag.name);
    std::unordered_map<std::string, int> uses;
    for (Tag &tag : tags) {
        int &number = uses[tag.name];
        if (++number == 1) continue;
        while (!taken.insert(fmt::format("{}_{}", tag.name, number)).second)
            ++number;
        const std::string name = fmt::format("{}_{}", tag.name, number);
        report.warn(fmt::format("an earlier tag is called {} too, so this one becomes {}; rename one",
                                in_quotes(tag.name), in_quotes(name)),
                    rules::repeated_tag, {.frame = tag.first});
        tag.name = name;
    }
}

} // namespace hitmask
