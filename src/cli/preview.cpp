#include "hitmask/emit/preview.hpp"
#include "hitmask/cli/commands.hpp"
#include "hitmask/cli/terminal.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/pipeline/compile.hpp"
#include "hitmask/pipeline/outputs.hpp"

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

} // namespace

Status run_preview(const Invocation &invocation) {
    const RunOptions &run = invocation.options.run;
    const PreviewFormat format = format_of(run);
    const bool apart = std::any_of(invocation.operands.begin(), invocation.operands.end(), is_folder_or_blob);
    Selection selection = apart ? select_apart(invocation) : select_together(invocation);
    for (Asset &asset : selection.assets)
        asset.options.input.keep_art = true;

    std::vector<std::optional<PreviewAsset>> results(selection.assets.size());
    std::vector<std::vector<std::string>> files_read(results.size());
    const Consumer keep = [&](std::size_t i, Compiled &compiled, const Diagnostics &diagnostics) {
        const std::size_t bytes = compiled.blob.size();
        results[i] = {selection.assets[i].label(),
                      std::move(compiled.unstripped ? *compiled.unstripped : compiled.blob),
                      bytes,
                      std::move(compiled.sprites.frames),
                      diagnostics,
                      selection.assets[i].options.encode.rotations > 1};
        files_read[i] = std::move(compiled.files_read);
    };
    const Status status = conclude(compile_with_progress(selection, Scrutiny::check, run.threads, keep));
    if (!selection.rejections.empty()) return status;

    // A broken rule is just what a preview should show, but an asset that is missing would go unnoticed.
    std::vector<PreviewAsset> assets;
    std::vector<std::string> inputs;
    for (std::size_t i = 0; i < results.size(); ++i) {
        std::optional<PreviewAsset> &result = results[i];
        if (!result) return status;
        assets.push_back(std::move(*result));
        inputs.insert(inputs.end(), files_read[i].begin(), files_read[i].end());
    }
    std::vector<OutputFile> files = {{run.preview_path, ""}};
    protect_files(files, inputs);
    files[0].content =
        format == PreviewFormat::png ? preview_png(assets, run.scale) : preview_html(assets, run.scale);
    write_files(files);
    return status;
}

} // namespace hitmask::cli
