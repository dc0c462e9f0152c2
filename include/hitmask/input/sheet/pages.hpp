// Joins a sheet's frames with its pictures.
#pragma once

#include "hitmask/input/input.hpp"
#include "hitmask/input/sheet/sheet.hpp"

namespace hitmask {

Document read_pages(Sheet sheet, const Input &input);

} // namespace hitmask
