// An editor's layers and groups, and which of them a name picks.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hitmask {

struct EditorLayer {
    std::string name;
    std::optional<std::size_t> group; // the one that it is in, which comes earlier in the list
    bool visible = true;
};

// One flag for each layer or group of a LayerTree.
using LayerSet = std::vector<bool>;

// A pattern is a layer's name or its path, Group/Child, and may have the wildcards * and ?.
class LayerTree {
public:
    // What matches one of `hidden` is treated as if its eye were closed.
    LayerTree(std::vector<EditorLayer> layers, const std::vector<std::string> &hidden);

    const std::vector<EditorLayer> &layers() const { return layers_; }
    // The visible layers whose groups are all visible.
    LayerSet drawn() const;
    // The layers that match, visible or not, and all that is visible inside the groups that match.
    LayerSet picked(const std::vector<std::string> &patterns) const;

    bool has(std::string_view pattern) const;
    // "there is no layer "hrut"; did you mean "hurt"?"
    std::string absence_of(std::string_view pattern) const;

private:
    bool is_named(std::size_t layer, std::string_view pattern) const;
    bool is_named(std::size_t layer, const std::vector<std::string> &patterns) const;

    std::vector<EditorLayer> layers_;
};

} // namespace hitmask
