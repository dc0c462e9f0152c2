#include "hitmask/emit/depfile.hpp"

#include "hitmask/core/diagnostic.hpp"

#include <fmt/format.h>

#include <set>
#include <string_view>

namespace hitmask {
namespace {

enum class Side { target, source };

bool has_drive(std::string_view path) {
    return path.size() > 2 && path[1] == ':' && (path[2] == '/' || path[2] == '\\');
}

std::string escaped(const std::string &path, Side side, Wildcards wildcards) {
    // Make would read these as a recipe, an assignment, an order-only list or an archive's member.
    if (path.find_first_of("\n\r\t;=|") != std::string::npos || path.ends_with('\\') || path.ends_with(')'))
        fail_usage(
            fmt::format("Make cannot read the name '{}' in a depfile; rename the file so that it has no "
                        "line break, tab, ';', '=' or '|', and does not end in ')' or '\\'",
                        path));
    std::string text;
    std::size_t backslashes = 0;
    for (std::size_t i = 0; i < path.size(); ++i) {
        const char c = path[i];
        const bool special = c == ' ' || c == '#' || (c == ':' && !(i == 1 && has_drive(path))) ||
                             (c == '%' && side == Side::target) ||
                             ((c == '[' || c == '*' || c == '?') && wildcards == Wildcards::escaped);
        if (special) text.append(backslashes + 1, '\\');
        if (c == '$') text += '$';
        text += c;
        backslashes = c == '\\' ? backslashes + 1 : 0;
    }
    return text;
}

} // namespace

std::string depfile_text(const std::vector<Dependencies> &rules, Wildcards wildcards) {
    std::string text;
    std::set<std::string> all_sources;
    for (const Dependencies &rule : rules) {
        for (const std::string &target : rule.targets)
            text.append(&target == rule.targets.data() ? "" : " ")
                .append(escaped(target, Side::target, wildcards));
        text += ':';
        std::set<std::string> listed;
        for (const std::string &source : rule.sources)
            if (listed.insert(source).second) text += " \\\n  " + escaped(source, Side::source, wildcards);
        text += '\n';
        all_sources.merge(listed);
    }
    // Make needs a target's % escaped and Ninja needs it bare, so such a source goes without its empty rule.
    for (const std::string &source : all_sources)
        if (source.find('%') == std::string::npos)
            text += '\n' + escaped(source, Side::target, wildcards) + ":\n";
    return text;
}

} // namespace hitmask
