#include "hitmask/pipeline/assets.hpp"

#include "hitmask/blob/blob_view.hpp"
#include "hitmask/core/paths.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/input/identify.hpp"
#include "hitmask/io/files.hpp"
#include "hitmask/pipeline/exclusions.hpp"
#include "hitmask/pipeline/folder.hpp"
#include "hitmask/pipeline/load.hpp"
#include "hitmask/settings/project.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <new>
#include <set>

namespace hitmask {
namespace {

bool holds_blob(const std::string &path) {
    // A stream can't be peeked at.
    return is_blob(path, [&path] {
        return is_stream(path) ? std::string(as_text(read_file(path, max_blob_bytes))) : peek_file(path, 4);
    });
}

// Absent unless the file is a project.
std::optional<Json> open_project(const std::string &path) {
    if (!has_ending(path, {".json"})) return std::nullopt;
    InputFile file(path, read_file(path, max_json_bytes));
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
    asset.is_blob = holds_blob(path);
    selection.assets.push_back(std::move(asset));
}

// The files that an asset brings in, by their identities. Its own check reports any failure.
std::vector<std::string> files_behind(const Asset &asset) {
    std::vector<std::string> files = asset.options.inputs;
    Outcome ignored;
    ignored.attempt([&] {
        load_sprites(asset.options.inputs, asset.options.input, Threads{1}, ignored.diagnostics, &files);
    });
    for (std::string &file : files)
        file = file_identity(file);
    return files;
}

void add_operand(const std::string &path, const Invocation &invocation, Selection &selection) {
    if (Outcome outcome; !outcome.attempt([&] { add_file(path, invocation, selection); }))
        selection.rejections.push_back({path, std::move(outcome)});
}

// What a project, a sheet or a map reads is checked through it, with its options, and not again without them.
void add_folder(const std::string &folder, const Invocation &invocation, Selection &selection) {
    FolderContents contents = search_folder(folder, invocation.options.run.exclusions);
    for (Rejection &problem : contents.problems) {
        problem.outcome.judge(Policy(invocation.options.check, Scrutiny::check));
        if (!problem.outcome.diagnostics.empty()) selection.rejections.push_back(std::move(problem));
    }

    std::set<std::string> taken;
    for (const Role role : {Role::project, Role::container, Role::single}) {
        Selection found;
        for (const FoundFile &file : contents.files)
            if (file.role == role && !taken.contains(file_identity(file.path)))
                add_operand(file.path, invocation, found);
        std::ranges::move(found.rejections, std::back_inserter(selection.rejections));

        std::vector<std::vector<std::string>> behind(found.assets.size());
        if (role != Role::single)
            parallel_for(behind.size(), invocation.options.run.threads,
                         [&](std::size_t i) { behind[i] = files_behind(found.assets[i]); });
        for (std::size_t i = 0; i < behind.size(); ++i) {
            Asset &asset = found.assets[i];
            asset.found = asset.project.empty();
            // One pack of an atlas brings in the others.
            if (asset.found && taken.contains(file_identity(asset.options.inputs[0]))) continue;
            taken.insert(behind[i].begin(), behind[i].end());
            selection.assets.push_back(std::move(asset));
        }
    }
}

// For an operand, or what a project lists. The folders that an absolute path leads through are not the
// game's: --exclude docs must not drop all of /home/me/docs/game.
bool is_excluded(const std::string &path, const std::string &named_by, const Exclusions &exclusions) {
    return exclusions.covers(path, is_absolute(named_by) ? folder_of(named_by) : "");
}

void drop_excluded_of_projects(const Exclusions &exclusions, Selection &selection) {
    std::erase_if(selection.assets, [&](const Asset &asset) {
        return !asset.project.empty() &&
               std::ranges::all_of(asset.options.inputs, [&](const std::string &input) {
                   return is_excluded(input, asset.project, exclusions);
               });
    });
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

void Outcome::judge(const Policy &policy) {
    policy.judge(diagnostics);
    if (has_errors(diagnostics)) status = std::max(status, Status::failed);
}

bool is_folder_or_blob(const std::string &operand) {
    return is_folder(operand) || holds_blob(operand);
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
    const Exclusions exclusions(invocation.options.run.exclusions);
    for (const std::string &operand : invocation.operands) {
        if (is_excluded(operand, operand, exclusions)) continue;
        (is_folder(operand) ? add_folder : add_operand)(operand, invocation, selection);
    }
    drop_excluded_of_projects(exclusions, selection);
    return selection;
}

} // namespace hitmask
