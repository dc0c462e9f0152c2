// Tiled maps and LDtk projects. Each level is a page of the Document, and is drawn when it is asked for.
//
//   tiled*, ldtk        a file and those that it names, into a Map (model.hpp)
//   selection           the tiles and objects that a source stands for
//   strokes, tile_art   where each of them goes, and its pixels
//   painter, shapes     the masks
//   points, review      the points, and messages about the options
#pragma once

#include "hitmask/core/document.hpp"
#include "hitmask/core/json.hpp"
#include "hitmask/core/xml.hpp"
#include "hitmask/input/input.hpp"

namespace hitmask {

bool is_ldtk_project(const Json &root);

// A map that is sound but cannot be read, such as an isometric one, fails with the rule "unsupported".
// A tileset, a template or a separate level fails with a message that says what to name instead.
Document read_map(const Json &root, const Input &input);
Document read_map(const Xml &root, const Input &input);

} // namespace hitmask
