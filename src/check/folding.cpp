#include "hitmask/check/folding.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <tuple>

namespace hitmask {
namespace {

// Fewer than these read better as they are.
constexpr std::size_t least_in_a_file = 3;
constexpr std::size_t least_files = 6;

// "a, b, c and 4 more"
std::string some_of(std::span<const std::string> names, std::size_t most) {
    const std::size_t shown = std::min(names.size(), most);
    const std::string list = fmt::format("{}", fmt::join(names.first(shown), ", "));
    return shown == names.size() ? list : fmt::format("{} and {} more", list, names.size() - shown);
}

// Groups the diagnostics by their keys. Of a group that has `least`, only the first stays, and `merge`
// extends it.
template <typename KeyOf, typename Merge>
Diagnostics fold_by(const Diagnostics &diagnostics, std::size_t least, KeyOf key_of, Merge merge) {
    std::map<decltype(key_of(diagnostics[0])), std::vector<const Diagnostic *>> groups;
    for (const Diagnostic &diagnostic : diagnostics)
        groups[key_of(diagnostic)].push_back(&diagnostic);
    Diagnostics lines;
    for (const Diagnostic &diagnostic : diagnostics) {
        const std::vector<const Diagnostic *> &group = groups[key_of(diagnostic)];
        if (group.size() >= least && group[0] != &diagnostic) continue;
        lines.push_back(diagnostic);
        if (group.size() >= least) merge(lines.back(), std::span(group).subspan(1));
    }
    return lines;
}

using Others = std::span<const Diagnostic *const>;

Diagnostics fold_places(const Diagnostics &diagnostics) {
    return fold_by(
        diagnostics, least_in_a_file,
        [](const Diagnostic &d) { return std::tuple(d.file, d.severity, d.rule, d.message); },
        [](Diagnostic &first, Others others) {
            first.message += fmt::format(" (and in {} more places)", others.size());
        });
}

// Warnings fold if their words are the same, and name every file. Notes fold by their rule, and name a few.
Diagnostics fold_files(const Diagnostics &diagnostics) {
    constexpr std::size_t named_in_note = 2;
    return fold_by(
        diagnostics, least_files,
        [](const Diagnostic &d) {
            return std::tuple(d.severity, d.rule, d.severity == Severity::note ? "" : d.message,
                              d.severity == Severity::error ? to_string(d) : "");
        },
        [](Diagnostic &first, Others others) {
            std::vector<std::string> files;
            for (const Diagnostic *other : others)
                if (other->file != (files.empty() ? first.file : files.back())) files.push_back(other->file);
            if (files.empty())
                first.message += fmt::format(" (and in {} more places)", others.size());
            else
                first.message += fmt::format(
                    " (likewise {})",
                    some_of(files, first.severity == Severity::note ? named_in_note : files.size()));
        });
}

} // namespace

Diagnostics folded(const Diagnostics &diagnostics) {
    // Assets may share a .grit file or a tileset.
    std::set<std::string> said;
    Diagnostics distinct;
    for (const Diagnostic &diagnostic : diagnostics)
        if (said.insert(to_string(diagnostic)).second) distinct.push_back(diagnostic);
    return fold_files(fold_places(distinct));
}

Diagnostics with_one_dialect_error(Diagnostics diagnostics, const GuessDialect &guess) {
    constexpr std::size_t named = 3;
    const auto is_about_dialect = [](const Diagnostic &d) { return d.rule == "grit-dialect"; };
    std::vector<std::string> files;
    std::set<std::optional<std::string>> guesses;
    for (const Diagnostic &diagnostic : diagnostics) {
        if (!is_about_dialect(diagnostic)) continue;
        files.push_back(diagnostic.file);
        guesses.insert(guess(diagnostic.file));
    }
    if (files.size() < 2) return diagnostics;

    const std::optional<std::string> dialect = guesses.size() == 1 ? *guesses.begin() : std::nullopt;
    const std::string advice = dialect
                                   ? fmt::format("going by your Makefile, pass --grit-dialect {}", *dialect)
                                   : "say which converts them, with --grit-dialect devkitpro or blocksds";
    std::erase_if(diagnostics, is_about_dialect);
    diagnostics.push_back({Severity::error,
                           {},
                           fmt::format("devkitPro's and BlocksDS's grit differ on {} pictures ({}); {}",
                                       files.size(), some_of(files, named), advice),
                           "grit-dialect"});
    return diagnostics;
}

} // namespace hitmask
