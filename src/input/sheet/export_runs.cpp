#include "hitmask/input/sheet/export_runs.hpp"

#include "hitmask/core/limits.hpp"
#include "hitmask/core/paths.hpp"
#include "hitmask/core/rules/sheet.hpp"
#include "hitmask/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>
#include <utility>

namespace hitmask {
namespace {

struct DefaultName {
    std::string_view title;
    std::string_view layer;
    std::string_view tag;
    int number = 0;

    auto run() const { return std::tie(title, layer, tag); }
};

// The name has no number where there is only one frame.
DefaultName parse_name(std::string_view stem, bool numbered) {
    DefaultName name;
    const std::size_t space = stem.rfind(' ');
    if (numbered && space != std::string_view::npos) {
        const int number = parse_int(stem.substr(space + 1)).value_or(-1);
        if (number >= 0 && number <= max_frames) {
            name.number = number;
            stem = stem.substr(0, space);
        }
    }
    if (const std::size_t mark = stem.find(" #"); mark != std::string_view::npos) {
        name.tag = stem.substr(mark + 2);
        stem = stem.substr(0, mark);
    }
    if (const std::size_t mark = stem.find(" ("); mark != std::string_view::npos && stem.ends_with(')')) {
        name.layer = stem.substr(mark + 2, stem.size() - mark - 3);
        stem = stem.substr(0, mark);
    }
    name.title = stem;
    return name;
}

std::optional<std::vector<DefaultName>> parse_names(const std::vector<Cut> &cuts,
                                                    const std::vector<ExportedTag> &tags) {
    std::map<std::string_view, int> lengths;
    for (const ExportedTag &tag : tags)
        lengths.emplace(tag.name, tag.to - tag.from + 1);
    const auto length_of = [&lengths](std::string_view tag) {
        return lengths.contains(tag) ? lengths.at(tag) : 0;
    };
    std::vector<DefaultName> names;
    for (const Cut &cut : cuts) {
        if (!has_ending(cut.name, {".ase", ".aseprite"})) return std::nullopt;
        const DefaultName numbered = parse_name(without_ending(cut.name), true);
        const DefaultName whole = parse_name(without_ending(cut.name), false);
        // "#attack 2" is the only frame of the tag "attack 2", unless it carries on the tag "attack".
        const bool carries_on = !names.empty() && names.back().run() == numbered.run() &&
                                names.back().number < numbered.number &&
                                numbered.number < length_of(numbered.tag);
        names.push_back(length_of(whole.tag) == 1 && !carries_on ? whole : numbered);
    }
    return names;
}

} // namespace

bool ExportRun::has_gaps() const {
    return numbers[0] != 0 ||
           std::ranges::adjacent_find(numbers, [](int a, int b) { return b > a + 1; }) != numbers.end();
}

std::optional<ExportRuns> runs_by_name(const std::vector<Cut> &cuts, const std::vector<ExportedTag> &tags,
                                       const FileReport &report) {
    const std::optional<std::vector<DefaultName>> names = parse_names(cuts, tags);
    if (!names) return std::nullopt;
    ExportRuns found;
    for (std::size_t i = 0; i < cuts.size(); ++i) {
        const DefaultName &name = (*names)[i];
        const DefaultName *before = i > 0 ? &(*names)[i - 1] : nullptr;
        const bool alike = before != nullptr && before->run() == name.run();
        // The cells of Split Grid share their frame's number.
        if (alike && name.number >= before->number + (cuts[i].in_editor.corner ? 0 : 1)) {
            found.runs.back().numbers.push_back(name.number);
            continue;
        }
        // A tool that sorts a hash's keys puts frame 10 before frame 2.
        if (alike && name.number > found.runs.back().numbers[0]) {
            report.warn(
                fmt::format("{} comes after {}, and frames count in the file's order; export it again, "
                            "and do not sort its keys",
                            in_quotes(cuts[i].name), in_quotes(cuts[i - 1].name)),
                rules::frame_order, {.frame = static_cast<int>(i)});
            return std::nullopt;
        }
        // Files in different folders may have one title.
        if (before == nullptr || before->title != name.title ||
            (alike && name.layer.empty() && name.tag.empty()))
            found.titles.emplace_back(name.title);
        found.runs.push_back(
            {found.titles.size() - 1, std::string(name.layer), std::string(name.tag), i, {name.number}});
    }
    return found;
}

ExportRuns one_run(std::size_t frames) {
    ExportRun run;
    run.numbers.resize(frames);
    std::iota(run.numbers.begin(), run.numbers.end(), 0);
    return {{""}, {std::move(run)}};
}

void stack_layers(std::vector<ExportRun> &runs, Sheet &sheet, const FileReport &report) {
    std::vector<Cut> &cuts = sheet.layout.cuts;
    std::vector<ExportRun> stacked;
    std::vector<std::map<int, std::vector<LayerCut>>> frames; // of each stacked run, by number
    std::map<std::tuple<std::size_t, std::string, std::optional<std::size_t>>, std::size_t> places;
    for (const ExportRun &run : runs) {
        const auto [place, fresh] =
            places.emplace(std::tuple(run.file, run.tag, run.listed_tag), stacked.size());
        if (fresh) {
            stacked.push_back({run.file, {}, run.tag, 0, {}, run.listed_tag});
            frames.emplace_back();
        }
        for (std::size_t i = 0; i < run.numbers.size(); ++i)
            frames[place->second][run.numbers[i]].push_back({run.layer, std::move(cuts[run.first + i])});
    }

    cuts.clear();
    for (std::size_t i = 0; i < stacked.size(); ++i) {
        stacked[i].first = cuts.size();
        for (auto &[number, parts] : frames[i]) {
            const Size size = parts[0].cut.size;
            for (const LayerCut &part : parts)
                if (part.cut.size != size || part.cut.in_editor.corner)
                    report.fail(
                        "the layers of this frame do not lie on one another; export the sheet without "
                        "Split Grid",
                        "bad-sheet", {.frame = static_cast<int>(cuts.size())});
            cuts.push_back({.source = {0, 0, size.w, size.h},
                            .size = size,
                            .page = cuts.size(),
                            .duration_ms = parts[0].cut.duration_ms});
            stacked[i].numbers.push_back(number);
            sheet.stacks.push_back(std::move(parts));
        }
    }
    runs = std::move(stacked);
}

} // namespace hitmask
