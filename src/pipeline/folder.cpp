#include "hitmask/pipeline/folder.hpp"

#include "hitmask/core/paths.hpp"
#include "hitmask/core/report.hpp"
#include "hitmask/core/rules/art.hpp"
#include "hitmask/core/suggest.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/input/aseprite/aseprite.hpp"
#include "hitmask/input/identify.hpp"
#include "hitmask/io/files.hpp"
#include "hitmask/pipeline/exclusions.hpp"
#include "hitmask/pipeline/overwriting.hpp"
#include "hitmask/pipeline/sidecars.hpp"

#include <algorithm>
#include <optional>
#include <set>

namespace hitmask {
namespace {

constexpr std::size_t start_bytes = 4096;
constexpr std::size_t max_ignore_bytes = std::size_t{1} << 20;

bool has_key_like(const Json &json, const std::vector<std::string> &keys) {
    return json.kind() == Json::Kind::object && std::ranges::any_of(json.children(), [&](const Json &member) {
               return !closest(member.key(), keys).empty();
           });
}

// Other programs have "assets" too. Ours have inputs, or else nothing foreign stands beside them.
bool is_our_project(const Json &root) {
    bool has_list = false;
    bool has_foreign_key = false;
    for (const Json &member : root.children()) {
        const std::string key = closest(member.key(), {"assets", "defaults", "$schema"});
        has_foreign_key = has_foreign_key || key.empty();
        if (key != "assets") continue;
        if (has_key_like(member, {"input"})) return true;
        if (member.kind() != Json::Kind::array) continue;
        if (std::ranges::any_of(member.children(),
                                [](const Json &asset) { return has_key_like(asset, {"input"}); }))
            return true;
        has_list = true;
    }
    return has_list && !has_foreign_key;
}

bool has_bmp_beside(const std::string &path) {
    return file_exists(std::string(without_ending(path)) + ".bmp");
}

// Whether a text has one of these words, in any case and any encoding.
bool mentions(std::string_view bytes, std::initializer_list<std::string_view> words) {
    std::string text = lower_case(bytes);
    std::erase(text, '\0');
    return std::ranges::any_of(
        words, [&text](std::string_view word) { return text.find(word) != std::string::npos; });
}

std::optional<Role> role_if(bool is_asset, Role role) {
    return is_asset ? std::optional(role) : std::nullopt;
}

// For the endings that other programs use too.
std::optional<Role> role_by_content(const std::string &path) {
    const std::string start = peek_file(path, start_bytes);
    if (has_ending(path, {".bin"})) return role_if(has_blob_magic(start), Role::single);
    if (has_ending(path, {".ase"})) // Adobe's swatches and 3ds Max's models end so too
        return role_if(start.empty() || is_aseprite(std::vector<std::uint8_t>(start.begin(), start.end())),
                       Role::single);
    if (has_ending(path, {".atlas"})) return role_if(mentions(start, {"size:", "bounds:"}), Role::container);
    try {
        InputFile file(path, read_file(path, max_json_bytes));
        switch (identify(file)) {
        case FileKind::project: return role_if(is_our_project(file.json()), Role::project);
        // hitmask's own JSON has frames too, and no "meta".
        case FileKind::sheet: return role_if(file.json().find("meta") != nullptr, Role::container);
        case FileKind::butano: return role_if(has_bmp_beside(path) && !is_palette(path), Role::container);
        case FileKind::xml_atlas:
        case FileKind::json_map:
        case FileKind::xml_map: return Role::container;
        default: return std::nullopt;
        }
    } catch (const Failure &) {
        // What does not parse must still be reported if it was meant as an asset.
        return role_if(mentions(start, {R"("frames")", R"("assets")", R"("textures")", R"("tilewidth")",
                                        R"("compressionlevel")", "<textureatlas"}) ||
                           (mentions(start, {R"("type")"}) && has_bmp_beside(path)),
                       Role::container);
    }
}

// Pictures that are no art.
bool is_preview_or_palette(const std::string &path) {
    return (has_ending(path, {".png"}) && has_preview_mark(peek_file(path, start_bytes))) ||
           (has_ending(path, {".bmp"}) && is_palette(std::string(without_ending(path)) + ".json"));
}

// LDtk's copies name their tilesets from the project's folder, not from their own.
bool is_ldtk_backup(const std::string &path) {
    return has_ending(path, {".ldtk"}) && (has_ending(without_ending(path), {".backup", ".crash"}) ||
                                           path.find("/backups/") != std::string::npos);
}

bool is_translation_memory(const std::string &path) {
    return has_ending(path, {".tmx"}) && mentions(peek_file(path, start_bytes), {"<tmx "});
}

// Why the content of a file can't be seen; empty if it can.
std::string obstacle_to(const std::string &path) {
    if (is_dangling_link(path)) return "this link leads nowhere, so it was not checked; mend or delete it";
    if (is_lfs_pointer(peek_file(path, start_bytes)))
        return "this is a Git LFS pointer, so the file was not checked; run git lfs pull";
    if (!is_readable(path))
        return "this file cannot be read, so it was not checked; give it permission, or exclude it";
    return {};
}

class Search {
public:
    explicit Search(std::string root) : root_(std::move(root)) {}

