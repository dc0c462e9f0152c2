#include "hitmask/pipeline/sidecars.hpp"

#include "hitmask/core/json.hpp"
#include "hitmask/core/paths.hpp"
#include "hitmask/input/picture.hpp"
#include "hitmask/io/files.hpp"

namespace hitmask {
namespace {

constexpr std::size_t max_sidecar_bytes = std::size_t{1} << 20;

// Empty if the file is not Butano's. The asset's own check reports what is wrong with it.
std::string butano_type(const std::string &json) {
    std::string type;
    if (file_exists(json))
        Outcome().attempt(
            [&] { type = parse_json(read_file(json, max_sidecar_bytes), json).at("type").string(); });
    return type;
}

} // namespace

Evidence evidence_about(const Asset &asset) {
    const std::string &file = asset.options.inputs[0];
    const InputOptions &options = asset.options.input;
    Evidence evidence{.found = asset.found,
                      .may_be_opaque = options.transparent.rule == Transparency::Rule::none};
    if (asset.options.inputs.size() > 1) return evidence;

    if (has_ending(file, {".json", ".bmp"})) {
        const std::string type = butano_type(std::string(without_ending(file)) + ".json");
        evidence.for_console = !type.empty();
        evidence.may_be_opaque |= !type.empty() && type != "sprite";
    }
    Outcome ignored;
    ignored.attempt([&] {
        const Input input{options, {file, ignored.diagnostics}, read_file, file_exists, {}};
        const std::optional<GritFlags> grit = grit_flags_for(file, input);
        if (!grit) return;
        evidence.for_console = true;
        evidence.may_be_opaque |= grit->draws_all();
    });
    return evidence;
}

bool is_palette(const std::string &butano_json) {
    return butano_type(butano_json).ends_with("_palette");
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
