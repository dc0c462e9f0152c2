#include "hitmask/cli/compile.hpp"

#include "hitmask/check/added_pixels.hpp"
#include "hitmask/check/art.hpp"
#include "hitmask/check/budgets.hpp"
#include "hitmask/cli/outputs.hpp"
#include "hitmask/cli/terminal.hpp"
#include "hitmask/encode/rotations.hpp"
#include "hitmask/input/load.hpp"

#include <algorithm>

namespace hitmask::cli {
namespace {

Compiled compile(const Asset &asset, const Policy &policy, Threads threads, Diagnostics &diagnostics) {
    const Options &options = asset.options;
    if (asset.is_blob) return {.blob = BlobView::read(options.inputs[0]), .files_read = options.inputs};

    InputOptions input = options.input;
    input.keep_art = input.keep_art || policy.wants_art();
    std::vector<std::string> files_read;
    Sprites sprites = load_sprites(options.inputs, input, threads, diagnostics, &files_read);
    if (!asset.project.empty()) files_read.push_back(asset.project);
    check_art(sprites, policy, diagnostics);
    sprites = bake_rotations(std::move(sprites), options.encode.rotations, input, threads);

    Blob blob = pack(sprites, options.encode, threads, diagnostics);
    Compiled compiled{BlobView(std::move(blob.words), asset.label()), std::move(blob.landmarks),
                      std::move(sprites), std::move(files_read)};
    if (options.encode.strip_names && format_of(asset) != Format::blob) {
        EncodeOptions with_names = options.encode;
        with_names.strip_names = false;
        Diagnostics repeated;
        compiled.unstripped.emplace(pack(compiled.sprites, with_names, threads, repeated).words,
                                    asset.label());
    }
    return compiled;
}

void hold_to_budgets(const Asset &asset, const Compiled &compiled, Diagnostics &diagnostics) {
    const Locate locate = [&](int frame, int layer) {
        Diagnostic at{Severity::warning, asset.label(), "", "", {.frame = frame}};
        if (compiled.blob.count(HMK_LAYERS) > 1) at.place.layer = compiled.named().label(HMK_LAYERS, layer);
        if (asset.is_blob) return at;
        const Frame &source = compiled.sprites.frames[static_cast<std::size_t>(frame)];
        at.file = source.file;
        at.place.frame = source.index_in_file;
        return at;
    };
    check_budgets(compiled.blob, asset.options.inputs[0], locate, asset.options.check, diagnostics);
    // The rotations of a frame all name that frame.
    diagnostics.erase(std::unique(diagnostics.begin(), diagnostics.end()), diagnostics.end());
}

// Loading stops at the first bad input, and `check` promises every problem in one run.
void load_each(const Asset &asset, Threads threads, Outcome &outcome) {
    Outcome apart;
    for (const std::string &input : asset.options.inputs) {
        Diagnostics warnings;
        apart.attempt([&] { load_sprites({input}, asset.options.input, threads, warnings); }, asset);
    }
    const std::string known = to_string(outcome.diagnostics.back());
    for (const Diagnostic &error : apart.diagnostics)
        if (to_string(error) != known && error.file != asset.project) outcome.diagnostics.push_back(error);
}

} // namespace

std::vector<Outcome> compile_all(const Selection &selection, Scrutiny scrutiny, Threads threads,
                                 const Consumer &consume) {
    std::vector<Outcome> outcomes;
    for (const Rejection &rejection : selection.rejections)
        outcomes.push_back(rejection.outcome);
    const std::vector<Asset> &assets = selection.assets;
    outcomes.resize(outcomes.size() + assets.size());

    const Threads inner = assets.size() == 1 ? threads : Threads{1};
    Progress progress(assets.size());
    parallel_for(assets.size(), threads, [&](std::size_t i) {
        const Asset &asset = assets[i];
        const Policy policy(asset.options.check, scrutiny);
        Outcome &outcome = outcomes[selection.rejections.size() + i];
        std::optional<Compiled> compiled;
        const auto make = [&] {
            compiled = compile(asset, policy, inner, outcome.diagnostics);
            hold_to_budgets(asset, *compiled, outcome.diagnostics);
        };
        const bool made = outcome.attempt(make, asset);
        if (!made && scrutiny == Scrutiny::check && asset.options.inputs.size() > 1)
            load_each(asset, inner, outcome);
        policy.judge(outcome.diagnostics);
        const auto finish = [&] {
            if (!compiled) return;
            sum_added_pixels(compiled->sprites, compiled->blob, outcome.diagnostics);
            consume(i, *compiled, outcome.diagnostics);
        };
        if (made) outcome.attempt(finish, asset);
        if (has_errors(outcome.diagnostics)) outcome.status = std::max(outcome.status, Status::failed);
        progress.advance();
    });
    return outcomes;
}

Status conclude(const std::vector<Outcome> &outcomes) {
    Status worst = Status::done;
    for (const Outcome &outcome : outcomes) {
        print(outcome.diagnostics);
        worst = std::max(worst, outcome.status);
    }
    return worst;
}

} // namespace hitmask::cli
