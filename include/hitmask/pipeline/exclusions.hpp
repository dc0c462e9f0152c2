// What `check` passes over: the patterns of --exclude and of .hitmaskignore files.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hitmask {

inline constexpr std::string_view ignore_file_name = ".hitmaskignore";

// A pattern is names between slashes, with * and ? inside a name and ** for any number of names. It matches
// at any depth, unless it starts with a slash or "./". A folder that matches takes all that it holds.
class Exclusions {
public:
    // These count from the working folder.
    explicit Exclusions(const std::vector<std::string> &patterns);

    // The text of an ignore file in `folder`: a pattern on each line, and comments that start with #.
    void add_file(std::string_view text, const std::string &folder);
    // No pattern counts for the folder `below` or those above it, as they are not in question.
    bool covers(const std::string &path, std::string_view below = {}) const;

private:
    using Names = std::vector<std::string>;
    struct Pattern {
        Names base;
        Names names;
    };
    void add(std::string_view pattern, const Names &base);

    std::vector<Pattern> patterns_;
};

} // namespace hitmask
