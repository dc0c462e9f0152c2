#include "hitmask/core/layer_tree.hpp"

#include "hitmask/core/suggest.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/core/wildcard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <utility>

namespace hitmask {

LayerTree::LayerTree(std::vector<EditorLayer> layers, const std::vector<std::string> &hidden)
    : layers_(std::move(layers)) {
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        assert(!layers_[i].group || *layers_[i].group < i);
        if (is_named(i, hidden)) layers_[i].visible = false;
    }
}

LayerSet LayerTree::drawn() const {
    LayerSet set;
    for (const EditorLayer &layer : layers_)
        set.push_back(layer.visible && (!layer.group || set[*layer.group]));
    return set;
}

LayerSet LayerTree::picked(const std::vector<std::string> &patterns) const {
    LayerSet set;
    for (const EditorLayer &layer : layers_)
        set.push_back(is_named(set.size(), patterns) || (layer.visible && layer.group && set[*layer.group]));
    return set;
}

bool LayerTree::has(std::string_view pattern) const {
    for (std::size_t i = 0; i < layers_.size(); ++i)
        if (is_named(i, pattern)) return true;
    return false;
}

std::string LayerTree::absence_of(std::string_view pattern) const {
    std::vector<std::string> names;
    names.reserve(layers_.size());
    for (const EditorLayer &layer : layers_)
        std::ranges::replace(names.emplace_back(layer.name), ',', '?'); // as an option has to spell it
    return fmt::format("there is no layer {}; {}", in_quotes(pattern), suggest_from_file(pattern, names));
}

// A path is compared from its end, so it need not start at the top. A name may itself hold a slash.
bool LayerTree::is_named(std::size_t layer, std::string_view pattern) const {
    for (std::optional<std::size_t> at = layer; at; at = layers_[*at].group) {
        const std::string &name = layers_[*at].name;
        if (matches_wildcards(pattern, name)) return true;
        const std::size_t slash = pattern.rfind('/');
        if (slash == std::string_view::npos || !matches_wildcards(pattern.substr(slash + 1), name)) break;
        pattern = pattern.substr(0, slash);
    }
    return false;
}

bool LayerTree::is_named(std::size_t layer, const std::vector<std::string> &patterns) const {
    return std::any_of(patterns.begin(), patterns.end(),
                       [&](const std::string &pattern) { return is_named(layer, pattern); });
}

} // namespace hitmask
