#include "hitmask/pipeline/sidecars.hpp"

#include "hitmask/core/json.hpp"
#include "hitmask/core/limits.hpp"
#include "hitmask/core/paths.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/input/picture.hpp"
#include "hitmask/input/sheet/butano.hpp"
#include "hitmask/io/files.hpp"

namespace hitmask {
namespace {

constexpr std::size_t max_sidecar_bytes = std::size_t{1} << 20;

struct ButanoItem {
    std::string type; // empty if the file is not Butano's
    std::optional<int> frame_height;
};

// The asset's own check reports what is wrong with the file.
ButanoItem read_butano_item(const std::string &json) {
    ButanoItem item;
    if (!file_exists(json)) return item;
    Outcome().attempt([&] {
        const Json root = parse_json(read_file(json, max_sidecar_bytes), json);
        if (!is_butano(root)) return;
        item.type = root.at("type").string();
        item.frame_height = root.at("height").integer(1, max_side);
    });
    return item;
}

} // namespace

Evidence evidence_about(const Asset &asset, const Sprites &sprites) {
    const std::string &file = asset.options.inputs[0];
    const InputOptions &options = asset.options.input;
    Evidence evidence{.found = asset.found,
                      .may_be_opaque = options.transparent.rule == Transparency::Rule::none};
    if (asset.options.inputs.size() > 1) return evidence;

    evidence.is_map = sprites.frames[0].is_from_map;
    evidence.lists_frames =
        !options.frame &&
        (evidence.is_map || has_ending(file, {".json", ".xml", ".atlas", ".aseprite", ".ase"}));
    if (has_ending(file, {".json", ".bmp"})) {
        const ButanoItem item = read_butano_item(std::string(without_ending(file)) + ".json");
        if (!item.type.empty()) evidence.for_console = evidence.may_be_opaque = true;
        if (options.frame && options.frame->h == item.frame_height) evidence.lists_frames = true;
    }
    Outcome ignored;
    ignored.attempt([&] {
        const Input input{options, {file, ignored.diagnostics}, read_file, file_exists, {}};
        const std::optional<GritFlags> grit = grit_flags_for(file, input);
        if (!grit) return;
        evidence.for_console = true;
        evidence.may_be_opaque |= grit->draws_all() || grit->has("-m");
        evidence.may_be_soft = lower_case(grit->text("-gB").value_or("")).starts_with('a'); // a3i5 or a5i3
    });
    return evidence;
}

bool is_palette(const std::string &butano_json) {
    return read_butano_item(butano_json).type.ends_with("_palette");
}

std::optional<std::string> dialect_of_makefile(const std::string &picture) {
    std::string_view folder = folder_of(picture);
    while (!file_exists(std::string(folder) + "Makefile")) {
        if (folder.empty()) return std::nullopt;
        folder = folder_of(folder.substr(0, folder.size() - 1));
    }
    const std::string text = peek_file(std::string(folder) + "Makefile", max_sidecar_bytes);
    const bool blocksds = text.find("BLOCKSDS") != std::string::npos;
    const bool devkitpro = text.find("DEVKIT") != std::string::npos;
    if (blocksds == devkitpro) return std::nullopt;
    return blocksds ? "blocksds" : "devkitpro";
}

} // namespace hitmask
