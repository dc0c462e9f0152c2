// The only module that touches the file system. Paths are UTF-8 strings.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace hitmask {

using Bytes = std::vector<std::uint8_t>;

// Throws an I/O failure, or an asset failure for a file of more than max_bytes.
Bytes read_file(const std::string &path, std::size_t max_bytes);
bool file_exists(const std::string &path);

} // namespace hitmask
