// From an input of any format to its Document.
#pragma once

#include "hitmask/core/document.hpp"
#include "hitmask/input/input.hpp"

namespace hitmask {

Document read_document(const Input &input);

} // namespace hitmask
