#include "hitmask/input/identify.hpp"

#include "hitmask/core/paths.hpp"
#include "hitmask/core/suggest.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/input/image/image_file.hpp"

#include <hitmask_format.h>

#include <algorithm>
#include <cstring>

namespace hitmask {
namespace {

// By its first sign, in any encoding. Its name counts only where the content is no picture.
bool is_json(std::span<const std::uint8_t> bytes, const std::string &file) {
    const std::string_view start = as_text(bytes).substr(0, 64);
    constexpr std::string_view marks_and_blanks("\0\t\n\r \xEF\xBB\xBF\xFE\xFF", 10);
    const std::string_view sign =
        start.substr(std::min(start.find_first_not_of(marks_and_blanks), start.size()), 1);
    return !is_known_image(bytes) && (sign == "{" || sign == "/" || lower_case(file).ends_with(".json"));
}

bool is_sheet(const Json &root) {
    if (root.kind() != Json::Kind::object) return false;
    return std::any_of(root.children().begin(), root.children().end(), [](const Json &member) {
        return member.key() == "frames" || member.key() == "textures";
    });
}

// A key like a project's is enough, so that a slip gets its suggestion.
bool is_project(const Json &root) {
    if (root.kind() != Json::Kind::object) return false;
    return std::any_of(root.children().begin(), root.children().end(), [](const Json &member) {
        return !closest(member.key(), {"assets", "defaults"}).empty();
    });
}

bool is_blob(const InputFile &file) {
    if (has_ending(file.name(), {".png", ".bmp", ".json"})) return false;
    const std::uint32_t magic = HMKI_MAGIC;
    return has_ending(file.name(), {".hmk"}) || (file.bytes().size() >= sizeof magic &&
                                                 std::memcmp(file.bytes().data(), &magic, sizeof magic) == 0);
}

} // namespace

const Json &InputFile::json() {
    if (!json_) json_ = parse_json(bytes_, name_);
    return *json_;
}

FileKind identify(InputFile &file) {
    if (is_blob(file)) return FileKind::blob;
    if (!is_json(file.bytes(), file.name())) return FileKind::picture;
    if (is_sheet(file.json())) return FileKind::sheet;
    return is_project(file.json()) ? FileKind::project : FileKind::other_json;
}

bool has_asset_ending(std::string_view path) {
    return has_ending(path, {".png", ".bmp", ".json", ".hmk", ".bin"});
}

} // namespace hitmask
