#include "hitmask/pipeline/dependencies.hpp"

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/paths.hpp"
#include "hitmask/core/wildcard.hpp"
#include "hitmask/io/files.hpp"

#include <algorithm>

namespace hitmask {
namespace {

// Ninja's syntax has no escape for these. It takes such a name for two missing files, and always runs.
bool ninja_can_read(const std::string &path) {
    return path.find_first_of("'\"`&<>^*?") == std::string::npos;
}

// Errs towards a match: each [...] becomes a ?.
std::string as_wildcards(std::string_view name) {
    std::string pattern;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const std::size_t close = name[i] == '[' ? name.find(']', i + 2) : std::string_view::npos;
        pattern += close == std::string_view::npos ? name[i] : '?';
        if (close != std::string_view::npos) i = close;
    }
    return pattern;
}

// Whether Make could take the path, or a folder in it, as a pattern for another one that exists.
bool has_lookalike(std::string_view path) {
    if (path.find_first_of("[*?") == std::string_view::npos) return false;
    const std::string_view name = file_name_of(path);
    const std::string pattern = as_wildcards(name);
    const auto is_lookalike = [&](const std::string &other) {
        return file_name_of(other) != name && matches_wildcards(pattern, file_name_of(other));
    };
    try {
        if (std::ranges::any_of(list_folder(base_of(path)), is_lookalike)) return true;
    } catch (const Failure &) {
        // Make can't list that folder either.
    }
    const std::string_view folder = folder_of(path);
    return !folder.empty() && has_lookalike(folder.substr(0, folder.size() - 1));
}

} // namespace

std::string make_depfile(std::vector<Dependencies> rules, std::optional<DepfileReader> reader) {
    if (reader == DepfileReader::ninja) {
        // The build file lists the inputs itself.
        for (Dependencies &rule : rules)
            std::erase_if(rule.sources, [&rule](const std::string &source) {
                return !ninja_can_read(source) && std::ranges::count(rule.inputs, source) != 0;
            });
        return depfile_text(rules, Wildcards::bare);
    }
    const bool escape =
        reader == DepfileReader::make || std::ranges::any_of(rules, [](const Dependencies &rule) {
            return std::ranges::any_of(rule.sources, has_lookalike);
        });
    return depfile_text(rules, escape ? Wildcards::escaped : Wildcards::bare);
}

} // namespace hitmask
