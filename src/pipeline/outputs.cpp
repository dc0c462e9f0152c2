#include "hitmask/pipeline/outputs.hpp"

#include "hitmask/core/identifiers.hpp"
#include "hitmask/core/paths.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/emit/c_code.hpp"
#include "hitmask/emit/describe.hpp"
#include "hitmask/settings/project.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

namespace hitmask {
namespace {

// The first ending of each format is the one that a project's outputs get by default.
constexpr std::array<std::pair<std::string_view, Format>, 7> endings = {{{".hmk", Format::blob},
                                                                         {".bin", Format::blob},
                                                                         {".h", Format::header},
                                                                         {".hpp", Format::header},
                                                                         {".c", Format::source},
                                                                         {".cpp", Format::source},
                                                                         {".json", Format::json}}};

std::string default_stem(const Asset &asset) {
    const std::string &input = asset.options.inputs[0];
    return input == "-" ? "hit" : std::string(stem_of(input)) + "_hit";
}

std::string path_of(const Asset &asset, Format format) {
    std::string path = asset.options.output.path;
    if (path.empty()) {
        const auto *ending =
            std::find_if(endings.begin(), endings.end(), [&](auto e) { return e.second == format; });
        path = default_stem(asset) + std::string(ending->first);
    }
    const std::string &folder = asset.options.run.output_dir;
    if (path == "-" || (folder.empty() && asset.project.empty())) return path;
    return path_from(folder.empty() ? base_of(asset.project) : folder, path);
}

OutputPlan plan_output(const Asset &asset) {
    const OutputOptions &output = asset.options.output;
    const std::optional<Format> format = format_of(asset);
    if (!format)
        fail_usage(
            fmt::format("the name {} does not say what to write; end it in .hmk, .bin, .h, .c or .json, or "
                        "give --format blob, header, source or json",
                        in_quotes(output.path)));
    OutputPlan plan{*format, path_of(asset, *format), "", output.name};
    if (output.plain && !is_code(plan.format))
        fail_usage("--plain makes C arrays; write a .h or a .c file, or leave it out");

    if (output.plain && !asset.options.encode.pairs.empty())
        fail_usage("a --pair table is read by the runtime; leave out --pair or --plain");

    if (asset.options.polygons.wanted() && plan.format != Format::json && !output.plain)
        fail_usage("outlines and convex pieces are not for the runtime; write a .json file, or add --plain");

    const bool streamed = is_stream(plan.path);
    if (plan.name.empty())
        plan.name = identifier(streamed ? default_stem(asset) : std::string(stem_of(plan.path)));
    if (plan.format == Format::source && !streamed)
        plan.header_path = std::string(without_ending(plan.path)) + ".h";
    const std::string &header = plan.format == Format::header ? plan.path : plan.header_path;
    if (!output.plain && lower_case(file_name_of(header)) == "hitmask.h")
        fail_usage(
            "hitmask.h is the runtime's header, which this one would hide; name the output NAME_hit.h");
    return plan;
}

} // namespace

std::optional<Format> format_of(const Asset &asset) {
    const OutputOptions &output = asset.options.output;
    if (output.format) return output.format;
    if (output.path.empty()) return Format::header;
    for (const auto &[ending, format] : endings)
        if (lower_case(output.path).ends_with(ending)) return format;
    return std::nullopt;
}

std::vector<OutputPlan> plan_outputs(const std::vector<Asset> &assets, Outcome &outcome) {
    std::vector<OutputPlan> plans(assets.size());
    std::map<std::string, const Asset *> names;
    std::map<std::string, const Asset *> files;
    for (std::size_t i = 0; i < assets.size(); ++i) {
        const Asset &asset = assets[i];
        if (asset.project.empty() && asset.options.output.path.empty()) continue;
        const auto claim = [&](auto &owners, const std::string &key, const std::string &clash) {
            const Asset *owner = owners.emplace(key, &asset).first->second;
            if (owner != &asset && owner->project == asset.project)
                fail_asset({},
                           fmt::format("{} and {} both {}; give one another \"output\"", owner->label(),
                                       asset.label(), clash),
                           "name-clash");
        };
        const auto plan_one = [&] {
            const OutputPlan plan = plan_output(asset);
            for (const std::string &path : {plan.path, plan.header_path})
                if (!path.empty() && !is_stream(path)) claim(files, file_identity(path), "go to " + path);
            if (is_code(plan.format)) claim(names, plan.name, "give the name " + plan.name);
            plans[i] = plan;
        };
        outcome.attempt(plan_one, asset);
    }
    return plans;
}

std::vector<OutputFile> make_outputs(const Asset &asset, const OutputPlan &plan, const Compiled &compiled) {
    std::vector<OutputFile> files = {{plan.path, ""}};
    if (!is_code(plan.format)) {
        files[0].content = plan.format == Format::blob
                               ? compiled.blob.bytes()
                               : describe_as_json(compiled.blob, Detail::pixels, compiled.sprites.frames);
        return files;
    }
    const std::string constants =
        c_constants(plan.name, compiled.named(), compiled.sprites, asset.options.inputs[0]);
    const CUnit unit =
        asset.options.output.plain
            ? plain_unit(plan.name, compiled.named(), compiled.sprites.layers, compiled.sprites.frames)
            : runtime_unit(plan.name, compiled.blob, compiled.landmarks);
    files[0].content = plan.format == Format::header ? c_header(plan.name, unit, constants, Linkage::internal)
                                                     : c_source(unit);
    if (!plan.header_path.empty())
        files.push_back({plan.header_path, c_header(plan.name, unit, constants, Linkage::external)});
    return files;
}

} // namespace hitmask
