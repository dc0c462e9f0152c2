// Every option, defined once. The command line, the project file, its schema, the help, the man page and
// the completions are all made from this table.
#pragma once

#include "hitmask/core/options.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace hitmask {

// Options that commands take together. Those up to `rules` are also the keys of a project file.
enum class Group { input, encoding, output, rules, build, selection, check, inspect, preview, threads };

const char *title_of(Group group);

struct Setting {
    enum class Type { text, boolean, integer, number, path };
    enum class Repeat {
        last_wins,
        never,
        list,       // a later source's list replaces an earlier one's
        accumulate, // all sources count, in order
    };
    // Throws a usage failure that names the fix. Relative paths count from the folder `base`.
    using Apply = std::function<void(Options &, std::string_view value, const std::string &base)>;

    Group group = Group::input;
    std::string_view name; // the flag without its dashes, and the key
    char letter = '\0';
    std::string_view value_name = {};
    std::string_view help;
    Type type = Type::text;
    Repeat repeat = Repeat::last_wins;
    std::vector<std::string> choices = {}; // all that is allowed; empty where the value is free
    std::vector<std::string> hints = {};   // common values of a free one
    std::string_view excludes = {};
    Apply apply;

    std::string flag() const { return "--" + std::string(name); }
    bool takes_many() const { return repeat == Repeat::list || repeat == Repeat::accumulate; }
    // Such a setting may also be an object in a project file.
    bool takes_names() const { return takes_many() && value_name.find('=') != std::string_view::npos; }
};

std::vector<const Setting *> settings_of(const std::vector<Group> &groups);
const std::vector<const Setting *> &project_settings();

// A setting as one source gives it: the command line, a project's defaults or one of its assets.
struct Assignment {
    const Setting *setting = nullptr;
    std::vector<std::string> values;
    std::string base;
};
using Assignments = std::vector<Assignment>;

// Throws a usage failure if `next` is malformed, or contradicts what the same source has said.
void add_assignment(Assignments &source, Assignment next);

// Later sources win.
Options resolve(const std::vector<const Assignments *> &sources);

} // namespace hitmask
