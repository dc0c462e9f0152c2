#include "hitmask/pipeline/assets.hpp"

#include "hitmask/blob/blob_view.hpp"
#include "hitmask/core/paths.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/input/identify.hpp"
#include "hitmask/io/files.hpp"
#include "hitmask/pipeline/load.hpp"
#include "hitmask/settings/project.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <new>
#include <set>

namespace hitmask {
namespace {

InputFile open_file(const std::string &path) {
    return {path, read_file(path, max_blob_bytes)};
}

// A file that can't be read counts as a picture, whose reader will report it.
bool is_blob(const std::string &path) {
    bool found = false;
    Outcome().attempt([&] {
        InputFile file = open_file(path);
        found = identify(file) == FileKind::blob;
    });
    return found;
}

// Absent unless the file is a project.
std::optional<Json> open_project(const std::string &path) {
    if (!has_ending(path, {".json"})) return std::nullopt;
    InputFile file = open_file(path);
    return identify(file) == FileKind::project ? std::optional(file.json()) : std::nullopt;
}

Asset asset_of(const Invocation &invocation, std::vector<std::string> inputs) {
    Asset asset{invocation.options};
    asset.options.inputs = std::move(inputs);
    return asset;
}

void add_project(const Json &root, const std::string &path, const Invocation &invocation,
                 Selection &selection) {
    Diagnostics mistakes;
    for (ProjectAsset &entry : read_project(root, path, invocation.assignments, mistakes))
        selection.assets.push_back(
            {.options = std::move(entry.options), .project = path, .line = entry.line});
    if (!mistakes.empty()) selection.rejections.push_back({path, {std::move(mistakes), Status::failed}});
}

void add_file(const std::string &path, const Invocation &invocation, Selection &selection) {
    if (const std::optional<Json> root = open_project(path))
        return add_project(*root, path, invocation, selection);
    Asset asset = asset_of(invocation, {path});
    asset.is_blob = is_blob(path);
    selection.assets.push_back(std::move(asset));
}

// A folder holds other programs' JSON too, and hitmask's own outputs.
bool is_asset_json(const std::string &path) {
    try {
        InputFile file = open_file(path);
        const FileKind kind = identify(file);
        const Json &root = file.json();
        if (kind == FileKind::project) {
            const Json *assets = root.find("assets");
            return assets != nullptr && assets->kind() == Json::Kind::array;
        }
        return kind == FileKind::sheet && root.find("meta") != nullptr;
    } catch (const Failure &) {
        const std::string start = peek_file(path, 4096); // a broken sheet or project must still be reported
        return start.find("\"frames\"") != std::string::npos || start.find("\"assets\"") != std::string::npos;
    }
}

void note_files_of(const Asset &asset, std::set<std::string> &taken) {
    std::vector<std::string> files;
    Outcome ignored; // the asset's own check reports it
    ignored.attempt([&] {
        load_sprites(asset.options.inputs, asset.options.input, asset.options.run.threads,
                     ignored.diagnostics, &files);
    });
    files.insert(files.end(), asset.options.inputs.begin(), asset.options.inputs.end());
    for (const std::string &file : files)
        taken.insert(file_identity(file));
}

// What a project or a sheet reads is checked through it, with its options, and not again without them.
void add_folder(const std::string &folder, const Invocation &invocation, Selection &selection) {
    std::vector<std::string> projects_then_sheets;
    std::vector<std::string> others;
    for (const std::string &path : list_files(folder)) {
        if (has_ending(path, {".json"}) && is_asset_json(path))
            projects_then_sheets.push_back(path);
        else if (has_asset_ending(path) && (!has_ending(path, {".json", ".bin"}) || is_blob(path)))
            others.push_back(path);
    }
    if (projects_then_sheets.empty() && others.empty())
        fail_asset(folder, "the folder holds no picture, sheet, project or blob; is it the right one?",
                   "no-assets");
    std::stable_partition(projects_then_sheets.begin(), projects_then_sheets.end(),
                          [](const std::string &path) {
                              bool project = false;
                              Outcome().attempt([&] { project = open_project(path).has_value(); });
                              return project;
                          });

    std::set<std::string> taken;
    for (const std::vector<std::string> *paths : {&projects_then_sheets, &others}) {
        for (const std::string &path : *paths) {
            if (taken.contains(file_identity(path))) continue;
            const std::size_t first = selection.assets.size();
            if (Outcome outcome; !outcome.attempt([&] { add_file(path, invocation, selection); }))
                selection.rejections.push_back({path, std::move(outcome)});
            for (std::size_t i = first; paths != &others && i < selection.assets.size(); ++i)
                note_files_of(selection.assets[i], taken);
        }
    }
}

} // namespace

std::string Asset::label() const {
    if (options.inputs.size() == 1) return options.inputs[0];
    return options.inputs.empty()
               ? ""
               : fmt::format("{} and {} more", options.inputs[0], options.inputs.size() - 1);
}

bool Outcome::attempt(const std::function<void()> &step, const Asset &asset) {
    Fault fault = Fault::io;
    try {
        step();
        return true;
    } catch (const Failure &failure) {
        diagnostics.push_back(failure.diagnostic());
        fault = failure.fault();
    } catch (const std::bad_alloc &) {
        diagnostics.push_back({Severity::error, asset.label(),
                               "out of memory; build fewer pictures at once, or use --jobs 1",
                               "out-of-memory"});
    }
    if (Diagnostic &last = diagnostics.back(); last.file.empty() && !asset.project.empty()) {
        last.file = asset.project;
        last.place.line = asset.line;
        fault = fault == Fault::usage ? Fault::asset : fault; // the mistake is in a file
    }
    status = std::max(status, fault == Fault::asset   ? Status::failed
                              : fault == Fault::usage ? Status::usage
                                                      : Status::io);
    return false;
}

bool is_folder_or_blob(const std::string &operand) {
    return is_folder(operand) || is_blob(operand);
}

Selection select_together(const Invocation &invocation) {
    Selection selection;
    std::vector<std::string> others;
    for (const std::string &path : invocation.operands) {
        if (const std::optional<Json> root = open_project(path))
            add_project(*root, path, invocation, selection);
        else
            others.push_back(path);
    }
    if (others.size() == invocation.operands.size())
        selection.assets.push_back(asset_of(invocation, others));
    else if (!others.empty())
        fail_usage(
            fmt::format("{} is given beside a project file; list it in the project, or run hitmask twice",
                        in_quotes(others[0])));
    return selection;
}

Selection select_apart(const Invocation &invocation) {
    Selection selection;
    for (const std::string &operand : invocation.operands) {
        const auto add = is_folder(operand) ? add_folder : add_file;
        if (Outcome outcome; !outcome.attempt([&] { add(operand, invocation, selection); }))
            selection.rejections.push_back({operand, std::move(outcome)});
    }
    return selection;
}

} // namespace hitmask
