// A sheet that Aseprite exported with Split Layers, with its layers laid on one another again.
#pragma once

#include "hitmask/input/sheet/sheet.hpp"

namespace hitmask {

// Each of the sheet's stacks becomes a page. `art` is the sheet's picture.
Document read_stacks(Sheet sheet, Art art, const Input &input);

} // namespace hitmask