    FolderContents contents;
    bool passed_over_any = false;

    void visit(const std::string &folder, Exclusions exclusions) {
        if (!visited_.insert(file_identity(folder)).second) return;
        std::vector<std::string> paths;
        attempt(folder, [&] { paths = list_folder(folder); });
        read_ignore_file(folder, exclusions);
        for (const std::string &path : paths) {
            if (exclusions.covers(path, root_) || is_preview_or_palette(path))
                passed_over_any = true;
            else if (is_folder(path))
                visit(path, exclusions);
            else if (const std::optional<Role> role = role_of(path))
                contents.files.push_back({path, *role});
        }
    }

    void read_ignore_file(const std::string &folder, Exclusions &exclusions) {
        const std::string path = path_from(folder, ignore_file_name);
        if (file_exists(path) || is_dangling_link(path))
            attempt(path, [&] {
                exclusions.add_file(decode_text(read_file(path, max_ignore_bytes), path), folder);
            });
    }

    void attempt(const std::string &path, const std::function<void()> &step) {
        if (Outcome outcome; !outcome.attempt(step)) contents.problems.push_back({path, std::move(outcome)});
    }

private:
    std::optional<Role> role_of(const std::string &path) {
        if (has_ending(path, {".png", ".bmp", ".tga", ".aseprite", ".hmk"})) return Role::single;
        if (has_ending(path, {".tmx", ".tmj", ".ldtk"}))
            return role_if(!is_ldtk_backup(path) && !is_translation_memory(path), Role::container);

        const bool may_be_asset = has_ending(path, {".json", ".xml", ".atlas", ".ase", ".bin"});
        const bool may_be_folder = has_ending(path, {""}) && is_dangling_link(path);
        if (!may_be_asset && !may_be_folder) return std::nullopt;
        const std::string obstacle = obstacle_to(path);
        if (obstacle.empty()) return role_by_content(path);
        Outcome outcome;
        FileReport{path, outcome.diagnostics}.warn(obstacle, rules::unreadable_file);
        contents.problems.push_back({path, std::move(outcome)});
        return std::nullopt;
    }

    std::string root_;
    std::set<std::string> visited_;
};

} // namespace

FolderContents search_folder(const std::string &folder, const std::vector<std::string> &excluded) {
    Search search(folder);
    Exclusions exclusions(excluded);
    // `check art/enemies` also obeys the files in the working folder and in art.
    if (!is_absolute(folder) && !folder.starts_with("..") && folder != "." && folder != "./")
        search.read_ignore_file(".", exclusions);
    for (std::size_t end = folder.find('/', folder.starts_with("./") ? 2 : 1);
         end != std::string::npos && end + 1 < folder.size(); end = folder.find('/', end + 1))
        search.read_ignore_file(folder.substr(0, end), exclusions);
    search.visit(folder, exclusions);

    FolderContents &contents = search.contents;
    if (contents.files.empty() && contents.problems.empty() && !search.passed_over_any)
        search.attempt(folder, [&] {
            fail_asset(folder,
                       "the folder holds no picture, sheet, map, project or blob; is it the right one?",
                       "no-assets");
        });
    return std::move(contents);
}

} // namespace hitmask
