// The checks of what artists call their layers and tags.
#pragma once

#include "hitmask/core/layer_tree.hpp"
#include "hitmask/core/sprites.hpp"
#include "hitmask/input/input.hpp"

#include <vector>

namespace hitmask {

// Tells the input of each name in layer:, in= or --hide that matches no layer.
void check_layer_names(const LayerTree &tree, const Input &input);

// Warns of each layer or group that is named like a hit box and is drawn with the art.
// `used` has the layers that have pixels in some frame.
void check_visible_hitboxes(const LayerTree &tree, LayerSet used, const Input &input);

// Editors let tags share a name. The second "fall" becomes "fall_2", with a warning.
void number_repeated_tags(std::vector<Tag> &tags, const FileReport &report);

} // namespace hitmask
