// Any project file gives assets, or errors that name it and a line.
#include "hitmask/core/identifiers.hpp"
#include "hitmask/settings/project.hpp"

#include <cstdlib>

using namespace hitmask;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    const std::string path = "game/game.json";
    Json root;
    try {
        root = parse_json({data, size}, path);
    } catch (const Failure &) {
        return 0;
    }
    Diagnostics errors;
    const std::vector<ProjectAsset> assets = read_project(root, path, {}, errors);
    if (assets.empty() && errors.empty()) std::abort();
    for (const Diagnostic &error : errors)
        if (error.file != path || !error.place.line) std::abort();
    for (const ProjectAsset &asset : assets)
        if (asset.options.inputs.empty() || !is_identifier(identifier(asset.options.inputs[0]))) std::abort();
    return 0;
}
