#include "hitmask/core/diagnostic.hpp"
#include "hitmask/settings/settings.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hitmask {
namespace {

void apply(const Assignment &assignment, Options &options) {
    for (const std::string &value : assignment.values)
        assignment.setting->apply(options, value, assignment.base);
}

bool excludes(const Assignment &a, const Assignment &b) {
    return a.setting->excludes == b.setting->name && !a.values.empty() && a.values[0] != "false";
}

} // namespace

void add_assignment(Assignments &source, Assignment next) {
    const Setting &setting = *next.setting;
    if (setting.repeat == Setting::Repeat::never && next.values.size() > 1)
        fail_usage(fmt::format("{} is given {} times; give it once", setting.flag(), next.values.size()));
    for (const Assignment &earlier : source)
        if (excludes(earlier, next) || excludes(next, earlier))
            fail_usage(fmt::format("{} and {} contradict each other; leave one out", earlier.setting->flag(),
                                   setting.flag()));
    Options trial;
    apply(next, trial);
    source.push_back(std::move(next));
}

Options resolve(const std::vector<const Assignments *> &sources) {
    std::vector<const Assignment *> winners;
    for (const Assignments *source : sources) {
        for (const Assignment &next : *source) {
            if (next.setting->repeat != Setting::Repeat::accumulate)
                std::erase_if(winners,
                              [&](const Assignment *earlier) { return earlier->setting == next.setting; });
            winners.push_back(&next);
        }
    }
    Options options;
    for (const Assignment *winner : winners)
        apply(*winner, options);
    return options;
}

} // namespace hitmask
