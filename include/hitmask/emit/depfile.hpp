// What an output was made from, in the syntax that Make and Ninja share.
#pragma once

#include <string>
#include <vector>

namespace hitmask {

struct Dependencies {
    std::vector<std::string> targets;
    std::vector<std::string> sources;
    std::vector<std::string> inputs = {}; // the sources that the command line names
};

// Whether *, ? and [ get a backslash. Make needs it to tell hero[1].png from hero1.png; Ninja takes none.
enum class Wildcards { bare, escaped };

// Each source also gets an empty rule, so that Make survives its removal.
// Throws a usage failure for a name that the syntax cannot hold.
std::string depfile_text(const std::vector<Dependencies> &rules, Wildcards wildcards = Wildcards::bare);

} // namespace hitmask
