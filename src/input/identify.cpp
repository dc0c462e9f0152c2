#include "hitmask/input/identify.hpp"

#include "hitmask/core/paths.hpp"
#include "hitmask/core/suggest.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/input/aseprite/aseprite.hpp"
#include "hitmask/input/image/image_file.hpp"
#include "hitmask/input/map/map.hpp"
#include "hitmask/input/sheet/butano.hpp"

#include <hitmask_format.h>

#include <algorithm>
#include <cstring>

namespace hitmask {
namespace {

// The first character of a text in any encoding, or 0.
char first_sign(std::string_view content) {
    constexpr std::string_view marks_and_blanks("\0\t\n\r \xEF\xBB\xBF\xFE\xFF", 10);
    const std::size_t at = content.find_first_not_of(marks_and_blanks);
    return at == std::string_view::npos ? '\0' : content[at];
}

bool is_map(const Json &root) {
    const auto has = [&root](std::string_view key) { return root.first(key) != nullptr; };
    return (has("layers") && has("tilewidth") && has("orientation")) || is_ldtk_project(root);
}

// A key like a project's is enough, so that a slip gets its suggestion.
bool is_project(const Json &root) {
    return std::ranges::any_of(root.children(), [](const Json &child) {
        return !closest(child.key(), {"assets", "defaults"}).empty();
    });
}

FileKind kind_of_json(const Json &root) {
    if (root.kind() != Json::Kind::object) return FileKind::other_json;
    if (root.first("frames") != nullptr || root.first("textures") != nullptr) return FileKind::sheet;
    if (is_map(root)) return FileKind::json_map;
    if (is_butano(root)) return FileKind::butano;
    return is_project(root) ? FileKind::project : FileKind::other_json;
}

bool is_named_like_gdx_atlas(std::string_view name) {
    return has_ending(name, {".atlas", ".pack"}) || lower_case(name).ends_with(".atlas.txt");
}

FileKind kind_of_markup(InputFile &file) {
    if (has_ending(file.name(), {".tmx", ".tsx", ".tx"})) return FileKind::xml_map;
    // An SVG drawing or a saved web page need not be sound XML to be told apart.
    std::string text(as_text(file.bytes()));
    std::erase(text, '\0');
    if (text.find("<TextureAtlas") == std::string::npos && text.find("<map ") == std::string::npos)
        return FileKind::picture;
    const std::string_view root = file.xml().name();
    return root == "TextureAtlas" ? FileKind::xml_atlas
           : root == "map"        ? FileKind::xml_map
                                  : FileKind::picture;
}

} // namespace

const Json &InputFile::json() {
    if (!json_) json_ = parse_json(bytes_, name_);
    return *json_;
}

const Xml &InputFile::xml() {
    if (!xml_) xml_ = parse_xml(bytes_, name_);
    return *xml_;
}

FileKind identify(InputFile &file) {
    const std::string_view content = as_text(file.bytes());
    const char sign = first_sign(content);
    if (is_blob(file.name(), [content] { return std::string(content.substr(0, sizeof(std::uint32_t))); }))
        return FileKind::blob;
    if (is_aseprite(file.bytes())) return FileKind::aseprite;
    if (sign == '<' && !has_ending(file.name(), {".png", ".bmp", ".tga"})) return kind_of_markup(file);
    // A libGDX atlas starts with its picture's name, which may look like any signature.
    if (is_named_like_gdx_atlas(file.name()) && sign != '{' && !is_lfs_pointer(content))
        return FileKind::gdx_atlas;
    if (is_known_image(file.bytes())) return FileKind::picture;
    if (has_ending(file.name(), {".tmj", ".tsj", ".tj", ".ldtk", ".ldtkl"})) return FileKind::json_map;
    if (sign == '{' || sign == '/' || has_ending(file.name(), {".json"})) return kind_of_json(file.json());
    return has_ending(file.name(), {".tmx"}) ? FileKind::xml_map : FileKind::picture;
}

bool has_blob_magic(std::string_view start) {
    const std::uint32_t magic = HMKI_MAGIC;
    return start.size() >= sizeof magic && std::memcmp(start.data(), &magic, sizeof magic) == 0;
}

bool is_blob(std::string_view name, const std::function<std::string()> &read_start) {
    if (has_ending(name, {".png", ".bmp", ".json"})) return false;
    return has_ending(name, {".hmk"}) || has_blob_magic(read_start());
}

} // namespace hitmask
