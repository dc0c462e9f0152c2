// Decides what kind a file is. Its content comes first, and its name settles the rest.
#pragma once

#include "hitmask/core/json.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace hitmask {

enum class FileKind {
    picture, // or anything unknown, which the reader of pictures then describes
    sheet,
    project,
    other_json,
    blob,
};

// A file's bytes, parsed once at most.
class InputFile {
public:
    InputFile(std::string name, std::vector<std::uint8_t> bytes)
        : name_(std::move(name)), bytes_(std::move(bytes)) {}

    const std::string &name() const { return name_; }
    std::span<const std::uint8_t> bytes() const { return bytes_; }
    std::vector<std::uint8_t> take_bytes() { return std::move(bytes_); }
    // Throws an asset failure if it is no JSON.
    const Json &json();

private:
    std::string name_;
    std::vector<std::uint8_t> bytes_;
    std::optional<Json> json_;
};

// Throws an asset failure for broken JSON.
FileKind identify(InputFile &file);

// Whether files with this ending are worth opening in a folder.
bool has_asset_ending(std::string_view path);

} // namespace hitmask
