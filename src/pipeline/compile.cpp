#include "hitmask/pipeline/compile.hpp"

#include "hitmask/check/added_pixels.hpp"
#include "hitmask/check/art.hpp"
#include "hitmask/check/budgets.hpp"
#include "hitmask/core/paths.hpp"
#include "hitmask/core/rules/art.hpp"
#include "hitmask/encode/figures.hpp"
#include "hitmask/geometry/polygons.hpp"
#include "hitmask/input/identify.hpp"
#include "hitmask/io/files.hpp"
#include "hitmask/mask/rotations.hpp"
#include "hitmask/pipeline/load.hpp"
#include "hitmask/pipeline/make_blob.hpp"
#include "hitmask/pipeline/outputs.hpp"
#include "hitmask/pipeline/sidecars.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>

namespace hitmask {
namespace {

Compiled compile(const Asset &asset, const Policy &policy, Threads threads, Diagnostics &diagnostics) {
    const Options &options = asset.options;
    if (asset.is_blob) return {.blob = read_blob(options.inputs[0]), .files_read = options.inputs};

    InputOptions input = options.input;
    input.keep_art = input.keep_art || policy.wants_art();
    std::vector<std::string> files_read;
    Sprites sprites = load_sprites(options.inputs, input, threads, diagnostics, &files_read);
    if (!asset.project.empty()) files_read.push_back(asset.project);
    check_art(sprites, policy, diagnostics);
    sprites = bake_rotations(std::move(sprites), options.encode.rotations, input, threads);
    add_polygons(sprites, options.polygons, threads);

    const Figures figures = find_figures(sprites, options.encode, threads);
    check_added_pixels(sprites, figures, policy, diagnostics);
    Blob blob = make_blob(sprites, figures, options.encode.strip_names, threads);
    Compiled compiled{BlobView(std::move(blob.words), asset.label()), std::move(blob.landmarks),
                      std::move(sprites), std::move(files_read)};
    if (options.encode.strip_names && format_of(asset) != Format::blob)
        compiled.unstripped.emplace(make_blob(compiled.sprites, figures, false, threads).words,
                                    asset.label());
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
}

// The rotations of a frame all name that frame, so they may say the same.
void drop_repeats(Diagnostics &diagnostics) {
    std::unordered_set<std::string> said;
    std::erase_if(diagnostics, [&](const Diagnostic &d) { return !said.insert(to_string(d)).second; });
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

// Unlike a picture or a sheet, such a file may be meant for its editor alone.
bool is_editors_file(const std::string &path) {
    if (!has_ending(path, {".json"}))
        return has_ending(path, {".tmx", ".tmj", ".ldtk", ".aseprite", ".ase", ".tga", ".xml", ".atlas"});
    try {
        InputFile file(path, read_file(path, max_json_bytes));
        return identify(file) == FileKind::json_map;
    } catch (const Failure &) {
        return false;
    }
}

// Whether an error says only that a sound file does not suit the limits, or the options of the pictures.
bool is_misfit(std::string_view rule) {
    constexpr std::array misfits{"limit", "frame-size", "bad-crop", "no-palette", "mask-size", "bad-tag"};
    return std::ranges::count(misfits, rule) != 0;
}

// Nobody asked for a file that only lies in a folder, so it is no fault if hitmask can't use it.
void excuse_unsupported(const Asset &asset, Outcome &outcome) {
    Diagnostic last = outcome.diagnostics.back();
    if (last.rule != "unsupported" && (!is_misfit(last.rule) || !is_editors_file(asset.options.inputs[0])))
        return;
    last.severity = Severity::note;
    outcome = {{std::move(last)}};
}

// Artists commit a map, and keep the picture that it was traced from to themselves.
void excuse_missing_file(const Asset &asset, Outcome &outcome) {
    Diagnostic last = outcome.diagnostics.back();
    if (outcome.status != Status::io || !last.rule.empty() || !is_editors_file(asset.options.inputs[0]))
        return;
    last.severity = Severity::warning;
    last.rule = rules::unreadable_file.name;
    outcome = {{std::move(last)}};
}

// Absent if the asset does not compile. `outcome` gains all that there is to say.
std::optional<Compiled> compile_and_judge(const Asset &asset, Scrutiny scrutiny, Threads threads,
                                          Outcome &outcome) {
    CheckOptions levels = asset.options.check;
    std::optional<Compiled> compiled;
    const auto make = [&] {
        Compiled made = compile(asset, Policy(levels, scrutiny), threads, outcome.diagnostics);
        hold_to_budgets(asset, made, outcome.diagnostics);
        if (scrutiny == Scrutiny::check && !asset.is_blob)
            levels = excused(levels, made.sprites, evidence_about(asset, made.sprites));
        compiled = std::move(made);
    };
    if (!outcome.attempt(make, asset) && scrutiny == Scrutiny::check && asset.options.inputs.size() > 1)
        load_each(asset, threads, outcome);
    if (!compiled && asset.found) excuse_missing_file(asset, outcome);
    outcome.judge(Policy(levels, scrutiny));
    if (!compiled && asset.found && has_errors(outcome.diagnostics)) excuse_unsupported(asset, outcome);
    drop_repeats(outcome.diagnostics);
    return compiled;
}

} // namespace

std::vector<Outcome> compile_all(const Selection &selection, Scrutiny scrutiny, Threads threads,
                                 const Consumer &consume, const std::function<void()> &advance) {
    std::vector<Outcome> outcomes;
    for (const Rejection &rejection : selection.rejections)
        outcomes.push_back(rejection.outcome);
    const std::vector<Asset> &assets = selection.assets;
    outcomes.resize(outcomes.size() + assets.size());

    const Threads inner = assets.size() == 1 ? threads : Threads{1};
    parallel_for(assets.size(), threads, [&](std::size_t i) {
        Outcome &outcome = outcomes[selection.rejections.size() + i];
        if (std::optional<Compiled> compiled = compile_and_judge(assets[i], scrutiny, inner, outcome))
            outcome.attempt([&] { consume(i, *compiled, outcome.diagnostics); }, assets[i]);
        advance();
    });
    return outcomes;
}

BlobView read_blob(const std::string &file) {
    return BlobView::from_bytes(read_file(file, max_blob_bytes), file);
}

} // namespace hitmask
