#include "hitmask/pipeline/exclusions.hpp"

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/paths.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/core/wildcard.hpp"
#include "hitmask/io/files.hpp"

#include <algorithm>
#include <span>

namespace hitmask {
namespace {

std::vector<std::string> names_in(std::string_view path) {
    std::vector<std::string> names;
    while (!path.empty()) {
        const std::string_view name = path.substr(0, path.find_first_of("/\\"));
        if (!name.empty() && name != ".") names.emplace_back(name);
        path.remove_prefix(std::min(name.size() + 1, path.size()));
    }
    return names;
}

// Whether the pattern matches the first names of the path: `least` of them, or more.
bool matches_start(std::span<const std::string> pattern, std::span<const std::string> path,
                   std::ptrdiff_t least) {
    // reached[n]: the pattern so far can match exactly n names.
    std::vector<bool> reached(path.size() + 1);
    reached[0] = true;
    for (const std::string &part : pattern) {
        std::vector<bool> next(reached.size());
        for (std::size_t n = 0; n < next.size(); ++n)
            next[n] = part == "**" ? reached[n] || (n > 0 && next[n - 1])
                                   : n > 0 && reached[n - 1] && matches_wildcards(part, path[n - 1]);
        reached = std::move(next);
    }
    return std::find(reached.begin() + std::clamp<std::ptrdiff_t>(least, 0, std::ssize(reached)),
                     reached.end(), true) != reached.end();
}

} // namespace

Exclusions::Exclusions(const std::vector<std::string> &patterns) {
    const Names here = names_in(working_folder());
    for (const std::string &pattern : patterns) {
        add(pattern, {});
        // Either the pattern or the path may spell the working folder out.
        if (pattern.starts_with('/') || pattern.starts_with("./")) add(pattern, here);
        const Names names = names_in(pattern);
        const auto [here_end, rest] = std::ranges::mismatch(here, names);
        if (is_absolute(pattern) && here_end == here.end() && rest != names.end())
            patterns_.push_back({{}, {rest, names.end()}});
    }
}

void Exclusions::add(std::string_view pattern, const Names &base) {
    Names names = names_in(pattern);
    if (names.empty()) return;
    if (!pattern.starts_with('/') && !pattern.starts_with("./")) names.insert(names.begin(), "**");
    patterns_.push_back({base, std::move(names)});
}

void Exclusions::add_file(std::string_view text, const std::string &folder) {
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        if (line.starts_with('!'))
            fail_asset(path_from(folder, ignore_file_name),
                       "a pattern cannot bring files back with !; exclude less instead", "bad-exclusion",
                       {.line = number});
        if (!line.starts_with('#')) add(line, names_in(folder));
    }
}

bool Exclusions::covers(const std::string &path, std::string_view below) const {
    const Names names = names_in(path);
    const std::ptrdiff_t least = std::ssize(names_in(below)) + 1;
    return std::ranges::any_of(patterns_, [&](const Pattern &pattern) {
        const auto [base_end, rest] = std::ranges::mismatch(pattern.base, names);
        return base_end == pattern.base.end() &&
               matches_start(pattern.names, {rest, names.end()}, least - std::ssize(pattern.base));
    });
}

} // namespace hitmask
