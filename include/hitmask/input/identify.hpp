// Decides what kind a file is. Its content comes first, and its name settles the rest.
#pragma once

#include "hitmask/core/json.hpp"
#include "hitmask/core/xml.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hitmask {

enum class FileKind {
    picture, // or anything unknown, which the reader of pictures then describes
    aseprite,
    sheet, // the JSON of Aseprite, TexturePacker and their like
    xml_atlas,
    gdx_atlas,
    butano,   // the JSON beside a BMP
    json_map, // Tiled's or LDtk's, or a part of one, such as a tileset
    xml_map,  // Tiled's, or a part of one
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
    // These throw an asset failure if the file is not of that syntax.
    const Json &json();
    const Xml &xml();

private:
    std::string name_;
    std::vector<std::uint8_t> bytes_;
    std::optional<Json> json_;
    std::optional<Xml> xml_;
};

// Throws an asset failure for broken JSON or XML.
FileKind identify(InputFile &file);

// Whether a file that starts so claims to be a blob.
bool has_blob_magic(std::string_view start);

// The part of identify() that needs no more than a file's first word, and reads that only if the name leaves
// it open.
bool is_blob(std::string_view name, const std::function<std::string()> &read_start);

} // namespace hitmask
