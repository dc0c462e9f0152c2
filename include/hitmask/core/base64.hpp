// Bytes that are written as text.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace hitmask {

// Blanks and line ends may stand anywhere, and the padding may be left out. Nothing if it is not base64.
std::optional<std::vector<std::uint8_t>> decode_base64(std::string_view text);

} // namespace hitmask
