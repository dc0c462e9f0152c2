#include "hitmask/pipeline/overwriting.hpp"

#include "hitmask/core/json.hpp"
#include "hitmask/core/paths.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/input/identify.hpp"
#include "hitmask/input/image/image_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace hitmask {
namespace {

using namespace std::string_view_literals;

// Room for a licence that a tool has put before our first line.
constexpr std::size_t start_bytes = 4096;
constexpr std::size_t after_png_header = 33;

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

// Git or a formatter may have changed the blanks and the order of the keys.
bool is_our_json(const std::string &path, std::string start) {
    std::erase_if(start, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
    if (start.starts_with(R"({"version":1,"bytes":)")) return true;
    if (!start.starts_with(R"({"bytes":)")) return false;
    const Json root = parse_json(read_file(path, max_json_bytes), path);
    return root.find("version") != nullptr && root.find("frames") != nullptr;
}

// Release 1.0 wrote no chunk but the pixels, and began with a margin in a color of its own.
bool is_unmarked_preview(const std::string &path, std::string_view start) {
    constexpr Rgba ground{22, 24, 32, 255};
    constexpr int margin = 8;
    if (!start.starts_with("\x89PNG") || start.size() < after_png_header + 8 ||
        start.substr(after_png_header + 4, 4) != "IDAT")
        return false;
    const Image image = decode_image(read_file(path, max_image_bytes), path);
    if (image.colors.empty() || std::min(image.size.w, image.size.h) <= 2 * margin) return false;
    const auto is_ground = [ground](Rgba color) { return color == ground; };
    const auto top_end = image.colors.begin() + std::ptrdiff_t{margin} * image.size.w;
    for (int y = 0; y < image.size.h; ++y)
        if (!is_ground(image.at(0, y))) return false;
    return std::all_of(image.colors.begin(), top_end, is_ground);
}

// An output of any format counts, since --format may change while the name stays.
bool is_replaceable(const std::string &path) {
    if (!file_exists(path)) return true;
    if (!is_readable(path)) return false;
    const std::string start = peek_file(path, start_bytes);
    try {
        const bool is_blank =
            start.size() < start_bytes && start.find_first_not_of(" \t\r\n") == std::string::npos;
        return is_blank || has_blob_magic(start) || has_ending(path_behind_links(path), {".hmk"}) ||
               contains(start, "/* Made by hitmask") || contains(start, "<title>hitmask preview") ||
               has_preview_mark(start) || is_our_json(path, start) || is_unmarked_preview(path, start);
    } catch (const Failure &) {
        return false; // ours would have parsed
    }
}

bool is_from_grit(const std::string &path) {
    const std::string start = peek_file(path, start_bytes);
    return contains(start, "//{{BLOCK(") || contains(start, "Image Transmogrifier");
}

// Unlike a makefile, it has neither recipes nor variables.
bool is_depfile(const std::string &path) {
    const std::string start = peek_file(path, start_bytes);
    const std::string_view first_line = split(start, '\n')[0];
    const bool starts_with_rule = first_line.ends_with(": \\") || first_line.ends_with(':') ||
                                  (has_ending(path, {".d"}) && contains(first_line, ": "));
    return starts_with_rule && start.find_first_of("\t=\0"sv) == std::string::npos;
}

} // namespace

void protect_inputs(const std::vector<OutputFile> &outputs, const std::vector<std::string> &inputs) {
    const auto refuse = [](const std::string &path, const char *message) {
        throw Failure(Fault::usage, {Severity::error, path, message, ""});
    };
    std::set<std::string> written;
    std::map<std::string, std::string> replaced;
    for (const OutputFile &output : outputs) {
        if (output.path != "-" && is_stream(output.path)) continue;
        const std::string identity = output.path == "-" ? "-" : file_identity(output.path);
        if (!written.insert(identity).second)
            refuse(output.path, "two outputs would go to this one file; give each its own name");
        if (output.path != "-" && file_exists(output.path)) replaced.emplace(identity, output.path);
    }
    if (replaced.empty()) return;
    for (const std::string &input : inputs)
        if (const auto output = replaced.find(file_identity(input)); output != replaced.end())
            refuse(output->second, "this output is also an input, which would be lost; choose another name");
}

void protect_foreign_file(const std::string &path) {
    if (is_stream(path) || is_replaceable(path)) return;
    const std::string other_name =
        fmt::format("{}_hit{}", stem_of(path), path.substr(without_ending(path).size()));
    if (is_from_grit(path))
        fail_asset(path, "grit wrote this file, so hitmask leaves it alone; name the output " + other_name,
                   "grit-output");
    fail_asset(path,
               "hitmask did not write this file, and it would be lost; give the output another name, or "
               "replace it with --force",
               "foreign-file");
}

void protect_foreign_files(const OutputPlan &plan) {
    protect_foreign_file(plan.path);
    const std::string &header = plan.header_path;
    if (header.empty() || is_replaceable(header)) return;
    if (is_from_grit(header)) protect_foreign_file(header);
    fail_asset(header,
               fmt::format("the header of {} would replace this file, which hitmask did not write; choose "
                           "another name, or replace it with --force",
                           plan.path),
               "foreign-header");
}

void protect_from_depfile(const std::string &path) {
    if (!is_depfile(path)) protect_foreign_file(path);
}

bool has_preview_mark(std::string_view start) {
    return start.starts_with("\x89PNG") &&
           contains(start.substr(0, 2 * after_png_header), "tEXtSoftware\0hitmask"sv);
}

} // namespace hitmask
