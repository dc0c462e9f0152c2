#include "hitmask/io/files.hpp"

#include "hitmask/core/diagnostic.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

namespace hitmask {
namespace {

std::filesystem::path native_path(const std::string &utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

} // namespace

Bytes read_file(const std::string &path, std::size_t max_bytes) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(native_path(path), error);
    if (error) fail_io(path, "cannot read it: " + error.message());
    if (size > max_bytes)
        fail_asset(path, fmt::format("the file has {} bytes, and the limit is {}", size, max_bytes), "limit");
    Bytes bytes(size);
    std::ifstream file(native_path(path), std::ios::binary);
    file.read(reinterpret_cast<char *>(bytes.data()), static_cast<std::streamsize>(size));
    if (!file) fail_io(path, "cannot read it: " + std::generic_category().message(errno));
    return bytes;
}

bool file_exists(const std::string &path) {
    std::error_code error;
    return std::filesystem::is_regular_file(native_path(path), error);
}

} // namespace hitmask
