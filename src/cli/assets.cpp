#include "hitmask/cli/assets.hpp"

#include "hitmask/input/load.hpp"
#include "hitmask/input/paths.hpp"
#include "hitmask/input/text.hpp"
#include "hitmask/io/files.hpp"
#include "hitmask/pack/blob_view.hpp"
#include "hitmask/settings/project.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <new>
#include <set>

namespace hitmask::cli {
namespace {

bool ends_in(const std::string &path, std::string_view ending) {
    return lower_case(path).ends_with(ending);
}

bool is_picture(const std::string &path) {
    return ends_in(path, ".png") || ends_in(path, ".bmp");
}

bool is_blob(const std::string &path) {
    if (is_picture(path) || ends_in(path, ".json")) return false;
    if (ends_in(path, ".hmk")) return true;
    if (!is_stream(path)) return has_blob_magic(peek_file(path, 4));
    const Bytes bytes = read_file(path, max_blob_bytes);
    return has_blob_magic(as_text(bytes));
}

Json read_json(const std::string &path) {
    return parse_json(read_file(path, max_json_bytes), path);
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
    if (ends_in(path, ".json")) {
        if (const Json root = read_json(path); is_project(root))
            return add_project(root, path, invocation, selection);
    }
    Asset asset = asset_of(invocation, {path});
    asset.is_blob = is_blob(path);
    selection.assets.push_back(std::move(asset));
}

// A folder holds other programs' JSON too, and hitmask's own outputs.
bool is_asset_json(const std::string &path) {
    try {
        const Json root = read_json(path);
        if (is_project(root)) {
            const Json *assets = root.find("assets");
            return assets != nullptr && assets->kind() == Json::Kind::array;
        }
        return is_sheet(root) && root.find("meta") != nullptr;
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
        if (ends_in(path, ".json") && is_asset_json(path))
            projects_then_sheets.push_back(path);
        else if (is_picture(path) || ends_in(path, ".hmk") || (ends_in(path, ".bin") && is_blob(path)))
            others.push_back(path);
    }
    if (projects_then_sheets.empty() && others.empty())
        fail_asset(folder, "the folder holds no picture, sheet, project or blob; is it the right one?",
                   "no-assets");
    std::stable_partition(projects_then_sheets.begin(), projects_then_sheets.end(),
                          [](const std::string &path) {
                              bool project = false;
                              Outcome().attempt([&] { project = is_project(read_json(path)); });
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
        const Json root = ends_in(path, ".json") ? read_json(path) : Json{};
        if (is_project(root))
            add_project(root, path, invocation, selection);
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

} // namespace hitmask::cli
