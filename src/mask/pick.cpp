#include "hitmask/mask/pick.hpp"

#include "hitmask/core/frame_names.hpp"
#include "hitmask/core/limits.hpp"
#include "hitmask/core/suggest.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/core/wildcard.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hitmask {
namespace {

[[noreturn]] void fail_absent(const Layout &layout, std::string_view pattern, const FileReport &report) {
    std::vector<std::string> names;
    for (const Cut &cut : layout.cuts)
        if (!cut.name.empty()) names.push_back(cut.name);
    for (const Tag &tag : layout.tags)
        names.push_back(tag.name);
    const std::string near = closest(pattern, names);
    report.fail(fmt::format("--pick {} matches no frame and no tag; {}", in_quotes(pattern),
                            names.empty() ? "this input has no names, so remove the option"
                                          : fmt::format("the names are like {}, and * stands for any text",
                                                        in_quotes(near.empty() ? names[0] : near))),
                "no-such-frame");
}

// The frames whose names match or, if there are none, those of the tags that do.
std::vector<std::size_t> frames_of(const Layout &layout, std::string_view pattern, const FileReport &report) {
    const std::vector<Cut> &cuts = layout.cuts;
    std::vector<std::size_t> frames;
    for (std::size_t i = 0; i < cuts.size(); ++i)
        if (!cuts[i].name.empty() && matches_wildcards(without_picture_ending(pattern), cuts[i].name))
            frames.push_back(i);
    std::stable_sort(frames.begin(), frames.end(), [&cuts](std::size_t a, std::size_t b) {
        return counts_before(cuts[a].name, cuts[b].name);
    });
    if (!frames.empty()) return frames;

    std::vector<bool> tagged(cuts.size());
    for (const Tag &tag : layout.tags)
        if (matches_wildcards(pattern, tag.name)) std::fill_n(tagged.begin() + tag.first, tag.count, true);
    for (std::size_t i = 0; i < cuts.size(); ++i)
        if (tagged[i]) frames.push_back(i);
    if (frames.empty()) fail_absent(layout, pattern, report);
    return frames;
}

// `picked` has the old number of each new frame.
std::vector<Tag> remaining_tags(const Layout &layout, const std::vector<std::size_t> &picked) {
    struct Run {
        int start = 0;
        int length = 0;
    };
    // For each old frame, the longest run of new frames that starts with it and keeps the old order.
    std::vector<Run> runs(layout.cuts.size());
    int length = 0;
    for (std::size_t i = picked.size(); i-- > 0;) {
        length = i + 1 < picked.size() && picked[i + 1] == picked[i] + 1 ? length + 1 : 1;
        if (length >= runs[picked[i]].length) runs[picked[i]] = {static_cast<int>(i), length};
    }
    std::vector<Tag> tags;
    for (const Tag &tag : layout.tags)
        if (const Run run = runs[static_cast<std::size_t>(tag.first)]; run.length >= tag.count)
            tags.push_back({tag.name, run.start, tag.count, tag.playback});
    return tags;
}

} // namespace

void pick_frames(Layout &layout, const std::vector<FramePick> &picks, const FileReport &report) {
    if (picks.empty()) return;
    std::vector<std::size_t> picked;
    std::vector<Tag> tags;
    for (const FramePick &pick : picks) {
        const std::vector<std::size_t> frames = frames_of(layout, pick.pattern, report);
        if (!pick.tag.empty())
            tags.push_back({pick.tag, static_cast<int>(picked.size()), static_cast<int>(frames.size())});
        picked.insert(picked.end(), frames.begin(), frames.end());
        if (picked.size() > static_cast<std::size_t>(max_frames))
            report.fail(fmt::format("--pick takes over {} frames; take fewer", max_frames), "limit");
    }
    for (Tag &tag : remaining_tags(layout, picked))
        if (std::ranges::find(picks, tag.name, &FramePick::tag) == picks.end())
            tags.push_back(std::move(tag));

    std::vector<Cut> cuts;
    cuts.reserve(picked.size());
    for (const std::size_t frame : picked)
        cuts.push_back(layout.cuts[frame]);
    layout.cuts = std::move(cuts);
    layout.tags = std::move(tags);
}

} // namespace hitmask
