// The JSON file that stands beside each BMP of a Butano game, and says how that is cut.
#pragma once

#include "hitmask/core/document.hpp"
#include "hitmask/core/json.hpp"
#include "hitmask/input/input.hpp"

namespace hitmask {

bool is_butano(const Json &root);

Document read_butano(const Json &root, const Input &input);

// Warns if the input, a picture that became one frame, is a BMP that Butano cuts into several.
void check_butano_frames(const Layout &layout, const Input &input);

} // namespace hitmask
