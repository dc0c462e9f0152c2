#include "hitmask/emit/preview.hpp"
#include "hitmask/cli/commands.hpp"
#include "hitmask/cli/terminal.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/pipeline/compile.hpp"
#include "hitmask/pipeline/overwriting.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hitmask::cli {
namespace {

PreviewFormat format_of(const RunOptions &run) {
    if (run.preview_path.empty()) fail_usage("no output is named; add -o preview.png or -o preview.html");
    if (run.preview_format) return *run.preview_format;
    const std::string path = lower_case(run.preview_path);
    if (path.ends_with(".png")) return PreviewFormat::png;
    if (path.ends_with(".html") || path.ends_with(".htm")) return PreviewFormat::html;
    fail_usage(
        fmt::format("the name {} does not say what to write; end it in .png or .html, or give --format",
                    in_quotes(run.preview_path)));
}

// A project may make several assets of one picture, which only their outputs tell apart.
std::string title_of(const Asset &asset) {
    const OutputOptions &output = asset.options.output;
    const std::string &own = output.path.empty() ? output.name : output.path;
    return asset.project.empty() || own.empty() ? asset.label() : fmt::format("{} ({})", own, asset.label());
}

} // namespace

Status run_preview(const Invocation &invocation) {
    const RunOptions &run = invocation.options.run;
    const PreviewFormat format = format_of(run);
    const bool apart = !run.exclusions.empty() ||
                       std::any_of(invocation.operands.begin(), invocation.operands.end(), is_folder_or_blob);
    Selection selection = apart ? select_apart(invocation) : select_together(invocation);
    for (Asset &asset : selection.assets)
        asset.options.input.keep_art = true;

    std::vector<std::optional<PreviewAsset>> results(selection.assets.size());
    std::vector<std::vector<std::string>> files_read(results.size());
    const Consumer keep = [&](std::size_t i, Compiled &compiled, const Diagnostics &diagnostics) {
        const std::size_t bytes = compiled.blob.size();
        results[i] = {title_of(selection.assets[i]),
                      std::move(compiled.unstripped ? *compiled.unstripped : compiled.blob),
                      bytes,
                      std::move(compiled.sprites.frames),
                      diagnostics,
                      selection.assets[i].options.encode.rotations > 1,
                      compiled.sprites.tileset,
                      std::move(compiled.sprites.arrangement),
                      std::move(compiled.sprites.point_families)};
        files_read[i] = std::move(compiled.files_read);
    };
    const std::vector<Outcome> outcomes =
        compile_with_progress(selection, Scrutiny::check, run.threads, keep);
    const Status status = conclude(outcomes, Repeats::folded);
    const auto failed = [&outcomes](std::size_t i) { return outcomes[i].status != Status::done; };
    for (std::size_t i = 0; i < selection.rejections.size(); ++i)
        if (failed(i)) return status;

    // A broken rule is just what a preview should show, but an asset that is missing would go unnoticed.
    std::vector<PreviewAsset> assets;
    std::vector<std::string> inputs;
    for (std::size_t i = 0; i < results.size(); ++i) {
        std::optional<PreviewAsset> &result = results[i];
        if (!result && failed(selection.rejections.size() + i)) return status;
        if (!result) continue; // passed over, with a note
        assets.push_back(std::move(*result));
        inputs.insert(inputs.end(), files_read[i].begin(), files_read[i].end());
    }
    if (assets.empty())
        fail_asset(invocation.operands[0], "there is nothing to draw; exclude less, or name other files",
                   "no-assets");
    std::vector<OutputFile> files = {{run.preview_path, ""}};
    protect_inputs(files, inputs);
    if (!run.force) protect_foreign_file(run.preview_path);
    files[0].content =
        format == PreviewFormat::png ? preview_png(assets, run.scale) : preview_html(assets, run.scale);
    write_files(files);
    return status;
}

} // namespace hitmask::cli
